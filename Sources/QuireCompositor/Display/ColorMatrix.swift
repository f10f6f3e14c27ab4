import QuireGeometry
import QuireRenderTree

/// An affine map of straight red, green and blue.
package struct ColorMatrix: Equatable {
    /// For the row vector (r, g, b, 1).
    package var matrix: Matrix4

    /// Nil for a filter that moves pixels. The formulas are those of the W3C's Filter Effects.
    init?(_ filter: Filter) {
        switch filter {
        case .gaussianBlur: return nil
        case .saturation(let amount): self.init(chroma: amount, quadrature: 0)
        case .hueRotation(let angle): self.init(chroma: cos(angle), quadrature: sin(angle))
        case .brightness(let amount): self.init(gain: 1, bias: amount)
        case .contrast(let amount): self.init(gain: amount, bias: (1 - amount) / 2)
        case .inversion: self.init(gain: -1, bias: 1)
        }
    }

    private init(gain: Double, bias: Double) {
        matrix = Matrix4(scale: SIMD3(repeating: gain)) * Matrix4(translation: SIMD3(repeating: bias))
    }

    /// Keeps luminance, and mixes the colour's difference from grey with that difference turned by a right angle.
    private init(chroma: Double, quadrature: Double) {
        func row(_ channel: SIMD3<Double>, luminance: Double, turned: SIMD3<Double>) -> SIMD4<Double> {
            let grey: SIMD3<Double> = SIMD3(repeating: luminance)
            let color: SIMD3<Double> = chroma * (channel - grey) + quadrature * turned
            return SIMD4(grey + color, 0)
        }
        matrix = Matrix4(
            x: row(SIMD3(1, 0, 0), luminance: 0.213, turned: SIMD3(-0.213, 0.143, -0.787)),
            y: row(SIMD3(0, 1, 0), luminance: 0.715, turned: SIMD3(-0.715, 0.140, 0.715)),
            z: row(SIMD3(0, 0, 1), luminance: 0.072, turned: SIMD3(0.928, -0.283, 0.072)), w: SIMD4(0, 0, 0, 1))
    }
}
