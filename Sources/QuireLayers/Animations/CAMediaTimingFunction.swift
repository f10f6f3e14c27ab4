/// A curve that sets the pace of an animation: a cubic Bézier from (0, 0) to (1, 1).
open class CAMediaTimingFunction: NSObject, @unchecked Sendable {
    let curve: TimingCurve

    /// Makes a curve from its two control points. y may leave 0...1, to overshoot.
    public init(controlPoints x1: Float, _ y1: Float, _ x2: Float, _ y2: Float) {
        curve = TimingCurve(controlPoints: SIMD4(x1, y1, x2, y2))
    }

    /// Makes a standard curve. An unknown name gives the linear one.
    public convenience init(name: CAMediaTimingFunctionName) {
        switch name {
        case .easeIn: self.init(controlPoints: 0.42, 0, 1, 1)
        case .easeOut: self.init(controlPoints: 0, 0, 0.58, 1)
        case .easeInEaseOut: self.init(controlPoints: 0.42, 0, 0.58, 1)
        case .default: self.init(controlPoints: 0.25, 0.1, 0.25, 1)
        default: self.init(controlPoints: 0, 0, 1, 1)
        }
    }

    /// Stores x and y of one of the curve's four points, the ends included, in `values`.
    open func getControlPoint(at index: Int, values: UnsafeMutablePointer<Float>) {
        let points: [SIMD2<Float>] = [.zero, curve.controlPoints.lowHalf, curve.controlPoints.highHalf, .one]
        let point: SIMD2<Float> = points[min(max(index, 0), 3)]
        values[0] = point.x
        values[1] = point.y
    }

    open override func isEqual(_ object: Any?) -> Bool { (object as? CAMediaTimingFunction)?.curve == curve }

    open override var hash: Int { curve.hashValue }

    package static var names: [String] { CAMediaTimingFunctionName.all.map(\.memberName) }

    package static func named(_ name: String) -> CAMediaTimingFunction? {
        names.contains(name) ? CAMediaTimingFunction(name: CAMediaTimingFunctionName(rawValue: name)) : nil
    }

    /// The progress at a fraction of the time.
    package func progress(at fraction: Double) -> Double { curve.progress(at: fraction) }
}

extension CAMediaTimingFunction: PropertyValue {
    static var kind: ValueKind { .timingFunction }
}

/// The arithmetic of a timing function.
struct TimingCurve: Hashable {
    let controlPoints: SIMD4<Float>

    static var linear: TimingCurve { TimingCurve(controlPoints: SIMD4(0, 0, 1, 1)) }

    var isLinear: Bool { controlPoints.x == controlPoints.y && controlPoints.z == controlPoints.w }

    /// The curve's y where its x is `fraction`, which is clamped to 0...1.
    @inline(__always) func progress(at fraction: Double) -> Double {
        guard fraction > 0, fraction < 1 else { return fraction > 0 ? 1 : 0 }
        return isLinear ? fraction : solve(for: fraction)
    }

    /// Newton's method, kept inside a bracket that bisection narrows wherever the curve is flat.
    private func solve(for x: Double) -> Double {
        let x1: Double = min(max(Double(controlPoints.x), 0), 1)
        let x2: Double = min(max(Double(controlPoints.z), 0), 1)
        var low: Double = 0
        var high: Double = 1
        var t: Double = x
        for _ in 0..<48 {
            let error: Double = Self.bezier(x1, x2, at: t) - x
            if abs(error) < 1e-12 { break }
            if error < 0 { low = t } else { high = t }
            let next: Double = t - error / Self.slope(x1, x2, at: t)
            t = next > low && next < high ? next : (low + high) / 2
        }
        return Self.bezier(Double(controlPoints.y), Double(controlPoints.w), at: t)
    }

    private static func bezier(_ first: Double, _ second: Double, at t: Double) -> Double {
        let middle: Double = (1 - t) * first + t * second
        return 3 * t * (1 - t) * middle + t * t * t
    }

    private static func slope(_ first: Double, _ second: Double, at t: Double) -> Double {
        let early: Double = (1 - t) * first + t * (second - first)
        let late: Double = (1 - t) * (second - first) + t * (1 - second)
        return 3 * ((1 - t) * early + t * late)
    }
}
