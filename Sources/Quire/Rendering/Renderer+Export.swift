extension Renderer {
    /// Draws a sequence of frames of one size, and delivers each as straight RGBA, top row first.
    ///
    /// Four frames are under way at once: one is built, one planned on another thread, one drawn by the driver, and
    /// one converted and delivered. Both closures are called on this thread.
    package func export(
        frames: Int, tree: (Int) throws -> RenderTree,
        deliver: (Int, UnsafeRawBufferPointer, FrameStatistics) throws -> Void
    ) throws {
        guard frames > 0 else { return }
        guard frames > 1 else { return try export(tree(0)) { try deliver(0, $0, $1) } }
        try inContext {
            var planning: Planning?
            defer {
                // A plan that is never run leaves the compositor out of step with the device.
                if planning?.result() != nil { discardPipeline() }
            }
            var pixels: FramePixels?
            var drawn: (damage: [PixelRect], statistics: FrameStatistics)?
            var overlaps: Bool = false
            for index in 0...frames {
                if planning == nil, index < frames { planning = try startPlanning(tree(index)) }
                let following: RenderTree? = overlaps && index + 1 < frames ? try tree(index + 1) : nil
                let plan: FramePlan? = planning?.result()
                // Two plans of very many layers at once would take too much memory.
                overlaps = (plan.map { $0.vertices.count + $0.outlineVertices.count } ?? 0) < 200_000
                planning = try following.map(startPlanning)
                if let drawn {
                    if let size = try device().frameSize, pixels?.size != size { pixels = try FramePixels(size: size) }
                    try pixels?.fetch(drawn.damage, from: device())
                }
                if let plan { try run(plan, mayBeOnly: false) }
                if let drawn, let pixels { try deliver(index - 1, pixels.straighten(), drawn.statistics) }
                drawn = plan.map { ($0.damage, $0.statistics) }
            }
        }
    }

    /// One frame has nothing to overlap with, and other threads would only take time to start.
    private func export(_ tree: RenderTree, deliver: (UnsafeRawBufferPointer, FrameStatistics) throws -> Void) throws {
        try inContext {
            let statistics: FrameStatistics = try draw(tree, mayBeOnly: true)
            let pixels: FramePixels = try FramePixels(size: PixelSize(width: tree.pixelWidth, height: tree.pixelHeight))
            try pixels.fetch([], from: device())
            try deliver(pixels.straighten(), statistics)
        }
    }

    private func startPlanning(_ tree: RenderTree) throws -> Planning {
        Planning(tree, with: try compositor(for: tree))
    }
}

/// A plan that is being made on another thread. Render trees never change, so layers may move on meanwhile.
private final class Planning: @unchecked Sendable {
    private let work: DispatchGroup = DispatchGroup()
    private let tree: RenderTree
    private let compositor: Compositor
    private var plan: FramePlan?

    init(_ tree: RenderTree, with compositor: Compositor) {
        (self.tree, self.compositor) = (tree, compositor)
        DispatchQueue.global().async(group: work) { [self] in plan = self.compositor.plan(self.tree) }
    }

    func result() -> FramePlan? {
        work.wait()
        return plan
    }
}

/// A copy of the frame in the processor's memory, of which only the damage is brought up to date.
private final class FramePixels {
    let size: PixelSize
    private let pixels: UnsafeMutablePointer<UInt32>
    /// The parts that are still as the driver gave them.
    private var fetched: [PixelRect] = []
    private var isWhole: Bool = false

    init(size: PixelSize) throws(RenderError) {
        guard let memory = malloc(4 * size.rect.area) else { throw .outOfMemory(size) }
        (self.size, pixels) = (size, memory.bindMemory(to: UInt32.self, capacity: size.rect.area))
    }

    deinit { free(pixels) }

    func fetch(_ damage: [PixelRect], from device: Device) throws(RenderError) {
        (fetched, isWhole) = (isWhole ? damage : [size.rect], true)
        for part in fetched { try device.read(part, into: pixels) }
    }

    func straighten() -> UnsafeRawBufferPointer {
        for part in fetched {
            for y in part.minY..<part.maxY {
                StraightRGBA.convert(pixels + y * size.width + part.minX, count: part.width)
            }
        }
        fetched = []
        return UnsafeRawBufferPointer(start: pixels, count: 4 * size.rect.area)
    }
}
