import QuireRenderTree

extension TreeBuilder {
    /// What each mirror shows. Call it once the tree is built, so that the sources' nodes are the tree's.
    func reflections(in mirrors: some Sequence<MirrorLayer>, ignoringAnimations: Bool = false) -> [Serial: Placement] {
        var reflections: [Serial: Placement] = [:]
        for mirror in mirrors {
            guard let source = mirror.source else { continue }
            var up: [CALayer] = Array(source.ancestry)
            var down: [CALayer] = Array(mirror.ancestry)
            let shared: Int = zip(up.reversed(), down.reversed()).prefix { $0 === $1 }.count
            // The common ancestor's `sublayerTransform` acts on both, unless it is the source and so draws with it.
            let top: CALayer? = shared == up.count ? source : nil
            up.removeLast(shared)
            down.removeLast(shared)
            let outward: (matrix: Matrix4, isMoving: Bool) = path(along: up, into: nil, ignoringAnimations)
            let inward: (matrix: Matrix4, isMoving: Bool) = path(along: down, into: top, ignoringAnimations)
            var placement: Placement = placeInTree(source, ignoringAnimations: ignoringAnimations)
            guard placement.opacity > 0, let back = inward.matrix.inverse else { continue }
            placement.transform = outward.matrix * back
            placement.isMoving = outward.isMoving || inward.isMoving
            if placement.transform.isFinite { reflections[mirror.serial] = placement }
        }
        return reflections
    }

    /// The matrix through a chain of layers, from the first up, with no flattening.
    private func path(along chain: [CALayer], into top: CALayer?, _ ignoresAnimations: Bool)
        -> (matrix: Matrix4, isMoving: Bool)
    {
        var matrix: Matrix4 = .identity
        var isMoving: Bool = false
        for (index, layer) in (chain + (top.map { [$0] } ?? [])).enumerated() {
            var shown = Presentation(layer.values)
            if !ignoresAnimations { layer.animate(&shown, at: layer.localTime) }
            if index > 0, let context = shown.values.childTransform { matrix = matrix * context }
            if layer !== top { matrix = matrix * shown.values.pose.matrix }
            isMoving = isMoving || !shown.running.isDisjoint(with: [.movement, .sublayerMovement])
        }
        return (matrix, isMoving)
    }
}

extension CALayer {
    /// The subtree in the layer's own coordinates, laid out and drawn, as `render(in:)` shows it.
    ///
    /// Animations count only if this is a presentation layer.
    package final func picture() -> (root: Placement, reflections: [Serial: Placement]) {
        let layer: CALayer = modelLayer ?? self
        layer.layOutSubtree()
        var mirrors: [MirrorLayer] = []
        layer.forEachInSubtree { member in
            member.displayIfNeeded()
            if let mirror = member as? MirrorLayer { mirrors.append(mirror) }
        }
        let builder = TreeBuilder()
        var root: Placement = builder.placeInTree(layer, ignoringAnimations: modelLayer == nil)
        root.transform = .identity
        root.isMoving = false
        return (root, builder.reflections(in: mirrors, ignoringAnimations: modelLayer == nil))
    }
}
