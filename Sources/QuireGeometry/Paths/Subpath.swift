/// A run of curves drawn without lifting the pen. When it is closed, the line back to the start is its last curve.
package struct Subpath: Sendable {
    package var curves: [Curve]
    package var isClosed: Bool

    package init(curves: [Curve], isClosed: Bool) {
        self.curves = curves
        self.isClosed = isClosed
    }

    package var segments: [PathSegment] {
        guard let first = curves.first, let last = curves.last else { return [] }
        let drawn: ArraySlice<Curve> = curves.dropLast(isClosed && last.isLine ? 1 : 0)
        let steps: [PathSegment] = [.move(CGPoint(first.start))] + drawn.map(\.segment)
        return isClosed ? steps + [.close] : steps
    }

    package func flattened(tolerance: Double) -> Polyline {
        var points: [SIMD2<Double>] = curves.first.map { [$0.start] } ?? []
        for curve in curves {
            let count: Int = curve.chordCount(tolerance: tolerance)
            for step in 1...count { points.append(curve.point(at: Double(step) / Double(count))) }
        }
        if isClosed, points.count > 1 { points.removeLast() }
        return Polyline(points: points, isClosed: isClosed)
    }
}

/// Points joined by straight lines. A closed one does not repeat its first point.
package struct Polyline: Hashable, Sendable {
    package var points: [SIMD2<Double>]
    package var isClosed: Bool

    package init(points: [SIMD2<Double>], isClosed: Bool) {
        self.points = points
        self.isClosed = isClosed
    }

    /// How many times the outline, closed if need be, goes round `point`.
    package func winding(around point: SIMD2<Double>) -> Int {
        guard var previous = points.last else { return 0 }
        var turns: Int = 0
        for next in points {
            let side: Double = (next - previous).cross(point - previous)
            if previous.y <= point.y, next.y > point.y, side > 0 { turns += 1 }
            if previous.y > point.y, next.y <= point.y, side < 0 { turns -= 1 }
            previous = next
        }
        return turns
    }
}

extension CGPath {
    package convenience init(subpaths: [Subpath]) {
        self.init(segments: subpaths.flatMap(\.segments))
    }

    /// The subpaths that draw something: a move alone is left out.
    package var subpaths: [Subpath] {
        var result: [Subpath] = []
        var curves: [Curve] = []
        var start: SIMD2<Double> = .zero
        var pen: SIMD2<Double> = .zero
        var justClosed: Bool = true
        func finish(closed: Bool) {
            if !curves.isEmpty { result.append(Subpath(curves: curves, isClosed: closed)) }
            curves = []
        }
        for segment in segments {
            switch segment {
            case .move(let point):
                finish(closed: false)
                start = point.vector
            case .line(let end): curves.append(Curve(pen, end.vector))
            case .quad(let control, let end): curves.append(Curve(pen, control.vector, end.vector))
            case .cubic(let first, let second, let end):
                curves.append(Curve(pen, first.vector, second.vector, end.vector))
            case .close:
                if !justClosed, pen != start || curves.isEmpty { curves.append(Curve(pen, start)) }
                finish(closed: true)
            }
            justClosed = segment.end == nil
            pen = segment.end?.vector ?? start
        }
        finish(closed: false)
        return result
    }

    /// One polyline for each subpath, nowhere farther than `tolerance` from it.
    package func flattened(tolerance: Double) -> [Polyline] {
        subpaths.map { $0.flattened(tolerance: tolerance) }
    }
}
