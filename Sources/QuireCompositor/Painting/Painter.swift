/// Flattens a render tree into the display list of one target.
///
/// A node goes through these steps, outermost first: blend mode and group opacity, mask, filters or rasterisation,
/// shadow, and its content. A step that needs a surface hands the remaining ones to another painter.
struct Painter {
    /// The stencil has eight bits, and one node can need three: for a mask, its bounds and a mirror face.
    static var deepestClip: Int { 5 }

    let workshop: Workshop
    var list: DisplayList = DisplayList()
    /// A subtree that lies in this box and misses the damage may be passed over.
    var skippable: Box = .unbounded
    /// Empty when everything is repainted.
    private let damage: [Box]

    init(workshop: Workshop, damage: [PixelRect]) {
        self.workshop = workshop
        // What abuts the damage has a say in its seams.
        self.damage = damage.map { Box($0.grown(by: 2)) }
    }

    var isRepaintingAll: Bool { damage.isEmpty }
    var simplifies: Bool { workshop.optimizations.contains(.simplification) }

    mutating func finish() -> DisplayList {
        var finished = DisplayList()
        swap(&finished, &list)
        Seams.close(in: &finished)
        return finished
    }

    /// Whether anything inside a box of pixels needs painting.
    func isWanted(_ box: Box, context: PaintContext) -> Bool {
        guard box.intersects(Box(context.crop).grown(by: ProjectedRoundedRect.fringe)) else { return false }
        return isRepaintingAll || !skippable.contains(box) || damage.contains { $0.intersects(box) }
    }

    /// `fade` is a group opacity that a parent has handed down.
    mutating func paint(_ placement: Placement, on parent: Projection, fade: Float, context: PaintContext) {
        let node: RenderNode = placement.node
        var context: PaintContext = context
        context.tint *= placement.tint.premultiplied
        context.isMoving = context.isMoving || placement.isMoving
        if let deformation = node.content.effects?.value.deformation {
            let faded: PaintContext = context.faded(by: fade * placement.opacity)
            return paint(placement, bentBy: deformation, on: parent, context: faded)
        }
        let map: Homography = placement.transform.flattened * parent.map
        guard isWanted(node.extent.ink.mapped(by: map), context: context), placement.opacity > 0,
            node.isShown(under: placement.transform),
            let projection = Projection(map)
        else { return }

        var fade: Float = fade
        if node.content.fadesAsGroup { fade *= placement.opacity } else { context.tint *= placement.opacity }
        let projected = ProjectedNode(node: node, transform: placement.transform, projection: projection)
        if context.clipDepth > Painter.deepestClip, node.content.mayClip {
            paintThroughSurface(projected, reason: .deepClip, context: context.faded(by: fade)) {
                $0.paintMasked($1, fade: 1, context: $2)
            }
        } else if let effects = node.content.effects {
            paintBlended(projected, mode: effects.value.blendMode, fade: fade, context: context)
        } else {
            paintFaded(projected, fade: fade, context: context)
        }
    }

    @inline(__always) mutating func add(_ quad: consuming Quad, context: PaintContext) {
        guard quad.color.w > 0 else { return }
        list.append(quad, cutBy: context.cuts)
    }
}

extension RenderNode {
    /// Whether the side that faces the viewer is drawn.
    func isShown(under transform: Matrix4) -> Bool { content.isDoubleSided || !transform.facesAway }
}

extension NodeContent {
    fileprivate var mayClip: Bool { clipsToBounds || isMirror || effects?.value.mask != nil }
}
