extension Renderer {
    /// Draws a sequence of frames of one size, and delivers each as straight RGBA, top row first.
    ///
    /// Four frames are under way at once: one is built, one planned on another thread, one drawn by the driver, and
    /// one read back and delivered. Both closures are called on this thread.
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
            planning = try startPlanning(tree(0))
            var reader: FrameReader?
            var drawn: (damage: [PixelRect], statistics: FrameStatistics)?
            for index in 0...frames {
                let following: RenderTree? = index + 1 < frames ? try tree(index + 1) : nil
                let plan: FramePlan? = planning?.result()
                planning = try following.map(startPlanning)
                if let drawn {
                    reader = try reader ?? FrameReader(device())
                    try reader?.begin(damage: drawn.damage)
                }
                if let plan { try run(plan, mayBeOnly: false) }
                if let drawn, let reader { try deliver(index - 1, reader.finish(), drawn.statistics) }
                drawn = plan.map { ($0.damage, $0.statistics) }
            }
        }
    }

    /// One frame has nothing to overlap with, and other threads would only take time to start.
    private func export(_ tree: RenderTree, deliver: (UnsafeRawBufferPointer, FrameStatistics) throws -> Void) throws {
        try inContext {
            let statistics: FrameStatistics = try draw(tree, mayBeOnly: true)
            let reader = try FrameReader(device())
            try reader.begin(damage: [])
            try deliver(reader.finish(), statistics)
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
        self.tree = tree
        self.compositor = compositor
        DispatchQueue.global().async(group: work) { [self] in plan = self.compositor.plan(self.tree) }
    }

    func result() -> FramePlan? {
        work.wait()
        return plan
    }
}
