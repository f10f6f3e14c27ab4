internal import CPNG

/// Reads PNG with libpng. gdk-pixbuf could, but it would hold a second copy of the pixels.
enum PNGDecoder {
    /// Upright.
    static func size(of bytes: UnsafeRawBufferPointer) throws(ImageError) -> (width: Int, height: Int) {
        let (width, height): (Int, Int) = try storedSize(of: bytes)
        return Orientation(inChunksOf: bytes, format: .png).size(width: width, height: height)
    }

    /// Upright and premultiplied, so that the colour under zero alpha is gone before any filtering.
    static func pixels(of bytes: UnsafeRawBufferPointer) throws(ImageError) -> PixelBuffer {
        let (width, height): (Int, Int) = try storedSize(of: bytes)
        guard let stored = PixelBuffer(width: width, height: height) else {
            throw .outOfMemory(width: width, height: height)
        }
        var source = QuirePNGSource()
        source.bytes = bytes.baseAddress?.assumingMemoryBound(to: UInt8.self)
        source.count = bytes.count
        guard quire_png_read(&source, stored.pixels) else {
            let complaint: String = withUnsafeBytes(of: source.complaint) {
                String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self)
            }
            throw complaint.isEmpty ? .outOfMemory(width: width, height: height) : .damaged(.png, complaint)
        }
        if !stored.isOpaque(in: stored.area) {
            var pixel: UnsafeMutablePointer<UInt32> = stored.pixels
            let end: UnsafeMutablePointer<UInt32> = pixel + width * height
            while pixel < end {
                pixel.pointee = Pixel.scaled(pixel.pointee | Pixel.opaque, by: pixel.pointee &>> 24)
                pixel += 1
            }
        }
        let orientation = Orientation(inChunksOf: bytes, format: .png)
        return orientation.isUpright ? stored : try orientation.upright(stored.pixels, width: width, height: height)
    }

    private static func storedSize(of bytes: UnsafeRawBufferPointer) throws(ImageError) -> (width: Int, height: Int) {
        guard let width = bytes.number(at: 16, size: 4, isBigEndian: true),
            let height = bytes.number(at: 20, size: 4, isBigEndian: true)
        else { throw .damaged(.png, "it is cut short") }
        guard bytes[12...].starts(with: "IHDR".utf8), width > 0, height > 0 else {
            throw .damaged(.png, "its header is damaged")
        }
        guard width <= CGImage.mostPixels / height else { throw .tooLarge(width: width, height: height) }
        return (width, height)
    }
}
