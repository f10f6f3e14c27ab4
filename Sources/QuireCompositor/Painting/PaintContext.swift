/// What a subtree inherits from the layers above it.
struct PaintContext {
    /// Nothing outside these pixels shows.
    var crop: PixelRect
    /// A range of `DisplayList.cuts`.
    var cuts: Range<Int32> = 0..<0
    /// Multiplies each piece by itself.
    var tint: PremultipliedColor = PremultipliedColor(1, 1, 1, 1)
    var clipDepth: Int = 0
    var mirrorDepth: Int = 0
    var isMoving: Bool = false
    /// Whether the target is a shrunken grid for a blur, where hard edges and unfiltered images would alias.
    var isCoarse: Bool = false

    /// For a picture in a layer's own space, which does not move with the layer.
    var still: PaintContext {
        var context: PaintContext = self
        context.isMoving = false
        return context
    }

    func faded(by opacity: Float) -> PaintContext {
        var context: PaintContext = self
        context.tint *= opacity
        return context
    }
}

/// A node as it lies on a target.
struct ProjectedNode {
    let node: RenderNode
    /// To the plane that flattens the node, with depth. A mirror needs it to look beyond its own plane.
    let transform: Matrix4
    let projection: Projection

    func on(_ projection: Projection) -> ProjectedNode {
        ProjectedNode(node: node, transform: transform, projection: projection)
    }
}
