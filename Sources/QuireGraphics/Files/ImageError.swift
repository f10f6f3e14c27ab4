/// Why an image could not be read or written.
public struct ImageError: Error, CustomStringConvertible, LocalizedError {
    /// One line that names the cause.
    public let description: String
    /// Whether the image is refused for its size, and not for being damaged.
    package var isOverLimit: Bool = false

    /// The same as `description`.
    public var errorDescription: String? { description }

    static let empty: ImageError = ImageError(description: "the image is empty")

    static func tooLarge(width: Int, height: Int) -> ImageError {
        let limit: Int = CGImage.mostPixels / 1_000_000
        return ImageError(
            description: "an image of \(width)x\(height) is past the limit of \(limit) megapixels", isOverLimit: true)
    }

    static func damaged(_ format: ImageFormat, _ detail: String) -> ImageError {
        ImageError(description: "the \(format.title) image cannot be read: \(detail)")
    }

    static func outOfMemory(width: Int, height: Int) -> ImageError {
        ImageError(description: "there is not enough memory for an image of \(width)x\(height)")
    }
}
