import QuireDisk

extension CGImage {
    /// The most pixels that an image or a bitmap context may have.
    package static let mostPixels: Int = 150_000_000

    /// Reads a PNG, JPEG, WebP, GIF, BMP or TIFF file, or another kind that gdk-pixbuf has a loader for.
    ///
    /// The picture is turned upright as its EXIF orientation says. Its colours are taken to be sRGB.
    public convenience init(contentsOf url: URL) throws {
        let data = try Data(file: url.path)
        do {
            try self.init(data, goal: .everything)
        } catch {
            throw ImageError(description: "\(url.lastPathComponent): \(error)")
        }
    }

    /// Reads the bytes of an image file, as `init(contentsOf:)` does.
    public convenience init(data: Data) throws {
        try self.init(data, goal: .everything)
    }

    /// May come out smaller than the file's picture where that is quicker, but never smaller than `size`.
    package convenience init(data: Data, covering size: (width: Int, height: Int)) throws {
        try self.init(data, goal: .covering(width: size.width, height: size.height))
    }

    private convenience init(_ data: Data, goal: PixbufDecoder.Goal) throws {
        let picture: (buffer: PixelBuffer, isOpaque: Bool?) = try data.withUnsafeBytes { bytes in
            let format = try ImageFormat(of: bytes)
            if format == .png { return (try PNGDecoder.pixels(of: bytes), nil) }
            if format == .webp { return (try WebPDecoder.pixels(of: bytes), nil) }
            return try PixbufDecoder(bytes, format: format, goal: goal).pixels()
        }
        self.init(picture.buffer, isOpaque: picture.isOpaque)
    }

    /// The upright size of the picture in a file, from as little of it as tells.
    package static func pixelSize(of data: Data) throws -> (width: Int, height: Int) {
        try data.withUnsafeBytes { bytes in
            let format = try ImageFormat(of: bytes)
            if format == .png { return try PNGDecoder.size(of: bytes) }
            if format == .webp { return try WebPDecoder.size(of: bytes) }
            let decoder = try PixbufDecoder(bytes, format: format, goal: .header)
            return decoder.orientation.size(width: decoder.storedSize.width, height: decoder.storedSize.height)
        }
    }

    /// Saves the image as a PNG file. A file that is already there is replaced whole or not at all.
    public func write(to url: URL) throws {
        try pngData().writeBesideAndRename(to: url)
    }

    package func pngData() throws -> Data {
        try straightRGBA().withUnsafeBytes { try PNGEncoder.encode(straightRGBA: $0, width: width, height: height) }
    }

    /// Four bytes a pixel, in rows of exactly `width`, top first.
    package func straightRGBA() -> [UInt8] {
        [UInt8](unsafeUninitializedCapacity: 4 * width * height) { bytes, count in
            count = 4 * width * height
            guard let base = bytes.baseAddress else { return }
            withExtendedLifetime(buffer) { PixelLayout.straightRGBA.store($0.pixels, count: width * height, in: base) }
        }
    }
}
