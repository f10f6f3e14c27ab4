import Foundation

/// Does one piece of work on a thread of its own, and hands over the result.
///
/// The result need not be `Sendable`: the thread is done with it before `join()` returns.
final class Worker<Value>: @unchecked Sendable {
    private let work: () throws -> Value
    private var result: Result<Value, any Error>?
    private let done: DispatchSemaphore = DispatchSemaphore(value: 0)

    init(_ work: @escaping () throws -> Value) {
        self.work = work
        let thread = Thread { [self] in
            result = Result(catching: self.work)
            done.signal()
        }
        // Readers recurse once for each level of layers, and debug builds have large frames.
        thread.stackSize = 16 << 20
        thread.start()
    }

    func join() throws -> Value {
        done.wait()
        guard let result else { preconditionFailure("the thread signalled before it had a result") }
        return try result.get()
    }
}
