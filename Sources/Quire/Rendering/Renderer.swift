import QuireCompositor
import QuireGL
import QuireRenderTree

@_exported import struct QuireGL.RenderError

/// Draws stages with OpenGL, and keeps textures, masks and shadows from one frame to the next.
///
/// Use one renderer for each stage that is drawn again and again: it then repaints only what changed.
/// A renderer may move between threads, but must not be used by two at once. Several may draw at the same time.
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

    /// How a renderer is to work, where the defaults will not do.
    package struct Options: Sendable {
        /// Nil leaves it to `QUIRE_PROFILE`, and then to the driver.
        package var profile: Profile?
        package var optimizations: Optimizations

        package init(profile: Profile? = nil, optimizations: Optimizations = .all) {
            self.profile = profile
            self.optimizations = optimizations
        }
    }

    private enum Host {
        case headless(HeadlessContext)
        /// A context whose state has to be left as it was found.
        case borrowed
        /// The context of Quire's own window, which nothing else draws in.
        case window
    }

    /// The bytes that textures, masks and shadows may take up between frames, 256 MB at first.
    /// With 0 nothing is kept, and pictures are the same.
    public var cacheBudget: Int = Compositor.defaultCacheBudget
    /// Whether frames show how often each pixel is shaded, in place of their colours.
    package var showsOverdraw: Bool = false
    package private(set) var driver: Driver
    package let profile: Profile

    private var host: Host
    /// One that the driver has reported, until it has been got over.
    private var reset: Driver.Reset?
    private let optimizations: Optimizations
    /// Dropped together after an error or a reset, since the compositor then no longer knows what the device holds.
    private var pipeline: (compositor: Compositor, device: Device)?

    /// Throws a `RenderError` if OpenGL 3.3 is not available.
    public convenience init(_ context: Context = .headless) throws {
        try self.init(context, options: Options())
    }

    package convenience init(_ context: Context, options: Options) throws {
        try self.init(host: context == .headless ? .headless(HeadlessContext()) : .borrowed, options: options)
    }

    /// For the current context, which is that of one of Quire's own windows.
    package convenience init(forWindowWith options: Options) throws {
        try self.init(host: .window, options: options)
    }

    private init(host: Host, options: Options) throws {
        self.host = host
        optimizations = options.optimizations
        driver = if case .headless(let context) = host { try context.perform { try Driver() } } else { try Driver() }
        profile = try options.profile ?? Profile.fromEnvironment() ?? Profile(renderer: driver.name)
        if profile == .software { Driver.keepHeapBetweenFrames() }
    }

    deinit {
        // A headless context takes its objects with it.
        guard case .headless = host else {
            try? inContext { discardPipeline() }
            return
        }
    }

    /// Draws the stage as it is now, and returns its picture.
    public func image(of stage: Stage) throws -> CGImage {
        try image(of: stage.renderTree())
    }

    /// Draws the stage over what a framebuffer of the current context holds, and leaves OpenGL's state as it was.
    ///
    /// The picture is premultiplied, has the stage's size in pixels, and goes in the bottom left corner.
    /// - Parameter framebuffer: Its name in OpenGL. 0 is the window.
    public func draw(_ stage: Stage, intoFramebuffer framebuffer: UInt32) throws {
        if case .headless = host { throw RenderError.foreignFramebuffer }
        let tree: RenderTree = stage.renderTree()
        try survivingResets {
            try run(compositor(for: tree).plan(tree))
            try device.present(toFramebuffer: framebuffer, blending: true)
        }
    }

    package func image(of tree: RenderTree) throws -> CGImage {
        try survivingResets {
            try run(compositor(for: tree).plan(tree))
            return try readFrame()
        }
    }

    /// Repaints what changed in a frame that the renderer owns.
    @discardableResult package func draw(_ tree: RenderTree) throws -> FrameStatistics {
        try survivingResets {
            let plan: FramePlan = try compositor(for: tree).plan(tree)
            try run(plan)
            return plan.statistics
        }
    }

    /// Copies the last frame to a framebuffer or blends it over that, upright for a window.
    package func present(toFramebuffer framebuffer: UInt32, blending: Bool = false) throws {
        try inContext { try device.present(toFramebuffer: framebuffer, blending: blending) }
    }

    /// Makes the next frame a whole one, even if nothing changed.
    package func forgetLastFrame() { pipeline?.compositor.forgetLastFrame() }

    /// For after a suspend or a change of console. It starts afresh on a driver that may have dropped its textures.
    package func distrustVideoMemory() throws {
        if driver.mayPurgeSilently { try inContext { discardPipeline() } }
    }

    /// Waits until the last frame is drawn, so that it can be timed.
    package func finish() throws {
        try inContext { device.finish() }
    }

    /// The last frame.
    package func image() throws -> CGImage { try inContext(readFrame) }

    /// Runs `body` in the context, and again from a clean start if the driver has been reset before or meanwhile.
    ///
    /// - Throws: `RenderError.contextLost` if a context that is not the renderer's own has to be replaced.
    func survivingResets<Value>(_ body: () throws -> Value) throws -> Value {
        // A driver that is reset three times in a row is not going to draw this.
        for _ in 0..<3 {
            let outcome: Result<Value, any Error>? = try inContext {
                guard !hasBeenReset else { return nil }
                let outcome = Result(catching: body)
                return hasBeenReset ? nil : outcome
            }
            if let outcome { return try outcome.get() }
            try recover()
        }
        throw RenderError.contextLost
    }

    /// The context has to be current.
    var hasBeenReset: Bool {
        reset = reset ?? driver.takeReset()
        return reset != nil
    }

    /// The context has to be current.
    var device: Device { startedPipeline().device }

    /// Checks that the tree can be drawn. The context has to be current.
    func compositor(for tree: RenderTree) throws(RenderError) -> Compositor {
        try checkSize(of: tree)
        let compositor: Compositor = startedPipeline().compositor
        compositor.cacheBudget = cacheBudget
        compositor.showsOverdraw = showsOverdraw
        return compositor
    }

    func run(_ plan: FramePlan) throws(RenderError) {
        guard plan.statistics.isDamaged || plan.isRefused else { return }
        do throws(RenderError) {
            guard !plan.isRefused else { throw .overAllowance }
            try device.run(plan)
        } catch {
            discardPipeline()
            throw error
        }
    }

    func checkSize(of tree: RenderTree) throws(RenderError) {
        let size = PixelSize(width: tree.pixelWidth, height: tree.pixelHeight)
        let limit: Int = min(driver.largestTextureSide, 16_384)
        guard !size.rect.isEmpty, max(size.width, size.height) <= limit else { throw .unusableSize(size, limit: limit) }
    }

    /// For when a plan was made but not run to its end.
    func discardPipeline() {
        pipeline?.device.delete()
        pipeline = nil
    }

    private func inContext<Value>(_ body: () throws -> Value) throws -> Value {
        switch host {
        case .headless(let context): try context.perform(body)
        case .borrowed: try SavedState.preserving(body)
        case .window: try body()
        }
    }

    private func recover() throws {
        guard reset == .lost else {
            reset = nil
            return try inContext { discardPipeline() }
        }
        // Its objects went with the context.
        pipeline = nil
        guard case .headless = host else { throw RenderError.contextLost }
        let context = try HeadlessContext()
        driver = try context.perform { try Driver() }
        host = .headless(context)
        reset = nil
    }

    private func readFrame() throws -> CGImage {
        guard let size = device.frameSize else { throw RenderError.nothingDrawn }
        return try CGImage(width: size.width, height: size.height) { try device.read(size.rect, into: $0) }
    }

    private func startedPipeline() -> (compositor: Compositor, device: Device) {
        if let pipeline { return pipeline }
        let compositor = Compositor(
            profile: profile, optimizations: optimizations, largestTextureSide: driver.largestTextureSide)
        let device = Device(for: driver)
        pipeline = (compositor, device)
        return (compositor, device)
    }
}

extension Profile {
    /// Nil if `QUIRE_PROFILE` is not set, or is empty.
    fileprivate static func fromEnvironment() throws(RenderError) -> Profile? {
        guard let name = getenv("QUIRE_PROFILE").map({ String(cString: $0) }), !name.isEmpty else { return nil }
        guard let profile = Profile(rawValue: name) else { throw .unknownProfile(name) }
        return profile
    }
}
