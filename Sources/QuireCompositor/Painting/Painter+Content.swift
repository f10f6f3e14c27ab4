/// A layer's own pieces: background, reflection, paints, children and border.
extension Painter {
    /// `fade` multiplies each piece, and each child as a whole.
    mutating func paintContent(_ projected: ProjectedNode, fade: Float, context: PaintContext) {
        let node: RenderNode = projected.node
        let own: PaintContext = context.faded(by: fade)
        let background: PremultipliedColor = own.tint * node.content.background.premultiplied
        let hasBackground: Bool = background.w > 0 && !(own.tint.w >= 1 && node.hidesBackground)

        if node.content.clipsToBounds {
            guard let outline = innerOutline(of: projected, context: own) else { return }
            clip(toBoundsOf: projected, outline: outline, context: context) { painter, inner in
                // The clip gives the background its edge.
                if hasBackground {
                    painter.add(
                        Quad(ProjectedRoundedRect(inner.crop), color: background, in: inner.crop), context: inner)
                }
                painter.paintInterior(projected, fade: fade, context: inner)
            }
        } else {
            if hasBackground, let outline = innerOutline(of: projected, context: own) {
                if own.tint.w >= 1, outline.corners.isSquare, let bars = node.bars(in: outline.box) {
                    for bar in bars where !bar.isEmpty {
                        let contour = ProjectedRoundedRect(
                            bar, smoothEdges: outline.smoothEdges, on: projected.projection)
                        add(Quad(contour, color: background, in: context.crop), context: context)
                    }
                } else {
                    add(Quad(outline, color: background, in: context.crop), context: context)
                }
            }
            paintInterior(projected, fade: fade, context: context)
        }

        guard node.content.hasBorder, let outline = outline(of: projected, context: context) else { return }
        var border = Quad(outline, color: own.tint * node.content.borderColor.premultiplied, in: context.crop)
        if 2 * node.content.borderWidth < outline.box.size.min() {
            border.role = .ring(Float(node.content.borderWidth))
            border.isOpaque = false
        }
        add(border, context: context)
    }

    /// The outline of what lies under the border. It ends half-way under an opaque one, so it cannot bleed round it.
    func innerOutline(of projected: ProjectedNode, context: PaintContext) -> ProjectedRoundedRect? {
        let outer: ProjectedRoundedRect? = outline(of: projected, context: context)
        guard projected.node.content.hasBorder, projected.node.content.borderColor.w * context.tint.w >= 1, let outer,
            !outer.isAligned
        else { return outer }
        let inset: Double = min(projected.node.content.borderWidth / 2, outer.box.size.min() / 4)
        let radii: SIMD4<Double> = pointwiseMax(outer.corners.radii - inset, SIMD4(0, 0, 0, 0))
        let corners = Corners(radii: radii, isContinuous: outer.corners.isContinuous)
        return ProjectedRoundedRect(outer.box.grown(by: -inset), corners: corners, on: projected.projection)
    }

    func smoothEdges(of node: RenderNode, context: PaintContext) -> Edges {
        context.isCoarse ? .all : node.content.smoothEdges
    }

    private func outline(of projected: ProjectedNode, context: PaintContext) -> ProjectedRoundedRect? {
        let bounds = Box(projected.node.content.bounds)
        guard !bounds.isEmpty else { return nil }
        let corners: Corners = projected.node.content.corners
        let edges: Edges = corners.isSquare ? smoothEdges(of: projected.node, context: context) : .all
        return ProjectedRoundedRect(bounds, corners: corners, smoothEdges: edges, on: projected.projection)
    }

    private mutating func paintInterior(_ projected: ProjectedNode, fade: Float, context: PaintContext) {
        if projected.node.content.isMirror { paintReflection(in: projected, context: context.faded(by: fade)) }
        for item in projected.node.content.paints { paint(item, of: projected, context: context.faded(by: fade)) }
        if !projected.node.content.children.isEmpty { paintChildren(of: projected, fade: fade, context: context) }
    }
}

extension RenderNode {
    /// What shows of the background on both sides of an opaque image that spans the box one way, as a fitted one
    /// does. Under the image it would bleed round the ends.
    fileprivate func bars(in box: Box) -> [Box]? {
        guard case .image(let paint) = content.paints.first, paint.image.isOpaque else { return nil }
        let image = Box(paint.destination)
        guard
            let spanned = (0..<2).first(where: {
                image.min[$0] < box.min[$0] + 1e-9 && image.max[$0] > box.max[$0] - 1e-9
            })
        else { return nil }
        var before: Box = box
        var after: Box = box
        before.max[1 - spanned] = image.min[1 - spanned]
        after.min[1 - spanned] = image.max[1 - spanned]
        return [before.intersection(box), after.intersection(box)]
    }

    /// Whether the first paint covers the background, which would only bleed round it.
    var hidesBackground: Bool {
        switch content.paints.first {
        case .image(let paint): Box(paint.destination).contains(Box(content.bounds)) && paint.image.isOpaque
        case .gradient(let gradient): gradient.stops.allSatisfy { $0.color.w >= 1 }
        default: false
        }
    }
}
