/// The clock and the transactions that are current on one thread.
final class ThreadContext {
    /// The timeline whose turn is being run.
    var installed: Timeline?
    /// The transactions that are used outside any turn.
    let ownTransactions: TransactionStack = TransactionStack()
    /// What was asked for outside any turn, for the next timeline that this thread uses.
    var waiting: [(Timeline) -> Void] = []
    weak var latest: Timeline?

    private static let key: pthread_key_t = {
        var key = pthread_key_t()
        pthread_key_create(&key) { $0.map { Unmanaged<AnyObject>.fromOpaque($0).release() } }
        return key
    }()

    static var current: ThreadContext {
        if let known = pthread_getspecific(key) { return Unmanaged.fromOpaque(known).takeUnretainedValue() }
        let context = ThreadContext()
        pthread_setspecific(key, Unmanaged.passRetained(context).toOpaque())
        return context
    }

    /// The installed timeline, or else the one used last, unless another thread has taken it over.
    var timeline: Timeline? { installed ?? latest.flatMap { $0.thread === self ? $0 : nil } }

    var transactions: TransactionStack { installed?.transactions ?? ownTransactions }

    func withTimeline(_ body: @escaping (Timeline) -> Void) {
        if let installed { body(installed) } else { waiting.append(body) }
    }

    /// Runs a block in a turn of its own, as soon as the clock is advanced.
    func post(_ block: @escaping () -> Void) {
        withTimeline { $0.schedule(at: $0.time, block) }
    }
}
