import QuireGeometry

/// A grid of texels, and where its picture goes on the target.
struct Raster {
    let grid: RasterGrid
    var outline: ProjectedRoundedRect
    /// From the outline's coordinates to texels.
    let mapping: AffineMap
    var fadesOut: Bool = false

    func quad(_ source: Source, owner: Serial, color: PremultipliedColor, in crop: PixelRect) -> FilledQuad {
        var fill = Fill(source, mapping: mapping, owner: owner)
        fill.fadesOut = fadesOut
        return FilledQuad(outline, fill: fill, color: color, in: crop)
    }
}

/// At what resolution, and in which space, things are drawn ahead. Each answer is nil if nothing would show.
extension Painter {
    /// The most texels in a raster in a layer's own space.
    private static var largestArea: Double { 12e6 }

    /// The target's own pixels over a box, so that nothing is resampled.
    func exactRaster(of box: Box, on projection: Projection, context: PaintContext) -> Raster? {
        let outline = ProjectedRoundedRect(box, on: projection)
        let visible: PixelRect = box.isEmpty ? .empty : outline.pixels(in: context.crop)
        guard !visible.isEmpty else { return nil }
        // Something small is kept whole, so that it is not redrawn for each step as it scrolls into view.
        let whole: PixelRect = outline.pixels(in: visible.grown(by: 257))
        let isSmall: Bool = whole.width <= 256 && whole.height <= 256
        let pixels: PixelRect = isSmall ? whole : visible
        return Raster(
            grid: RasterGrid(pixels, under: projection.map), outline: ProjectedRoundedRect(pixels),
            mapping: AffineMap(translation: -Box(pixels).min))
    }

    /// A grid in the layer's own space, which stays good while the layer moves. `margin` is in texels.
    /// If it would be too large, it keeps to what shows, give or take `reach`, and then becomes coarser.
    func ownRaster(
        of box: Box, scale: SIMD2<Double>, margin: Double, reach: Double = 0, on projection: Projection,
        context: PaintContext
    ) -> Raster? {
        let visible: ConvexPolygon = projection.polygon(of: box, in: Box(context.crop.grown(by: 1)))
        guard !box.isEmpty, !visible.isEmpty else { return nil }
        var window: Box = box
        var scale: SIMD2<Double> = scale
        func isTooLarge() -> Bool {
            let size: SIMD2<Double> = window.size * scale + 2 * (margin + 1)
            return size.x * size.y > Painter.largestArea || max(size.x, size.y) > Double(frame.longestSide)
        }
        if isTooLarge() {
            var seen: Box = .empty
            for index in 0..<visible.count {
                guard let point = projection.inverse.project(visible[index]) else {
                    seen = box
                    break
                }
                seen.include(point)
            }
            // Coarse steps keep the window still while the layer scrolls.
            let step: SIMD2<Double> = 256 / scale
            let near = Box(
                min: ((seen.min - reach) / step).rounded(.down) * step,
                max: ((seen.max + reach) / step).rounded(.up) * step)
            window = box.intersection(near)
            guard !window.isEmpty else { return nil }
        }
        while isTooLarge() { scale /= 2 }
        let grid = RasterGrid(covering: window, scale: scale, margin: margin)
        return Raster(
            grid: grid, outline: ProjectedRoundedRect(window, smoothEdges: [], on: projection),
            mapping: AffineMap(grid.map))
    }

    /// A raster for art that moves or is seen in perspective. It is finer than the screen, so edges stay crisp.
    func sharpRaster(of box: Box, stretch: SIMD2<Double>, on projection: Projection, context: PaintContext) -> Raster? {
        let scale: SIMD2<Double> = SIMD2(
            RasterGrid.quantize(2.0.squareRoot() * stretch.x, steps: 2),
            RasterGrid.quantize(2.0.squareRoot() * stretch.y, steps: 2))
        let padded = Box(min: box.min - 1 / scale, max: box.max + 1 / scale)
        return ownRaster(of: padded, scale: scale, margin: 0, on: projection, context: context)
    }

    /// A raster on which a blur is 3 to 6 texels wide. So a wide blur does not depend on the pose, and a pinch
    /// reuses it. `box` holds the blurred picture.
    func blurRaster(of box: Box, sigma: Double, on projection: Projection, context: PaintContext) -> Raster? {
        let stretch: Double = projection.stretch(of: box, in: Box(context.crop)).greatest.max()
        let finest: Double = RasterGrid.quantize(sigma * stretch < 1.5 ? 2 * stretch : stretch, steps: 1)
        let scale: Double = sigma > 0 ? min(RasterGrid.quantize(3 / sigma, steps: 1), finest) : finest
        // A sharp shadow needs room for the texel over which its edge fades.
        let padded: Box = sigma * scale < 1 ? box.grown(by: 1 / scale) : box
        var raster: Raster? = ownRaster(
            of: padded, scale: SIMD2(scale, scale), margin: 1, reach: 3 * sigma, on: projection, context: context)
        raster?.fadesOut = true
        return raster
    }
}
