import Foundation

/// Makes the threads that draw with llvmpipe take turns at it.
///
/// Whenever one of its contexts touches a texture or a buffer, llvmpipe looks through the unfinished work of all the
/// others, and it crashes if one of them is being added to just then. Its pixels are shaded on all cores either way.
struct DriverLock {
    /// For when the driver is not known.
    static let always: DriverLock = DriverLock(isNeeded: true)

    private static let shared: NSRecursiveLock = NSRecursiveLock()

    let isNeeded: Bool

    func hold<Value, Failure>(_ body: () throws(Failure) -> Value) throws(Failure) -> Value {
        guard isNeeded else { return try body() }
        Self.shared.lock()
        defer { Self.shared.unlock() }
        return try body()
    }
}
