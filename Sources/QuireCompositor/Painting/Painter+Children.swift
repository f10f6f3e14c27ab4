import QuireGeometry
import QuireRenderTree

/// Siblings, in their order. Large sets of them are painted in runs, which are kept and are shared out among cores.
extension Painter {
    /// Paints a root, a mask or anything else that has no siblings but may be a transform layer.
    mutating func paintTree(_ root: Placement, on plane: Projection, context: PaintContext) {
        let context: PaintContext = context.inFront(of: plane)
        guard root.node.content.preservesDepth else { return paint(root, on: plane, fade: 1, context: context) }
        paint(Siblings(root), of: root.node.content.layer, in: SiblingScope(plane: plane, fade: 1, context: context))
    }

    mutating func paintChildren(of parent: ProjectedNode, fade: Float, context: PaintContext) {
        let children: PlacementList = parent.node.content.children
        let context: PaintContext = context.inFront(of: parent.projection)
        // The commonest case of all needs no lists.
        if parent.node.layerCount <= Painter.fewestKeptLayers, children.chunks[0].summary.arrangement == .flat {
            let inheritance = Siblings.Inheritance(transform: children.transform)
            for child in children.chunks[0].placements {
                paint(inheritance.applied(to: child), on: parent.projection, fade: fade, context: context)
            }
            return
        }
        let siblings = Siblings(children) { context.shows($0.mapped(by: parent.projection.map)) }
        let scope = SiblingScope(plane: parent.projection, fade: fade, context: context)
        paint(siblings, of: parent.node.content.layer, in: scope)
    }

    mutating func paint(_ siblings: Siblings, of parent: Serial, in scope: SiblingScope) {
        func order() -> [Siblings.Piece] {
            siblings.order(on: scope.plane, in: scope.context.crop, limit: scope.limit, isParallel: isParallel)
        }
        guard siblings.layerCount >= Painter.fewestKeptLayers else { return paint(order(), of: siblings, in: scope) }

        let old: PaintedSiblings? = previous.siblings.take(for: parent)
        let comparison = PaintedSiblings.Comparison(
            old, with: siblings, in: scope, reflections: frame.reflections.serial)
        let runs: [PaintedSiblings.Run] =
            comparison.unchangedRuns
            ?? paintRuns(siblings.runs(of: order()), of: siblings, in: scope, comparison: comparison)
        for run in runs { list.append(run.drafts) }
        parts.siblings.add(
            PaintedSiblings(siblings, in: scope, reflections: frame.reflections.serial, runs: runs), for: parent)
    }

    private mutating func paintRuns(
        _ runs: [[Siblings.Piece]], of siblings: Siblings, in scope: SiblingScope,
        comparison: PaintedSiblings.Comparison
    ) -> [PaintedSiblings.Run] {
        let old: [PaintedSiblings.Run?] = comparison.counterparts(of: runs)
        var painted: [PaintedSiblings.Run?] = zip(runs, old).map { pieces, run in
            run.flatMap { comparison.isUnchanged($0, pieces: pieces) ? $0 : nil }
        }
        let stale: [Int] = runs.indices.filter { painted[$0] == nil }
        let layerCount: Int = stale.reduce(0) { $0 + siblings.layerCount(of: runs[$1]) }
        let frame: Frame = frame
        let isWorthwhile: Bool = isParallel && layerCount >= Parallel.worthwhileLayerCount
        let outcomes: [(drafts: [DraftSegment], painter: Painter)] = Parallel.map(stale.count, if: isWorthwhile) {
            job in
            let pieces: [Siblings.Piece] = runs[stale[job]]
            var painter = Painter(frame: frame, previous: old[stale[job]]?.parts ?? PaintMemo.Parts())
            painter.list.segment.reserve(quads: pieces.reduce(0) { $0 + $1.range.count })
            painter.paint(pieces, of: siblings, in: scope)
            return (painter.list.finish().map(\.sealed), painter)
        }
        for (index, (drafts, painter)) in zip(stale, outcomes) {
            painted[index] = PaintedSiblings.Run(pieces: runs[index], drafts: drafts, parts: painter.parts)
            surfaces.merge(painter.surfaces) { first, _ in first }
            paintedLayers += painter.paintedLayers
        }
        return painted.compactMap(\.self)
    }

    private mutating func paint(_ pieces: [Siblings.Piece], of siblings: Siblings, in scope: SiblingScope) {
        for piece in pieces {
            var context: PaintContext = scope.context
            if !piece.cuts.isEmpty { context.cuts += piece.cuts }
            let slice: Siblings.Slice = siblings.slices[Int(piece.slice)]
            for offset in piece.offsets { paint(slice[offset], on: scope.plane, fade: scope.fade, context: context) }
        }
    }
}

/// All that the painting of siblings depends on, besides themselves.
struct SiblingScope: Equatable {
    /// That of the layer that flattens them.
    let plane: Projection
    /// A group opacity that is handed down to each.
    let fade: Float
    let context: PaintContext
    /// A plane in space, as a column vector. Only what lies on its positive side is painted.
    var limit: SIMD4<Double>?
}
