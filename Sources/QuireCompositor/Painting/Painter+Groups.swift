/// The steps that treat a subtree as one picture.
extension Painter {
    typealias Steps = (inout Painter, Posed, PaintContext) -> Void

    mutating func paintBlended(_ posed: Posed, mode: BlendMode, fade: Float, context: PaintContext) {
        guard mode != .normal else { return paintMasked(posed, fade: fade, context: context) }
        let start: Int = list.quads.count
        // A leaf is often one quad, such as a particle, which can take the blend mode itself.
        if simplifies, posed.node.look.children.isEmpty { paintMasked(posed, fade: fade, context: context) }
        if list.quads.count != start + 1 || list.quads[start].role != .paint {
            list.quads.removeSubrange(start...)
            paintThroughSurface(posed, reason: .blendMode, context: context.faded(by: fade)) {
                $0.paintMasked($1, fade: 1, context: $2)
            }
        }
        guard list.quads.count > start else { return }
        list.quads[start].role = .blend(mode)
        list.quads[start].isOpaque = false
    }

    mutating func paintFiltered(_ posed: Posed, fade: Float, context: PaintContext) {
        guard let filters = posed.node.look.effects?.value.filters, !filters.isEmpty else {
            return paintRasterized(posed, fade: fade, context: context)
        }
        let sigmas: [Double] = filters.map {
            guard case .gaussianBlur(let sigma) = $0 else { return 0 }
            return max(sigma, 0)
        }
        let sigma: Double = sigmas.reduce(0, hypot)
        let ink: Box = Extent(unmasked: posed.node.look).ink
        guard
            let raster = sigma > 0
                ? blurRaster(of: ink, sigma: sigma, on: posed.projection, context: context)
                : exactRaster(of: ink, on: posed.projection, context: context)
        else { return }
        let key: TextureKey = .surface(
            workshop.subject(of: posed.node), .filter, raster.grid, isMoving: context.isMoving)
        let slot: TextureSlot = workshop.cached(key, owner: posed.node.look.layer) { [workshop] in
            var texture: Texture = workshop.surface(
                on: raster.grid, reason: .filter, context: context, isBlurred: sigma > 0
            ) {
                $0.paintRasterized(posed.on($1), fade: 1, context: $2)
            }
            for (filter, sigma) in zip(filters, sigmas) {
                if let matrix = ColorMatrix(filter) { texture = workshop.recolor(texture, by: matrix) }
                if sigma > 0 {
                    texture = workshop.blur(texture, sigma: sigma * raster.grid.scale, isShadow: false)
                }
            }
            return TextureSlot(texture: texture)
        }
        add(raster.quad(slot, color: context.tint * fade, in: context.crop), context: context)
    }

    private mutating func paintRasterized(_ posed: Posed, fade: Float, context: PaintContext) {
        guard let scale = posed.node.look.effects?.value.rasterizationScale, scale > 0 else {
            return paintShadowed(posed, fade: fade, context: context)
        }
        let ink: Box = Extent(unmasked: posed.node.look).ink
        guard
            var raster = ownRaster(
                of: ink, scale: SIMD2(scale, scale), margin: 0, on: posed.projection, context: context)
        else { return }
        raster.contour = Contour(raster.contour.box, smoothEdges: posed.node.look.smoothEdges, on: posed.projection)
        let slot: TextureSlot = workshop.cachedSurface(
            of: workshop.subject(of: posed.node), on: raster.grid, reason: .rasterization, owner: posed.node.look.layer,
            context: context.still
        ) { $0.paintShadowed(posed.on($1), fade: 1, context: $2) }
        add(raster.quad(slot, color: context.tint * fade, in: context.crop), context: context)
    }

    /// Hands the opacity down to the pieces where they do not overlap, and otherwise fades a surface.
    mutating func paintFaded(_ posed: Posed, fade: Float, context: PaintContext) {
        guard fade < 1, piecesMayOverlap(in: posed) else {
            return paintContent(posed, fade: fade, context: context)
        }
        paintThroughSurface(
            posed, reason: .groupOpacity, ink: Extent(contentOf: posed.node.look).ink, context: context.faded(by: fade)
        ) {
            $0.paintContent($1, fade: 1, context: $2)
        }
    }

    /// The surface has the target's own pixels. It is cached without tint or opacity, so a fade is one quad a frame.
    mutating func paintThroughSurface(
        _ posed: Posed, reason: SurfaceReason, ink: Box? = nil, context: PaintContext, steps: Steps
    ) {
        let ink: Box = ink ?? posed.node.extent.ink
        guard let raster = exactRaster(of: ink, on: posed.projection, context: context) else { return }
        let slot: TextureSlot = workshop.cachedSurface(
            of: workshop.subject(of: posed.node), on: raster.grid, reason: reason, owner: posed.node.look.layer,
            context: context
        ) { steps(&$0, posed.on($1), $2) }
        add(raster.quad(slot, color: context.tint, in: context.crop), context: context)
    }

    private func piecesMayOverlap(in posed: Posed) -> Bool {
        let look: RenderNode.Look = posed.node.look
        let ownCount: Int = (look.background.w > 0 ? 1 : 0) + (look.hasBorder ? 1 : 0) + look.paints.count
        guard !look.isMirror, ownCount + look.children.count <= 16 else { return true }
        guard !look.children.isEmpty else { return ownCount > 1 }
        guard simplifies, ownCount == 0 else { return true }

        var taken: [Box] = []
        for child in look.children {
            // A faded layer's shadow shows through it, which is not so when its parent fades.
            guard !child.node.look.preservesDepth, child.node.look.effects == nil else { return true }
            let box: Box = Extent(of: child, context: look.childTransform).ink.mapped(by: posed.projection.map)
            guard !taken.contains(where: box.grown(by: 1).intersects) else { return true }
            taken.append(box)
        }
        return false
    }
}
