// Adding and removing sublayers. Nothing here recurses, so a tree may be of any depth.
extension CALayer {
    /// The superlayer. For a presentation layer, its presentation.
    final var shownParent: CALayer? { modelLayer == nil ? parent : modelLayer?.parent?.presentation() }

    /// The sublayers. For a presentation layer, their presentations.
    final var shownChildren: [CALayer] { modelLayer?.children.compactMap { $0.presentation() } ?? children }

    /// This layer and those above it, nearest first.
    final var ancestry: some Sequence<CALayer> { sequence(first: self) { $0.shownParent } }

    /// Visits this layer and all below it, masks included, each before its sublayers.
    final func forEachInSubtree(_ body: (CALayer) -> Void) {
        var waiting: [CALayer] = []
        var next: CALayer? = self
        while let layer = next {
            body(layer)
            if let mask = layer.maskLayer { waiting.append(mask) }
            if let back = layer.backLayer { waiting.append(back) }
            waiting += layer.children.reversed()
            next = waiting.popLast()
        }
    }

    /// - Parameter index: Chooses the place, once the layer has left its old one.
    final func insertChild(_ layer: CALayer, at index: ([CALayer]) -> Int) {
        guard canAdopt(layer) else { return }
        layer.parent?.removeChild(layer, isMoving: true)
        let place: Int = index(children)
        changeChildren(isAppending: place == children.count) {
            children.insert(layer, at: place)
            adopt(layer)
        }
        layer.enabledAction(forKey: kCAOnOrderIn)?.run(forKey: kCAOnOrderIn, object: layer, arguments: nil)
    }

    /// - Parameter isMoving: Whether another layer is about to adopt it, and to see to its timeline.
    final func removeChild(_ layer: CALayer, isMoving: Bool = false) {
        if layer === maskLayer || layer === backLayer {
            noteChange(.content)
            if layer === maskLayer { maskLayer = nil } else { backLayer = nil }
        } else {
            changeChildren(isAppending: false) {
                let index: Int? = children.last === layer ? children.count - 1 : children.firstIndex { $0 === layer }
                if let index { children.remove(at: index) }
            }
        }
        layer.parent = nil
        guard !isMoving else { return }
        layer.enter(nil)
        layer.enabledAction(forKey: kCAOnOrderOut)?.run(forKey: kCAOnOrderOut, object: layer, arguments: nil)
    }

    final func replaceChildren(with layers: [CALayer]) {
        let old: [CALayer] = children
        guard !old.isEmpty || !layers.isEmpty else { return }
        changeChildren(isAppending: false) {
            for layer in old { layer.parent = nil }
            children = []
            children.reserveCapacity(layers.count)
            for layer in layers where canAdopt(layer) {
                layer.parent?.removeChild(layer, isMoving: true)
                children.append(layer)
                adopt(layer)
            }
            for layer in old where layer.parent == nil { layer.enter(nil) }
        }
    }

    /// Sets the mask or the back.
    final func replaceAccessory(_ slot: ReferenceWritableKeyPath<CALayer, CALayer?>, with layer: CALayer?) {
        guard self[keyPath: slot] !== layer, layer.map(canAdopt) != false else { return }
        if let old = self[keyPath: slot] { removeChild(old) }
        guard let layer else { return }
        layer.parent?.removeChild(layer, isMoving: true)
        noteChange(.content)
        self[keyPath: slot] = layer
        adopt(layer)
    }

    /// Lets go of the subtree from a list, since releasing each layer inside the last would overflow the stack.
    final func dismantle() {
        var orphans: [CALayer] = takeDependents()
        while var layer = orphans.popLast() {
            layer.parent = nil
            if isKnownUniquelyReferenced(&layer) { orphans += layer.takeDependents() }
        }
    }

    private func takeDependents() -> [CALayer] {
        defer {
            children = []
            maskLayer = nil
            backLayer = nil
            committed = nil
        }
        return maskLayer == nil && backLayer == nil ? children : children + [maskLayer, backLayer].compactMap { $0 }
    }

    private func canAdopt(_ layer: CALayer) -> Bool {
        let isLeaf: Bool = layer.children.isEmpty && layer.maskLayer == nil && layer.backLayer == nil
        let isAbove: Bool = isLeaf ? layer === self : sequence(first: self) { $0.parent }.contains { $0 === layer }
        if isAbove { warnOnce("cannot hold itself or a layer that holds it") }
        let isRoot: Bool = layer === layer.timeline?.root
        if isRoot, !isAbove { warnOnce("cannot hold the layer of a stage") }
        return !isAbove && !isRoot
    }

    private func adopt(_ layer: CALayer) {
        layer.parent = self
        guard layer.timeline === timeline else { return layer.enter(timeline) }
        if timeline != nil { layer.clockDidChange() }
    }

    private func changeChildren(isAppending: Bool, _ body: () -> Void) {
        change("sublayers", []) {
            if !isAppending, let committed, committed.children == nil {
                committed.children = Array(children.prefix(committed.childCount))
            }
            cache.sublayers = nil
            invalidateNode()
            body()
            setNeedsLayout()
        }
    }
}
