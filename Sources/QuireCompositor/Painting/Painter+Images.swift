import QuireGeometry
import QuireRenderTree

/// Images.
extension Painter {
    @inline(__always) mutating func paint(
        _ paint: ImagePaint, edges: Edges, on projection: Projection, context: PaintContext
    ) {
        let destination = Box(paint.destination)
        guard !destination.isEmpty else { return }
        guard max(paint.image.width, paint.image.height) <= frame.longestSide else {
            return paintInTiles(paint, edges: edges, on: projection, context: context)
        }
        let quad = Quad(
            ProjectedRoundedRect(destination, smoothEdges: edges, on: projection), color: context.tint, in: context.crop
        )
        guard !quad.bounds.isEmpty else { return }
        var sampling: ImageSampling = paint.sampling
        if context.isCoarse, !paint.image.isOpaque { sampling.minification = .trilinear }
        if sampling.minification == .trilinear {
            // Where the image is nowhere shrunk, the cheaper filter reads the same texels.
            let pixels: SIMD2<Double> = projection.stretch(of: destination, in: Box(context.crop)).least
            if pixels.x >= abs(paint.mapping.x.x), pixels.y >= abs(paint.mapping.y.y) {
                sampling.minification = .linear
            }
        }
        list.segment.add(quad, showing: paint, sampling: sampling, cutBy: cuts(in: context))
    }

    /// For an image that is longer than a texture can be. Only the tiles that show are uploaded.
    private mutating func paintInTiles(
        _ paint: ImagePaint, edges: Edges, on projection: Projection, context: PaintContext
    ) {
        guard let toLayer = paint.mapping.homography.inverse else { return }
        let whole = PixelRect(width: paint.image.width, height: paint.image.height)
        let side: Int = min(frame.longestSide / 2, 4096)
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
                guard !box.isEmpty else { continue }
                let outline = ProjectedRoundedRect(
                    box, smoothEdges: edges.intersection(box.sides(on: paint)), on: projection)
                let part: PixelRect = PixelRect(x: x, y: y, width: side, height: side).grown(by: 16).intersection(whole)
                let fill = Fill(paint, sampling: paint.sampling, part: part)
                if list.segment.isFull { list.endSegment() }
                add(FilledQuad(outline, fill: fill, color: context.tint, in: context.crop), context: context)
            }
        }
    }
}

extension ImagePaint {
    /// Mipmaps have no part in magnifying.
    @inline(__always) var sampling: ImageSampling {
        ImageSampling(minification: minification, magnification: magnification == .nearest ? .nearest : .linear)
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
