import QuireRenderTree

extension Placement {
    /// Mixes two pictures pixel by pixel. Fading one over the other would let the backdrop show through both.
    static func dissolve(from old: Placement, to new: Placement, progress: Double) -> Placement {
        func group(_ children: [Placement], opacity: Float = 1, effect: (inout Effects) -> Void) -> Placement {
            var content = NodeContent(layer: new.node.content.layer, bounds: new.node.content.bounds)
            var effects = Effects()
            effect(&effects)
            content.children = PlacementList(children)
            content.effects = Indirect(effects)
            return Placement(RenderNode(content), transform: .identity, opacity: opacity)
        }
        let share = Float(min(max(progress, 0), 1))
        let terms: [Placement] = [
            group([old], opacity: 1 - share) { _ in }, group([new], opacity: share) { $0.blendMode = .plusLighter },
        ]
        // A filter that changes nothing gives the sum a surface of its own, which keeps the backdrop out of it.
        return group(terms) { $0.filters = [.gaussianBlur(sigma: 0)] }
    }
}
