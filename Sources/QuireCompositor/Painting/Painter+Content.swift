/// A layer's own pieces: background, reflection, paints, children and border.
extension Painter {
    /// `fade` multiplies each piece, and each child as a whole.
    mutating func paintContent(_ posed: Posed, fade: Float, context: PaintContext) {
        let node: RenderNode = posed.node
        let own: PaintContext = context.faded(by: fade)
        let background: PremultipliedColor = own.tint * node.look.background.premultiplied
        let hasBackground: Bool = background.w > 0 && !(own.tint.w >= 1 && node.hidesBackground)

        if node.look.clipsToBounds {
            guard let outline = innerOutline(of: posed, context: own) else { return }
            clip(toBoundsOf: posed, outline: outline, context: context) { painter, inner in
                // The clip gives the background its edge.
                if hasBackground {
                    painter.add(Quad(Contour(inner.crop), color: background, in: inner.crop), context: inner)
                }
                painter.paintInterior(posed, fade: fade, context: inner)
            }
        } else {
            if hasBackground, let outline = innerOutline(of: posed, context: own) {
                if own.tint.w >= 1, outline.corners.isSquare, let bars = node.bars(in: outline.box) {
                    for bar in bars where !bar.isEmpty {
                        let contour: Contour = Contour(bar, smoothEdges: outline.smoothEdges, on: posed.projection)
                        add(Quad(contour, color: background, in: context.crop), context: context)
                    }
                } else {
                    add(Quad(outline, color: background, in: context.crop), context: context)
                }
            }
            paintInterior(posed, fade: fade, context: context)
        }

        guard node.look.hasBorder, let outline = outline(of: posed, context: context) else { return }
        var border: Quad = Quad(outline, color: own.tint * node.look.borderColor.premultiplied, in: context.crop)
        if 2 * node.look.borderWidth < outline.box.size.min() {
            (border.role, border.isOpaque) = (.ring(Float(node.look.borderWidth)), false)
        }
        add(border, context: context)
    }

    /// The outline of what lies under the border. It ends half-way under an opaque one, so it cannot bleed round it.
    func innerOutline(of posed: Posed, context: PaintContext) -> Contour? {
        let outer: Contour? = outline(of: posed, context: context)
        guard posed.node.look.hasBorder, posed.node.look.borderColor.w * context.tint.w >= 1, let outer,
            !outer.isAligned
        else { return outer }
        let inset: Double = min(posed.node.look.borderWidth / 2, outer.box.size.min() / 4)
        let radii: SIMD4<Double> = pointwiseMax(outer.corners.radii - inset, SIMD4(0, 0, 0, 0))
        let corners: Corners = Corners(radii: radii, isContinuous: outer.corners.isContinuous)
        return Contour(outer.box.grown(by: -inset), corners: corners, on: posed.projection)
    }

    func smoothEdges(of node: RenderNode, context: PaintContext) -> Edges {
        context.isCoarse ? .all : node.look.smoothEdges
    }

    private func outline(of posed: Posed, context: PaintContext) -> Contour? {
        let bounds: Box = Box(posed.node.look.bounds)
        guard !bounds.isEmpty else { return nil }
        let corners: Corners = posed.node.look.corners
        let edges: Edges = corners.isSquare ? smoothEdges(of: posed.node, context: context) : .all
        return Contour(bounds, corners: corners, smoothEdges: edges, on: posed.projection)
    }

    private mutating func paintInterior(_ posed: Posed, fade: Float, context: PaintContext) {
        if posed.node.look.isMirror { paintReflection(in: posed, context: context.faded(by: fade)) }
        for item in posed.node.look.paints { paint(item, of: posed, context: context.faded(by: fade)) }
        if !posed.node.look.children.isEmpty { paintChildren(of: posed, fade: fade, context: context) }
    }
}

extension RenderNode {
    /// What shows of the background on both sides of an opaque image that spans the box one way, as a fitted one
    /// does. Under the image it would bleed round the ends.
    fileprivate func bars(in box: Box) -> [Box]? {
        guard case .image(let paint) = look.paints.first, paint.image.isOpaque else { return nil }
        let image: Box = Box(paint.destination)
        guard
            let spanned = (0..<2).first(where: {
                image.min[$0] < box.min[$0] + 1e-9 && image.max[$0] > box.max[$0] - 1e-9
            })
        else { return nil }
        var (before, after): (Box, Box) = (box, box)
        before.max[1 - spanned] = image.min[1 - spanned]
        after.min[1 - spanned] = image.max[1 - spanned]
        return [before.intersection(box), after.intersection(box)]
    }

    /// Whether the first paint covers the background, which would only bleed round it.
    var hidesBackground: Bool {
        switch look.paints.first {
        case .image(let paint): Box(paint.destination).contains(Box(look.bounds)) && paint.image.isOpaque
        case .gradient(let gradient): gradient.stops.allSatisfy { $0.color.w >= 1 }
        default: false
        }
    }
}
