import QuireRenderTree
import Synchronization

extension Stage {
    /// Draws the stage as it is now, with no display, and returns its picture.
    ///
    /// Stages on different threads can do this at the same time. Throws a `RenderError` if OpenGL is not available.
    public func snapshot() throws -> CGImage {
        try Renderer.image(of: renderTree())
    }
}

extension Renderer {
    private struct Idle: @unchecked Sendable {
        let renderer: Renderer
    }

    /// A new context and its shaders cost far more than a small picture does.
    private static let idle: Mutex<[Idle]> = Mutex([])

    /// Draws a tree with a shared renderer.
    package static func image(of tree: RenderTree) throws -> CGImage {
        let renderer: Renderer = try idle.withLock { $0.popLast() }?.renderer ?? Renderer()
        renderer.cacheBudget = 32 << 20
        let image: CGImage = try renderer.image(of: tree)
        let returned = Idle(renderer: renderer)
        idle.withLock { if $0.count < 4 { $0.append(returned) } }
        return image
    }
}
