import QuireDisk

/// Bytes for an image to be made of.
public final class CGDataProvider: Sendable {
    /// The bytes.
    public let data: CFData?

    /// Provides `data`.
    public init?(data: CFData) {
        self.data = data
    }

    /// Provides `data`, which on Apple's platforms is a `CFData` too.
    @_disfavoredOverload public convenience init?(data: NSData) {
        self.init(data: Data(referencing: data))
    }

    /// Provides a copy of `size` bytes, and releases them at once.
    public convenience init?(
        dataInfo info: UnsafeMutableRawPointer?, data: UnsafeRawPointer, size: Int,
        releaseData: CGDataProviderReleaseDataCallback
    ) {
        guard size >= 0 else { return nil }
        self.init(data: Data(bytes: data, count: size))
        releaseData(info, data, size)
    }

    /// Provides what a file holds. Nil if it cannot be read.
    public convenience init?(url: URL) {
        guard let data = try? Data(file: url.path) else { return nil }
        self.init(data: data)
    }
}

/// Frees the bytes that a `CGDataProvider` was given.
public typealias CGDataProviderReleaseDataCallback = (UnsafeMutableRawPointer?, UnsafeRawPointer, Int) -> Void
