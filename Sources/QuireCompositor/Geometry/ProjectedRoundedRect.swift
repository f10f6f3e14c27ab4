/// A rounded rectangle in a layer's plane, as it lies on a target.
struct ProjectedRoundedRect {
    /// How far from a side, in pixels, the centre of a partly covered pixel can be.
    static var fringe: Double { 0.5 }
    /// Distances in pixels below this are taken for rounding errors.
    static var tolerance: Double { 1.0 / 512 }

    let projection: Projection
    let box: Box
    /// The distance inside each side, in pixels.
    let sides: Lines
    /// For each side, a factor on the odds c / (1 - c) of its coverage c. `Seams` says why.
    var odds: SIMD4<Float> = SIMD4(1, 1, 1, 1)
    let corners: Corners
    /// The sides that cover a pixel by the share of it that lies inside. The others cover it if its centre does.
    var smoothEdges: Edges
    var cornerOdds: Float = 1

    @inline(__always) init(_ box: Box, corners: Corners = .square, smoothEdges: Edges = .all, on projection: Projection)
    {
        self.projection = projection
        self.box = box
        self.corners = corners.isContinuous ? ProjectedRoundedRect.fit(corners, in: box) : corners
        sides = projection.insets(of: box).normalized
        self.smoothEdges = smoothEdges
    }

    init(_ pixels: PixelRect) {
        self.init(Box(pixels), on: Projection())
    }

    func isSmooth(side: Int) -> Bool { smoothEdges.rawValue & (1 << side) != 0 }

    mutating func harden(side: Int) { smoothEdges.remove(Edges(rawValue: 1 << side)) }

    /// How far each corner's curve reaches along the sides.
    var cornerReach: SIMD4<Double> {
        corners.isContinuous ? ProjectedRoundedRect.continuousReach * corners.radii : corners.radii
    }

    /// A ramp for each side that is the coverage between 0 and 1.
    @inline(__always) var coverage: Lines {
        var ramps: Lines = sides
        ramps.c += ProjectedRoundedRect.fringe
        guard smoothEdges != .all else { return ramps }
        for side in 0..<4 where !isSmooth(side: side) {
            // Wider than the snapping of vertices, so that ties go the same way on every driver.
            let tieBreak: Double = 1.0 / 128
            ramps[side] = 0x1p14 * sides[side].grown(by: sides[side].ownsBoundary ? tieBreak : -tieBreak)
        }
        return ramps
    }

    /// Bounds the centres of the pixels that get any coverage.
    var outer: Lines { sides.map { $0.grown(by: ProjectedRoundedRect.fringe - ProjectedRoundedRect.tolerance) } }

    /// Whether a side runs between two rows or columns of pixels.
    func isAligned(side: Int) -> Bool {
        let line: Line = sides[side]
        guard abs(line.a * line.b) < 1e-9, abs(line.c) < 1e9 else { return false }
        return abs(line.c - Double(Box.floor(line.c + 0.5))) < ProjectedRoundedRect.tolerance
    }

    /// Whether every side is horizontal or vertical on the target.
    @inline(__always) var isUpright: Bool {
        let slant: SIMD4<Double> = sides.a * sides.b
        return abs(slant.x) + abs(slant.y) + abs(slant.z) + abs(slant.w) < 1e-9
    }

    /// Whether the contour is a rectangle of whole pixels.
    var isAligned: Bool {
        corners.isSquare && isAligned(side: 0) && isAligned(side: 1) && isAligned(side: 2) && isAligned(side: 3)
    }

    /// The pixels of `area` that may get some coverage.
    @inline(__always) func pixels(in area: PixelRect) -> PixelRect {
        let bounds: Box = projection.bounds(of: box, in: Box(area.grown(by: 1)))
        return bounds.grown(by: -ProjectedRoundedRect.tolerance).pixels(in: area)
    }

    /// The part of `area` inside the straight sides.
    func polygon(in area: PixelRect) -> ConvexPolygon {
        var polygon = ConvexPolygon(Box(area))
        polygon.clip(to: sides)
        return polygon
    }

    /// Whether all of `other` that shows in `area` lies inside this contour.
    func contains(_ other: ProjectedRoundedRect, in area: PixelRect) -> Bool {
        let polygon: ConvexPolygon = other.polygon(in: area)
        let isInside: Bool = (0..<4).allSatisfy { polygon.range(of: sides[$0]).low > -ProjectedRoundedRect.tolerance }
        guard isInside, !corners.isSquare else { return isInside }
        return hasCorners(of: other)
    }

    /// Whether the two have the same outline on the target, and it is rounded.
    func hasCorners(of other: ProjectedRoundedRect) -> Bool {
        guard !corners.isSquare, corners == other.corners, abs(box.size - other.box.size).max() < 1e-6 else {
            return false
        }
        return [box.min, SIMD2(box.max.x, box.min.y), box.max].allSatisfy { corner in
            guard let here = projection.map.project(corner),
                let there = other.projection.map.project(corner - box.min + other.box.min)
            else { return false }
            return abs(here - there).max() < ProjectedRoundedRect.tolerance
        }
    }

    /// How far Apple's continuous corner reaches along each side, in radii.
    static var continuousReach: Double { 1.528665 }

    /// Continuous corners with no room for their run-in become circular.
    private static func fit(_ corners: Corners, in box: Box) -> Corners {
        let reach: SIMD4<Double> = continuousReach * corners.radii
        let fitsAcross: Bool = max(reach.x + reach.y, reach.z + reach.w) <= box.size.x
        let fitsDown: Bool = max(reach.x + reach.z, reach.y + reach.w) <= box.size.y
        return Corners(radii: corners.radii, isContinuous: fitsAcross && fitsDown)
    }
}

private func abs(_ vector: SIMD2<Double>) -> SIMD2<Double> { SIMD2(Swift.abs(vector.x), Swift.abs(vector.y)) }
