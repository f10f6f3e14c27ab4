import QuireGeometry

package struct PixelSize: Hashable, Sendable, CustomStringConvertible {
    package var width: Int
    package var height: Int

    package init(width: Int, height: Int) {
        self.width = width
        self.height = height
    }

    /// Powers of two, so that texel coordinates divide exactly.
    static var atlasPage: PixelSize { PixelSize(width: 1024, height: 512) }

    package var rect: PixelRect { PixelRect(width: width, height: height) }
    package var description: String { "\(width)x\(height)" }

    var vector: SIMD2<Double> { SIMD2(Double(width), Double(height)) }
}
