/// A file that the system would not read or write.
package struct FileError: Error, CustomStringConvertible, LocalizedError {
    package let description: String

    package var errorDescription: String? { description }

    /// Gives the reason that `errno` holds.
    init(cannot action: String, _ path: String) {
        description = "cannot \(action) \(path): \(String(cString: strerror(errno)))"
    }
}
