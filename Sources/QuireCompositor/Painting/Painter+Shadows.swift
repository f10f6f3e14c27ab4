/// Shadows: a silhouette drawn small, blurred once, and kept.
extension Painter {
    /// A faded layer's shadow is faded by itself, and shows through the layer, as on Apple's platforms.
    mutating func paintShadowed(_ posed: Posed, fade: Float, context: PaintContext) {
        if let shadow = posed.node.look.effects?.value.shadow, !posed.node.look.clipsToBounds {
            paint(shadow, of: posed, context: context.faded(by: fade))
        }
        paintFaded(posed, fade: fade, context: context)
    }

    /// `silhouette` paints inside `box`, whose plane is `plane`.
    mutating func paint(
        _ shadow: Shadow, of subject: Subject, in box: Box, on plane: Homography, owner: Serial, context: PaintContext,
        silhouette: Workshop.Artwork
    ) {
        guard let projection = Projection(Homography(translation: shadow.offset) * plane),
            var raster = blurRaster(
                of: box.grown(by: 3 * shadow.sigma), sigma: shadow.sigma, on: projection, context: context)
        else { return }
        let key: TextureKey = .shadow(subject, sigma: shadow.sigma, raster.grid)
        let slot: TextureSlot = workshop.cached(key, owner: owner) {
            let sharp: Texture = workshop.surface(
                on: raster.grid, reason: .shadow, context: context.still, isBlurred: true, artwork: silhouette)
            return TextureSlot(texture: workshop.blur(sharp, sigma: shadow.sigma * raster.grid.scale, isShadow: true))
        }
        let color: PremultipliedColor = context.tint * shadow.color.premultiplied
        if shadow.sigma * raster.grid.scale.x >= 1 {
            // A faint shadow is under half a level sooner: the Gaussian's tail at z is about exp(-z² / 2) / 6.8.
            let reach: Double = shadow.sigma * (2 * log(max(75 * Double(color.w), 2))).squareRoot()
            raster.contour = Contour(
                box.grown(by: reach).intersection(raster.contour.box), smoothEdges: [], on: projection)
        }
        var quad: Quad = raster.quad(slot, color: color, in: context.crop)
        quad.fill?.kind = .shadow
        add(simplifies ? shrunken(quad, sigma: shadow.sigma, key: key, owner: owner) ?? quad : quad, context: context)
    }

    private mutating func paint(_ shadow: Shadow, of posed: Posed, context: PaintContext) {
        let (plane, owner): (Homography, Serial) = (posed.projection.map, posed.node.look.layer)
        let white: PremultipliedColor = PremultipliedColor(1, 1, 1, 1)
        if let (rect, corners) = shadow.path.map(\.roundedRect) ?? solidOutline(of: posed.node) {
            // Layers of one size share a blur, wherever their bounds begin.
            let box: Box = Box(min: SIMD2(0, 0), max: Box(rect).size)
            let shifted: Homography = Homography(translation: Box(rect).min) * plane
            paint(
                shadow, of: .roundedRect(size: box.max, corners), in: box, on: shifted, owner: owner, context: context
            ) {
                $0.add(Quad(Contour(box, corners: corners, on: $1), color: white, in: $2.crop), context: $2)
            }
        } else if let path = shadow.path {
            paint(shadow, of: .path(path), in: Box(path.boundingBox), on: plane, owner: owner, context: context) {
                $0.paint(Shape(path: path, style: .fill(.winding)), color: white, on: $1, owner: owner, context: $2)
            }
        } else {
            let box: Box = Extent(contentOf: posed.node.look).ink
            paint(shadow, of: workshop.subject(of: posed.node), in: box, on: plane, owner: owner, context: context) {
                $0.paintContent(posed.on($1), fade: 1, context: $2)
            }
        }
    }

    /// The layer's own outline, if that is the silhouette whatever else the layer holds.
    private func solidOutline(of node: RenderNode) -> (rect: CGRect, corners: Corners)? {
        let bounds: Box = Box(node.look.bounds)
        guard node.look.background.w >= 1, !bounds.isEmpty else { return nil }
        var content: Box = Extent(of: node.look.children, context: node.look.childTransform).ink
        for paint in node.look.paints {
            if case .gradient = paint { continue }
            content = content.union(paint.box(in: bounds))
        }
        let inner: Box = bounds.grown(by: -Corners.diagonalDepth * node.look.corners.radii.max())
        return content.isEmpty || inner.contains(content) ? (node.look.bounds, node.look.corners) : nil
    }
}
