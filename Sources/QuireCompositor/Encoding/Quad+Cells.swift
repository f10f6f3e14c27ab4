extension Quad {
    /// Whether it is a large image that is scaled, tinted or off the pixel grid, but not turned.
    ///
    /// llvmpipe's fast path draws that in a third of the time. It steps through the texture from the corner of a
    /// patch or a tile, though, so rounding depends on where they begin. The patches are therefore cells of a fixed
    /// grid, drawn whole or not at all, and damage is rounded to tiles.
    var isStretchedUpright: Bool {
        guard bounds.area >= Scheduler.splitArea, role == .paint, cuts.isEmpty, let fill, fill.kind == .image,
            !fill.slot.isInAtlas, fill.minification == fill.magnification, color.max() <= 1
        else { return false }
        let map: Homography = contour.projection.inverse * fill.mapping.homography
        guard map.isAffine, map.x.y == 0, map.y.x == 0 else { return false }
        // Its coordinates have 16 bits before the point.
        let isInRange: Bool = Box(min: SIMD2(-1e4, -1e4), max: SIMD2(3e4, 3e4)).contains(Box(bounds).mapped(by: map))
        return isInRange && !(isTexelAligned && color == PremultipliedColor(1, 1, 1, 1))
    }
}

extension DisplayList {
    var hasStretchedImage: Bool {
        quads.indices.contains { quads[$0].bounds.area >= Scheduler.splitArea && quads[$0].isStretchedUpright }
    }
}

extension PixelRect {
    /// The side of llvmpipe's tiles.
    static var tileSide: Int { 64 }

    /// The parts that lie in each cell of a fixed grid.
    var cells: [PixelRect] {
        let (width, height): (Int, Int) = (2 * PixelRect.tileSide, PixelRect.tileSide)
        return stride(from: minY / height * height, to: maxY, by: height).flatMap { y in
            stride(from: minX / width * width, to: maxX, by: width).map { x in
                intersection(PixelRect(x: x, y: y, width: width, height: height))
            }
        }
    }
}
