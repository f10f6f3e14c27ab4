/// Images.
extension Painter {
    mutating func paint(_ paint: ImagePaint, edges: Edges, on projection: Projection, context: PaintContext) {
        let destination = Box(paint.destination)
        guard !destination.isEmpty else { return }
        guard max(paint.image.width, paint.image.height) <= workshop.largestTextureSide else {
            return paintInTiles(paint, edges: edges, on: projection, context: context)
        }
        let contour = ProjectedRoundedRect(destination, smoothEdges: edges, on: projection)
        let bounds: PixelRect = contour.pixels(in: context.crop)
        guard !bounds.isEmpty else { return }
        var fill: Fill = fill(with: paint, isCoarse: context.isCoarse)
        if fill.minification == .trilinear {
            // Where the image is nowhere shrunk, the cheaper filter reads the same texels.
            let pixels: SIMD2<Double> = projection.stretch(of: destination, in: Box(context.crop)).least
            if pixels.x >= abs(fill.mapping.x.x), pixels.y >= abs(fill.mapping.y.y) { fill.minification = .linear }
        }
        add(Quad(contour, fill: fill, color: context.tint, bounds: bounds), context: context)
    }

    func fill(with paint: ImagePaint, isCoarse: Bool) -> Fill {
        let minification: Sampling = isCoarse && !paint.image.isOpaque ? .trilinear : paint.minification
        return Fill(
            mapping: paint.mapping, slot: workshop.slot(for: paint.image, isMipmapped: minification == .trilinear),
            minification: minification, magnification: paint.magnifyingFilter)
    }

    /// For an image that is longer than the driver's largest texture. Only the tiles that show are uploaded.
    private mutating func paintInTiles(
        _ paint: ImagePaint, edges: Edges, on projection: Projection, context: PaintContext
    ) {
        guard let toLayer = paint.mapping.homography.inverse else { return }
        let whole = PixelRect(width: paint.image.width, height: paint.image.height)
        let side: Int = min(workshop.largestTextureSide / 2, 4096)
        for y in stride(from: 0, to: whole.maxY, by: side) {
            for x in stride(from: 0, to: whole.maxX, by: side) {
                // The outer tiles reach on, since edge pixels repeat.
                let far: Double = 1e9
                let cell = Box(
                    min: SIMD2(x == 0 ? -far : Double(x), y == 0 ? -far : Double(y)),
                    max: SIMD2(
                        x + side >= whole.maxX ? far : Double(x + side), y + side >= whole.maxY ? far : Double(y + side)
                    ))
                let box: Box = cell.mapped(by: toLayer).intersection(Box(paint.destination))
                let contour = ProjectedRoundedRect(
                    box, smoothEdges: edges.intersection(box.sides(on: paint)), on: projection)
                guard !box.isEmpty, !contour.pixels(in: context.crop).isEmpty else { continue }
                let part: PixelRect = PixelRect(x: x, y: y, width: side, height: side).grown(by: 16).intersection(whole)
                var fill = Fill(
                    mapping: paint.mapping,
                    slot: workshop.slot(for: paint.image, part: part, isMipmapped: paint.minification == .trilinear),
                    minification: paint.minification,
                    magnification: paint.magnifyingFilter)
                fill.mapping.origin -= Box(part).min
                add(Quad(contour, fill: fill, color: context.tint, in: context.crop), context: context)
            }
        }
    }
}

extension ImagePaint {
    /// Mipmaps have no part in magnifying.
    fileprivate var magnifyingFilter: Sampling { magnification == .nearest ? .nearest : .linear }

    /// From the node's coordinates to the image's pixels.
    var mapping: AffineMap {
        let pixels: SIMD2<Double> = SIMD2(Double(image.width), Double(image.height))
        let area = Box(destination)
        let start: SIMD2<Double> = SIMD2(Double(source.origin.x), Double(source.origin.y)) * pixels
        var scale: SIMD2<Double> = SIMD2(Double(source.size.width), Double(source.size.height)) * pixels / area.size
        if isFlipped { scale.y = -scale.y }
        return AffineMap(
            scale: scale, translation: start - scale * SIMD2(area.min.x, isFlipped ? area.max.y : area.min.y))
    }
}

extension Box {
    /// The sides that a tile shares with the whole image. The others are hard, so that tiles meet with no seam.
    fileprivate func sides(on paint: ImagePaint) -> Edges {
        let whole = Box(paint.destination)
        let shared: [(Bool, Edges)] = [
            (min.x == whole.min.x, .minX), (max.x == whole.max.x, .maxX), (min.y == whole.min.y, .minY),
            (max.y == whole.max.y, .maxY),
        ]
        return Edges(shared.filter(\.0).map(\.1))
    }
}
