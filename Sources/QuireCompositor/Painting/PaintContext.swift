import QuireGeometry
import QuireRenderTree

/// What a subtree inherits from the layers above it.
struct PaintContext: Equatable {
    /// Nothing outside these pixels shows.
    var crop: PixelRect
    /// Only the pixels whose centres they all keep show.
    var cuts: [Line] = []
    /// Multiplies each piece by itself.
    var tint: PremultipliedColor = .white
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

    @inline(__always) func faded(by opacity: Float) -> PaintContext {
        var context: PaintContext = self
        context.tint *= opacity
        return context
    }

    /// Whether anything inside a box of pixels can show.
    @inline(__always) func shows(_ box: Box) -> Bool {
        box.intersects(Box(crop).grown(by: ProjectedRoundedRect.fringe))
    }

    /// A point behind two nested eyes has a positive w again, and would reappear beyond the outer plane's horizon.
    func inFront(of plane: Projection) -> PaintContext {
        let horizon: Line = plane.horizon
        guard horizon.range(in: Box(crop)).low <= 0 else { return self }
        var context: PaintContext = self
        context.cuts.append(horizon.normalized)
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
