internal import CCairo

// A clip only ever shrinks, until `restoreGState()`. Each of these leaves the current path empty.
extension CGContext {
    /// The smallest rectangle of whole pixels that holds all that the clip lets through, in the user's space.
    public var boundingBoxOfClipPath: CGRect {
        let area: PixelRect = canvas.cairo.clipArea
        return area.isEmpty ? .null : convertToUserSpace(CGRect(area))
    }

    /// Clips to the inside of the current path, unless it is empty.
    public func clip(using rule: CGPathFillRule = .winding) {
        if !isPathEmpty { clip(toPixels: pixelPath, rule: rule) }
        beginPath()
    }

    /// Clips to a rectangle.
    public func clip(to rect: CGRect) { clip(to: [rect]) }

    /// Clips to what any of the rectangles covers.
    public func clip(to rects: [CGRect]) {
        beginPath()
        addRects(rects)
        clip(toPixels: pixelPath, rule: .winding)
        beginPath()
    }

    /// Clips to an image, placed as `draw(_:in:)` would: to its alpha, or to its brightness if it is opaque.
    public func clip(to rect: CGRect, mask: CGImage) {
        clip(to: rect)
        guard let product = PixelBuffer(width: width, height: height) else { return }
        let coverage: CGImage = (mask.isOpaque ? mask.brightnessAsAlpha : mask).fittingCairo
        let cairo = Cairo(product)
        let placement: CGAffineTransform = coverage.placement(in: rect).concatenating(state.transform)
        if cairo.setSource(coverage.buffer, transform: placement, extend: CAIRO_EXTEND_PAD) {
            if let earlier = state.mask { cairo.paint(through: earlier) } else { cairo_paint(cairo.context) }
        }
        withExtendedLifetime(coverage) { cairo.flush() }
        state.mask = product
    }

    /// Lets everything through again.
    public func resetClip() {
        cairo_reset_clip(canvas.cairo.context)
        state.mask = nil
    }

    func clip(toPixels path: CGPath, rule: CGPathFillRule) {
        useAntialiasing(in: canvas.cairo)
        ShapePainter(cairo: canvas.cairo, transform: .identity).clip(to: path, rule: rule)
    }
}

extension CGImage {
    fileprivate var brightnessAsAlpha: CGImage {
        CGImage(width: width, height: height) { pixels in
            for index in 0..<width * height { pixels[index] = Pixel.gray(buffer.pixels[index]) << 24 }
        }
    }
}

extension CGRect {
    init(_ area: PixelRect) {
        self.init(x: area.minX, y: area.minY, width: area.width, height: area.height)
    }
}
