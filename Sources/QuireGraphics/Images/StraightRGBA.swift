/// The layout that pictures leave Quire in: red, green, blue and alpha bytes, not premultiplied.
package enum StraightRGBA {
    /// Converts a row of Quire's own pixels where it lies.
    package static func convert(_ pixels: UnsafeMutablePointer<UInt32>, count: Int) {
        var common: UInt32 = Pixel.opaque
        var x: Int = 0
        while x < count {
            common &= pixels[x]
            x &+= 1
        }
        guard common == Pixel.opaque else { return PixelLayout.straightRGBA.store(pixels, count: count, in: pixels) }
        // With no division to do, this loop is vectorised.
        x = 0
        while x < count {
            let pixel: UInt32 = pixels[x]
            pixels[x] = pixel & 0xFF00_FF00 | (pixel &>> 16) & 0xFF | (pixel & 0xFF) &<< 16
            x &+= 1
        }
    }
}
