/// Shadows: a silhouette drawn small, blurred once, and kept.
extension Painter {
    /// A faded layer's shadow is faded by itself, and shows through the layer, as on Apple's platforms.
    mutating func paintShadowed(_ projected: ProjectedNode, fade: Float, context: PaintContext) {
        if let shadow = projected.node.content.effects?.value.shadow, !projected.node.content.clipsToBounds {
            paint(shadow, of: projected, context: context.faded(by: fade))
        }
        paintFaded(projected, fade: fade, context: context)
    }

    /// `plane` is the silhouette's.
    mutating func paint(
        _ shadow: Shadow, of whole: Silhouette, on plane: Homography, owner: Serial, context: PaintContext
    ) {
        guard let projection = Projection(Homography(translation: shadow.offset) * plane) else { return }
        let color: PremultipliedColor = context.tint * shadow.color.premultiplied
        if shadow.sigma == 0, case .roundedRect(_, let corners) = whole.subject {
            let contour = ProjectedRoundedRect(whole.box, corners: corners, on: projection)
            return add(Quad(contour, color: color, in: context.crop), context: context)
        }
        guard
            var raster = blurRaster(
                of: whole.box.grown(by: 3 * shadow.sigma), sigma: shadow.sigma, on: projection, context: context)
        else { return }
        var silhouette: Silhouette = whole
        var grid: RasterGrid = raster.grid
        var gap: SIMD2<UInt16> = SIMD2(0, 0)
        if simplifies, let short = whole.shortened(forSigma: shadow.sigma, scale: grid.scale) {
            (silhouette, gap) = short
            grid = RasterGrid(covering: silhouette.box.grown(by: 3 * shadow.sigma), scale: grid.scale, margin: 2)
        }
        let key: TextureKey = .shadow(silhouette.subject, sigma: shadow.sigma, grid)
        let slot: TextureSlot = workshop.cached(key, owner: owner) {
            let sharp: Texture = workshop.surface(
                on: grid, reason: .shadow, context: context.still, isBlurred: true, artwork: silhouette.artwork)
            return TextureSlot(texture: workshop.blur(sharp, sigma: shadow.sigma * grid.scale, isShadow: true))
        }
        if shadow.sigma * raster.grid.scale.x >= 1 {
            // A faint shadow is under half a level sooner: the Gaussian's tail at z is about exp(-z² / 2) / 6.8.
            let reach: Double = shadow.sigma * (2 * log(max(75 * Double(color.w), 2))).squareRoot()
            raster.contour = ProjectedRoundedRect(
                whole.box.grown(by: reach).intersection(raster.contour.box), smoothEdges: [], on: projection)
        }
        let fill = Fill(mapping: AffineMap(grid.map), slot: slot, kind: .shadow, gap: gap, fadesOut: true)
        let quad = Quad(raster.contour, fill: fill, color: color, in: context.crop)
        add(simplifies ? shrunken(quad, sigma: shadow.sigma, key: key, owner: owner) ?? quad : quad, context: context)
    }

    private mutating func paint(_ shadow: Shadow, of projected: ProjectedNode, context: PaintContext) {
        var plane: Homography = projected.projection.map
        let owner: Serial = projected.node.content.layer
        let silhouette: Silhouette
        if let (rect, corners) = shadow.path.map(\.roundedRect) ?? solidOutline(of: projected.node) {
            silhouette = .roundedRect(size: Box(rect).size, corners: corners)
            plane = Homography(translation: Box(rect).min) * plane
        } else if let path = shadow.path {
            silhouette = Silhouette(subject: .path(path), box: Box(path.boundingBox)) {
                let shape = Shape(path: path, style: .fill(.winding))
                $0.paint(shape, color: PremultipliedColor(1, 1, 1, 1), on: $1, owner: owner, context: $2)
            }
        } else {
            let box: Box = Extent(contentOf: projected.node.content).ink
            silhouette = Silhouette(subject: workshop.subject(of: projected.node), box: box) {
                $0.paintContent(projected.on($1), fade: 1, context: $2)
            }
        }
        paint(shadow, of: silhouette, on: plane, owner: owner, context: context)
    }

    /// The layer's own outline, if that is the silhouette whatever else the layer holds.
    private func solidOutline(of node: RenderNode) -> (rect: CGRect, corners: Corners)? {
        let bounds = Box(node.content.bounds)
        guard node.content.background.w >= 1, !bounds.isEmpty else { return nil }
        var content: Box = Extent(of: node.content.children, context: node.content.childTransform).ink
        for paint in node.content.paints {
            if case .gradient = paint { continue }
            content = content.union(paint.box(in: bounds))
        }
        let inner: Box = bounds.grown(by: -Corners.diagonalDepth * node.content.corners.radii.max())
        return content.isEmpty || inner.contains(content) ? (node.content.bounds, node.content.corners) : nil
    }
}
