import QuireGeometry

/// The part of a line that the straight run of a quad's side takes up.
struct EdgeInterval {
    /// Measures along the line, in pixels.
    private let ruler: Line
    private var low: Double = .infinity
    private var high: Double = -.infinity
    /// Whether the quad is at least a pixel deep behind the side, so that it can finish an edge for another.
    private(set) var isThick: Bool = false

    init(of quad: Quad, side: Int, along line: Line, cuts: ArraySlice<Line>) {
        ruler = Line(a: -line.b, b: line.a, c: 0)
        let outline: ProjectedRoundedRect = quad.outline
        let edge: Line = outline.sides[side]
        let origin: SIMD2<Double> = -edge.c * SIMD2(edge.a, edge.b)
        let direction: SIMD2<Double> = SIMD2(ruler.a, ruler.b)
        var from: Double = -.infinity
        var to: Double = .infinity
        func keep(_ limit: Line) {
            let rate: Double = limit.a * direction.x + limit.b * direction.y
            let crossing: Double = -limit.value(at: origin) / rate
            if rate > 1e-9 { from = max(from, crossing) }
            if rate < -1e-9 { to = min(to, crossing) }
            if abs(rate) <= 1e-9, limit.value(at: origin) < 0 { to = -.infinity }
        }
        let ends: Lines = outline.projection.insets(of: EdgeInterval.straightPart(of: outline, side: side)).normalized
        keep(ends[side ^ 2])
        keep(ends[side ^ 3])
        let limits: Lines = Projection().insets(of: Box(quad.bounds).grown(by: ProjectedRoundedRect.tolerance))
        for limit in 0..<4 { keep(limits[limit]) }
        for cut in cuts { keep(cut.grown(by: ProjectedRoundedRect.tolerance)) }
        guard from < to else { return }

        let start: SIMD2<Double> = origin + from * direction
        let end: SIMD2<Double> = origin + to * direction
        low = ruler.value(at: start)
        high = ruler.value(at: end)
        let back: Line = EdgeInterval.back(of: quad, side: side)
        isThick = min(back.value(at: start), back.value(at: end)) >= 1 - ProjectedRoundedRect.tolerance
    }

    func contains(_ other: EdgeInterval) -> Bool {
        other.low < other.high && low < other.low + 0.05 && high > other.high - 0.05
    }

    /// A narrow copy of an opaque quad that extends its side only as far along as `neighbor` runs.
    func strip(of quad: Quad, side: Int, beside neighbor: EdgeInterval) -> Quad? {
        let from: Double = max(low, neighbor.low)
        let to: Double = min(high, neighbor.high)
        guard to - from > 0.25 else { return nil }
        let projection: Projection = quad.outline.projection
        let edge: Line = quad.outline.sides[side]
        let start: SIMD2<Double> = edge.intersection(ruler.grown(by: -from))
        let end: SIMD2<Double> = edge.intersection(ruler.grown(by: -to))
        guard let first = projection.inverse.project(start), let last = projection.inverse.project(end),
            let inner = projection.inverse.project(start + SIMD2(edge.a, edge.b))
        else { return nil }
        let across: Int = side / 2
        let along: Int = 1 - side / 2
        var box: Box = quad.outline.box
        box.min[along] = min(first[along], last[along])
        box.max[along] = max(first[along], last[along])
        if side.isMultiple(of: 2) { box.max[across] = inner[across] } else { box.min[across] = inner[across] }
        box = box.intersection(quad.outline.box)
        guard !box.isEmpty else { return nil }

        var strip: Quad = quad
        strip.outline = ProjectedRoundedRect(box, on: projection)
        strip.seams = SeamFactors()
        strip.seams.sides[side] = 1 / Seams.leastTransmittance
        strip.bounds = strip.outline.pixels(in: quad.bounds)
        return strip.bounds.isEmpty ? nil : strip
    }

    /// The outline's box, shortened along a side by the corners at its ends.
    private static func straightPart(of outline: ProjectedRoundedRect, side: Int) -> Box {
        var box: Box = outline.box
        let reach: SIMD4<Double> = outline.corners.reach
        if side < 2 {
            box.min.y = box.min.y + reach[side]
            box.max.y = box.max.y - reach[side + 2]
        } else {
            box.min.x = box.min.x + reach[2 * side - 4]
            box.max.x = box.max.x - reach[2 * side - 3]
        }
        return box
    }

    /// The line where the paint behind a side ends.
    private static func back(of quad: Quad, side: Int) -> Line {
        guard quad.isRing else { return quad.outline.sides[side ^ 1] }
        let hole = Box(
            min: quad.outline.box.min + Double(quad.borderWidth), max: quad.outline.box.max - Double(quad.borderWidth))
        return -quad.outline.projection.insets(of: hole)[side].normalized
    }
}
