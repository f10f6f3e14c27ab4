/// The settings that `saveGState()` remembers. cairo keeps the clip, and saves it in step.
struct GraphicsState {
    struct Shadow {
        /// In pixels.
        var offset: CGSize
        var sigma: Double
        var color: CGColor
    }

    /// From the user's space to pixels, counted from the top left.
    var transform: CGAffineTransform
    var fillColor: CGColor = .black
    var strokeColor: CGColor = .black
    var pen: StrokeStyle = StrokeStyle()
    var alpha: Double = 1
    var blendMode: CGBlendMode = .normal
    var shadow: Shadow?
    /// The product of the images that were clipped to, at the size of the bitmap. Only its alpha counts.
    var mask: PixelBuffer?
    var shouldAntialias: Bool = true
    var allowsAntialiasing: Bool = true
    var interpolation: CGInterpolationQuality = .default
}

/// How images are filtered when they are scaled.
public enum CGInterpolationQuality: Int32, Sendable {
    case `default`, none, low, high, medium
}
