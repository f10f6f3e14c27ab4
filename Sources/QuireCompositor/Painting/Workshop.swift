/// What the painters of one frame share: the plan that grows, and the textures that it can draw from.
final class Workshop {
    let optimizations: Optimizations
    let largestTextureSide: Int
    private(set) var reflections: [Serial: Placement] = [:]

    var plan: FramePlan = FramePlan(size: PixelSize(width: 0, height: 0))
    var cache: TextureCache = TextureCache()
    /// The images that this frame has looked up, by the low bits of their serials. Thousands of layers tend to
    /// share a few, and hashing a key for each shows in the profile.
    var recentImages: [(serial: Serial, isMipmapped: Bool, slot: TextureSlot)?] = []

    /// The last frame's largest arrays, to be filled again. Fresh megabytes would be faulted in page by page.
    private var spares: (quads: [Quad], vertices: [Vertex], outlineVertices: [OutlineVertex]) = ([], [], [])

    init(optimizations: Optimizations, largestTextureSide: Int) {
        self.optimizations = optimizations
        self.largestTextureSide = largestTextureSide
    }

    /// Returns the list to paint the frame into.
    func beginFrame(size: PixelSize, reflections: [Serial: Placement]) -> DisplayList {
        // Surfaces of a small frame are drawn by other programs, which may round another way.
        if size.isSmall != plan.size.isSmall { cache.evictAll() }
        plan = FramePlan(size: size)
        plan.vertices = spares.vertices.takeStorage()
        plan.outlineVertices = spares.outlineVertices.takeStorage()
        self.reflections = reflections
        recentImages = Array(repeating: nil, count: 64)
        return DisplayList(quads: spares.quads.takeStorage())
    }

    func finishFrame(_ list: DisplayList, budget: Int) -> FramePlan {
        var finished = FramePlan(size: plan.size)
        swap(&finished, &plan)
        cache.finishFrame(&finished, budget: budget)
        reflections = [:]
        spares = (list.quads, finished.vertices, finished.outlineVertices)
        return finished
    }

    /// `isSparse` says that the whole target has few quads. It must not depend on what is repainted.
    func encode(
        _ list: DisplayList, to target: LayerPass.Target, areas: [PixelRect], isSparse: Bool,
        showsOverdraw: Bool = false
    ) {
        for area in areas {
            var scheduler = Scheduler(
                list: list, area: area, isSparse: isSparse, in: self)
            var schedule: Schedule = scheduler.schedule()
            if showsOverdraw { schedule.showOverdraw() }
            let encoder = PassEncoder(list: list, batches: optimizations.contains(.batching))
            encoder.encode(schedule, to: target, area: area, in: &plan)
        }
    }

    /// A picture from the cache, or else a new one, which is then kept.
    func cached(_ key: TextureKey, owner: Serial?, make: () -> TextureSlot) -> TextureSlot {
        if let slot = cache.slot(for: key, owner: owner) { return slot }
        let slot: TextureSlot = make()
        cache.insert(slot, for: key, owner: owner)
        return slot
    }

    /// Marks a subject that can change while its nodes do not.
    func subject(_ subject: Subject, holdsMirror: Bool) -> Subject {
        holdsMirror ? .reflecting(subject, frame: cache.frame) : subject
    }

    func subject(of node: RenderNode) -> Subject { subject(.node(node.serial), holdsMirror: node.extent.holdsMirror) }

    func subject(of placement: Placement) -> Subject {
        let color: RGBA = placement.tint * RGBA(1, 1, 1, placement.opacity)
        let placed: Subject = .placed(
            placement.node.serial, placement.transform, color: color, isMoving: placement.isMoving)
        return subject(placed, holdsMirror: Extent(of: placement).holdsMirror)
    }
}

extension Array {
    /// An empty array with this one's capacity, which is left with none.
    fileprivate mutating func takeStorage() -> [Element] {
        var taken: [Element] = []
        Swift.swap(&taken, &self)
        taken.removeAll(keepingCapacity: true)
        return taken
    }
}
