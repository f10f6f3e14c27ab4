internal import CWebP

/// Reads WebP, which gdk-pixbuf has no loader of its own for. Of an animation it gives the first frame.
enum WebPDecoder {
    /// Upright. Where the file has EXIF, which follows the pixels, this needs the whole of it.
    static func size(of bytes: UnsafeRawBufferPointer) throws(ImageError) -> (width: Int, height: Int) {
        let (width, height): (Int, Int) = try storedSize(of: bytes)
        let hasExif: Bool =
            bytes.dropFirst(12).starts(with: "VP8X".utf8) && bytes.dropFirst(20).first.map { $0 & 8 } == 8
        if hasExif, let length = bytes.number(at: 4, size: 4, isBigEndian: false), bytes.count < length {
            throw .damaged(.webp, "it is cut short")
        }
        return Orientation(inChunksOf: bytes, format: .webp).size(width: width, height: height)
    }

    private static func storedSize(of bytes: UnsafeRawBufferPointer) throws(ImageError) -> (width: Int, height: Int) {
        var width: Int32 = 0
        var height: Int32 = 0
        guard WebPGetInfo(bytes.baseAddress?.assumingMemoryBound(to: UInt8.self), bytes.count, &width, &height) != 0
        else { throw .damaged(.webp, "its header is damaged") }
        return (Int(width), Int(height))
    }

    static func pixels(of bytes: UnsafeRawBufferPointer) throws(ImageError) -> PixelBuffer {
        let (width, height): (Int, Int) = try storedSize(of: bytes)
        guard width * height <= CGImage.mostPixels else { throw .tooLarge(width: width, height: height) }
        var file = WebPData(bytes: bytes.baseAddress?.assumingMemoryBound(to: UInt8.self), size: bytes.count)
        var options = WebPAnimDecoderOptions()
        options.color_mode = MODE_bgrA
        let decoder: OpaquePointer? = WebPAnimDecoderNew(&file, &options)
        defer { WebPAnimDecoderDelete(decoder) }
        var frame: UnsafeMutablePointer<UInt8>?
        var time: Int32 = 0
        guard WebPAnimDecoderGetNext(decoder, &frame, &time) != 0, let frame else {
            throw .damaged(.webp, "it is damaged or cut short")
        }
        return try Orientation(inChunksOf: bytes, format: .webp)
            .upright(UnsafeRawPointer(frame).assumingMemoryBound(to: UInt32.self), width: width, height: height)
    }
}
