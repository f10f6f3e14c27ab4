import QuireGraphics
import QuireRenderTree

/// A gradient's colours from location 0 to 1, as one row of texels.
enum GradientRamp {
    /// Enough for a hard step to stay sharp across a screen.
    static let width: Int = 2048

    static func image(of stops: [Gradient.Stop]) -> CGImage {
        CGImage(width: width, height: 1) { pixels in
            var next: Int = 0
            for index in 0..<width {
                // The end texels hold the end colours exactly, since they extend beyond the ramp.
                let location: Double = index == 0 ? 0 : index == width - 1 ? 1 : (Double(index) + 0.5) / Double(width)
                while next < stops.count, stops[next].location < location { next += 1 }
                let before: Gradient.Stop = stops[max(next - 1, 0)]
                let after: Gradient.Stop = stops[min(next, stops.count - 1)]
                let span: Double = after.location - before.location
                let share: Float = span > 0 ? Float((location - before.location) / span) : 0
                pixels[index] = pack((before.color + share * (after.color - before.color)).premultiplied)
            }
        }
    }

    private static func pack(_ color: PremultipliedColor) -> UInt32 {
        func byte(_ value: Float) -> UInt32 { UInt32(min(max(value, 0), 1) * 255 + 0.5) }
        return byte(color.w) << 24 | byte(color.x) << 16 | byte(color.y) << 8 | byte(color.z)
    }
}
