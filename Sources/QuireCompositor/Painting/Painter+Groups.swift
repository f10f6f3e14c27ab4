/// The steps that treat a subtree as one picture.
extension Painter {
    typealias Steps = (inout Painter, ProjectedNode, PaintContext) -> Void

    mutating func paintBlended(_ projected: ProjectedNode, mode: BlendMode, fade: Float, context: PaintContext) {
        guard mode != .normal else { return paintMasked(projected, fade: fade, context: context) }
        let start: Int = list.quads.count
        // A leaf is often one quad, such as a particle, which can take the blend mode itself.
        if simplifies, projected.node.content.children.isEmpty { paintMasked(projected, fade: fade, context: context) }
        if list.quads.count != start + 1 || list.quads[start].role != .paint {
            list.quads.removeSubrange(start...)
            paintThroughSurface(projected, reason: .blendMode, context: context.faded(by: fade)) {
                $0.paintMasked($1, fade: 1, context: $2)
            }
        }
        guard list.quads.count > start else { return }
        list.quads[start].role = .blend(mode)
        list.quads[start].isOpaque = false
    }

    mutating func paintFiltered(_ projected: ProjectedNode, fade: Float, context: PaintContext) {
        guard let filters = projected.node.content.effects?.value.filters, !filters.isEmpty else {
            return paintRasterized(projected, fade: fade, context: context)
        }
        let sigmas: [Double] = filters.map {
            guard case .gaussianBlur(let sigma) = $0 else { return 0 }
            return max(sigma, 0)
        }
        let sigma: Double = sigmas.reduce(0, hypot)
        let ink: Box = Extent(unmasked: projected.node.content).ink
        guard
            let raster = sigma > 0
                ? blurRaster(of: ink, sigma: sigma, on: projected.projection, context: context)
                : exactRaster(of: ink, on: projected.projection, context: context)
        else { return }
        let key: TextureKey = .surface(
            workshop.subject(of: projected.node), .filter, raster.grid, isMoving: context.isMoving)
        let slot: TextureSlot = workshop.cached(key, owner: projected.node.content.layer) { [workshop] in
            var texture: Texture = workshop.surface(
                on: raster.grid, reason: .filter, context: context, isBlurred: sigma > 0
            ) {
                $0.paintRasterized(projected.on($1), fade: 1, context: $2)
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

    private mutating func paintRasterized(_ projected: ProjectedNode, fade: Float, context: PaintContext) {
        guard let scale = projected.node.content.effects?.value.rasterizationScale, scale > 0 else {
            return paintShadowed(projected, fade: fade, context: context)
        }
        let ink: Box = Extent(unmasked: projected.node.content).ink
        guard
            var raster = ownRaster(
                of: ink, scale: SIMD2(scale, scale), margin: 0, on: projected.projection, context: context)
        else { return }
        raster.contour = ProjectedRoundedRect(
            raster.contour.box, smoothEdges: projected.node.content.smoothEdges, on: projected.projection)
        let slot: TextureSlot = workshop.cachedSurface(
            of: workshop.subject(of: projected.node), on: raster.grid, reason: .rasterization,
            owner: projected.node.content.layer,
            context: context.still
        ) { $0.paintShadowed(projected.on($1), fade: 1, context: $2) }
        add(raster.quad(slot, color: context.tint * fade, in: context.crop), context: context)
    }

    /// Hands the opacity down to the pieces where they do not overlap, and otherwise fades a surface.
    mutating func paintFaded(_ projected: ProjectedNode, fade: Float, context: PaintContext) {
        guard fade < 1, piecesMayOverlap(in: projected) else {
            return paintContent(projected, fade: fade, context: context)
        }
        paintThroughSurface(
            projected, reason: .groupOpacity, ink: Extent(contentOf: projected.node.content).ink,
            context: context.faded(by: fade)
        ) {
            $0.paintContent($1, fade: 1, context: $2)
        }
    }

    /// The surface has the target's own pixels. It is cached without tint or opacity, so a fade is one quad a frame.
    mutating func paintThroughSurface(
        _ projected: ProjectedNode, reason: SurfaceReason, ink: Box? = nil, context: PaintContext, steps: Steps
    ) {
        let ink: Box = ink ?? projected.node.extent.ink
        guard let raster = exactRaster(of: ink, on: projected.projection, context: context) else { return }
        let slot: TextureSlot = workshop.cachedSurface(
            of: workshop.subject(of: projected.node), on: raster.grid, reason: reason,
            owner: projected.node.content.layer,
            context: context
        ) { steps(&$0, projected.on($1), $2) }
        add(raster.quad(slot, color: context.tint, in: context.crop), context: context)
    }

    private func piecesMayOverlap(in projected: ProjectedNode) -> Bool {
        let content: NodeContent = projected.node.content
        let ownCount: Int = (content.background.w > 0 ? 1 : 0) + (content.hasBorder ? 1 : 0) + content.paints.count
        guard !content.isMirror, ownCount + content.children.count <= 16 else { return true }
        guard !content.children.isEmpty else { return ownCount > 1 }
        guard simplifies, ownCount == 0 else { return true }

        var taken: [Box] = []
        for child in content.children {
            // A faded layer's shadow shows through it, which is not so when its parent fades.
            guard !child.node.content.preservesDepth, child.node.content.effects == nil else { return true }
            let box: Box = Extent(of: child, context: content.childTransform).ink.mapped(by: projected.projection.map)
            guard !taken.contains(where: box.grown(by: 1).intersects) else { return true }
            taken.append(box)
        }
        return false
    }
}
