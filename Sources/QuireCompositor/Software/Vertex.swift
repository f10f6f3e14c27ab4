/// A corner of a quad. Sides are in the order minX, maxX, minY, maxY. layer.vert has the same locations.
struct Vertex: VertexType {
    /// For each side, a ramp that is the pixel's coverage between 0 and 1. Linear on screen.
    var coverage: SIMD4<Float>
    var color: PremultipliedColor
    /// x, y and w. For a sprite the last is 1/w, and `point` and `inset` have been multiplied by it.
    var position: SIMD3<Float>
    /// Where the source is sampled.
    var point: SIMD2<Float>
    /// The image's origin and size in its atlas.
    var region: SIMD4<UInt16>

    static let layout: VertexLayout = VertexLayout(
        of: Vertex.self,
        [
            .init(0, \Vertex.position, count: 3), .init(1, \Vertex.color), .init(2, \Vertex.region, format: .short),
            .init(7, \Vertex.coverage), .init(13, \Vertex.point, count: 2),
        ])
}

/// A corner of a quad that has round corners, a border or seams. Most have none, and do with half the bytes.
struct OutlineVertex: VertexType {
    /// First, so that its attributes lie where they do in a `Vertex`.
    var base: Vertex
    /// The distance inside each side, in the layer's units.
    var inset: SIMD4<Float>
    var radii: SIMD4<Float>
    var sideOdds: SIMD4<Float>
    var cornerOdds: Float
    var borderWidth: Float

    static let layout: VertexLayout = VertexLayout(
        of: OutlineVertex.self,
        Vertex.layout.attributes + [
            .init(3, \OutlineVertex.radii), .init(4, \OutlineVertex.sideOdds),
            .init(5, \OutlineVertex.cornerOdds, count: 1),
            .init(6, \OutlineVertex.borderWidth, count: 1), .init(10, \OutlineVertex.inset),
        ])

    @inline(__always) init(_ base: Vertex, inset: SIMD4<Float>, of quad: Quad) {
        self.base = base
        self.inset = inset
        radii = quad.outline.radii
        sideOdds = quad.seams.sides
        cornerOdds = quad.seams.corners
        borderWidth = quad.borderWidth
    }
}

/// A corner of a patch, in the pixels of its target.
struct PatchVertex: VertexType {
    var x: Float
    var y: Float

    static let layout: VertexLayout = VertexLayout(of: PatchVertex.self, [.init(0, \PatchVertex.x, count: 2)])
}
