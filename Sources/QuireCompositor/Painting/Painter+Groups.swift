import QuireGeometry
import QuireRenderTree

/// The steps that treat a subtree as one picture.
extension Painter {
    typealias Steps = (inout Painter, ProjectedNode, PaintContext) -> Void

    mutating func paintFiltered(_ projected: ProjectedNode, fade: Float, context: PaintContext) {
        guard let filters = projected.node.content.effects?.value.filters, !filters.isEmpty else {
            return paintRasterized(projected, fade: fade, context: context)
        }
        let sigma: Double = filters.reduce(0) { hypot($0, $1.sigma) }
        if simplifies, filters.allSatisfy({ $0.sigma > 0 }), projected.node.content.isOnlyBackground {
            return paintBlurredBackground(of: projected, sigma: sigma, context: context.faded(by: fade))
        }
        let ink: Box = Extent(unmasked: projected.node.content).ink
        guard
            let raster = sigma > 0
                ? blurRaster(
                    of: ink, sigma: sigma, isNested: context.isCoarse || projected.node.extent.nestedShadows > 0,
                    on: projected.projection,
                    context: context)
                : Raster(exactlyOver: ink, on: projected.projection, in: context.crop)
        else { return }
        let layer: Serial = projected.node.content.layer
        let key: TextureKey = .surface(
            subject(of: projected.node, context: context), .filter, raster.grid, context.movement)
        let steps: [Surface.Filter] = filters.compactMap { filter in
            filter.sigma > 0
                ? .blur(variance: raster.variance(ofBlur: filter.sigma)) : ColorMatrix(filter).map { .recolor($0) }
        }
        let filtered: Surface = surface(
            key, on: raster.grid, reason: .filter, owner: layer, filters: steps, context: context
        ) {
            $0.paintRasterized(projected.on($1), fade: 1, context: $2)
        }
        let picture: Content = {
            $0.add(raster.quad(.surface(filtered), owner: layer, color: $1.tint * fade, in: $1.crop), context: $1)
        }
        guard projected.node.content.effects?.value.fillsClearPixels == true else { return picture(&self, context) }
        // The raster reaches past the picture's rectangle, and has been filled there too.
        clip(
            to: ProjectedRoundedRect(ink, on: projected.projection), of: projected.node, context: context,
            content: picture)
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
        raster.outline = ProjectedRoundedRect(
            raster.outline.box, smoothEdges: projected.node.content.smoothEdges, on: projected.projection)
        let layer: Serial = projected.node.content.layer
        let picture: Surface = surface(
            of: subject(of: projected.node, context: context), on: raster.grid, reason: .rasterization, owner: layer,
            context: context.still
        ) { $0.paintShadowed(projected.on($1), fade: 1, context: $2) }
        add(
            raster.quad(.surface(picture), owner: layer, color: context.tint * fade, in: context.crop), context: context
        )
    }

    /// Hands the opacity down to the pieces where they do not overlap, and otherwise fades a surface.
    @inline(__always) mutating func paintFaded(_ projected: ProjectedNode, fade: Float, context: PaintContext) {
        guard fade < 1, piecesMayOverlap(in: projected, context: context) else {
            return paintContent(projected, fade: fade, context: context)
        }
        paintThroughSurface(
            projected, reason: .groupOpacity, ink: Extent(contentOf: projected.node.content).ink,
            context: context.faded(by: fade)
        ) {
            $0.paintContent($1, fade: 1, context: $2)
        }
    }

    mutating func paintThroughSurface(
        _ projected: ProjectedNode, reason: SurfaceReason, ink: Box? = nil, context: PaintContext, steps: Steps
    ) {
        let ink: Box = ink ?? projected.node.extent.ink
        let quad: FilledQuad? =
            (reason == .groupOpacity ? quad(ofSlidingGroup: projected, ink: ink, context: context, steps: steps) : nil)
            ?? surfaceQuad(of: projected, reason: reason, ink: ink, context: context, steps: steps)
        if let quad { add(quad, context: context) }
    }

    /// A group that only slides keeps its surfaces. Nil for any other.
    private mutating func quad(ofSlidingGroup projected: ProjectedNode, ink: Box, context: PaintContext, steps: Steps)
        -> FilledQuad?
    {
        let node: RenderNode = projected.node
        guard context.movement == .sliding, !context.isCoarse, !node.content.isChanging, !node.extent.holdsMirror,
            let raster = slidingRaster(of: ink, on: projected.projection, context: context)
        else { return nil }
        // An opacity that stays as it is goes into the surface, which spares a product at every pixel of every frame.
        let isSteady: Bool = !context.isFading && context.tint == PremultipliedColor(repeating: context.tint.w)
        let opacity: Float = isSteady ? min(context.tint.w, 1) : 1
        let picture: Surface = surface(
            of: .faded(node.serial, opacity: opacity), on: raster.grid, reason: .groupOpacity,
            owner: node.content.layer,
            context: context.still
        ) { painter, projection, inner in
            steps(&painter, projected.on(projection), inner)
            let eraser = FilledQuad(ProjectedRoundedRect(inner.crop), color: .white * (1 - opacity), in: inner.crop)
            painter.list.segment.add(eraser, cutBy: [], blending: .destinationOut)
        }
        return raster.quad(
            .surface(picture), owner: node.content.layer, color: isSteady ? .white : context.tint, in: context.crop)
    }

    /// The surface has the target's own pixels. It is kept without tint or opacity, so a fade is one quad a frame.
    mutating func surfaceQuad(
        of projected: ProjectedNode, reason: SurfaceReason, ink: Box? = nil, context: PaintContext, steps: Steps
    ) -> FilledQuad? {
        let ink: Box = ink ?? projected.node.extent.ink
        guard let raster = Raster(exactlyOver: ink, on: projected.projection, in: context.crop) else { return nil }
        let layer: Serial = projected.node.content.layer
        let picture: Surface = surface(
            of: subject(of: projected.node, context: context), on: raster.grid, reason: reason, owner: layer,
            context: context
        ) { steps(&$0, projected.on($1), $2) }
        return raster.quad(.surface(picture), owner: layer, color: context.tint, in: context.crop)
    }

    private func piecesMayOverlap(in projected: ProjectedNode, context: PaintContext) -> Bool {
        let content: NodeContent = projected.node.content
        let ownCount: Int = (content.background.w > 0 ? 1 : 0) + (content.hasBorder ? 1 : 0) + content.paints.count
        guard !content.isMirror, ownCount + content.children.count <= 16 else { return true }
        guard ownCount <= 1 else { return true }

        var taken: [Box] = []
        for child in content.children {
            let ink: Box = Extent(of: child, context: content.children.transform).ink
            let box: Box = ink.mapped(by: projected.projection.map)
            // One that cannot show is no reason for a surface.
            guard context.shows(box), !content.clipsToBounds || ink.intersects(Box(content.bounds)) else { continue }
            // A faded layer's shadow shows through it, which is not so when its parent fades.
            guard simplifies, ownCount == 0, !child.node.content.preservesDepth, child.node.content.effects == nil
            else { return true }
            guard !taken.contains(where: box.grown(by: 1).intersects) else { return true }
            taken.append(box)
        }
        return false
    }
}

extension NodeContent {
    fileprivate var isOnlyBackground: Bool {
        paints.isEmpty && children.isEmpty && !hasBorder && !isMirror && !Box(bounds).isEmpty
            && effects?.value.shadow == nil && effects?.value.rasterizationScale == nil
    }
}
