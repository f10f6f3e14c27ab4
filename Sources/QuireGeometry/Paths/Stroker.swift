/// Turns a path and a pen into polygons whose non-zero fill is the stroke.
package struct Stroker {
    private struct Vertex {
        let point: SIMD2<Double>
        /// False inside a curve, where the pen's join does not apply.
        let isCorner: Bool
    }

    private let style: StrokeStyle
    private let radius: Double
    private let tolerance: Double
    /// The largest turn that one chord of a circle of `radius` may stand for.
    private let arcStep: Double

    package init(_ style: StrokeStyle, tolerance: Double) {
        self.style = style
        self.tolerance = tolerance
        radius = abs(style.width.native) / 2
        let step: Double = (8 * tolerance / radius).squareRoot()
        arcStep = step > 0.002 ? min(step, 0.5) : 0.002
    }

    package func polygons(of subpath: Subpath) -> [Polyline] {
        guard radius > 0, radius.isFinite else { return [] }
        return subpath.dashed(style.dashes, phase: style.dashPhase).flatMap(outlines).map {
            Polyline(points: $0, isClosed: true)
        }
    }

    private func outlines(of subpath: Subpath) -> [[SIMD2<Double>]] {
        let curves: [Curve] = subpath.curves.filter { $0.hullLength > 0 && $0.hullLength.isFinite }
        var vertices: [Vertex] = vertices(of: curves)
        if subpath.isClosed, vertices.count > 2 {
            vertices.removeLast()
            let loop: [Vertex] = [vertices[vertices.count - 1]] + vertices + [vertices[0]]
            return [side(of: loop), side(of: loop.reversed())]
        }
        guard let start = subpath.curves.first?.start, let end = subpath.curves.last?.end else { return [] }
        let setOff: SIMD2<Double> = curves.first?.direction(at: 0) ?? SIMD2(1, 0)
        let arrival: SIMD2<Double> = curves.last?.direction(at: 1) ?? SIMD2(1, 0)
        let out: [SIMD2<Double>] = side(of: vertices) + cap(at: end, heading: arrival)
        return [out + side(of: vertices.reversed()) + cap(at: start, heading: -setOff)]
    }

    private func vertices(of curves: [Curve]) -> [Vertex] {
        var vertices: [Vertex] = curves.first.map { [Vertex(point: $0.start, isCorner: true)] } ?? []
        for curve in curves {
            let count: Int = curve.chordCount(tolerance: tolerance / 2)
            for step in 1...count {
                let point: SIMD2<Double> = curve.point(at: Double(step) / Double(count))
                if point != vertices.last?.point { vertices.append(Vertex(point: point, isCorner: step == count)) }
            }
        }
        return vertices
    }

    /// The edge of the stroke on one side of every vertex but the first and last.
    private func side(of vertices: [Vertex]) -> [SIMD2<Double>] {
        guard vertices.count > 2 else { return [] }
        return (1..<vertices.count - 1).flatMap { (index: Int) -> [SIMD2<Double>] in
            let vertex: Vertex = vertices[index]
            return join(
                at: vertex.point, incoming: vertex.point - vertices[index - 1].point,
                outgoing: vertices[index + 1].point - vertex.point, kind: vertex.isCorner ? style.join : .round)
        }
    }

    private func join(
        at point: SIMD2<Double>, incoming: SIMD2<Double>, outgoing: SIMD2<Double>, kind: CGLineJoin
    ) -> [SIMD2<Double>] {
        let before: SIMD2<Double> = incoming.perpendicular * (-radius / incoming.length)
        let after: SIMD2<Double> = outgoing.perpendicular * (-radius / outgoing.length)
        var turn: Double = atan2(incoming.cross(outgoing), incoming.dot(outgoing))
        if turn == -.pi { turn = .pi }
        let miter: SIMD2<Double> = point + (before + after) / (1 + cos(turn))
        if turn <= 0 {
            // Going through the vertex keeps the winding right where the chords are too short for their edges to meet.
            let edgesMeet: Bool = 2 * radius * tan(-turn / 2) <= min(incoming.length, outgoing.length)
            return edgesMeet ? [miter] : [point + before, point, point + after]
        }
        switch kind {
        case .round: return turn < arcStep / 2 ? [miter] : arc(about: point, from: before, turn: turn)
        case .miter where cos(turn / 2) * style.miterLimit.native >= 1: return [miter]
        case .miter, .bevel: return [point + before, point + after]
        }
    }

    private func cap(at point: SIMD2<Double>, heading: SIMD2<Double>) -> [SIMD2<Double>] {
        let across: SIMD2<Double> = -radius * heading.perpendicular
        if style.cap == .round { return arc(about: point, from: across, turn: .pi) }
        let tip: SIMD2<Double> = style.cap == .square ? point + radius * heading : point
        return [tip + across, tip - across]
    }

    private func arc(about center: SIMD2<Double>, from spoke: SIMD2<Double>, turn: Double) -> [SIMD2<Double>] {
        let count: Int = turn > arcStep ? Int((turn / arcStep).rounded(.up)) : 1
        return (0...count).map { (step: Int) -> SIMD2<Double> in
            let angle: Double = turn * Double(step) / Double(count)
            let turned: SIMD2<Double> = cos(angle) * spoke + sin(angle) * spoke.perpendicular
            return center + turned
        }
    }
}

extension CGPath {
    /// The outline of what stroking the path would paint, to be filled with the winding rule.
    public func copy(
        strokingWithWidth lineWidth: CGFloat, lineCap: CGLineCap, lineJoin: CGLineJoin, miterLimit: CGFloat,
        transform: CGAffineTransform = .identity
    ) -> CGPath {
        let style = StrokeStyle(width: lineWidth, cap: lineCap, join: lineJoin, miterLimit: miterLimit)
        let stroker = Stroker(style, tolerance: min(abs(lineWidth.native) / 500, 0.01))
        let outline = CGMutablePath()
        for polygon in subpaths.flatMap(stroker.polygons) {
            outline.addLines(between: polygon.points.map { CGPoint($0) }, transform: transform)
            outline.closeSubpath()
        }
        return outline.frozen
    }
}
