/// A path, with a pen to draw it in the current context. Angles grow clockwise on screen.
open class UIBezierPath: NSObject, NSCopying {
    /// The width of `stroke()`.
    open var lineWidth: CGFloat = 1
    /// How `stroke()` ends lines.
    open var lineCapStyle: CGLineCap = .butt
    /// How `stroke()` turns corners.
    open var lineJoinStyle: CGLineJoin = .miter
    /// How long a miter may be, in line widths.
    open var miterLimit: CGFloat = 10
    /// How far, in pixels, drawn curves may stray. Quire always keeps them within a fiftieth.
    open var flatness: CGFloat = 0.6
    /// Whether `fill()`, `addClip()` and `contains(_:)` use the even-odd rule.
    open var usesEvenOddFillRule: Bool = false

    private var path: CGMutablePath = CGMutablePath()
    private var dash: (lengths: [CGFloat], phase: CGFloat) = ([], 0)

    /// Makes an empty path.
    public override init() {}

    /// Archives are not read, so this gives nil.
    public required init?(coder: NSCoder) { nil }

    /// Copies a path.
    public convenience init(cgPath: CGPath) {
        self.init()
        path.addPath(cgPath)
    }

    /// Makes a rectangle, clockwise from its top left.
    public convenience init(rect: CGRect) {
        self.init(cgPath: CGPath(rect: rect, transform: nil))
    }

    /// Makes the ellipse that fits a rectangle, clockwise from its right.
    public convenience init(ovalIn rect: CGRect) {
        self.init(cgPath: CGPath(ellipseIn: rect, transform: nil))
    }

    /// Makes a rounded rectangle, clockwise from the start of its top edge.
    public convenience init(roundedRect rect: CGRect, cornerRadius radius: CGFloat) {
        self.init(roundedRect: rect, byRoundingCorners: .allCorners, cornerRadii: CGSize(width: radius, height: radius))
    }

    /// Rounds some corners by `cornerRadii.width`. As on iOS they are continuous curves where there is room for
    /// that, and otherwise arcs of at most half a side.
    public convenience init(roundedRect rect: CGRect, byRoundingCorners corners: UIRectCorner, cornerRadii: CGSize) {
        func room(_ side: CGFloat, _ edges: UIRectCorner...) -> CGFloat {
            edges.contains(where: corners.isSuperset) ? side / 2 : side
        }
        let across: CGFloat = room(rect.width, [.topLeft, .topRight], [.bottomLeft, .bottomRight])
        let limit: CGFloat = min(across, room(rect.height, [.topLeft, .bottomLeft], [.topRight, .bottomRight]))
        let radius: CGFloat = min(cornerRadii.width, limit)
        let order: [UIRectCorner] = [.topLeft, .topRight, .bottomLeft, .bottomRight]
        let radii: SIMD4<Double> = SIMD4(order.map { corners.contains($0) ? radius.native : 0 })
        let fitsCurve: Bool = radius * CALayer.cornerCurveExpansionFactor(.continuous) <= limit
        self.init(cgPath: CGPath(rect: rect, corners: Corners(radii: radii, isContinuous: fitsCurve)))
    }

    /// Makes an arc.
    public convenience init(
        arcCenter: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
    ) {
        self.init()
        addArc(withCenter: arcCenter, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise)
    }

    /// The path as it is now.
    open var cgPath: CGPath {
        get { path.frozen }
        set { path = newValue.mutableCopy() ?? CGMutablePath() }
    }

    /// Whether the path has no elements.
    open var isEmpty: Bool { path.isEmpty }
    /// The smallest rectangle that holds the outline.
    open var bounds: CGRect { path.boundingBoxOfPath }
    /// Where the pen is.
    open var currentPoint: CGPoint { path.currentPoint }

    /// Begins a new subpath.
    open func move(to point: CGPoint) { path.move(to: point) }
    /// Adds a line from the current point.
    open func addLine(to point: CGPoint) { path.addLine(to: point) }
    /// Adds a quadratic curve from the current point.
    open func addQuadCurve(to end: CGPoint, controlPoint: CGPoint) { path.addQuadCurve(to: end, control: controlPoint) }

    /// Adds a cubic curve from the current point.
    open func addCurve(to end: CGPoint, controlPoint1: CGPoint, controlPoint2: CGPoint) {
        path.addCurve(to: end, control1: controlPoint1, control2: controlPoint2)
    }

    /// Adds an arc, and a line to its start from the current point, if there is one.
    open func addArc(
        withCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
    ) {
        path.addArc(center: center, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: !clockwise)
    }

    /// Joins the current subpath to its start.
    open func close() { path.closeSubpath() }
    /// Empties the path.
    open func removeAllPoints() { path = CGMutablePath() }
    /// Adds all of another path.
    open func append(_ other: UIBezierPath) { path.addPath(other.path) }
    /// Moves every point through a transform.
    open func apply(_ transform: CGAffineTransform) { cgPath = path.copy(using: [transform]) ?? path }
    /// Whether `fill()` would paint a point.
    open func contains(_ point: CGPoint) -> Bool { path.contains(point, using: fillRule) }

    /// The same outline, with each subpath drawn the other way.
    open func reversing() -> UIBezierPath {
        let reversed: [Subpath] = path.subpaths.map { subpath in
            Subpath(curves: subpath.curves.reversed().map(\.reversed), isClosed: subpath.isClosed)
        }
        return withPen(CGPath(subpaths: reversed))
    }

    /// Sets the lengths that `stroke()` paints and skips in turn.
    open func setLineDash(_ pattern: UnsafePointer<CGFloat>?, count: Int, phase: CGFloat) {
        dash = ([CGFloat](pattern, count: count), phase)
    }

    /// Stores what `setLineDash(_:count:phase:)` was given. `pattern` needs room for `count` lengths.
    open func getLineDash(
        _ pattern: UnsafeMutablePointer<CGFloat>?, count: UnsafeMutablePointer<Int>?,
        phase: UnsafeMutablePointer<CGFloat>?
    ) {
        pattern?.update(from: dash.lengths, count: dash.lengths.count)
        count?.pointee = dash.lengths.count
        phase?.pointee = dash.phase
    }

    /// Paints the inside in the current context.
    open func fill() { draw { $0.fillPath(using: fillRule) } }

    /// Paints a line along the path in the current context.
    open func stroke() {
        draw { context in
            context.setLineWidth(lineWidth)
            context.setLineCap(lineCapStyle)
            context.setLineJoin(lineJoinStyle)
            context.setMiterLimit(miterLimit)
            if !dash.lengths.isEmpty { context.setLineDash(phase: dash.phase, lengths: dash.lengths) }
            context.strokePath()
        }
    }

    /// Fills with a blend mode and an opacity.
    open func fill(with blendMode: CGBlendMode, alpha: CGFloat) { blending(blendMode, alpha: alpha) { _ in fill() } }
    /// Strokes with a blend mode and an opacity.
    open func stroke(with blendMode: CGBlendMode, alpha: CGFloat) {
        blending(blendMode, alpha: alpha) { _ in stroke() }
    }

    /// Clips the current context to the inside.
    open func addClip() {
        UIGraphicsGetCurrentContext()?.addPath(path)
        UIGraphicsGetCurrentContext()?.clip(using: fillRule)
    }

    /// Another path with the same outline and pen.
    open func copy(with zone: NSZone? = nil) -> Any { withPen(path) }

    open override func isEqual(_ other: Any?) -> Bool { (other as? UIBezierPath)?.path == path }

    open override var hash: Int { path.hashValue }

    private var fillRule: CGPathFillRule { usesEvenOddFillRule ? .evenOdd : .winding }

    private func withPen(_ outline: CGPath) -> UIBezierPath {
        let copy = UIBezierPath(cgPath: outline)
        copy.lineWidth = lineWidth
        copy.lineCapStyle = lineCapStyle
        copy.lineJoinStyle = lineJoinStyle
        copy.miterLimit = miterLimit
        copy.usesEvenOddFillRule = usesEvenOddFillRule
        copy.dash = dash
        return copy
    }

    private func draw(_ paint: (CGContext) -> Void) {
        guard let context = UIGraphicsGetCurrentContext() else { return }
        context.withSavedState {
            context.addPath(path)
            paint(context)
        }
    }
}
