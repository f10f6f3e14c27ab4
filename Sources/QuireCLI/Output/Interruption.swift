import Foundation
import Synchronization

/// Makes Ctrl-C, and the other signals that ask a program to end, leave no half-written files behind.
enum Interruption {
    private static let cleanUp: Mutex<(@Sendable () -> Void)?> = Mutex(nil)

    nonisolated(unsafe) private static let sources: [any DispatchSourceSignal] = [SIGINT, SIGTERM, SIGHUP].compactMap {
        number in
        // Under nohup, or in a script's background job, the signal is meant to be ignored.
        let previous: sig_t? = signal(number, SIG_IGN)
        guard previous == nil else { return nil }
        let source: any DispatchSourceSignal = DispatchSource.makeSignalSource(signal: number, queue: .global())
        source.setEventHandler { end(by: number) }
        source.activate()
        return source
    }

    /// Runs a short piece of work to its end, even if a signal arrives meanwhile.
    static func postponed<Result>(_ work: () throws -> Result) rethrows -> Result {
        _ = sources
        var result: Result?
        try cleanUp.withLock { _ in result = try work() }
        guard let result else { preconditionFailure("the work neither returned nor threw") }
        return result
    }

    /// Sets what to do before the program ends by a signal.
    static func onSignal(_ action: (@Sendable () -> Void)?) {
        _ = sources
        cleanUp.withLock { $0 = action }
    }

    private static func end(by number: Int32) {
        cleanUp.withLock { action in
            action?()
            // Dying of the signal, rather than exiting, lets a calling shell stop its script too.
            signal(number, SIG_DFL)
            kill(getpid(), number)
            sleep(1)
            _exit(128 + number)
        }
    }
}
