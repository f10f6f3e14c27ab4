extension CGContext {
    /// From the user's space to the bitmap's, whose origin is at the bottom left.
    public var ctm: CGAffineTransform {
        state.transform.concatenating(CGAffineTransform(1, 0, 0, -1, 0, CGFloat(height)))
    }

    /// From the user's space to pixels, counted from the top left.
    public var userSpaceToDeviceSpaceTransform: CGAffineTransform { state.transform }

    /// Makes `transform` act first on all that is drawn from now on.
    public func concatenate(_ transform: CGAffineTransform) {
        state.transform = transform.concatenating(state.transform)
    }
    /// Moves the origin.
    public func translateBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(translationX: x, y: y)) }
    /// Scales about the origin.
    public func scaleBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(scaleX: x, y: y)) }
    /// Turns about the origin, in radians.
    public func rotate(by angle: CGFloat) { concatenate(CGAffineTransform(rotationAngle: angle)) }

    /// The point in pixels, counted from the top left.
    public func convertToDeviceSpace(_ point: CGPoint) -> CGPoint { point.applying(state.transform) }
    /// The size in pixels.
    public func convertToDeviceSpace(_ size: CGSize) -> CGSize { size.applying(state.transform) }
    /// The box round the rectangle in pixels, counted from the top left.
    public func convertToDeviceSpace(_ rect: CGRect) -> CGRect { rect.applying(state.transform) }
    /// Undoes `convertToDeviceSpace`.
    public func convertToUserSpace(_ point: CGPoint) -> CGPoint { point.applying(state.transform.inverted()) }
    /// Undoes `convertToDeviceSpace`.
    public func convertToUserSpace(_ size: CGSize) -> CGSize { size.applying(state.transform.inverted()) }
    /// Undoes `convertToDeviceSpace`.
    public func convertToUserSpace(_ rect: CGRect) -> CGRect { rect.applying(state.transform.inverted()) }

    package var fillColor: CGColor { state.fillColor }

    /// Sets the colour of fills, which starts out black.
    public func setFillColor(_ color: CGColor) { state.fillColor = color }
    /// Sets the colour of fills to a grey.
    public func setFillColor(gray: CGFloat, alpha: CGFloat) { setFillColor(CGColor(gray: gray, alpha: alpha)) }
    /// Sets the colour of fills from sRGB components.
    public func setFillColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        setFillColor(CGColor(red: red, green: green, blue: blue, alpha: alpha))
    }

    /// Sets the colour of fills from a grey or from red, green and blue, followed by alpha.
    public func setFillColor(_ components: [CGFloat]) { CGColor(components: components).map(setFillColor) }

    /// Sets the colour of strokes from a grey or from red, green and blue, followed by alpha.
    public func setStrokeColor(_ components: [CGFloat]) { CGColor(components: components).map(setStrokeColor) }

    /// Sets the colour of strokes, which starts out black.
    public func setStrokeColor(_ color: CGColor) { state.strokeColor = color }
    /// Sets the colour of strokes to a grey.
    public func setStrokeColor(gray: CGFloat, alpha: CGFloat) { setStrokeColor(CGColor(gray: gray, alpha: alpha)) }
    /// Sets the colour of strokes from sRGB components.
    public func setStrokeColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        setStrokeColor(CGColor(red: red, green: green, blue: blue, alpha: alpha))
    }

    /// Sets the width of strokes, which starts out 1.
    public func setLineWidth(_ width: CGFloat) { state.pen.width = width }
    /// Sets how the ends of strokes look.
    public func setLineCap(_ cap: CGLineCap) { state.pen.cap = cap }
    /// Sets how the corners of strokes look.
    public func setLineJoin(_ join: CGLineJoin) { state.pen.join = join }
    /// Sets how long a miter may be, in line widths, before it is bevelled.
    public func setMiterLimit(_ limit: CGFloat) { state.pen.miterLimit = limit }
    /// Sets the lengths that strokes paint and skip in turn, starting `phase` into them. None means a solid line.
    public func setLineDash(phase: CGFloat, lengths: [CGFloat]) {
        state.pen.dashPhase = phase
        state.pen.dashes = lengths
    }

    /// Sets an opacity for everything that is drawn.
    public func setAlpha(_ alpha: CGFloat) { state.alpha = alpha > 0 ? min(alpha.native, 1) : 0 }
    /// Sets how what is drawn combines with what is there.
    public func setBlendMode(_ mode: CGBlendMode) { state.blendMode = mode }
    /// Sets whether edges are smooth.
    public func setShouldAntialias(_ shouldAntialias: Bool) { state.shouldAntialias = shouldAntialias }
    /// Sets whether `setShouldAntialias(_:)` may make edges smooth.
    public func setAllowsAntialiasing(_ allowsAntialiasing: Bool) { state.allowsAntialiasing = allowsAntialiasing }

    /// How images are filtered when they are scaled.
    public var interpolationQuality: CGInterpolationQuality {
        get { state.interpolation }
        set { state.interpolation = newValue }
    }

    /// Gives everything that is drawn a shadow of black at a third of full opacity.
    public func setShadow(offset: CGSize, blur: CGFloat) {
        setShadow(offset: offset, blur: blur, color: CGColor(gray: 0, alpha: 1 / 3))
    }

    /// Gives everything that is drawn a shadow, or none if `color` is nil. The current transform does not act on it.
    public func setShadow(offset: CGSize, blur: CGFloat, color: CGColor?) {
        let shift: CGSize = offset.applying(baseTransform)
        let sigma: Double = min(max(blur.native * baseTransform.largestScale / 2, 0), AlphaBlur.largestSigma)
        guard let color, color.alpha > 0, abs(shift.width) + abs(shift.height) < 1e6, sigma.isFinite else {
            state.shadow = nil
            return
        }
        state.shadow = GraphicsState.Shadow(offset: shift, sigma: sigma, color: color)
    }
}

extension CGColor {
    fileprivate convenience init?(components: [CGFloat]) {
        guard components.count == 2 || components.count == 4 else { return nil }
        self.init(colorSpace: components.count == 2 ? .gray : .standard, components: components)
    }
}
