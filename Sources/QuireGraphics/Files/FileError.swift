/// A file that the system would not read or write.
package struct FileError: Error, CustomStringConvertible {
    package let description: String

    /// Gives the reason that `errno` holds.
    init(cannot action: String, _ path: String) {
        description = "cannot \(action) \(path): \(String(cString: strerror(errno)))"
    }
}
