import Quire

/// The dark linen that the book lies on.
enum Cloth {
    /// Threads each way in the square that repeats, and the points from one thread to the next.
    private static let threads: Int = 72
    private static let pitch: CGFloat = 3
    private static let dye: SIMD3<Float> = SIMD3(58, 64, 78)

    static func picture(size: CGSize, scale: CGFloat) -> CGImage? {
        // Whole pixels to a thread, or the weave would beat against the pixel grid.
        let thickness: Int = min(max(Int((pitch * scale).rounded()), 2), 12)
        let pixels = CGSize(width: size.width * scale, height: size.height * scale)
        guard let context = CGContext.opaque(size: pixels, scale: 1), let swatch = swatch(thickness: thickness) else {
            return nil
        }
        context.interpolationQuality = .none
        context.draw(swatch, in: CGRect(x: 0, y: 0, width: swatch.width, height: swatch.height), byTiling: true)
        return context.makeImage()
    }

    /// A plain weave: at each crossing one thread lies on top, and is brightest along its middle.
    private static func swatch(thickness: Int) -> CGImage? {
        let side: Int = threads * thickness
        let roundness: [Float] = (0..<thickness).map { sin(.pi * (Float($0) + 0.35) / Float(thickness)) }
        var bytes: [UInt8] = [UInt8](repeating: 0, count: 3 * side * side)
        for crossing in 0..<threads * threads {
            let (row, column): (Int, Int) = crossing.quotientAndRemainder(dividingBy: threads)
            let isWarp: Bool = (row + column).isMultiple(of: 2)
            let shade: Float = isWarp ? shade(ofThread: column, at: row) : shade(ofThread: threads + row, at: column)
            for y in 0..<thickness {
                for x in 0..<thickness {
                    let (across, along): (Float, Float) =
                        isWarp ? (roundness[x], roundness[y]) : (roundness[y], roundness[x])
                    let light: Float = shade * (0.62 + 0.34 * across + 0.14 * along)
                    let index: Int = 3 * ((row * thickness + y) * side + column * thickness + x)
                    bytes[index] = UInt8(dye.x * light)
                    bytes[index + 1] = UInt8(dye.y * light)
                    bytes[index + 2] = UInt8(dye.z * light)
                }
            }
        }
        return CGDataProvider(data: Data(bytes)).flatMap {
            CGImage(
                width: side, height: side, bitsPerComponent: 8, bitsPerPixel: 24, bytesPerRow: 3 * side,
                space: CGColorSpaceCreateDeviceRGB(), bitmapInfo: [], provider: $0, decode: nil,
                shouldInterpolate: true,
                intent: .defaultIntent)
        }
    }

    /// Each thread is dyed a little differently, and swells and thins along its length.
    private static func shade(ofThread thread: Int, at place: Int) -> Float {
        let waves: Float = (2 + 4 * chance(thread, 1)).rounded()
        let swell: Float = sin(2 * .pi * (waves * Float(place) / Float(threads) + chance(thread, 2)))
        return 0.86 + 0.12 * chance(thread, 0) + 0.09 * swell + 0.14 * chance(thread, 3 + place)
    }

    /// A number in 0..<1 that looks random and is the same on every run.
    private static func chance(_ first: Int, _ second: Int) -> Float {
        let mixed = UInt32(first << 10 + second + 1) &* 0x9E37_79B1
        return Float(((mixed ^ mixed >> 15) &* 0x85EB_CA6B) >> 16) / 65536
    }
}
