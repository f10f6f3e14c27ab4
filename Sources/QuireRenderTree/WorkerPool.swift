import Foundation
import Synchronization

/// Threads that help whoever has jobs to do, and otherwise sleep.
///
/// Dispatch is not used for this: on Linux its pool wakes every second for ever after, which an idle window must not.
final class WorkerPool: @unchecked Sendable {
    /// Jobs that any thread may take the next of.
    private final class Batch {
        let count: Int
        /// It lives on the stack of the thread that waits for the batch.
        let job: UnsafePointer<(Int) -> Void>
        let next: Atomic<Int> = Atomic(0)
        /// The workers that are at it now. The pool's lock guards this.
        var helpers: Int = 0

        init(count: Int, job: UnsafePointer<(Int) -> Void>) {
            self.count = count
            self.job = job
        }

        var hasJobsLeft: Bool { next.load(ordering: .relaxed) < count }

        func work() {
            while case let index = next.add(1, ordering: .relaxed).oldValue, index < count { job.pointee(index) }
        }
    }

    /// Memory bounds the gain well before eight threads, and each takes address space for a heap of its own.
    static let shared: WorkerPool = WorkerPool(workers: min(ProcessInfo.processInfo.activeProcessorCount, 8) - 1)

    private let condition: NSCondition = NSCondition()
    private var batches: [Batch] = []

    private init(workers: Int) {
        for _ in 0..<max(workers, 0) {
            let thread = Thread { [self] in serve() }
            // Jobs recurse over layer trees, and a debug build takes 20 kB of stack a level.
            thread.stackSize = 8 << 20
            thread.name = "Quire worker"
            thread.start()
        }
    }

    /// Returns when all the jobs are done. The calling thread does its share, so a job may itself call this.
    func run(_ count: Int, _ job: (Int) -> Void) {
        withoutActuallyEscaping(job) { job in
            withUnsafePointer(to: job) { job in
                let batch = Batch(count: count, job: job)
                condition.withLock { batches.append(batch) }
                condition.broadcast()
                batch.work()
                condition.withLock {
                    batches.removeAll { $0 === batch }
                    while batch.helpers > 0 { condition.wait() }
                }
            }
        }
    }

    private func serve() {
        condition.lock()
        while true {
            guard let batch = batches.first(where: \.hasJobsLeft) else {
                condition.wait()
                continue
            }
            batch.helpers += 1
            condition.unlock()
            batch.work()
            condition.lock()
            batch.helpers -= 1
            if batch.helpers == 0 { condition.broadcast() }
        }
    }
}
