/// Shares independent jobs out among the processor's cores.
package enum Parallel {
    /// Waking another thread takes about as long as animating or painting this many layers.
    package static var worthwhileLayerCount: Int { 512 }

    /// Calls `job` for each number below `count`, in any order, and returns when all are done.
    ///
    /// - Parameter isWorthwhile: False keeps all the jobs on this thread.
    package static func forEach(_ count: Int, if isWorthwhile: Bool, _ job: (Int) -> Void) {
        if isWorthwhile, count > 1 { WorkerPool.shared.run(count, job) } else { (0..<count).forEach(job) }
    }

    /// The results are in the order of their numbers.
    @inlinable package static func map<Result>(_ count: Int, if isWorthwhile: Bool, _ job: (Int) -> Result) -> [Result]
    {
        Array(unsafeUninitializedCapacity: count) { buffer, initialized in
            let results: UnsafeMutableBufferPointer<Result> = buffer
            forEach(count, if: isWorthwhile) { results.initializeElement(at: $0, to: job($0)) }
            initialized = count
        }
    }
}
