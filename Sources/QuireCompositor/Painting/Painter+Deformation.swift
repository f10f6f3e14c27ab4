import QuireGeometry
import QuireRenderTree

/// Layers that bend: the picture of each side, laid over a mesh.
extension Painter {
    mutating func paint(
        _ placement: Placement, bentBy deformation: Deformation, on parent: Projection, context: PaintContext
    ) {
        let extent = Extent(of: placement)
        guard context.tint.w > 0, context.shows(extent.ink.mapped(by: parent.map)),
            let grid = ProjectedGrid(deformation, of: placement, on: parent)
        else { return }
        paintedLayers += 1
        let node: RenderNode = placement.node
        let stretch: Double = RasterGrid.quantize(grid.stretch, steps: 2)
        let front: Fill? = side(of: node, showing: nil, stretch: stretch, context: context)
        let back: Fill? =
            deformation.back.map { side(of: node, showing: $0, stretch: stretch, context: context) }
            ?? (node.content.isDoubleSided ? front : nil)

        if let shadow = node.content.effects?.value.shadow {
            let silhouette = Silhouette(subject: subject(of: placement, context: context), box: extent.body) {
                ProjectedGrid(deformation, of: placement, on: $1)?.paint(
                    front: front, back: back, into: &$0.list.segment, cutBy: [], context: $2)
            }
            paint(shadow, of: silhouette, on: parent.map, owner: node.content.layer, context: context)
        }
        grid.paint(front: front, back: back, into: &list.segment, cutBy: cuts(in: context), context: context)
    }

    /// The picture on the front of a node, or on its back if `back` is given.
    private mutating func side(of node: RenderNode, showing back: Placement?, stretch: Double, context: PaintContext)
        -> Fill?
    {
        let bounds = Box(node.content.bounds)
        let halfTurn = Homography(scale: SIMD2(-1, 1), translation: SIMD2(bounds.min.x + bounds.max.x, 0))
        let toPicture: Homography = back == nil ? .identity : halfTurn
        let shown: Placement = back ?? Placement(node, transform: .identity)

        if let paint = plainImage(of: shown, covering: bounds), let toNode = shown.transform.flattened.inverse {
            var fill = Fill(paint, sampling: paint.sampling)
            fill.mapping = AffineMap(toPicture * toNode * fill.mapping.homography)
            return fill
        }
        guard let plane = Projection(Homography(scale: SIMD2(stretch, stretch))) else { return nil }
        var whole: PaintContext = context.still
        whole.crop = bounds.mapped(by: plane.map).pixels(in: PixelRect.empty.grown(by: 1 << 30))
        // A texel that the layer filled only in part would fade its edge.
        let scale: SIMD2<Double> = (stretch * bounds.size).rounded(.up) / bounds.size
        guard let grid = ownRaster(of: bounds, scale: scale, margin: 0, on: plane, context: whole)?.grid else {
            return nil
        }
        let picture: Surface = surface(
            of: back.map { subject(of: $0, context: context) } ?? subject(of: node, context: context), on: grid,
            reason: .deformation,
            owner: node.content.layer, context: whole
        ) { painter, projection, inner in
            if let back { return painter.paintTree(back, on: projection, context: inner) }
            painter.paintTree(node.unbent, on: projection, context: inner)
        }
        return Fill(.surface(picture), mapping: AffineMap(toPicture * grid.map), owner: node.content.layer)
    }

    /// The one image that a node shows all over a box, if that is all there is to it.
    private func plainImage(of placement: Placement, covering box: Box) -> ImagePaint? {
        let content: NodeContent = placement.node.content
        let map: Homography = placement.transform.flattened
        guard content.paints.count == 1, case .image(let paint) = content.paints[0], content.children.isEmpty,
            !content.hasBorder,
            !content.isMirror, !content.clipsToBounds || content.corners.isSquare,
            content.background.w == 0 || placement.node.hidesBackground, placement.opacity >= 1,
            content.effects?.value.mask == nil, content.effects?.value.filters.isEmpty != false,
            map.isAffine, map.x.y == 0, map.y.x == 0,
            Box(paint.destination).mapped(by: map).grown(by: 1e-6).contains(box),
            max(paint.image.width, paint.image.height) <= frame.longestSide
        else { return nil }
        return paint
    }
}

extension RenderNode {
    /// What goes on the front of a bent node. Its shadow is cast by the mesh, and is no part of that.
    var unbent: Placement {
        var flat: NodeContent = content
        var effects: Effects = flat.effects?.value ?? Effects()
        effects.deformation = nil
        effects.shadow = nil
        flat.effects = Indirect(effects)
        return Placement(RenderNode(flat), transform: .identity)
    }
}
