internal import CWebP

/// Reads WebP, which gdk-pixbuf has no loader of its own for. Of an animation it gives the first frame.
enum WebPDecoder {
    static func size(of bytes: UnsafeRawBufferPointer) throws(ImageError) -> (width: Int, height: Int) {
        var (width, height): (Int32, Int32) = (0, 0)
        guard WebPGetInfo(bytes.baseAddress?.assumingMemoryBound(to: UInt8.self), bytes.count, &width, &height) != 0
        else { throw .damaged(.webp, "its header is damaged") }
        return (Int(width), Int(height))
    }

    static func pixels(of bytes: UnsafeRawBufferPointer) throws(ImageError) -> PixelBuffer {
        let (width, height): (Int, Int) = try size(of: bytes)
        guard width * height <= CGImage.mostPixels else { throw .tooLarge(width: width, height: height) }
        var file: WebPData = WebPData(bytes: bytes.baseAddress?.assumingMemoryBound(to: UInt8.self), size: bytes.count)
        var options: WebPAnimDecoderOptions = WebPAnimDecoderOptions()
        options.color_mode = MODE_bgrA
        let decoder: OpaquePointer? = WebPAnimDecoderNew(&file, &options)
        defer { WebPAnimDecoderDelete(decoder) }
        var frame: UnsafeMutablePointer<UInt8>?
        var time: Int32 = 0
        guard WebPAnimDecoderGetNext(decoder, &frame, &time) != 0, let frame else {
            throw .damaged(.webp, "it is damaged or cut short")
        }
        guard let buffer = PixelBuffer(width: width, height: height) else {
            throw .outOfMemory(width: width, height: height)
        }
        memcpy(buffer.pixels, frame, 4 * width * height)
        return buffer
    }
}
