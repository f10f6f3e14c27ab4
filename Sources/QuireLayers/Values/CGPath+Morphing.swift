extension CGPath {
    /// The path a fraction of the way to another.
    ///
    /// Subpaths and their curves are paired in order. Where one side runs out, the rest grow from its last point.
    /// Closed figures with as many straight sides, such as two rounded rectangles, are paired side by side.
    func morphed(into other: CGPath, _ fraction: Double) -> CGPath {
        if let segments = morphedLikeSegments(into: other.segments, fraction) { return CGPath(segments: segments) }
        let from: [Subpath] = subpaths
        let to: [Subpath] = other.subpaths
        guard !from.isEmpty, !to.isEmpty else { return fraction < 0.5 ? self : other }
        func padded(_ all: [Subpath], _ index: Int) -> Subpath {
            index < all.count ? all[index] : Subpath(curves: [all[all.count - 1].curve(at: .max)], isClosed: true)
        }
        let blends: [Subpath] = (0..<max(from.count, to.count)).map { index in
            let (a, b): (Subpath, Subpath) = padded(from, index).matched(with: padded(to, index))
            let curves: [Curve] = (0..<max(a.curves.count, b.curves.count)).map {
                a.curve(at: $0).interpolated(to: b.curve(at: $0), fraction)
            }
            return Subpath(curves: curves, isClosed: a.isClosed && b.isClosed)
        }
        return CGPath(subpaths: blends)
    }

    /// Nil unless both have the same kinds of segment in the same order.
    private func morphedLikeSegments(into others: [PathSegment], _ fraction: Double) -> [PathSegment]? {
        guard segments.count == others.count else { return nil }
        func mix(_ a: CGPoint, _ b: CGPoint) -> CGPoint { CGPoint(a.vector.interpolated(to: b.vector, fraction)) }
        var result: [PathSegment] = []
        result.reserveCapacity(others.count)
        for pair in zip(segments, others) {
            switch pair {
            case (.move(let a), .move(let b)): result.append(.move(mix(a, b)))
            case (.line(let a), .line(let b)): result.append(.line(mix(a, b)))
            case (.quad(let a1, let a2), .quad(let b1, let b2)): result.append(.quad(mix(a1, b1), mix(a2, b2)))
            case (.cubic(let a1, let a2, let a3), .cubic(let b1, let b2, let b3)):
                result.append(.cubic(mix(a1, b1), mix(a2, b2), mix(a3, b3)))
            case (.close, .close): result.append(.close)
            default: return nil
            }
        }
        return result
    }
}

extension Subpath {
    /// Both figures with as many curves between each two straight sides, or as they are if their sides do not pair.
    fileprivate func matched(with other: Subpath) -> (Subpath, Subpath) {
        let own: [Corner] = corners
        let others: [Corner] = other.corners
        guard isClosed, other.isClosed, curves.count != other.curves.count, own.count == others.count, own.count > 1
        else { return (self, other) }
        func divided(_ corners: [Corner], like partners: [Corner]) -> Subpath {
            let curves: [Curve] = zip(corners, partners).flatMap { $0.curves(atLeast: $1.bend.count) }
            return Subpath(curves: curves, isClosed: true)
        }
        return (divided(own, like: others), divided(others, like: own))
    }

    private var corners: [Corner] {
        var corners: [Corner] = [Corner(point: curves[0].start)]
        for curve in curves {
            if curve.isLine {
                corners.append(Corner(side: curve, point: curve.end))
            } else {
                corners[corners.count - 1].bend.append(curve)
            }
        }
        return corners
    }

    /// Past the end, a curve of no length at the last point.
    fileprivate func curve(at index: Int) -> Curve {
        guard index >= curves.count else { return curves[index] }
        let end: SIMD2<Double> = curves[curves.count - 1].end
        return Curve(end, end)
    }
}

/// A straight side and the curves that follow it. The start of a figure has no side.
private struct Corner {
    var side: Curve?
    /// Where the bend begins.
    let point: SIMD2<Double>
    var bend: [Curve] = []

    /// The side, and the bend cut into so many curves.
    func curves(atLeast count: Int) -> [Curve] {
        let whole: [Curve] = bend.isEmpty && count > 0 ? [Curve(point, point)] : bend
        let pieces: [Curve] = whole.enumerated().flatMap { index, curve in
            let share: Int = max((count + index) / whole.count, 1)
            return (0..<share).map { curve.part(from: Double($0) / Double(share), to: Double($0 + 1) / Double(share)) }
        }
        return (side.map { [$0] } ?? []) + pieces
    }
}

extension Curve {
    fileprivate func interpolated(to other: Curve, _ fraction: Double) -> Curve {
        let first: SIMD2<Double> = start.interpolated(to: other.start, fraction)
        let last: SIMD2<Double> = end.interpolated(to: other.end, fraction)
        if isLine, other.isLine { return Curve(first, last) }
        return Curve(
            first, control1.interpolated(to: other.control1, fraction),
            control2.interpolated(to: other.control2, fraction), last)
    }
}
