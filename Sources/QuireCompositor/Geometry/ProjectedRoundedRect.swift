import QuireGeometry
import QuireRenderTree

/// A rounded rectangle in a layer's plane, as it lies on a target.
struct ProjectedRoundedRect: Equatable {
    /// How far from a side, in pixels, the centre of a partly covered pixel can be.
    static var fringe: Double { 0.5 }
    /// Distances in pixels below this are taken for rounding errors.
    static var tolerance: Double { 1.0 / 512 }

    let box: Box
    /// As in `Corners`.
    let radii: SIMD4<Float>
    let projection: Projection
    let isContinuous: Bool
    /// The sides that cover a pixel by the share of it that lies inside. The others cover it if its centre does.
    var smoothEdges: Edges

    @inline(__always) init(_ box: Box, corners: Corners = .square, smoothEdges: Edges = .all, on projection: Projection)
    {
        self.box = box
        self.projection = projection
        self.smoothEdges = smoothEdges
        radii = corners.isSquare ? SIMD4(0, 0, 0, 0) : pointwiseMin(corners.radii, SIMD4(repeating: 1e30)).single
        isContinuous = corners.isContinuous && corners.haveRoomToRunIn(along: box.size)
    }

    init(_ pixels: PixelRect) {
        self.init(Box(pixels), on: Projection())
    }

    @inline(__always) var isSquare: Bool { radii == SIMD4(0, 0, 0, 0) }

    var corners: Corners {
        Corners(
            radii: SIMD4(Double(radii.x), Double(radii.y), Double(radii.z), Double(radii.w)), isContinuous: isContinuous
        )
    }

    /// The distance inside each side, in pixels. It is worked out on each use.
    @inline(__always) var sides: Lines { projection.insets(of: box).normalized }

    /// Bounds the centres of the pixels that get any coverage.
    var outer: Lines {
        var lines: Lines = sides
        lines.c += Self.fringe - Self.tolerance
        return lines
    }

    @inline(__always) func isSmooth(side: Int) -> Bool { smoothEdges.rawValue & (1 << side) != 0 }

    mutating func harden(side: Int) { smoothEdges.remove(Edges(rawValue: 1 << side)) }

    /// Whether this is a rectangle of whole pixels.
    var isAligned: Bool {
        guard isSquare else { return false }
        let sides: Lines = sides
        return sides[0].isOnGrid && sides[1].isOnGrid && sides[2].isOnGrid && sides[3].isOnGrid
    }

    /// The pixels of `area` that may get some coverage.
    @inline(__always) func pixels(in area: PixelRect) -> PixelRect {
        let bounds: Box = projection.bounds(of: box, in: Box(area.grown(by: 1)))
        return bounds.grown(by: -Self.tolerance).pixels(in: area)
    }

    /// The part of `area` inside the straight sides.
    func polygon(in area: PixelRect) -> ConvexPolygon {
        var polygon = ConvexPolygon(Box(area))
        polygon.clip(to: sides)
        return polygon
    }

    /// Whether all of `other` that shows in `area` lies inside this one.
    func contains(_ other: ProjectedRoundedRect, in area: PixelRect) -> Bool {
        let polygon: ConvexPolygon = other.polygon(in: area)
        let sides: Lines = sides
        let isInside: Bool = (0..<4).allSatisfy { polygon.range(of: sides[$0]).low > -Self.tolerance }
        return isInside && (isSquare || hasCorners(of: other))
    }

    /// Whether the two have the same outline on the target, and it is rounded.
    func hasCorners(of other: ProjectedRoundedRect) -> Bool {
        guard !isSquare, radii == other.radii, isContinuous == other.isContinuous,
            abs(box.size - other.box.size).max() < 1e-6
        else { return false }
        func coincides(at corner: SIMD2<Double>) -> Bool {
            guard let here = projection.map.project(corner),
                let there = other.projection.map.project(corner - box.min + other.box.min)
            else { return false }
            return abs(here - there).max() < Self.tolerance
        }
        return coincides(at: box.min) && coincides(at: SIMD2(box.max.x, box.min.y)) && coincides(at: box.max)
    }

    /// The outline that lies so far inside this one, as a border's inner edge does.
    func inset(by distance: Double) -> ProjectedRoundedRect {
        let radii: SIMD4<Double> = pointwiseMax(corners.radii - distance, SIMD4(0, 0, 0, 0))
        return ProjectedRoundedRect(
            box.grown(by: -distance), corners: Corners(radii: radii, isContinuous: isContinuous), on: projection)
    }
}

extension Corners {
    /// How far Apple's continuous corner reaches along each side, in radii.
    private static var continuousReach: Double { 1.528665 }

    /// How far each corner's curve reaches along the sides.
    var reach: SIMD4<Double> { isContinuous ? Corners.continuousReach * radii : radii }

    /// Continuous corners with no room for their run-in become circular.
    fileprivate func haveRoomToRunIn(along size: SIMD2<Double>) -> Bool {
        let reach: SIMD4<Double> = reach
        let fitsAcross: Bool = max(reach.x + reach.y, reach.z + reach.w) <= size.x
        return fitsAcross && max(reach.x + reach.z, reach.y + reach.w) <= size.y
    }
}

extension Line {
    /// Whether a normalised line runs between two rows or columns of pixels.
    @inline(__always) var isOnGrid: Bool {
        guard abs(a * b) < 1e-9, abs(c) < 1e9 else { return false }
        return abs(c - Double(Box.floor(c + 0.5))) < ProjectedRoundedRect.tolerance
    }
}

private func abs(_ vector: SIMD2<Double>) -> SIMD2<Double> { SIMD2(Swift.abs(vector.x), Swift.abs(vector.y)) }
