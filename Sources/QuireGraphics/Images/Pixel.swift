/// Arithmetic on one 0xAARRGGBB pixel.
enum Pixel {
    /// Opaque black, and the bits of the alpha.
    @_transparent static var opaque: UInt32 { 0xFF00_0000 }

    /// Each of the four bytes times `factor` / 255, rounded to the nearest.
    @inline(__always) static func scaled(_ pixel: UInt32, by factor: UInt32) -> UInt32 {
        let even: UInt32 = (pixel & 0x00FF_00FF) &* factor &+ 0x0080_0080
        let odd: UInt32 = (pixel &>> 8 & 0x00FF_00FF) &* factor &+ 0x0080_0080
        let redAndBlue: UInt32 = (even &+ (even &>> 8 & 0x00FF_00FF)) &>> 8 & 0x00FF_00FF
        return redAndBlue | (odd &+ (odd &>> 8 & 0x00FF_00FF)) & 0xFF00_FF00
    }

    @inline(__always) static func premultiplied(_ rgb: UInt32, alpha: UInt32) -> UInt32 {
        alpha == 255 ? rgb | opaque : scaled(rgb | opaque, by: alpha)
    }

    /// Undoes premultiplication.
    @inline(__always) static func straightened(_ pixel: UInt32) -> UInt32 {
        if pixel >= opaque { return pixel }
        let alpha: UInt32 = pixel &>> 24
        if alpha == 0 { return 0 }
        func channel(_ shift: UInt32) -> UInt32 {
            min(((pixel &>> shift & 255) &* 255 &+ alpha / 2) / alpha, 255) &<< shift
        }
        return pixel & opaque | channel(16) | channel(8) | channel(0)
    }

    /// Each colour taken from the alpha.
    @inline(__always) static func negative(_ pixel: UInt32) -> UInt32 {
        pixel & opaque | ((pixel &>> 24) &* 0x01_0101 &- pixel) & ~opaque
    }

    /// The grey as bright as the pixel, with the weights of Rec. 709 on encoded values.
    @inline(__always) static func gray(_ pixel: UInt32) -> UInt32 {
        let red: UInt32 = pixel &>> 16 & 255
        let green: UInt32 = pixel &>> 8 & 255
        let blue: UInt32 = pixel & 255
        return (54 &* red &+ 183 &* green &+ 19 &* blue &+ 128) &>> 8
    }
}
