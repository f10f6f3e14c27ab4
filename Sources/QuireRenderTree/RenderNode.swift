import QuireGeometry

/// A layer and its subtree in the layer's own coordinates. Immutable: an unchanged subtree is the same object.
@usableFromInline package final class RenderNode {
    /// Names this very node in cache keys.
    package let serial: Serial = Serial()
    /// The layers that are drawn for this one, itself included.
    package let layerCount: Int
    package let content: NodeContent
    package let extent: Extent

    package init(_ content: NodeContent) {
        self.content = content
        extent = Extent(of: content)
        let effects: Effects? = content.effects?.value
        let own: Int = 1 + (effects?.mask?.node.layerCount ?? 0) + (effects?.deformation?.back?.node.layerCount ?? 0)
        layerCount = PlacementList.Summary.sum(own, content.children.summary.layerCount)
    }

    /// The layers under this one that an animation is moving.
    package var movingCount: Int { layerCount == 1 ? 0 : content.children.summary.movingCount }
}

/// Keeps a large, seldom present value out of line.
package final class Indirect<Value> {
    package let value: Value

    package init(_ value: Value) {
        self.value = value
    }
}
