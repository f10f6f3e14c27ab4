/// A sibling, or a piece of one, as the depth sorter sees it. Everything is in pixels.
struct Facet {
    /// The sibling's place in the array.
    let index: Int
    /// z/w in the parent's space, times a factor that all siblings share at a pixel. Larger is nearer.
    let depth: Line
    /// Clockwise on screen.
    private(set) var polygon: ConvexPolygon
    private(set) var bounds: Box
    /// The lines along which other siblings have cut this piece off.
    private(set) var cuts: [Line] = []

    /// Overlaps and crossings narrower than this, in pixels, are not worth an order or a cut.
    private static var margin: Double { 0.01 }

    init(index: Int, body: Box, transform: Matrix4, projection: Projection, in area: Box) {
        self.index = index
        depth = projection.image(of: Line(a: transform.x.z, b: transform.y.z, c: transform.w.z))
        let map: Homography = projection.map
        if !body.isEmpty, let a = map.project(body.min), let b = map.project(SIMD2(body.max.x, body.min.y)),
            let c = map.project(body.max), let d = map.project(SIMD2(body.min.x, body.max.y))
        {
            polygon = map.determinant > 0 ? ConvexPolygon(a, b, c, d) : ConvexPolygon(a, d, c, b)
            bounds = polygon.bounds
            if area.contains(bounds) { return }
        }
        polygon = body.isEmpty ? ConvexPolygon() : projection.polygon(of: body, in: area)
        bounds = polygon.bounds
    }

    /// Which of two facets is in front, and where.
    struct Order {
        var isInFront: Bool
        var isBehind: Bool
    }

    /// How this facet lies against another's plane in `region`. Neither in front nor behind means coplanar.
    @inline(__always) func order(against other: Facet, in region: ConvexPolygon) -> Order {
        let lead: Line = depth - other.depth
        let (low, high): (Double, Double) = region.range(of: lead)
        let noise: Double = 1e-8 * (1 + abs(depth.c) + abs(other.depth.c))
        let tolerance: Double = noise + Facet.margin * (abs(lead.a) + abs(lead.b))
        guard high > tolerance || low < -tolerance else {
            return Order(isInFront: high + low > 2 * noise, isBehind: high + low < -2 * noise)
        }
        return Order(isInFront: high > tolerance, isBehind: low < -tolerance)
    }

    /// Where both facets show.
    @inline(__always) func overlap(with other: Facet) -> ConvexPolygon {
        var common: ConvexPolygon = polygon
        var start: SIMD2<Double> = other.polygon[other.polygon.count - 1]
        for index in 0..<other.polygon.count where !common.isEmpty {
            let end: SIMD2<Double> = other.polygon[index]
            let (a, b): (Double, Double) = (start.y - end.y, end.x - start.x)
            let length: Double = abs(a) + abs(b)
            if length > 1e-6 {
                common.clip(to: Line(a: a, b: b, c: -a * start.x - b * start.y - Facet.margin * length))
            }
            start = end
        }
        return common
    }

    func cut(by line: Line) -> Facet {
        var piece: Facet = self
        piece.polygon.clip(to: line)
        piece.bounds = piece.polygon.bounds
        piece.cuts.append(line)
        return piece
    }
}
