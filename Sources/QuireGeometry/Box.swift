/// An upright rectangle by its two extreme corners, which makes unions and bounds cheap.
@usableFromInline package struct Box: Hashable, Sendable {
    @usableFromInline package var min: SIMD2<Double>
    @usableFromInline package var max: SIMD2<Double>

    @inlinable @inline(__always) package init(min: SIMD2<Double>, max: SIMD2<Double>) {
        self.min = min
        self.max = max
    }

    @inlinable @inline(__always) package init(_ rect: CGRect) {
        let origin: SIMD2<Double> = SIMD2(Double(rect.origin.x), Double(rect.origin.y))
        let opposite: SIMD2<Double> = origin + SIMD2(Double(rect.size.width), Double(rect.size.height))
        self = .empty
        guard (opposite.x + opposite.y).isFinite else { return }
        include(origin)
        include(opposite)
    }

    @inlinable @inline(__always) package init(_ rect: PixelRect) {
        self.init(min: SIMD2(Double(rect.minX), Double(rect.minY)), max: SIMD2(Double(rect.maxX), Double(rect.maxY)))
    }

    /// The bounds of four points.
    @inlinable @inline(__always) package init(around x: SIMD4<Double>, _ y: SIMD4<Double>) {
        self.init(min: SIMD2(x.least, y.least), max: SIMD2(x.greatest, y.greatest))
    }

    // One that the compiler made would not be inlined into other modules.
    @inlinable @inline(__always) package static func == (a: Box, b: Box) -> Bool {
        a.min.x == b.min.x && a.min.y == b.min.y && a.max.x == b.max.x && a.max.y == b.max.y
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

    @inlinable @inline(__always) package static var empty: Box {
        Box(min: SIMD2(.infinity, .infinity), max: SIMD2(-.infinity, -.infinity))
    }

    /// Stands for the whole plane, and is finite so that it can go through arithmetic.
    @inlinable @inline(__always) package static var unbounded: Box {
        Box(min: SIMD2(-1e15, -1e15), max: SIMD2(1e15, 1e15))
    }

    @inlinable @inline(__always) package var isEmpty: Bool { !(min.x < max.x && min.y < max.y) }
    @inlinable @inline(__always) package var size: SIMD2<Double> { max - min }
    @inlinable @inline(__always) package var center: SIMD2<Double> { 0.5 * (min + max) }
    @inlinable @inline(__always) package var area: Double { isEmpty ? 0 : size.x * size.y }

    package var rect: CGRect { CGRect(x: min.x, y: min.y, width: size.x, height: size.y) }

    /// Mirrors y about the middle of the box.
    package var verticalFlip: Homography { Homography(scale: SIMD2(1, -1), translation: SIMD2(0, min.y + max.y)) }

    @inlinable @inline(__always) package mutating func include(_ point: SIMD2<Double>) {
        min = SIMD2(Swift.min(min.x, point.x), Swift.min(min.y, point.y))
        max = SIMD2(Swift.max(max.x, point.x), Swift.max(max.y, point.y))
    }

    @inlinable @inline(__always) package func union(_ other: Box) -> Box {
        if other.isEmpty { return self }
        if isEmpty { return other }
        var result: Box = self
        result.include(other.min)
        result.include(other.max)
        return result
    }

    @inlinable @inline(__always) package func intersection(_ other: Box) -> Box {
        Box(
            min: SIMD2(Swift.max(min.x, other.min.x), Swift.max(min.y, other.min.y)),
            max: SIMD2(Swift.min(max.x, other.max.x), Swift.min(max.y, other.max.y)))
    }

    @inlinable @inline(__always) package func intersects(_ other: Box) -> Bool {
        min.x < other.max.x && other.min.x < max.x && min.y < other.max.y && other.min.y < max.y
    }

    @inlinable @inline(__always) package func contains(_ other: Box) -> Bool {
        min.x <= other.min.x && min.y <= other.min.y && max.x >= other.max.x && max.y >= other.max.y
    }

    /// An empty box stays empty.
    @inlinable @inline(__always) package func grown(by margin: Double) -> Box {
        isEmpty ? .empty : Box(min: min - margin, max: max + margin)
    }

    /// The bounds of the box's image: unbounded where it crosses the eye plane, empty where it lies behind.
    @inlinable @inline(__always) package func mapped(by map: Homography) -> Box {
        guard !isEmpty else { return .empty }
        let image: (x: SIMD4<Double>, y: SIMD4<Double>, w: SIMD4<Double>) = corners(under: map)
        guard image.w.least > 0 else { return image.w.greatest > 0 ? .unbounded : .empty }
        return Box(around: image.x / image.w, image.y / image.w).intersection(.unbounded)
    }

    /// The homogeneous images of the corners, going clockwise from `min`.
    @inlinable @inline(__always) package func corners(under map: Homography) -> (
        x: SIMD4<Double>, y: SIMD4<Double>, w: SIMD4<Double>
    ) {
        let x = SIMD4(min.x, max.x, max.x, min.x)
        let y = SIMD4(min.y, min.y, max.y, max.y)
        let planarX: SIMD4<Double> = x * map.x.x + y * map.y.x
        let planarY: SIMD4<Double> = x * map.x.y + y * map.y.y
        let planarW: SIMD4<Double> = x * map.x.z + y * map.y.z
        return (planarX + map.w.x, planarY + map.w.y, planarW + map.w.z)
    }

    /// The pixels that the box touches, of those in `limit`.
    @inlinable @inline(__always) package func pixels(in limit: PixelRect) -> PixelRect {
        let box: Box = intersection(Box(limit))
        guard !box.isEmpty else { return .empty }
        return PixelRect(
            minX: Box.floor(box.min.x), minY: Box.floor(box.min.y),
            maxX: -Box.floor(-box.max.x), maxY: -Box.floor(-box.max.y))
    }

    /// Rounds down without the library call that `rounded(.down)` is on plain x86-64.
    @inlinable @inline(__always) package static func floor(_ value: Double) -> Int {
        let whole = Int(value)
        return Double(whole) > value ? whole - 1 : whole
    }
}

// The library's `min()` and `max()` are loops that are not inlined.
extension SIMD4<Double> {
    @inlinable @inline(__always) package var least: Double { Swift.min(Swift.min(x, y), Swift.min(z, w)) }
    @inlinable @inline(__always) package var greatest: Double { Swift.max(Swift.max(x, y), Swift.max(z, w)) }
}
