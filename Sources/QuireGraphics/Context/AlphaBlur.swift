/// A Gaussian blur of alpha, as three box blurs each way. The boxes have fractional ends, so that the variance is exact.
struct AlphaBlur {
    static let largestSigma: Double = 500

    private static let passes: Int = 3

    private let radius: Int
    /// The weight of the pixel just beyond each end of the box, where those inside weigh 1.
    private let fringe: Float

    init(sigma: Double) {
        let variance: Double = sigma * sigma / Double(AlphaBlur.passes)
        let whole: Double = (((12 * variance + 1).squareRoot() - 1) / 2).rounded(.down)
        let missing: Double = variance - whole * (whole + 1) / 3
        radius = Int(whole)
        fringe = Float((2 * whole + 1) * missing / (2 * ((whole + 1) * (whole + 1) - variance)))
    }

    /// How many pixels the blur spreads by.
    var reach: Int { AlphaBlur.passes * (radius + 1) }

    /// Leaves the colours black.
    func apply(to buffer: PixelBuffer) {
        guard radius > 0 || fringe > 0 else { return }
        for y in 0..<buffer.height { blur(buffer.pixels + y * buffer.width, count: buffer.width, step: 1) }
        for x in 0..<buffer.width { blur(buffer.pixels + x, count: buffer.height, step: buffer.width) }
    }

    private func blur(_ pixels: UnsafeMutablePointer<UInt32>, count: Int, step: Int) {
        let span: Int = count + 2 * (radius + 1)
        let scratch: UnsafeMutablePointer<Float> = .allocate(capacity: 2 * span)
        defer { scratch.deallocate() }
        scratch.initialize(repeating: 0, count: 2 * span)
        var from: UnsafeMutablePointer<Float> = scratch + radius + 1
        var to: UnsafeMutablePointer<Float> = from + span
        let share: Float = 1 / (Float(2 * radius + 1) + 2 * fringe)
        for index in 0..<count { from[index] = Float(pixels[index * step] >> 24) }
        for _ in 0..<AlphaBlur.passes {
            var sum: Float = (0..<radius).reduce(0) { $0 + from[$1] }
            for index in 0..<count {
                let leaving: Float = from[index - radius - 1]
                sum += from[index + radius] - leaving
                to[index] = (sum + fringe * (leaving + from[index + radius + 1])) * share
            }
            swap(&from, &to)
        }
        for index in 0..<count { pixels[index * step] = UInt32(min(max(from[index] + 0.5, 0), 255)) << 24 }
    }
}
