/// Textures that are drawn offscreen.
extension Workshop {
    /// Paints on the projection that it is given.
    typealias Artwork = (inout Painter, Projection, PaintContext) -> Void

    /// `context` is that of the place where the surface will be used.
    func surface(
        on grid: RasterGrid, reason: SurfaceReason, context: PaintContext, isBlurred: Bool = false, artwork: Artwork
    ) -> Texture {
        var painter = Painter(workshop: self, damage: [])
        var inner = PaintContext(crop: grid.size.rect)
        inner.isMoving = context.isMoving
        inner.isCoarse = isBlurred
        inner.mirrorDepth = context.mirrorDepth
        if let projection = Projection(grid.map) { artwork(&painter, projection, inner) }
        let texture: Texture = cache.store.allocate(grid.size)
        let list: DisplayList = painter.finish()
        encode(list, to: .surface(texture, reason: reason), areas: [grid.size.rect], isSparse: list.quads.count <= 4)
        plan.statistics.surfaces += 1
        return texture
    }

    func cachedSurface(
        of subject: Subject, on grid: RasterGrid, reason: SurfaceReason, owner: Serial, context: PaintContext,
        artwork: Artwork
    ) -> TextureSlot {
        cached(.surface(subject, reason, grid, isMoving: context.isMoving), owner: owner) {
            TextureSlot(texture: surface(on: grid, reason: reason, context: context, artwork: artwork))
        }
    }

    /// Uses `source` up. `sigma` is in texels.
    func blur(_ source: Texture, sigma: SIMD2<Double>, isShadow: Bool) -> Texture {
        // Drawing on the grid adds the variance of a box, 1/12, and reading between texels that of a tent, 1/6.
        // A narrower blur is on a grid as fine as the screen, where that much is the antialiasing that it should have.
        let variance: SIMD2<Double> = sigma * sigma - (sigma.min() > 2.9 ? 0.25 : 0)
        return [true, false].reduce(source) { (source: Texture, isHorizontal: Bool) -> Texture in
            plan.statistics.blurPasses += 1
            let kernel = BlurKernel(variance: isHorizontal ? variance.x : variance.y)
            return process(source) {
                .blur(
                    BlurPass(source: source, target: $0, isHorizontal: isHorizontal, isShadow: isShadow, kernel: kernel)
                )
            }
        }
    }

    /// Uses `source` up.
    func recolor(_ source: Texture, by matrix: ColorMatrix) -> Texture {
        process(source) { .recolor(source: source, target: $0, matrix) }
    }

    private func process(_ source: Texture, pass: (Texture) -> Pass) -> Texture {
        let target: Texture = cache.store.allocate(source.size)
        plan.passes.append(pass(target))
        plan.statistics.draws += 1
        plan.statistics.pixels += target.size.rect.area
        cache.store.free(TextureSlot(texture: source))
        return target
    }
}
