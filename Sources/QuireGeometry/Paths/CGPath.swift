import Synchronization

/// An outline made of lines and Bézier curves. Paths compare by value. Build one with `CGMutablePath`.
public class CGPath: Hashable, @unchecked Sendable {
    /// What is slow to work out and asked for on every frame.
    private struct Derived {
        var hash: Int?
        var boundingBox: CGRect?
        var boundingBoxOfPath: CGRect?
        var roundedRect: (rect: CGRect, corners: Corners)??
    }

    private let derived: Mutex<Derived> = Mutex(Derived())

    /// Only `CGMutablePath` changes these.
    package internal(set) final var segments: [PathSegment] {
        didSet { derived.withLock { $0 = Derived() } }
    }

    package init(segments: [PathSegment]) {
        self.segments = segments
    }

    /// Makes a rectangle, starting at (minX, minY) and going along +x first.
    public convenience init(rect: CGRect, transform: UnsafePointer<CGAffineTransform>?) {
        self.init(segments: Outline.rectangle(rect).applying(transform?.pointee))
    }

    /// Makes the ellipse that fits a rectangle, starting at (maxX, midY) and going along +y first.
    public convenience init(ellipseIn rect: CGRect, transform: UnsafePointer<CGAffineTransform>?) {
        self.init(segments: Outline.ellipse(in: rect).applying(transform?.pointee))
    }

    /// Makes a rectangle whose corners are quarters of an ellipse. Radii above half a side are reduced to that.
    public convenience init(
        roundedRect rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat,
        transform: UnsafePointer<CGAffineTransform>?
    ) {
        let radii = CGSize(width: cornerWidth, height: cornerHeight)
        self.init(segments: Outline.roundedRectangle(rect, radii: radii).applying(transform?.pointee))
    }

    /// The outline of a layer. Radii are taken as they are, so arcs that are too large cross.
    package convenience init(rect: CGRect, corners: Corners) {
        self.init(segments: Outline.rectangle(rect, corners: corners))
    }

    /// Whether the path has no elements.
    public final var isEmpty: Bool { segments.isEmpty }

    /// Where the pen is, or zero in an empty path.
    public final var currentPoint: CGPoint {
        if let end = segments.last?.end { return end }
        for case .move(let start) in segments.reversed() { return start }
        return .zero
    }

    /// The smallest rectangle that holds every point, control points included. Null for an empty path.
    public final var boundingBox: CGRect {
        cached(\.boundingBox) { CGRect(enclosing: segments.flatMap(\.points).map(\.vector)) }
    }

    /// The smallest rectangle that holds the outline itself. Null for an empty path.
    public final var boundingBoxOfPath: CGRect {
        cached(\.boundingBoxOfPath) {
            let extremes: [SIMD2<Double>] = subpaths.flatMap(\.curves).flatMap(\.extremes)
            return CGRect(enclosing: extremes.isEmpty ? segments.compactMap { $0.end?.vector } : extremes)
        }
    }

    /// The upright rectangle with circular corners that filling this path gives, if it is one.
    package final var roundedRect: (rect: CGRect, corners: Corners)? {
        cached(\.roundedRect) { RoundedRectRecognizer.recognize(subpaths) }
    }

    /// Whether the path is one upright rectangle, which is then stored in `rect`.
    public final func isRect(_ rect: UnsafeMutablePointer<CGRect>?) -> Bool {
        guard let shape = roundedRect, shape.corners.isSquare else { return false }
        rect?.pointee = shape.rect
        return true
    }

    /// Whether filling the path would paint `point`, after the point has gone through `transform`.
    public final func contains(
        _ point: CGPoint, using rule: CGPathFillRule = .winding, transform: CGAffineTransform = .identity
    ) -> Bool {
        let target: SIMD2<Double> = point.applying(transform).vector
        let extent: Double = max(boundingBox.width.native, boundingBox.height.native)
        let turns: Int = flattened(tolerance: extent * 1e-5).reduce(0) { $0 + $1.winding(around: target) }
        return rule == .winding ? turns != 0 : !turns.isMultiple(of: 2)
    }

    /// A path that will not change: this one, unless it is mutable.
    public func copy() -> CGPath? { self }

    /// The path's image under a transform.
    public final func copy(using transform: UnsafePointer<CGAffineTransform>?) -> CGPath? {
        CGPath(segments: segments.applying(transform?.pointee))
    }

    /// A copy that can be added to.
    public final func mutableCopy() -> CGMutablePath? { CGMutablePath(segments: segments) }

    /// The path's image under a transform, as a path that can be added to.
    public final func mutableCopy(using transform: UnsafePointer<CGAffineTransform>?) -> CGMutablePath? {
        CGMutablePath(segments: segments.applying(transform?.pointee))
    }

    /// `copy()` without the optional.
    package final var frozen: CGPath { copy() ?? self }

    public static func == (a: CGPath, b: CGPath) -> Bool { a === b || a.segments == b.segments }

    public final func hash(into hasher: inout Hasher) {
        hasher.combine(cached(\.hash) { segments.hashValue })
    }

    private func cached<Value: Sendable>(_ slot: WritableKeyPath<Derived, Value?>, _ make: () -> Value) -> Value {
        if let known = derived.withLock({ $0 })[keyPath: slot] { return known }
        let value: Value = make()
        var updated: Derived = derived.withLock { $0 }
        updated[keyPath: slot] = value
        derived.withLock { [updated] in $0 = updated }
        return value
    }
}

extension [PathSegment] {
    package func applying(_ transform: CGAffineTransform?) -> [PathSegment] {
        guard let transform, !transform.isIdentity else { return self }
        return map { $0.applying(transform) }
    }
}
