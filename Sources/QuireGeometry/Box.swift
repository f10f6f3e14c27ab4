/// An upright rectangle by its two extreme corners, which makes unions and bounds cheap.
@usableFromInline package struct Box: Hashable, Sendable {
    @usableFromInline package var min: SIMD2<Double>
    @usableFromInline package var max: SIMD2<Double>

    @inlinable package init(min: SIMD2<Double>, max: SIMD2<Double>) {
        self.min = min
        self.max = max
    }

    @inlinable package init(_ rect: CGRect) {
        let origin: SIMD2<Double> = SIMD2(Double(rect.origin.x), Double(rect.origin.y))
        let opposite: SIMD2<Double> = origin + SIMD2(Double(rect.size.width), Double(rect.size.height))
        self = .empty
        guard (opposite.x + opposite.y).isFinite else { return }
        include(origin)
        include(opposite)
    }

    @inlinable package init(_ rect: PixelRect) {
        self.init(min: SIMD2(Double(rect.minX), Double(rect.minY)), max: SIMD2(Double(rect.maxX), Double(rect.maxY)))
    }

    /// The bounds of homogeneous points after the division. Unbounded if one is at or behind the eye.
    package init(holding points: [SIMD4<Double>]) {
        self = .empty
        for point in points {
            guard point.w > 0 else {
                self = .unbounded
                return
            }
            include(SIMD2(point.x, point.y) / point.w)
        }
    }

    @inlinable package static var empty: Box {
        Box(min: SIMD2(.infinity, .infinity), max: SIMD2(-.infinity, -.infinity))
    }

    /// Stands for the whole plane, and is finite so that it can go through arithmetic.
    @inlinable package static var unbounded: Box { Box(min: SIMD2(-1e15, -1e15), max: SIMD2(1e15, 1e15)) }

    @inlinable package var isEmpty: Bool { !(min.x < max.x && min.y < max.y) }
    @inlinable package var size: SIMD2<Double> { max - min }
    @inlinable package var center: SIMD2<Double> { 0.5 * (min + max) }
    @inlinable package var area: Double { isEmpty ? 0 : size.x * size.y }

    package var rect: CGRect { CGRect(x: min.x, y: min.y, width: size.x, height: size.y) }

    /// Mirrors y about the middle of the box.
    package var verticalFlip: Homography { Homography(scale: SIMD2(1, -1), translation: SIMD2(0, min.y + max.y)) }

    @inlinable package mutating func include(_ point: SIMD2<Double>) {
        min = SIMD2(Swift.min(min.x, point.x), Swift.min(min.y, point.y))
        max = SIMD2(Swift.max(max.x, point.x), Swift.max(max.y, point.y))
    }

    @inlinable package func union(_ other: Box) -> Box {
        if other.isEmpty { return self }
        if isEmpty { return other }
        var result: Box = self
        result.include(other.min)
        result.include(other.max)
        return result
    }

    @inlinable package func intersection(_ other: Box) -> Box {
        Box(
            min: SIMD2(Swift.max(min.x, other.min.x), Swift.max(min.y, other.min.y)),
            max: SIMD2(Swift.min(max.x, other.max.x), Swift.min(max.y, other.max.y)))
    }

    @inlinable package func intersects(_ other: Box) -> Bool {
        min.x < other.max.x && other.min.x < max.x && min.y < other.max.y && other.min.y < max.y
    }

    @inlinable package func contains(_ other: Box) -> Bool {
        min.x <= other.min.x && min.y <= other.min.y && max.x >= other.max.x && max.y >= other.max.y
    }

    /// An empty box stays empty.
    @inlinable package func grown(by margin: Double) -> Box {
        isEmpty ? .empty : Box(min: min - margin, max: max + margin)
    }

    /// The bounds of the box's image: unbounded where it crosses the eye plane, empty where it lies behind.
    @inlinable package func mapped(by map: Homography) -> Box {
        guard !isEmpty else { return .empty }
        let a: SIMD3<Double> = min * map
        let b: SIMD3<Double> = SIMD2(max.x, min.y) * map
        let c: SIMD3<Double> = SIMD2(min.x, max.y) * map
        let d: SIMD3<Double> = max * map
        guard a.z > 0, b.z > 0, c.z > 0, d.z > 0 else {
            return a.z > 0 || b.z > 0 || c.z > 0 || d.z > 0 ? .unbounded : .empty
        }
        var result: Box = .empty
        result.include(SIMD2(a.x, a.y) / a.z)
        result.include(SIMD2(b.x, b.y) / b.z)
        result.include(SIMD2(c.x, c.y) / c.z)
        result.include(SIMD2(d.x, d.y) / d.z)
        return result.intersection(.unbounded)
    }

    /// The pixels that the box touches, of those in `limit`.
    @inlinable package func pixels(in limit: PixelRect) -> PixelRect {
        let box: Box = intersection(Box(limit))
        guard !box.isEmpty else { return .empty }
        return PixelRect(
            minX: Box.floor(box.min.x), minY: Box.floor(box.min.y),
            maxX: -Box.floor(-box.max.x), maxY: -Box.floor(-box.max.y))
    }

    /// Rounds down without the library call that `rounded(.down)` is on plain x86-64.
    @inlinable package static func floor(_ value: Double) -> Int {
        let whole = Int(value)
        return Double(whole) > value ? whole - 1 : whole
    }
}
