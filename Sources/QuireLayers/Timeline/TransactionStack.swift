/// The open transactions: the implicit one, and above it those that were begun.
final class TransactionStack {
    /// What a transaction hands down to those inside it.
    struct Settings {
        var duration: Double = 0.25
        var timingFunction: CAMediaTimingFunction?
        var disablesActions: Bool = false
        var completions: [Completion] = []
        var customValues: [String: Any] = [:]
    }

    var settings: Settings = Settings()
    private var enclosing: [Settings] = []
    /// Whether something was changed with no transaction begun. Those begun afterwards are then inside that one.
    private var isImplicitOpen: Bool = false

    var isExplicitOpen: Bool { !enclosing.isEmpty }

    func noteChange() {
        if enclosing.isEmpty { isImplicitOpen = true }
    }

    /// Runs `body` with actions off, and commits nothing.
    func withoutActions<Result>(_ body: () -> Result) -> Result {
        let wereDisabled: Bool = settings.disablesActions
        settings.disablesActions = true
        defer { settings.disablesActions = wereDisabled }
        return body()
    }

    func begin() {
        enclosing.append(settings)
    }

    /// Returns whether that was the outermost transaction.
    func end() -> Bool {
        guard let outer = enclosing.popLast() else { return false }
        let own: ArraySlice<Completion> = settings.completions.dropFirst(outer.completions.count)
        settings = outer
        for completion in own { completion.release() }
        return enclosing.isEmpty && !isImplicitOpen
    }

    /// Does nothing while an explicit transaction is open.
    func endImplicit() {
        guard enclosing.isEmpty else { return }
        let completions: [Completion] = settings.completions
        settings = Settings()
        isImplicitOpen = false
        for completion in completions { completion.release() }
    }
}

/// A completion block, and a count of what it waits for: its transaction and its animations.
final class Completion {
    let block: () -> Void
    private var waits: Int = 1

    init(_ block: @escaping () -> Void) {
        self.block = block
    }

    func hold() {
        waits += 1
    }

    func release() {
        waits -= 1
        if waits == 0 { ThreadContext.current.post(block) }
    }
}
