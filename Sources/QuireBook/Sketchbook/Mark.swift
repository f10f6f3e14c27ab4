/// A stroke as geometry, the same on screen and in exported files.
struct Mark {
    typealias Curve = StrokeSmoother<SIMD3<Double>>.Curve

    /// How far, in the page's units, the outline of a stroke of changing width may stray from the true one.
    private static let tolerance: Double = 0.05
    /// So that the lightest touch still shows.
    private static let thinnestLine: Double = 0.25

    let path: CGPath
    /// With round ends and joins. Nil when `path` is an area to fill.
    let lineWidth: CGFloat?
    let color: CGColor

    init(_ stroke: Stroke) {
        var smoother: StrokeSmoother<SIMD3<Double>> = StrokeSmoother()
        var curves: [Curve] = stroke.samples.compactMap { smoother.add(SIMD3<Double>($0)) }
        if let tail = smoother.tail { curves.append(tail) }
        self.init(curves, brush: stroke.brush)
    }

    /// The curves follow one another, and their third coordinate is the pressure.
    init(_ curves: [Curve], brush: Brush) {
        color = CGColor(rgba: brush.paint)
        let pressure: Double = brush.tool == .pen ? curves.first?.start.z ?? 1 : 1
        let isEven: Bool = curves.allSatisfy { $0.control1.z == pressure && $0.end.z == pressure }
        let path = CGMutablePath()
        if brush.tool != .pen || isEven {
            if let first = curves.first { path.move(to: CGPoint(first.start)) }
            for curve in curves {
                path.addCurve(
                    to: CGPoint(curve.end), control1: CGPoint(curve.control1), control2: CGPoint(curve.control2))
            }
            lineWidth = max(brush.width * pressure, Mark.thinnestLine)
        } else {
            for curve in curves { Mark.addOutline(of: curve, width: brush.width, to: path) }
            lineWidth = nil
        }
        self.path = path
    }

    /// The area that a disc of changing size sweeps, as pieces that all wind the same way.
    private static func addOutline(of curve: Curve, width: Double, to path: CGMutablePath) {
        let first: SIMD3<Double> = curve.start - 2 * curve.control1 + curve.control2
        let second: SIMD3<Double> = curve.control1 - 2 * curve.control2 + curve.end
        let bend: Double = max(hypot(first.x, first.y), hypot(second.x, second.y))
        let steps: Int = min(max(Int((0.75 * bend / tolerance).squareRoot().rounded(.up)), 1), 32)
        var from: SIMD3<Double> = curve.start
        for step in 1...steps {
            let to: SIMD3<Double> = curve.point(at: Double(step) / Double(steps))
            let heading: Double = atan2(to.y - from.y, to.x - from.x)
            let back: Double = radius(width * from.z)
            let front: Double = radius(width * to.z)
            // Where the tangents common to both discs touch them, as an angle from the heading.
            let distance: Double = max(hypot(to.x - from.x, to.y - from.y), 1e-9)
            let touch: Double = acos(min(max((back - front) / distance, -0.999), 0.999))
            path.move(to: CGPoint(x: to.x + front * cos(heading - touch), y: to.y + front * sin(heading - touch)))
            path.addRelativeArc(center: CGPoint(to), radius: front, startAngle: heading - touch, delta: 2 * touch)
            path.addRelativeArc(
                center: CGPoint(from), radius: back, startAngle: heading + touch, delta: 2 * (.pi - touch))
            path.closeSubpath()
            from = to
        }
    }

    private static func radius(_ width: Double) -> Double { max(width, thinnestLine) / 2 }
}

extension CGPoint {
    fileprivate init(_ sample: SIMD3<Double>) {
        self.init(x: sample.x, y: sample.y)
    }
}
