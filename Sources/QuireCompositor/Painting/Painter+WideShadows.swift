extension Painter {
    /// A wide shadow, drawn on a coarse grid of the target's pixels, and a quad that magnifies it from there.
    /// An upright copy takes llvmpipe's fast path, at less than half the cost. Nil if it is not worth a surface.
    func shrunken(_ shadow: Quad, sigma: Double, key: TextureKey, owner: Serial) -> Quad? {
        guard shadow.bounds.area > 384 * 384, !shadow.isNearHorizon, let step = cellSize(for: shadow, sigma: sigma)
        else { return nil }
        // With a texel to spare all round, and sides that are powers of two, so that texture coordinates are exact.
        let first: SIMD2<Double> = (Box(shadow.bounds).min / step).rounded(.down) - 1
        let needed: SIMD2<Double> = Box(shadow.bounds).max / step + 1 - first
        let size = PixelSize(
            width: Int(exp2(log2(needed.x).rounded(.up))), height: Int(exp2(log2(needed.y).rounded(.up))))
        let toGrid = Homography(scale: 1 / step, translation: -first)
        let grid = RasterGrid(size.rect, under: shadow.contour.projection.map * toGrid)

        let slot: TextureSlot = workshop.cached(
            .shrunken(key, color: shadow.color, window: shadow.contour.box, grid), owner: owner
        ) {
            let outside = PaintContext(crop: size.rect)
            let texture: Texture = workshop.surface(on: grid, reason: .shadow, context: outside) {
                painter, projection, inner in
                let used: PixelRect = Box(min: SIMD2(0, 0), max: needed).pixels(in: inner.crop)
                let contour = ProjectedRoundedRect(shadow.contour.box, smoothEdges: [], on: projection)
                painter.add(Quad(contour, fill: shadow.fill, color: shadow.color, in: used), context: inner)
            }
            return TextureSlot(texture: texture)
        }
        // Less than half a step of an 8-bit weight, so that it is the same whether the driver rounds or truncates.
        let bias: Double = 3.0 / 2048
        var quad: Quad = shadow
        quad.color = PremultipliedColor(1, 1, 1, 1)
        quad.fill = Fill(
            mapping: AffineMap(scale: 1 / step, translation: bias - first), slot: slot, kind: .magnified, fadesOut: true
        )
        quad.contour = ProjectedRoundedRect(shadow.bounds)
        return quad
    }

    /// The most pixels across and down, as powers of two, that leave four cells to a sigma wherever the shadow shows.
    private func cellSize(for shadow: Quad, sigma: Double) -> SIMD2<Double>? {
        let inverse: Homography = shadow.contour.projection.inverse
        let visible: ConvexPolygon = shadow.contour.polygon(in: shadow.bounds)
        var unitsPerPixel: SIMD2<Double> = SIMD2(0, 0)
        for index in 0..<visible.count {
            for axis in 0..<2 {
                var step: SIMD2<Double> = SIMD2(0, 0)
                step[axis] = 1
                guard let here = inverse.project(visible[index]), let next = inverse.project(visible[index] + step)
                else { return nil }
                unitsPerPixel[axis] = max(unitsPerPixel[axis], hypot(next.x - here.x, next.y - here.y))
            }
        }
        let most: SIMD2<Double> = pointwiseMin(sigma / (4 * unitsPerPixel), SIMD2(16, 16))
        let size: SIMD2<Double> = SIMD2(exp2(log2(most.x).rounded(.down)), exp2(log2(most.y).rounded(.down)))
        return size.min() >= 1 && size.x * size.y >= 16 ? size : nil
    }
}
