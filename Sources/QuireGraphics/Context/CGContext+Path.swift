// The current path. See `CGMutablePath` for what each figure is.
extension CGContext {
    /// The current path in the user's space, or nil if it is empty.
    public var path: CGPath? { isPathEmpty ? nil : pixelPath.copy(using: [state.transform.inverted()]) }
    /// Whether the current path has no elements.
    public var isPathEmpty: Bool { pixelPath.isEmpty }
    /// Where the pen is, or zero if the path is empty.
    public var currentPointOfPath: CGPoint { isPathEmpty ? .zero : convertToUserSpace(pixelPath.currentPoint) }
    /// The smallest rectangle that holds the current path and its control points.
    public var boundingBoxOfPath: CGRect { path?.boundingBox ?? .null }

    /// Empties the current path.
    public func beginPath() { pixelPath = CGMutablePath() }
    /// Joins the current subpath to its start.
    public func closePath() { pixelPath.closeSubpath() }
    /// Begins a new subpath.
    public func move(to point: CGPoint) { pixelPath.move(to: point, transform: state.transform) }
    /// Adds a line from the current point.
    public func addLine(to point: CGPoint) { pixelPath.addLine(to: point, transform: state.transform) }
    /// Adds a subpath through the points.
    public func addLines(between points: [CGPoint]) { pixelPath.addLines(between: points, transform: state.transform) }
    /// Adds a rectangle.
    public func addRect(_ rect: CGRect) { pixelPath.addRect(rect, transform: state.transform) }
    /// Adds each rectangle.
    public func addRects(_ rects: [CGRect]) { pixelPath.addRects(rects, transform: state.transform) }
    /// Adds the ellipse that fits a rectangle.
    public func addEllipse(in rect: CGRect) { pixelPath.addEllipse(in: rect, transform: state.transform) }
    /// Adds all of a path.
    public func addPath(_ path: CGPath) { pixelPath.addPath(path, transform: state.transform) }

    /// Adds a quadratic curve from the current point.
    public func addQuadCurve(to end: CGPoint, control: CGPoint) {
        pixelPath.addQuadCurve(to: end, control: control, transform: state.transform)
    }

    /// Adds a cubic curve from the current point.
    public func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
        pixelPath.addCurve(to: end, control1: control1, control2: control2, transform: state.transform)
    }

    /// Adds an arc. `clockwise` means towards smaller angles, which looks anticlockwise when y is down.
    public func addArc(center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool) {
        pixelPath.addArc(
            center: center, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise,
            transform: state.transform)
    }

    /// Rounds the corner that the current point, `tangent1End` and `tangent2End` make.
    public func addArc(tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat) {
        pixelPath.addArc(tangent1End: tangent1End, tangent2End: tangent2End, radius: radius, transform: state.transform)
    }

    /// Makes the current path the outline of what stroking it would paint.
    public func replacePathWithStrokedPath() {
        guard let path else { return }
        beginPath()
        addPath(outline(of: path))
    }

    /// Whether drawing the current path in `mode` would paint `point`.
    public func pathContains(_ point: CGPoint, mode: CGPathDrawingMode) -> Bool {
        guard let path else { return false }
        if let rule = mode.fillRule, path.contains(point, using: rule) { return true }
        return mode.strokes && outline(of: path).contains(point)
    }

    func outline(of path: CGPath) -> CGPath {
        let pen: StrokeStyle = state.pen
        return path.copy(dashingWithPhase: pen.dashPhase, lengths: pen.dashes)
            .copy(strokingWithWidth: pen.width, lineCap: pen.cap, lineJoin: pen.join, miterLimit: pen.miterLimit)
    }
}

/// Whether a path is filled, stroked, or both. `eo` is for the even-odd rule.
public enum CGPathDrawingMode: Int32, Sendable {
    case fill, eoFill, stroke, fillStroke, eoFillStroke

    var fillRule: CGPathFillRule? { self == .stroke ? nil : self == .fill || self == .fillStroke ? .winding : .evenOdd }
    var strokes: Bool { self != .fill && self != .eoFill }
}
