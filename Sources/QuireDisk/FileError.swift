import Foundation

/// A file that could not be read or written.
package struct FileError: Error, CustomStringConvertible, LocalizedError {
    package enum Cause: Equatable, Sendable, CustomStringConvertible {
        /// With the value of `errno`.
        case system(Int32)
        case notRegular
        case overLimit(ByteLimit)

        /// A clause for the file's name to lead.
        package var description: String {
            switch self {
            case .system(let code): String(cString: strerror(code))
            case .notRegular: "it is not a regular file"
            case .overLimit(let limit): limit.complaint
            }
        }
    }

    package let cause: Cause
    package let description: String

    package var errorDescription: String? { description }

    init(cannot action: String, _ path: String, _ cause: Cause = .system(errno)) {
        self.cause = cause
        description = "cannot \(action) \(path): \(cause)"
    }
}
