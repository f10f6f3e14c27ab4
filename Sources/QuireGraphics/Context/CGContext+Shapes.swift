internal import CCairo

// Each of these leaves the current path empty.
extension CGContext {
    /// Fills the current path, strokes it, or does both.
    public func drawPath(using mode: CGPathDrawingMode) {
        defer { beginPath() }
        guard let path else { return }
        if let rule = mode.fillRule { paint(Shape(path: path, style: .fill(rule)), color: state.fillColor) }
        if mode.strokes { paint(Shape(path: path, style: .stroke(state.pen)), color: state.strokeColor) }
    }

    /// Paints the inside of the current path.
    public func fillPath(using rule: CGPathFillRule = .winding) { drawPath(using: rule == .winding ? .fill : .eoFill) }
    /// Paints a line along the current path.
    public func strokePath() { drawPath(using: .stroke) }
    /// Paints a rectangle.
    public func fill(_ rect: CGRect) { fill([rect]) }
    /// Paints rectangles.
    public func fill(_ rects: [CGRect]) { draw(.fill) { addRects(rects) } }
    /// Paints the ellipse that fits a rectangle.
    public func fillEllipse(in rect: CGRect) { draw(.fill) { addEllipse(in: rect) } }
    /// Paints a line round a rectangle.
    public func stroke(_ rect: CGRect) { draw(.stroke) { addRect(rect) } }
    /// Paints a line round the ellipse that fits a rectangle.
    public func strokeEllipse(in rect: CGRect) { draw(.stroke) { addEllipse(in: rect) } }

    /// Paints a line of a given width round a rectangle.
    public func stroke(_ rect: CGRect, width: CGFloat) {
        withSavedState {
            setLineWidth(width)
            stroke(rect)
        }
    }

    /// Paints a line between the first two points, another between the next two, and so on.
    public func strokeLineSegments(between points: [CGPoint]) {
        draw(.stroke) {
            for end in stride(from: 1, to: points.count, by: 2) { addLines(between: [points[end - 1], points[end]]) }
        }
    }

    /// Makes a rectangle transparent, or black in a bitmap without alpha.
    public func clear(_ rect: CGRect) {
        withSavedState {
            state.blendMode = .clear
            state.shadow = nil
            fill(rect)
        }
    }

    package func withSavedState(_ body: () -> Void) {
        saveGState()
        body()
        restoreGState()
    }

    private func draw(_ mode: CGPathDrawingMode, figure: () -> Void) {
        beginPath()
        figure()
        drawPath(using: mode)
    }

    private func paint(_ shape: Shape, color: CGColor) {
        if case .stroke = shape.style, state.blendMode.reachesBeyondShape {
            return paint(Shape(path: outline(of: shape.path), style: .fill(.winding)), color: color)
        }
        paint(within: convertToDeviceSpace(shape.bounds)) { cairo, placement in
            let transform = Homography(state.transform.concatenating(placement))
            let painter = ShapePainter(cairo: cairo, transform: transform)
            cairo.setSource(color, opacity: state.alpha)
            switch shape.style {
            case .stroke(let pen): painter.stroke(shape.path.subpaths, with: pen)
            case .fill(let rule) where state.blendMode.reachesBeyondShape:
                painter.clip(to: shape.path, rule: rule)
                cairo_paint(cairo.context)
            case .fill(let rule): painter.fill(shape.path, rule: rule)
            }
        }
    }
}
