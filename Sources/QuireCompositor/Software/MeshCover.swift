import QuireGeometry

/// Finds the pixels that an opaque mesh is sure to hide, though its cells may be far thinner than a band.
///
/// Between two places where the sheet's outline crosses a band, the band is all inside the sheet or all outside, so
/// one point tells which.
struct MeshCover {
    private typealias Edge = (from: SIMD2<Double>, to: SIMD2<Double>)

    /// How far inside its outline, in pixels, the sheet is past its fading.
    private static var margin: Double { 1.5 }

    private var outline: [Edge] = []
    /// The edges of each convex cell, and whether they go clockwise.
    private var cells: [(edges: [Edge], sign: Double)] = []

    init(_ sheet: [Mesh.Cell]) {
        for cell in sheet { add(cell) }
    }

    private mutating func add(_ cell: Mesh.Cell) {
        let corners: [SIMD2<Double>] = cell.corners
        let edges: [Edge] = (0..<4).map { (corners[$0], corners[($0 + 1) % 4]) }
        let sign: Double = cell.isClockwise ? 1 : -1
        let isConvex: Bool = (0..<4).allSatisfy {
            sign * MeshCover.side(of: corners[($0 + 2) % 4], from: edges[$0]) > -1e-6
        }
        // A cell that is twisted on screen has an outline of its own inside it, so it counts as a hole.
        outline += (0..<4).filter { !isConvex || cell.outlineEdges.contains($0) }.map { edges[$0] }
        if isConvex { cells.append((edges, sign)) }
    }

    /// Each lies in one band.
    func spans(in bounds: PixelRect) -> [PixelRect] {
        var spans: [PixelRect] = []
        bounds.forEachBand { band in
            let crossings: [Range<Int>] = outline.compactMap { MeshCover.columns(of: $0, in: band) }
            var start: Int = band.minX
            for crossing in crossings.sorted(by: { $0.lowerBound < $1.lowerBound }) + [band.maxX..<band.maxX] {
                let gap = PixelRect(minX: start, minY: band.minY, maxX: crossing.lowerBound, maxY: band.maxY)
                if gap.width >= 2 * Occlusion.cellWidth, contains(Box(gap).center) { spans.append(gap) }
                start = max(start, crossing.upperBound)
            }
        }
        return spans
    }

    private func contains(_ point: SIMD2<Double>) -> Bool {
        cells.contains { cell in cell.edges.allSatisfy { cell.sign * MeshCover.side(of: point, from: $0) >= 0 } }
    }

    private static func side(of point: SIMD2<Double>, from edge: Edge) -> Double {
        let along: SIMD2<Double> = edge.to - edge.from
        let across: SIMD2<Double> = point - edge.from
        return along.x * across.y - along.y * across.x
    }

    /// The columns of a band that an edge comes near.
    private static func columns(of edge: Edge, in band: PixelRect) -> Range<Int>? {
        let (upper, lower): Edge = edge.from.y <= edge.to.y ? edge : (edge.to, edge.from)
        let top: Double = max(upper.y, Double(band.minY) - margin)
        let bottom: Double = min(lower.y, Double(band.maxY) + margin)
        guard top <= bottom else { return nil }
        let height: Double = lower.y - upper.y
        let first: Double = height > 1e-9 ? upper.x + (lower.x - upper.x) * (top - upper.y) / height : upper.x
        let last: Double = height > 1e-9 ? upper.x + (lower.x - upper.x) * (bottom - upper.y) / height : lower.x
        func column(_ x: Double) -> Int { Box.floor(min(max(x, Double(band.minX)), Double(band.maxX))) }
        return column(min(first, last) - margin)..<column(max(first, last) + margin + 1)
    }
}
