import QuireRenderTree

/// What a layer takes from those above it.
struct Inheritance: Equatable {
    /// Whether y points up.
    var isFlipped: Bool = false
    /// Whether an animation of the parent's is moving the layer.
    var isCarried: Bool = false
    /// Whether the model is shown, without its animations.
    var ignoresAnimations: Bool = false
}

/// The part of the render tree that a layer made last, and the times for which it holds.
///
/// A change empties the spans from the layer up to the root, and time runs out of them by itself. So a frame visits
/// only what has changed or is animating, and is the same whichever frames came before it.
struct NodeCache {
    /// The placements of a layer's sublayers.
    final class Sublayers {
        var list: PlacementList
        /// The layer's times for which each chunk of the list holds.
        var spans: [Span]
        let inheritance: Inheritance

        init(list: PlacementList, spans: [Span], inheritance: Inheritance) {
            (self.list, self.spans, self.inheritance) = (list, spans, inheritance)
        }
    }

    var node: RenderNode?
    /// The layer's times for which the node holds.
    var nodeSpan: Span = .never
    /// The parent's times for which the placement in its list holds.
    var placementSpan: Span = .never
    /// The layer's times for which the node holds, but for its children.
    var lookSpan: Span = .never
    /// What the node was made with.
    var inheritance: Inheritance = Inheritance()
    /// The layer's place in its parent's list.
    var index: Int = 0
    /// Nil once a sublayer has been added or removed.
    var sublayers: Sublayers?
    /// Keeps the place of a layer that does not show, so that hiding one of many siblings is cheap.
    var blank: RenderNode?
}

extension CALayer {
    final func invalidate(_ effect: Effect) {
        if effect.contains(.look) { (cache.lookSpan, cache.nodeSpan) = (.never, .never) }
        invalidatePlacement()
    }

    /// For when the layer's children change, and its own look does not.
    final func invalidateNode() {
        cache.nodeSpan = .never
        invalidatePlacement()
    }

    private func invalidatePlacement() {
        var layer: CALayer = self
        while let parent = layer.parent {
            layer.cache.placementSpan = .never
            if layer === parent.maskLayer || layer === parent.backLayer {
                parent.cache.lookSpan = .never
            } else if let sublayers = parent.cache.sublayers, layer.cache.index < sublayers.list.count {
                sublayers.spans[layer.cache.index / PlacementList.chunkSize] = .never
            }
            // Those above a stale node have been told, or do not show it.
            guard !parent.cache.nodeSpan.isNever else { return }
            parent.cache.nodeSpan = .never
            layer = parent
        }
    }
}
