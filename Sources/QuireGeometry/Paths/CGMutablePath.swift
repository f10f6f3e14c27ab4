/// A path that can be added to. Each `transform` applies to the points of that call only.
public final class CGMutablePath: CGPath, @unchecked Sendable {
    /// Makes an empty path.
    public convenience init() {
        self.init(segments: [])
    }

    public override func copy() -> CGPath? { CGPath(segments: segments) }

    /// Begins a new subpath.
    public func move(to point: CGPoint, transform: CGAffineTransform = .identity) {
        if case .move = segments.last { segments.removeLast() }
        segments.append(.move(point.applying(transform)))
    }

    /// Adds a line from the current point. An empty path has none, and stays empty.
    public func addLine(to point: CGPoint, transform: CGAffineTransform = .identity) {
        draw(.line(point), transform)
    }

    /// Adds a quadratic curve from the current point.
    public func addQuadCurve(to end: CGPoint, control: CGPoint, transform: CGAffineTransform = .identity) {
        draw(.quad(control, end), transform)
    }

    /// Adds a cubic curve from the current point.
    public func addCurve(
        to end: CGPoint, control1: CGPoint, control2: CGPoint, transform: CGAffineTransform = .identity
    ) {
        draw(.cubic(control1, control2, end), transform)
    }

    /// Joins the current subpath to its start.
    public func closeSubpath() {
        if segments.last?.end != nil { segments.append(.close) }
    }

    /// Adds a subpath through the points.
    public func addLines(between points: [CGPoint], transform: CGAffineTransform = .identity) {
        guard let first = points.first else { return }
        move(to: first, transform: transform)
        for point in points.dropFirst() { addLine(to: point, transform: transform) }
    }

    /// Adds a rectangle as a closed subpath.
    public func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
        segments += Outline.rectangle(rect).applying(transform)
    }

    /// Adds each rectangle as a closed subpath.
    public func addRects(_ rects: [CGRect], transform: CGAffineTransform = .identity) {
        for rect in rects { addRect(rect, transform: transform) }
    }

    /// Adds the ellipse that fits a rectangle as a closed subpath.
    public func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
        segments += Outline.ellipse(in: rect).applying(transform)
    }

    /// Adds a rectangle with rounded corners as a closed subpath.
    public func addRoundedRect(
        in rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat, transform: CGAffineTransform = .identity
    ) {
        let radii = CGSize(width: cornerWidth, height: cornerHeight)
        segments += Outline.roundedRectangle(rect, radii: radii).applying(transform)
    }

    /// Adds all of another path.
    public func addPath(_ path: CGPath, transform: CGAffineTransform = .identity) {
        let added: [PathSegment] = path.segments.applying(transform)
        segments += added
    }

    /// Adds an arc, and a line to its start from the current point, if there is one.
    ///
    /// `clockwise` means towards smaller angles, which looks anticlockwise when y is down.
    public func addArc(
        center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool,
        transform: CGAffineTransform = .identity
    ) {
        let sign: Double = clockwise ? -1 : 1
        var sweep: Double = sign * (endAngle.native - startAngle.native)
        // Angles that were once Floats miss a whole turn by up to this much.
        let slack: Double = 1e-6
        if sweep < -slack {
            let turn: Double = 2 * .pi
            sweep = turn + sweep.truncatingRemainder(dividingBy: turn)
            if sweep < slack { sweep = turn }
        }
        addRelativeArc(
            center: center, radius: radius, startAngle: startAngle, delta: CGFloat(sign * sweep), transform: transform)
    }

    /// Adds an arc that turns by `delta` radians, and a line to its start from the current point, if there is one.
    public func addRelativeArc(
        center: CGPoint, radius: CGFloat, startAngle: CGFloat, delta: CGFloat, transform: CGAffineTransform = .identity
    ) {
        let placement: CGAffineTransform = CGAffineTransform(radius, 0, 0, radius, center.x, center.y)
            .concatenating(transform)
        let start = CGPoint(x: cos(startAngle), y: sin(startAngle))
        if isEmpty { move(to: start, transform: placement) } else { addLine(to: start, transform: placement) }
        segments += Outline.unitArc(from: startAngle.native, sweep: delta.native).applying(placement)
    }

    /// Rounds the corner that the current point, `tangent1End` and `tangent2End` make, and stops where the arc does.
    public func addArc(
        tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat, transform: CGAffineTransform = .identity
    ) {
        let corner: SIMD2<Double> = tangent1End.vector
        var back: SIMD2<Double> = currentPoint.applying(transform.inverted()).vector - corner
        var ahead: SIMD2<Double> = tangent2End.vector - corner
        back /= back.length
        ahead /= ahead.length
        let sine: Double = back.cross(ahead)
        guard !isEmpty, radius > 0, abs(sine) > 1e-9 else { return addLine(to: tangent1End, transform: transform) }

        let center: SIMD2<Double> = corner + (back + ahead) * (radius.native / abs(sine))
        let spoke: SIMD2<Double> = sine > 0 ? -back.perpendicular : back.perpendicular
        let sweep: Double = atan2(-sine, -back.dot(ahead))
        addRelativeArc(
            center: CGPoint(center), radius: radius, startAngle: CGFloat(atan2(spoke.y, spoke.x)),
            delta: CGFloat(sweep), transform: transform)
    }

    private func draw(_ segment: PathSegment, _ transform: CGAffineTransform) {
        if !isEmpty { segments.append(segment.applying(transform)) }
    }
}
