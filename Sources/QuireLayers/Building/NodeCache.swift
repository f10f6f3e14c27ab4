import QuireRenderTree

/// What a layer takes from those above it.
struct Inheritance: Equatable {
    /// Whether y points up.
    var isFlipped: Bool = false
    /// Whether an animation of the parent's is moving the layer.
    var parentIsAnimating: Bool = false
    /// Whether the model is shown, without its animations.
    var ignoresAnimations: Bool = false
}

/// The part of the render tree that a layer made last, and the times for which it holds.
///
/// A change empties the intervals from the layer up to the root, and time runs out of them by itself. So a frame visits
/// only what has changed or is animating, and is the same whichever frames came before it.
struct NodeCache {
    /// The placements of a layer's sublayers.
    final class Sublayers {
        struct PlacedChunk {
            var chunk: PlacementList.Chunk?
            /// The layer's times for which the chunk holds.
            var validity: ValidityInterval
            /// False for a chunk from before the sublayers changed, which is good only to compare a new one with.
            var holdsTheseLayers: Bool
        }

        @exclusivity(unchecked) var chunks: [PlacedChunk]
        var transform: Indirect<Matrix4>?
        let inheritance: Inheritance

        init(chunks: [PlacedChunk], inheritance: Inheritance) {
            self.chunks = chunks
            self.inheritance = inheritance
        }
    }

    var node: RenderNode?
    /// The layer's times for which the node holds.
    var nodeValidity: ValidityInterval = .never
    /// The parent's times for which the placement in its list holds.
    var placementValidity: ValidityInterval = .never
    /// The layer's times for which the node holds, but for its children.
    var contentValidity: ValidityInterval = .never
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
    final func invalidate(_ invalidation: Invalidation) {
        if invalidation.contains(.content) {
            cache.contentValidity = .never
            cache.nodeValidity = .never
        }
        invalidatePlacement()
    }

    /// For when the layer's children change, and its own content does not.
    final func invalidateNode() {
        cache.nodeValidity = .never
        invalidatePlacement()
    }

    private func invalidatePlacement() {
        var layer: CALayer = self
        while let parent = layer.parent {
            layer.cache.placementValidity = .never
            if layer === parent.maskLayer || layer === parent.backLayer {
                parent.cache.contentValidity = .never
            } else if let sublayers = parent.cache.sublayers,
                case let chunk = layer.cache.index / PlacementList.chunkSize, chunk < sublayers.chunks.count
            {
                sublayers.chunks[chunk].validity = .never
            }
            // Those above a stale node have been told, or do not show it.
            guard !parent.cache.nodeValidity.isNever else { return }
            parent.cache.nodeValidity = .never
            layer = parent
        }
    }
}
