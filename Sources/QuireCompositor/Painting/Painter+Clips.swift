/// Masks, `masksToBounds` and mirror faces.
extension Painter {
    typealias Content = (inout Painter, PaintContext) -> Void

    mutating func paintMasked(_ projected: ProjectedNode, fade: Float, context: PaintContext) {
        guard let mask = projected.node.content.effects?.value.mask else {
            return paintFiltered(projected, fade: fade, context: context)
        }
        // A surface inside the mask would have edges of its own, which the mask's would thin a second time.
        // With a shadow it has to be inside, since that is faded by itself.
        guard fade >= 1 || projected.node.content.effects?.value.shadow != nil else {
            return paintThroughSurface(projected, reason: .groupOpacity, context: context.faded(by: fade)) {
                $0.paintMasked($1, fade: 1, context: $2)
            }
        }
        guard let coverage = coverage(of: mask, over: projected, context: context) else { return }
        clip(by: coverage, isMask: true, context: context) { $0.paintFiltered(projected, fade: fade, context: $1) }
    }

    mutating func clip(
        toBoundsOf projected: ProjectedNode, outline: ProjectedRoundedRect, context: PaintContext, content: Content
    ) {
        let coverage = Quad(outline, color: PremultipliedColor(1, 1, 1, 1), in: context.crop)
        guard outline.isAligned else {
            let core: Box = projected.node.content.clipCore(on: projected.projection, crop: Box(context.crop))
            return clip(by: coverage, isMask: false, core: core, context: context, content: content)
        }
        var inner: PaintContext = context
        inner.crop = coverage.bounds
        if !inner.crop.isEmpty { content(&self, inner) }
    }

    /// Lets `content` show by the alpha of `coverage`. A mask always goes through the stencil.
    ///
    /// How a clip is drawn depends on all that it holds outside its `core`, so there the damage has no say.
    mutating func clip(by coverage: Quad, isMask: Bool, core: Box = .empty, context: PaintContext, content: Content) {
        guard !coverage.bounds.isEmpty else { return }
        var inner: PaintContext = context
        inner.crop = coverage.bounds
        inner.clipDepth = context.clipDepth + 1
        let start: Int = list.quads.count
        skippingOnly(in: core) { content(&$0, inner) }

        let cover: Int? = lastCover(of: coverage, from: start)
        if let cover, simplifies { list.quads.removeSubrange(start..<cover) }
        guard list.quads.count > start else { return }
        if !isMask, simplifies, clipWithoutStencil(to: coverage.contour, from: start) { return }

        var marker: Quad = coverage
        if core.isEmpty { marker.bounds = list.quads[start...].reduce(PixelRect.empty) { $0.union($1.bounds) } }
        marker.isOpaque = coverage.isSolid && (cover != nil || seemsOpaque(under: coverage, outside: core, from: start))
        marker.role = .beginClip
        marker.cuts = context.cuts
        list.quads.insert(marker, at: start)
        marker.role = .endClip
        list.quads.append(marker)
    }

    private mutating func skippingOnly(in box: Box, _ body: (inout Painter) -> Void) {
        let outer: Box = skippable
        skippable = outer.intersection(box)
        body(&self)
        skippable = outer
    }

    /// One quad whose alpha is the mask's. A mask of several pieces is drawn on a surface for that.
    private mutating func coverage(of mask: Placement, over projected: ProjectedNode, context: PaintContext) -> Quad? {
        var bare: PaintContext = context
        bare.tint = PremultipliedColor(1, 1, 1, 1)
        bare.cuts = 0..<0
        let start: Int = list.quads.count
        skippingOnly(in: .empty) { $0.paintTree(mask, on: projected.projection, context: bare) }
        defer { list.quads.removeSubrange(start...) }
        guard list.quads.count > start else { return nil }
        let first: Quad = list.quads[start]
        if list.quads.count == start + 1, first.role == .paint, first.cuts.isEmpty { return first }

        guard let raster = exactRaster(of: projected.node.extent.ink, on: projected.projection, context: context) else {
            return nil
        }
        let slot: TextureSlot = workshop.cachedSurface(
            of: workshop.subject(of: mask), on: raster.grid, reason: .mask, owner: projected.node.content.layer,
            context: context
        ) { $0.paintTree(mask, on: $1, context: $2) }
        return raster.quad(slot, color: bare.tint, in: context.crop)
    }

    /// The last quad from `start` on that hides all before it inside the clip.
    private func lastCover(of clip: Quad, from start: Int) -> Int? {
        var depth: Int = 0
        for index in (start..<list.quads.count).reversed() {
            switch list.quads[index].role {
            case .endClip: depth += 1
            case .beginClip: depth -= 1
            case .paint where depth == 0 && list.quads[index].isOpaque && list.quads[index].cuts.isEmpty:
                if covers(index, clip.contour, in: clip.bounds) { return index }
            default: break
            }
        }
        return nil
    }

    /// Whether opaque quads lie under some points along a clip's outline, as the faces of a reflected room do.
    /// It is only a guess, but it only decides how a seam is closed.
    private func seemsOpaque(under clip: Quad, outside core: Box, from start: Int) -> Bool {
        let polygon: ConvexPolygon = clip.contour.polygon(in: clip.bounds)
        let inside: Box = core.grown(by: NodeContent.coreMargin / 2)
        let opaque: [Int] = Array(
            (start..<list.quads.count).lazy.filter { [quads = list.quads] in
                quads[$0].isOpaque && (core.isEmpty || !inside.contains(Box(quads[$0].bounds)))
            }.prefix(32))
        return (0..<4 * polygon.count).allSatisfy { sample in
            let from: SIMD2<Double> = polygon[sample / 4]
            let to: SIMD2<Double> = polygon[(sample / 4 + 1) % polygon.count]
            let point: SIMD2<Double> = from + Double(sample % 4) / 4 * (to - from)
            return opaque.contains {
                list.quads[$0].contour.sides.values(at: point).min() > -ProjectedRoundedRect.tolerance
            }
        }
    }

    private func covers(_ index: Int, _ outline: ProjectedRoundedRect, in area: PixelRect) -> Bool {
        list.quads[index].bounds.contains(area) && list.quads[index].contour.contains(outline, in: area)
    }

    /// Nothing needs doing if no quad reaches the outline. A single one that covers it can take it for its own.
    private mutating func clipWithoutStencil(to outline: ProjectedRoundedRect, from start: Int) -> Bool {
        let interior = Interior(of: outline)
        var crossing: Int?
        for index in start..<list.quads.count {
            var reach = ConvexPolygon(Box(list.quads[index].bounds).grown(by: -0.49))
            reach.clip(to: list.quads[index].contour.outer)
            if interior.contains(reach) { continue }
            guard crossing == nil else { return false }
            crossing = index
        }
        guard let index = crossing else { return true }

        var quad: Quad = list.quads[index]
        guard quad.role == .paint, covers(index, outline, in: quad.bounds) else { return false }
        if let fill = quad.fill {
            let relation: Homography = outline.projection.map * quad.contour.projection.inverse
            let tilt: Double = abs(relation.x.z) * outline.box.size.x + abs(relation.y.z) * outline.box.size.y
            guard tilt < 1e-9 * abs(relation.w.z) else { return false }
            quad.fill?.mapping = AffineMap(relation * fill.mapping.homography)
            quad.fill?.fadesOut = false
        }
        quad.contour = outline
        list.quads[index] = quad
        return true
    }
}

extension NodeContent {
    /// More pixels than a quad can reach beyond the ink that it draws.
    fileprivate static var coreMargin: Double { 8 }

    /// A box of pixels so far inside the layer's clip that nothing in it bears on how the clip is drawn.
    func clipCore(on projection: Projection, crop: Box) -> Box {
        let inner: Box = Box(bounds).grown(by: -Corners.diagonalDepth * corners.radii.max() - borderWidth)
        guard !inner.isEmpty, ProjectedRoundedRect(inner, on: projection).isUpright else { return .empty }
        return inner.mapped(by: projection.map).intersection(crop).grown(by: -Self.coreMargin)
    }
}
