/// How a layer's plane lies on a target, with the way back.
///
/// Outlines are carried over as lines, not as corners. A line has an image even where its ends are behind the eye,
/// and what lies between two opposite sides is in front of it, so clipping at the eye plane needs no case of its own.
struct Projection {
    /// From the layer's coordinates to pixels.
    let map: Homography
    let inverse: Homography

    /// Nil if the plane collapses.
    init?(_ map: Homography) {
        guard let inverse = map.inverse else { return nil }
        self.map = map
        self.inverse = inverse
    }

    /// For what is already laid out in pixels.
    init() {
        map = .identity
        inverse = .identity
    }

    /// A function of the layer's coordinates, divided by w, as a function of the pixel.
    func image(of line: Line) -> Line {
        func pullBack(_ row: SIMD3<Double>) -> Double { row.x * line.a + row.y * line.b + row.z * line.c }
        return Line(a: pullBack(inverse.x), b: pullBack(inverse.y), c: pullBack(inverse.w))
    }

    /// The distances inside each side of a box, divided by w.
    func insets(of box: Box) -> Lines {
        let x = Line(a: inverse.x.x, b: inverse.y.x, c: inverse.w.x)
        let y = Line(a: inverse.x.y, b: inverse.y.y, c: inverse.w.y)
        return Lines(
            x - box.min.x * horizon, box.max.x * horizon - x, y - box.min.y * horizon, box.max.y * horizon - y)
    }

    /// 1/w. It is positive on the pixels that show the plane.
    var horizon: Line { Line(a: inverse.x.z, b: inverse.y.z, c: inverse.w.z) }

    /// The part of `area` that the box covers.
    func polygon(of box: Box, in area: Box) -> ConvexPolygon {
        var polygon = ConvexPolygon(area)
        polygon.clip(to: insets(of: box))
        return polygon
    }

    /// Holds the part of `area` that the box covers.
    @inline(__always) func bounds(of box: Box, in area: Box) -> Box {
        let bounds: Box = box.mapped(by: map)
        return bounds == .unbounded ? polygon(of: box, in: area).bounds : bounds.intersection(area)
    }

    /// The least and the greatest number of pixels that a unit along each axis takes, where the box shows in `area`.
    func stretch(of box: Box, in area: Box) -> (least: SIMD2<Double>, greatest: SIMD2<Double>) {
        var least: SIMD2<Double> = stretch(at: area.center)
        guard !map.isAffine else { return (least, least) }
        let visible: ConvexPolygon = polygon(of: box, in: area)
        guard !visible.isEmpty else { return (least, least) }
        least = stretch(at: visible[0])
        var greatest: SIMD2<Double> = least
        for index in 1..<visible.count {
            let here: SIMD2<Double> = stretch(at: visible[index])
            least = pointwiseMin(least, here)
            greatest = pointwiseMax(greatest, here)
        }
        return (least, greatest)
    }

    private func stretch(at pixel: SIMD2<Double>) -> SIMD2<Double> {
        func length(_ axis: SIMD3<Double>) -> Double {
            Line(a: axis.x - axis.z * pixel.x, b: axis.y - axis.z * pixel.y, c: 0).slope
        }
        return abs(horizon.value(at: pixel)) * SIMD2(length(map.x), length(map.y))
    }
}
