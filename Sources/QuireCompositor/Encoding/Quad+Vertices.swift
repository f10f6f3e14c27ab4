/// The geometry of a quad that is drawn whole.
extension Quad {
    /// Visits four vertices for each quadrilateral, each with its place in the layer's coordinates.
    /// Returns the matrix that takes their positions to pixels.
    func forEachVertex(inLayerSpace: Bool, _ visit: (Vertex, SIMD2<Double>) -> Void) -> Homography {
        let polygon: ConvexPolygon = polygon
        guard !polygon.isEmpty else { return .identity }
        let (coverage, mapping): (Lines, AffineMap) = (contour.coverage, sourceMapping)
        let region: SIMD4<UInt16> = region
        // Counting from a point of the quad keeps a layer with a distant origin within single precision.
        let origin: SIMD2<Double> = inLayerSpace ? contour.projection.inverse.project(polygon[0]) ?? .zero : .zero
        for first in stride(from: 0, to: polygon.count - 2, by: 2) {
            for corner in 0..<4 {
                let pixel: SIMD2<Double> = polygon[corner == 0 ? 0 : min(first + corner, polygon.count - 1)]
                let image: SIMD3<Double> = pixel * contour.projection.inverse
                let w: Double = 1 / image.z
                let point: SIMD2<Double> = SIMD2(image.x * w, image.y * w)
                let position: SIMD2<Float> = (inLayerSpace ? point - origin : pixel * w).single
                let vertex: Vertex = Vertex(
                    position: SIMD3(position.x, position.y, inLayerSpace ? 1 : Float(w)),
                    coverage: coverage.values(at: pixel).single, color: color, point: mapping.apply(to: point).single,
                    region: region)
                visit(vertex, point)
            }
        }
        return inLayerSpace ? Homography(translation: origin) * contour.projection.map : .identity
    }

    /// Holds the centre of every pixel that gets coverage, and of none outside the bounds.
    private var polygon: ConvexPolygon {
        guard !contour.isUpright else { return ConvexPolygon(Box(bounds)) }
        let outer: Lines = contour.outer
        let limit: Box = Box(bounds).grown(by: 0.45)
        var polygon: ConvexPolygon = ConvexPolygon(
            outer[0].intersection(outer[2]), outer[1].intersection(outer[2]), outer[1].intersection(outer[3]),
            outer[0].intersection(outer[3]))
        let isConvex: Bool =
            outer[1].value(at: polygon[0]) > 0 && outer[1].value(at: polygon[3]) > 0
            && outer[3].value(at: polygon[0]) > 0 && outer[3].value(at: polygon[1]) > 0
        if isConvex, limit.contains(polygon.bounds) { return polygon }
        polygon = ConvexPolygon(Box(bounds))
        polygon.clip(to: outer)
        return polygon
    }
}

// The library's conversions between vector types are generic, and not inlined.
extension SIMD4<Double> {
    package var single: SIMD4<Float> { SIMD4<Float>(Float(x), Float(y), Float(z), Float(w)) }
}

extension SIMD2<Double> {
    var single: SIMD2<Float> { SIMD2<Float>(Float(x), Float(y)) }
}
