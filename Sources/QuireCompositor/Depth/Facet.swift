import QuireGeometry
import QuireRenderTree

/// A sibling, or a piece of one, as the depth sorter sees it. Everything is in pixels.
struct Facet {
    /// The shape of a facet that is large, or is no longer a whole quadrilateral.
    final class Remainder {
        /// Clockwise on screen.
        let polygon: ConvexPolygon
        /// The lines along which other siblings have cut it off.
        let cuts: [Line]

        fileprivate init(_ polygon: ConvexPolygon, cuts: [Line]) {
            self.polygon = polygon
            self.cuts = cuts
        }
    }

    /// Which of two facets is in front, and where.
    struct Order {
        var isInFront: Bool
        var isBehind: Bool
    }

    /// Overlaps and crossings narrower than this, in pixels, are not worth an order or a cut.
    private static var margin: Double { 0.01 }

    private(set) var bounds: Box = .empty
    /// Counted from the least corner of `bounds`. Not used once there is a `remainder`.
    private var corners: SmallQuad = SmallQuad(x: .zero, y: .zero)
    /// z/w in the parent's space, times a factor that all siblings share at a pixel. Larger is nearer.
    private(set) var depth: Line = Line(a: 0, b: 0, c: 0)
    /// The sibling's place among the others. Negative for one that is not drawn.
    private(set) var rank: Int
    private(set) var remainder: Remainder?

    /// `limit` is a plane in space, as a column vector. Only what lies on its positive side is kept.
    @inline(__always) init(
        _ node: RenderNode, at pose: Pose, rank: Int, on plane: Projection, in area: Box, limit: SIMD4<Double>?
    ) {
        let transform: Matrix4 = pose.transform
        self.rank = rank
        guard pose.opacity > 0, node.isShown(under: transform),
            let projection = Projection(transform.flattened * plane.map)
        else {
            // A bent layer can show even where the flat one would not.
            if node.content.effects?.value.deformation == nil { self.rank = -1 }
            return
        }
        depth = Facet.depth(under: transform, on: projection)
        takeShape(of: node.content.effects?.value.deformation?.flatBody ?? node.extent.body, on: projection, in: area)
        guard let limit else { return }
        let height = Line(
            a: (transform.x * limit).sum(), b: (transform.y * limit).sum(), c: (transform.w * limit).sum())
        self = cut(by: projection.image(of: height).normalized)
        if !(height.range(in: node.extent.ink).high > 1e-6) { self.rank = -1 }
    }

    /// `projection` is the placed layer's own.
    @inline(__always) static func depth(under transform: Matrix4, on projection: Projection) -> Line {
        projection.image(of: Line(a: transform.x.z, b: transform.y.z, c: transform.w.z))
    }

    /// Clockwise on screen.
    var polygon: ConvexPolygon {
        if let remainder { return remainder.polygon }
        func corner(_ index: Int) -> SIMD2<Double> {
            bounds.min + SIMD2(Double(corners.x[index]), Double(corners.y[index]))
        }
        return bounds.isEmpty ? ConvexPolygon() : ConvexPolygon(corner(0), corner(1), corner(2), corner(3))
    }

    /// How this facet lies against another's plane. Neither in front nor behind means coplanar.
    func order(againstPlaneOf other: Facet) -> Order {
        Facet.order(of: depth, against: other.depth, lead: polygon.range(of: depth - other.depth))
    }

    /// How two facets lie where both show. Nil if there is no such place.
    ///
    /// It takes pointers, so that neither is copied for each of its neighbours.
    @inline(__always) static func orderInOverlap(of first: UnsafePointer<Facet>, with second: UnsafePointer<Facet>)
        -> Order?
    {
        let lead: Line = first.pointee.depth - second.pointee.depth
        let range: (low: Double, high: Double)?
        if first.pointee.remainder == nil, second.pointee.remainder == nil {
            let origin: SIMD2<Double> = first.pointee.bounds.min
            let size: SIMD2<Double> = second.pointee.bounds.size
            let share = Float(min(2 * margin / (margin + max(size.x, size.y)), 0.5))
            let other: SmallQuad = second.pointee.corners.shrunk(by: share).moved(
                by: (second.pointee.bounds.min - origin).single)
            range = first.pointee.corners.range(of: SIMD2(lead.a, lead.b).single, inOverlapWith: other).map {
                low, high in
                (lead.value(at: origin) + Double(low), lead.value(at: origin) + Double(high))
            }
        } else {
            range = first.pointee.range(of: lead, inOverlapWith: second.pointee)
        }
        return range.map { order(of: first.pointee.depth, against: second.pointee.depth, lead: $0) }
    }

    func cut(by line: Line) -> Facet {
        var piece: Facet = self
        var polygon: ConvexPolygon = polygon
        polygon.clip(to: line)
        piece.bounds = polygon.bounds
        piece.remainder = Remainder(polygon, cuts: (remainder?.cuts ?? []) + [line])
        return piece
    }

    mutating func discard() {
        rank = -1
        remainder = nil
    }

    @inline(__always) private mutating func takeShape(of body: Box, on projection: Projection, in area: Box) {
        guard !body.isEmpty else { return }
        let image: (x: SIMD4<Double>, y: SIMD4<Double>, w: SIMD4<Double>) = body.corners(under: projection.map)
        let x: SIMD4<Double> = image.x / image.w
        let y: SIMD4<Double> = image.y / image.w
        bounds = Box(around: x, y)
        if image.w.least > 0, bounds.size.x + bounds.size.y < SmallQuad.largestExtent, area.contains(bounds) {
            corners = SmallQuad(x: (x - bounds.min.x).single, y: (y - bounds.min.y).single)
            if projection.map.determinant < 0 { corners = corners.reversed }
        } else {
            let polygon: ConvexPolygon = projection.polygon(of: body, in: area)
            bounds = polygon.bounds
            remainder = Remainder(polygon, cuts: [])
        }
    }

    @inline(__always) private static func order(
        of depth: Line, against other: Line, lead range: (low: Double, high: Double)
    ) -> Order {
        let noise: Double = 1e-8 * (1 + abs(depth.c) + abs(other.c))
        let tolerance: Double = noise + margin * (abs(depth.a - other.a) + abs(depth.b - other.b))
        guard range.high > tolerance || range.low < -tolerance else {
            return Order(isInFront: range.high + range.low > 2 * noise, isBehind: range.high + range.low < -2 * noise)
        }
        return Order(isInFront: range.high > tolerance, isBehind: range.low < -tolerance)
    }

    /// The least and the greatest value of a line where both facets show. Nil if there is no such place.
    private func range(of line: Line, inOverlapWith other: Facet) -> (low: Double, high: Double)? {
        let outline: ConvexPolygon = other.polygon
        guard !outline.isEmpty else { return nil }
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
        return common.isEmpty ? nil : common.range(of: line)
    }
}

extension Deformation {
    /// Holds a mesh that stays in its layer's plane. One that leaves it is sorted as the flat layer would be.
    fileprivate var flatBody: Box? {
        points.allSatisfy { $0.z == 0 } ? points.reduce(into: .empty) { $0.include(SIMD2($1.x, $1.y)) } : nil
    }
}
