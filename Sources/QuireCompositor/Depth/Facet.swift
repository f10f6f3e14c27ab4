import QuireGeometry
import QuireRenderTree

/// A sibling, or a piece of one, as the depth sorter sees it. Everything is in pixels.
struct Facet {
    /// The sibling's place among the others. Negative for one that is not drawn.
    private(set) var rank: Int
    /// z/w in the parent's space, times a factor that all siblings share at a pixel. Larger is nearer.
    let depth: Line
    private(set) var bounds: Box
    /// Clockwise on screen. Not used once there is a `remainder`.
    private let corners: (x: SIMD4<Double>, y: SIMD4<Double>)
    private var remainder: Indirect<(polygon: ConvexPolygon, cuts: [Line])>?

    /// Overlaps and crossings narrower than this, in pixels, are not worth an order or a cut.
    private static var margin: Double { 0.01 }

    /// `limit` is a plane in space, as a column vector. Only what lies on its positive side is kept.
    @inline(__always) init(_ sibling: Placement, rank: Int, on plane: Projection, in area: Box, limit: SIMD4<Double>?) {
        let transform: Matrix4 = sibling.transform
        let node: RenderNode = sibling.node
        let projection = Projection(transform.flattened * plane.map)
        let isFlatShown: Bool = projection != nil && sibling.opacity > 0 && node.isShown(under: transform)
        self.init(
            rank: rank, body: isFlatShown ? node.extent.body : .empty, transform: transform,
            projection: projection ?? Projection(), in: area)
        // A bent layer can show even where the flat one would not.
        if !isFlatShown, node.content.effects?.value.deformation == nil { self.rank = -1 }
        guard let limit, let projection else { return }
        let height = Line(
            a: (transform.x * limit).sum(), b: (transform.y * limit).sum(), c: (transform.w * limit).sum())
        self = cut(by: projection.image(of: height).normalized)
        if height.range(in: node.extent.ink).high <= 1e-6 || node.extent.ink.isEmpty { self.rank = -1 }
    }

    @inline(__always) private init(rank: Int, body: Box, transform: Matrix4, projection: Projection, in area: Box) {
        self.rank = rank
        depth = projection.image(of: Line(a: transform.x.z, b: transform.y.z, c: transform.w.z))
        let map: Homography = projection.map
        if !body.isEmpty, let a = map.project(body.min), let b = map.project(SIMD2(body.max.x, body.min.y)),
            let c = map.project(body.max), let d = map.project(SIMD2(body.min.x, body.max.y))
        {
            let (second, last): (SIMD2<Double>, SIMD2<Double>) = map.determinant > 0 ? (b, d) : (d, b)
            corners = (SIMD4(a.x, second.x, c.x, last.x), SIMD4(a.y, second.y, c.y, last.y))
            bounds = Box(min: a, max: a)
            bounds.include(b)
            bounds.include(c)
            bounds.include(d)
            if area.contains(bounds) { return }
        } else {
            corners = (.zero, .zero)
        }
        guard !body.isEmpty else {
            bounds = .empty
            return
        }
        let polygon: ConvexPolygon = projection.polygon(of: body, in: area)
        bounds = polygon.bounds
        remainder = Indirect((polygon, []))
    }

    /// Clockwise on screen.
    var polygon: ConvexPolygon {
        guard !bounds.isEmpty || remainder != nil else { return ConvexPolygon() }
        func corner(_ index: Int) -> SIMD2<Double> { SIMD2(corners.x[index], corners.y[index]) }
        return remainder?.value.polygon ?? ConvexPolygon(corner(0), corner(1), corner(2), corner(3))
    }

    /// The lines along which other siblings have cut this piece off.
    var cuts: [Line] { remainder?.value.cuts ?? [] }

    /// Which of two facets is in front, and where.
    struct Order {
        var isInFront: Bool
        var isBehind: Bool
    }

    /// How this facet lies against another's plane. Neither in front nor behind means coplanar.
    func order(againstPlaneOf other: Facet) -> Order {
        order(against: other, lead: polygon.range(of: depth - other.depth))
    }

    /// How the two lie where both show. Nil if there is no such place.
    @inline(__always) func orderInOverlap(with other: Facet) -> Order? {
        let lead: Line = depth - other.depth
        let sizes: SIMD2<Double> = bounds.size + other.bounds.size
        guard remainder == nil, other.remainder == nil, sizes.x + sizes.y < SmallQuad.largestExtent else {
            let common: ConvexPolygon = overlap(with: other)
            return common.isEmpty ? nil : order(against: other, lead: common.range(of: lead))
        }
        let first = SmallQuad(corners, origin: bounds.min, heights: lead, shrinking: 0)
        let share: Double = 2 * Facet.margin / (Facet.margin + max(other.bounds.size.x, other.bounds.size.y))
        let second = SmallQuad(other.corners, origin: bounds.min, heights: lead, shrinking: min(share, 0.5))
        return first.heights(inOverlapWith: second).map { order(against: other, lead: $0) }
    }

    private func order(against other: Facet, lead range: (low: Double, high: Double)) -> Order {
        let lead: Line = depth - other.depth
        let low: Double = range.low
        let high: Double = range.high
        let noise: Double = 1e-8 * (1 + abs(depth.c) + abs(other.depth.c))
        let tolerance: Double = noise + Facet.margin * (abs(lead.a) + abs(lead.b))
        guard high > tolerance || low < -tolerance else {
            return Order(isInFront: high + low > 2 * noise, isBehind: high + low < -2 * noise)
        }
        return Order(isInFront: high > tolerance, isBehind: low < -tolerance)
    }

    /// Where both facets show.
    private func overlap(with other: Facet) -> ConvexPolygon {
        let outline: ConvexPolygon = other.polygon
        var common: ConvexPolygon = polygon
        var start: SIMD2<Double> = outline[outline.count - 1]
        for index in 0..<outline.count where !common.isEmpty {
            let end: SIMD2<Double> = outline[index]
            let a: Double = start.y - end.y
            let b: Double = end.x - start.x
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
        var polygon: ConvexPolygon = polygon
        polygon.clip(to: line)
        piece.bounds = polygon.bounds
        piece.remainder = Indirect((polygon, cuts + [line]))
        return piece
    }
}
