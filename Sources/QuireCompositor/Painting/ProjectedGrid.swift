import QuireGeometry
import QuireRenderTree

/// A deformation's grid as it lies on a target.
struct ProjectedGrid {
    private struct Point {
        let pixel: SIMD2<Double>
        let w: Double
        let depth: Double
        let source: SIMD2<Double>
    }

    private struct Cell {
        /// Grid points, going round from the first.
        let corners: SIMD4<Int>
        /// The cells beyond the edges that start at each corner, or -1.
        let neighbors: SIMD4<Int>
        /// Twice the area on screen. Positive if the corners go clockwise.
        let area: Double
        let showsFront: Bool
        let depth: Double
        var isDrawn: Bool { abs(area) > 1e-9 }
    }

    private let deformation: Deformation
    private var points: [Point] = []
    private var cells: [Cell] = []

    /// Nil if the counts do not fit the grid.
    init?(_ deformation: Deformation, of placement: Placement, on parent: Projection) {
        let columns: Int = deformation.columns
        let rows: Int = deformation.rows
        let bounds = Box(placement.node.content.bounds)
        guard columns > 0, rows > 0, deformation.points.count == (columns + 1) * (rows + 1), !bounds.isEmpty else {
            return nil
        }
        self.deformation = deformation
        let hasSources: Bool = deformation.sources.count == deformation.points.count
        points = deformation.points.enumerated().map { index, position in
            let placed: SIMD4<Double> = SIMD4(position, 1) * placement.transform
            let image: SIMD3<Double> = SIMD3(placed.x, placed.y, placed.w) * parent.map
            let unit: SIMD2<Double> = SIMD2(
                Double(index % (columns + 1)) / Double(columns), Double(index / (columns + 1)) / Double(rows))
            return Point(
                pixel: SIMD2(image.x, image.y) / image.z, w: placed.w > 0 ? image.z : 0, depth: placed.z / placed.w,
                source: hasSources ? deformation.sources[index] : bounds.min + unit * bounds.size)
        }
        // A mirrored layer still shows its front.
        let isMirrored: Bool = (placement.transform.determinant < 0) != (parent.map.determinant < 0)
        cells = (0..<columns * rows).map { cell(at: $0, isMirrored: isMirrored) }
    }

    /// The most pixels that a unit of the picture takes.
    var stretch: Double {
        cells.filter(\.isDrawn).reduce(0) { stretch, cell in
            let first: Point = points[cell.corners[0]]
            let last: Point = points[cell.corners[2]]
            let length: Double = (last.source - first.source).length
            return length > 0 ? max(stretch, (last.pixel - first.pixel).length / length) : stretch
        }
    }

    /// The point of the flat layer that the nearest cell shows at a pixel, and which side that is.
    func source(at pixel: SIMD2<Double>) -> (point: SIMD2<Double>, isFront: Bool)? {
        for cell in cells.filter(\.isDrawn).sorted(by: { $0.depth > $1.depth }) {
            guard let shares = shares(of: pixel, in: cell, by: \.pixel) else { continue }
            let sum: SIMD3<Double> = shares.reduce(.zero) { $0 + $1.share / $1.point.w * SIMD3($1.point.source, 1) }
            return (SIMD2(sum.x, sum.y) / sum.z, cell.showsFront)
        }
        return nil
    }

    /// Where a point of the flat layer goes. Nil if no cell that is drawn holds it.
    func pixel(showing source: SIMD2<Double>) -> SIMD2<Double>? {
        for cell in cells where cell.isDrawn {
            guard let shares = shares(of: source, in: cell, by: \.source) else { continue }
            let sum: SIMD3<Double> = shares.reduce(.zero) { $0 + $1.share * $1.point.w * SIMD3($1.point.pixel, 1) }
            return SIMD2(sum.x, sum.y) / sum.z
        }
        return nil
    }

    /// Paints the cells from far to near, in runs that show the same side. The fills start from the node's coordinates.
    func paint(front: Fill?, back: Fill?, into segment: inout SegmentBuilder, cutBy cuts: [Line], context: PaintContext)
    {
        let shown: [Cell] = cells.filter(\.isDrawn)
        var remaining: ArraySlice<Cell> = shown.sorted { $0.depth < $1.depth }[...]
        let isOpaque: Bool =
            context.tint.w >= 1 && cuts.isEmpty && points.allSatisfy { $0.w > 1e-9 }
            && shown.allSatisfy { ($0.showsFront ? front : back)?.isOpaque == true }
        // The farthest run stands for the whole sheet, so that it hides what is behind it and none of itself.
        var sheet: [Mesh.Cell] = isOpaque ? shown.map(outlined) : []
        let sheetBounds: PixelRect =
            isOpaque ? points.reduce(into: Box.empty) { $0.include($1.pixel) }.pixels(in: context.crop) : .empty
        while let showsFront = remaining.first?.showsFront {
            let run: ArraySlice<Cell> = remaining.prefix { $0.showsFront == showsFront }
            remaining = remaining.dropFirst(run.count)
            guard let fill = showsFront ? front : back else { continue }
            var vertices: [MeshVertex] = []
            var box: Box = .empty
            for cell in run {
                appendVertices(of: cell, fill: fill, tint: context.tint, to: &vertices)
                for corner in 0..<4 { box.include(points[cell.corners[corner]].pixel) }
            }
            let bounds: PixelRect = box.grown(by: 1).pixels(in: context.crop)
            for cut in cuts { vertices = vertices.cut(by: cut) }
            guard !bounds.isEmpty, !vertices.isEmpty else { continue }
            let mesh = Mesh(vertices: vertices, opaqueSheet: exchange(&sheet, with: []), sheetBounds: sheetBounds)
            segment.add(mesh, fill: fill, in: bounds)
        }
    }

    /// A place's barycentric coordinates, to some scale, in the half of a cell that holds it.
    private func shares(of place: SIMD2<Double>, in cell: Cell, by corner: (Point) -> SIMD2<Double>)
        -> [(share: Double, point: Point)]?
    {
        for half in 1...2 {
            let triangle: [Point] = [0, half, half + 1].map { points[cell.corners[$0]] }
            let areas: [Double] = (0..<3).map {
                (corner(triangle[($0 + 1) % 3]) - place).cross(corner(triangle[($0 + 2) % 3]) - place)
            }
            let whole: Double = areas.reduce(0, +)
            if whole != 0, areas.allSatisfy({ $0 * whole >= 0 }) { return zip(areas, triangle).map { ($0, $1) } }
        }
        return nil
    }

    private func outlined(_ cell: Cell) -> Mesh.Cell {
        Mesh.Cell(
            corners: (0..<4).map { points[cell.corners[$0]].pixel }, isClockwise: cell.area > 0,
            outlineEdges: (0..<4).filter { fringe(of: cell, edge: $0) != nil })
    }

    private func cell(at index: Int, isMirrored: Bool) -> Cell {
        let columns: Int = deformation.columns
        let rows: Int = deformation.rows
        let column: Int = index % columns
        let row: Int = index / columns
        let first: Int = index + row
        let corners: SIMD4<Int> = SIMD4(first, first + 1, first + columns + 2, first + columns + 1)
        let around: [Point] = (0..<4).map { points[corners[$0]] }
        func area(_ place: (Point) -> SIMD2<Double>) -> Double {
            let a: SIMD2<Double> = place(around[2]) - place(around[0])
            let b: SIMD2<Double> = place(around[3]) - place(around[1])
            return a.x * b.y - a.y * b.x
        }
        let onScreen: Double = around.allSatisfy { $0.w > 1e-9 } ? area(\.pixel) : 0
        return Cell(
            corners: corners,
            neighbors: SIMD4(
                row > 0 ? index - columns : -1, column + 1 < columns ? index + 1 : -1,
                row + 1 < rows ? index + columns : -1, column > 0 ? index - 1 : -1),
            area: onScreen, showsFront: (onScreen * area(\.source) > 0) != isMirrored,
            depth: around.reduce(0) { $0 + $1.depth })
    }

    /// The cell, and a fringe outside each edge that is part of the sheet's outline on screen.
    private func appendVertices(of cell: Cell, fill: Fill, tint: PremultipliedColor, to vertices: inout [MeshVertex]) {
        let brightness: [Float] = cell.showsFront ? deformation.frontBrightness : deformation.backBrightness
        func vertex(_ index: Int, shift: SIMD2<Double>, ramps: Lines) -> MeshVertex {
            let pixel: SIMD2<Double> = points[index].pixel + shift
            let w: Double = points[index].w
            let light: Float = brightness.count == points.count ? brightness[index] : 1
            return MeshVertex(
                position: SIMD3<Float>(SIMD3(pixel * w, w)), coverage: ramps.values(at: pixel).single,
                color: tint * PremultipliedColor(light, light, light, 1),
                texel: fill.mapping.apply(to: points[index].source).single)
        }

        let full = Line(a: 0, b: 0, c: 1)
        var ramps = Lines(full, full, full, full)
        for edge in 0..<4 {
            let from: Int = cell.corners[edge]
            let to: Int = cell.corners[(edge + 1) % 4]
            let along: SIMD2<Double> = (cell.area > 0 ? 1 : -1) * (points[to].pixel - points[from].pixel)
            guard let reach = fringe(of: cell, edge: edge), along.length > 1e-6 else { continue }
            let inward: SIMD2<Double> = SIMD2(-along.y, along.x) / along.length
            let ramp = Line(a: inward.x, b: inward.y, c: reach - (inward * points[from].pixel).sum())
            // Opposite edges go in neighbouring places, which the shader pairs up.
            ramps[2 * (edge % 2) + edge / 2] = ramp
            let alone = Lines(ramp, full, full, full)
            vertices += [
                vertex(from, shift: .zero, ramps: alone), vertex(to, shift: .zero, ramps: alone),
                vertex(to, shift: -reach * inward, ramps: alone), vertex(from, shift: -reach * inward, ramps: alone),
            ]
        }
        for corner in 0..<4 { vertices.append(vertex(cell.corners[corner], shift: .zero, ramps: ramps)) }
    }

    /// How far the cell fades out beyond an edge. Nil where the sheet goes on.
    private func fringe(of cell: Cell, edge: Int) -> Double? {
        var next: Int = cell.neighbors[edge]
        while next >= 0, !cells[next].isDrawn { next = cells[next].neighbors[edge] }
        guard next >= 0 else { return ProjectedRoundedRect.fringe }
        // Where the sheet rolls out of sight its cells are too thin to hold half of the ramp.
        return cells[next].showsFront != cell.showsFront && cells[next].depth <= cell.depth ? 1 : nil
    }

}
