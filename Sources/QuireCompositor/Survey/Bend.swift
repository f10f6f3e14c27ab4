import QuireGeometry

/// The way between the pixels that one side of a bent layer is painted on, and those that the layer is drawn on.
struct Bend {
    /// The place of the mark that stands for the whole layer.
    let sheet: Int
    let grid: ProjectedGrid
    let bounds: Box
    /// From the flat layer to the side's pixels.
    let scale: Double
    let isFront: Bool
    /// Whether the front is on both sides.
    let showsThrough: Bool

    var toPixels: Homography { Homography(scale: SIMD2(scale, scale), translation: -bounds.min * scale) }

    /// The point of the side that shows at a point of the target.
    func source(at target: SIMD2<Double>) -> SIMD2<Double>? {
        guard let (point, showsFront) = grid.source(at: target), isFront == (showsFront || showsThrough) else {
            return nil
        }
        return toPixels.project(turned(point))
    }

    /// Where a point of the side shows. Nil if it faces away, or another part of the sheet lies over it.
    func target(of point: SIMD2<Double>) -> SIMD2<Double>? {
        guard let target = grid.pixel(showing: turned(bounds.min + point / scale)), let back = source(at: target)
        else { return nil }
        return (back - point).length < 1 ? target : nil
    }

    /// The back is painted as it looks after a half turn.
    private func turned(_ point: SIMD2<Double>) -> SIMD2<Double> {
        isFront ? point : SIMD2(bounds.min.x + bounds.max.x - point.x, point.y)
    }
}
