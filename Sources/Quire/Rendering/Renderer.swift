@_exported import QuireGL

/// Draws stages with OpenGL, and keeps textures, masks and shadows from one frame to the next.
///
/// Use one renderer for each stage that is drawn again and again: it then repaints only what changed.
/// A renderer may move between threads, but must not be used by two at once.
public final class Renderer {
    /// Which OpenGL context a renderer draws in.
    #if hasAttribute(nonexhaustive)
        @nonexhaustive
    #endif
    public enum Context: Sendable {
        /// One of its own, which needs no display.
        case headless
        /// The caller's, with OpenGL 3.3 or later. It has to be current whenever the renderer is used or released.
        case current
    }

    /// The bytes that textures, masks and shadows may take up between frames, 256 MB at first.
    /// With 0 nothing is kept, and pictures are the same.
    public var cacheBudget: Int = Compositor.defaultCacheBudget
    /// Whether frames show how often each pixel is shaded, in place of their colours.
    package var showsOverdraw: Bool = false

    private let headless: HeadlessContext?
    private let optimizations: Optimizations
    /// Dropped together after an error, since the compositor then no longer knows what the device holds.
    private var pipeline: (compositor: Compositor, device: Device)?

    /// Throws a `RenderError` if OpenGL 3.3 is not available.
    public convenience init(_ context: Context = .headless) throws {
        try self.init(context, optimizations: .all)
    }

    package init(_ context: Context, optimizations: Optimizations) throws {
        headless = context == .headless ? try HeadlessContext() : nil
        self.optimizations = optimizations
        try inContext { _ = try device() }
    }

    deinit {
        // A headless context takes its objects with it.
        if headless == nil { try? inContext { pipeline?.device.delete() } }
    }

    /// Draws the stage as it is now, and returns its picture.
    public func image(of stage: Stage) throws -> CGImage {
        try draw(stage.renderTree(), mayBeOnly: true)
        return try image()
    }

    /// Draws the stage over what a framebuffer of the current context holds, and leaves OpenGL's state as it was.
    ///
    /// The picture is premultiplied, has the stage's size in pixels, and goes in the bottom left corner.
    /// - Parameter framebuffer: Its name in OpenGL. 0 is the window.
    public func draw(_ stage: Stage, intoFramebuffer framebuffer: UInt32) throws {
        guard headless == nil else { throw RenderError.foreignFramebuffer }
        let tree: RenderTree = stage.renderTree()
        try inContext {
            try run(compositor(for: tree).plan(tree), mayBeOnly: false)
            try device().present(toFramebuffer: framebuffer, blending: true)
        }
    }

    /// Repaints what changed in a frame that the renderer owns.
    @discardableResult package func draw(_ tree: RenderTree, mayBeOnly: Bool = false) throws -> FrameStatistics {
        try inContext {
            let plan: FramePlan = try compositor(for: tree).plan(tree)
            try run(plan, mayBeOnly: mayBeOnly)
            return plan.statistics
        }
    }

    /// Copies the last frame to a framebuffer, upright for a window.
    package func present(toFramebuffer framebuffer: UInt32) throws {
        try inContext { try device().present(toFramebuffer: framebuffer, blending: false) }
    }

    /// Makes the next frame a whole one, even if nothing changed.
    package func forgetLastFrame() { pipeline?.compositor.forgetLastFrame() }

    /// Waits until the last frame is drawn, so that it can be timed.
    package func finish() throws {
        try inContext { try device().finish() }
    }

    /// The last frame.
    package func image() throws -> CGImage {
        try inContext {
            guard let size = try device().frameSize else { throw RenderError.nothingDrawn }
            return try CGImage(width: size.width, height: size.height) { try device().read(size.rect, into: $0) }
        }
    }

    func inContext<Value>(_ body: () throws -> Value) throws -> Value {
        try headless?.perform(body) ?? SavedState.preserving(body)
    }

    func device() throws(RenderError) -> Device { try startedPipeline().device }

    /// Checks that the tree can be drawn.
    func compositor(for tree: RenderTree) throws(RenderError) -> Compositor {
        let (compositor, device): (Compositor, Device) = try startedPipeline()
        let size = PixelSize(width: tree.pixelWidth, height: tree.pixelHeight)
        let limit: Int = min(device.largestTextureSide, 16_384)
        guard !size.rect.isEmpty, max(size.width, size.height) <= limit else { throw .unusableSize(size, limit: limit) }
        compositor.cacheBudget = cacheBudget
        compositor.showsOverdraw = showsOverdraw
        return compositor
    }

    func run(_ plan: FramePlan, mayBeOnly: Bool) throws(RenderError) {
        guard plan.statistics.isDamaged else { return }
        do {
            try device().run(plan, mayBeOnly: mayBeOnly)
        } catch {
            discardPipeline()
            throw error
        }
    }

    /// For when a plan was made but not run to its end.
    func discardPipeline() {
        pipeline?.device.delete()
        pipeline = nil
    }

    private func startedPipeline() throws(RenderError) -> (compositor: Compositor, device: Device) {
        if let pipeline { return pipeline }
        let device = try Device()
        let compositor = Compositor(
            optimizations: optimizations, largestTextureSide: device.largestTextureSide)
        pipeline = (compositor, device)
        return (compositor, device)
    }
}
