/// One axis of a Gaussian, as pairs of neighbouring texels that one bilinear sample reads together.
package struct BlurKernel: Equatable {
    /// The length of the shader's array.
    package static let maximumTaps: Int = 16

    package var centerWeight: Float
    /// The offset in texels and the weight. Each tap is taken on both sides.
    package var taps: [SIMD2<Float>]

    /// `variance` is in square texels.
    package init(variance: Double) {
        let weights: [Double] = BlurKernel.weights(variance: max(variance, 0))
        let total: Double = 2 * weights.reduce(0, +) - weights[0]
        centerWeight = Float(weights[0] / total)
        taps = stride(from: 1, to: weights.count, by: 2).map { (near: Int) -> SIMD2<Float> in
            let far: Double = near + 1 < weights.count ? weights[near + 1] : 0
            let pair: Double = weights[near] + far
            return SIMD2(Float(Double(near) + far / pair), Float(pair / total))
        }
    }

    /// From the middle outward.
    private static func weights(variance: Double) -> [Double] {
        guard variance > 0 else { return [1] }
        // Samples of a narrow Gaussian have less than its variance. Three taps can have it exactly.
        guard variance > 1.0 / 3 else { return [1 - variance, variance / 2] }
        let reach: Int = min(Int((3.5 * variance.squareRoot()).rounded(.up)), 2 * maximumTaps)
        return (0...reach).map { exp(-Double($0 * $0) / (2 * variance)) }
    }
}
