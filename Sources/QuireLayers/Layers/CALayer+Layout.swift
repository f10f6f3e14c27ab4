// Calling `layoutSublayers()`, parents first.
extension CALayer {
    final func markForLayout() {
        guard !flags.contains(.needsLayout) else { return }
        flags.insert(.needsLayout)
        timeline?.changes.needingLayout.append(self)
    }

    final func layOutSubtree() {
        (waitingAncestors.last ?? self).forEachInSubtree { $0.layOutIfWaiting() }
    }

    /// Lays out this layer, after the waiting layers directly above it.
    final func layOutFromDirtyAncestors() {
        guard flags.contains(.needsLayout) else { return }
        for layer in waitingAncestors.reversed() { layer.layOutIfWaiting() }
        layOutIfWaiting()
    }

    private var waitingAncestors: [CALayer] {
        parent.map { Array(sequence(first: $0) { $0.parent }.prefix { $0.flags.contains(.needsLayout) }) } ?? []
    }

    private func layOutIfWaiting() {
        guard flags.contains(.needsLayout), !flags.contains(.isLayingOut) else { return }
        flags.insert(.isLayingOut)
        layoutSublayers()
        // Only now, since placing a sublayer marks this layer again.
        flags.subtract([.needsLayout, .isLayingOut])
    }
}
