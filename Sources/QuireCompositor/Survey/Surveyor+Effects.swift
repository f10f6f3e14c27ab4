import QuireGeometry
import QuireRenderTree

/// The steps that the painter takes round a layer's content, in its order.
extension Surveyor {
    /// As far as a quad's bounds can be counted.
    private static var field: PixelRect { PixelRect.empty.grown(by: 30_000) }

    mutating func visitEffects(of projected: ProjectedNode, fade: Float, at place: Place) {
        var inner: Place = place
        if let effects = projected.node.content.effects?.value { enter(effects, of: projected, at: &inner) }
        if fade < 1 { enter(.fade, at: &inner) }
        visitContent(of: projected, at: inner)
        leave(inner, for: place)
    }

    mutating func visit(_ placement: Placement, bentBy deformation: Deformation, on parent: Projection, at place: Place)
    {
        let node: RenderNode = placement.node
        let bounds = Box(node.content.bounds)
        guard let grid = ProjectedGrid(deformation, of: placement, on: parent) else { return }
        let ink = ProjectedRoundedRect(Extent(of: placement).ink.mapped(by: parent.map).grown(by: 1), on: Projection())
        let whole = Mark(vague: ink, in: place.context.crop, role: .haze)
        whole.cuts = painter.cuts(in: place.context)
        let sheet: Int = add(whole, at: place, isOwned: false)
        let scale: Double = min(max(grid.stretch, 1), 4096 / bounds.size.max())
        let showsThrough: Bool = deformation.back == nil && node.content.isDoubleSided
        for (side, isFront) in [(node.unbent, true), (deformation.back, false)] {
            let bend = Bend(
                sheet: sheet, grid: grid, bounds: bounds, scale: scale, isFront: isFront, showsThrough: showsThrough)
            guard let side, let plane = Projection(bend.toPixels) else { continue }
            var inner: Place = place
            inner.context = PaintContext(crop: bounds.mapped(by: plane.map).pixels(in: Self.field))
            inner.context.mirrorDepth = place.context.mirrorDepth
            enter(.bent(bend), at: &inner)
            if let enclosure = inner.enclosure { bentSides[sheet, default: []].append(enclosure) }
            visit(PlacementList([side]), on: plane, at: inner)
            leave(inner, for: place)
        }
    }

    private mutating func enter(_ effects: Effects, of projected: ProjectedNode, at place: inout Place) {
        let content: NodeContent = projected.node.content
        let ink: Box = Extent(unmasked: content).ink
        let crop: PixelRect = place.context.crop
        let stretch: Double = projected.projection.stretch(of: ink, in: Box(crop)).greatest.max()
        func pixels(_ length: Double) -> Int { length * stretch < 8192 ? Int(length * stretch) + 2 : 8192 }

        let mask: Enclosure? = effects.mask.flatMap { visit(mask: $0, on: projected.projection, at: place) }
        if !effects.backgroundFilters.isEmpty, let outline = painter.innerOutline(of: projected, context: place.context)
        {
            var masked: Place = place
            if let mask { enter(.mask(mask), at: &masked) }
            let mark: Int = add(Mark(vague: outline, in: crop, role: .backdrop), at: masked)
            leave(masked, for: place)
            // The blur is made on a coarse grid, which carries it further than its three sigmas.
            let reach: Double = effects.backgroundFilters.reduce(0) { $0 + 5 * $1.sigma }
            if reach > 0 { backdrops.append((mark, pixels(reach))) }
        }
        if effects.blendMode.isUnbounded || effects.fillsClearPixels, !ink.isEmpty {
            // These act all over the rectangle round the picture, which any layer in it may be holding open.
            let rectangle = ProjectedRoundedRect(ink, on: projected.projection)
            place.whole = add(Mark(vague: rectangle, in: crop, role: .haze), at: place)
        }
        if effects.blendMode != .normal {
            place.enclosure?.noteBlend()
            enter(effects.blendMode == .destinationOut ? .erase : .mix, at: &place)
        }
        if let mask { enter(.mask(mask), at: &place) }
        if case let matrices = effects.filters.compactMap({ ColorMatrix($0) }), !matrices.isEmpty {
            let keepsAlpha: Bool = matrices.allSatisfy { $0.matrix.transposed.w == SIMD4(0, 0, 0, 1) && $0.bias.w == 0 }
            enter(keepsAlpha ? .recolor : .mix, at: &place)
        }
        if !effects.filters.isEmpty || effects.rasterizationScale != nil {
            let reach: Int = pixels(4 / 3 * effects.blurReach + (effects.rasterizationScale.map { 2 / $0 } ?? 0))
            keepPlace(ink.mapped(by: projected.projection.map).grown(by: Double(reach)), at: place)
            liftCuts(at: &place)
            enter(.spread(reach), at: &place)
            place.context.crop = crop.grown(by: reach).intersection(Self.field)
        }
        if let shadow = effects.shadow, !content.clipsToBounds {
            enter(shadow, reach: pixels(3.5 * shadow.sigma), of: projected, at: &place)
        }
    }

    private mutating func enter(_ shadow: Shadow, reach: Int, of projected: ProjectedNode, at place: inout Place) {
        let node: RenderNode = projected.node
        let map: Homography = projected.projection.map
        let crop: PixelRect = place.context.crop
        if let silhouette = (shadow.path?.boundingBox ?? painter.solidOutline(of: node)?.rect).map(Box.init) {
            guard !silhouette.isEmpty else { return }
            let outline = ProjectedRoundedRect(shadow.reach(of: silhouette), on: projected.projection)
            let haze = Mark(vague: outline, in: crop, role: .haze)
            haze.cuts = painter.cuts(in: place.context)
            add(haze, at: place)
            return
        }
        let cast: Homography = projected.projection.inverse * Homography(translation: shadow.offset) * map
        keepPlace(Extent(unmasked: node.content).ink.mapped(by: map), at: place)
        liftCuts(at: &place)
        enter(.shadow(cast, reach: reach), at: &place)
        let casters: Box = cast.inverse.map { Box(crop.grown(by: reach)).mapped(by: $0) } ?? .empty
        place.context.crop = crop.union(casters.pixels(in: Self.field))
    }

    /// Makes the cuts act on a picture as a whole, and not on the marks that it is made of.
    private func liftCuts(at place: inout Place) {
        guard !place.context.cuts.isEmpty else { return }
        let piece = Mark(solid: ProjectedRoundedRect(Self.field), in: Self.field)
        piece.cuts = painter.cuts(in: place.context)
        enter(.cut(piece), at: &place)
        place.context.cuts = 0..<0
    }

    /// Says that something may be drawn in a box of pixels, away from the marks that cause it.
    private mutating func keepPlace(_ box: Box, at place: Place) {
        guard !box.isEmpty else { return }
        let outline = ProjectedRoundedRect(box, on: Projection())
        add(Mark(vague: outline, in: place.context.crop, role: .haze), at: place, isOwned: false)
    }

    /// Returns what holds its marks.
    private mutating func visit(mask: Placement, on plane: Projection, at place: Place) -> Enclosure? {
        var inner: Place = place
        inner.context.tint = .white
        inner.context.cuts = 0..<0
        inner.whole = nil
        enter(.stencil, at: &inner)
        visit(PlacementList([mask]), on: plane, at: inner)
        leave(inner, for: place)
        return inner.enclosure
    }
}
