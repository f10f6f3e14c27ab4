import QuireGraphics
import QuireRenderTree

/// Walks a surface graph and makes one frame's plan. Whatever a pass samples and the cache lacks comes before it.
struct PlanBuilder {
    /// A bitmap that has its place, and is still to be drawn.
    private typealias PendingBitmap = (source: Source, slot: TextureSlot)

    private let encoder: any PassEncoder
    private let cache: ResourceCache
    private let isParallel: Bool
    private var plan: FramePlan = FramePlan(size: PixelSize(width: 0, height: 0))
    private var pending: [PendingBitmap] = []

    init(encoder: any PassEncoder, cache: ResourceCache, isParallel: Bool) {
        self.encoder = encoder
        self.cache = cache
        self.isParallel = isParallel
    }

    /// `budget` is the bytes that may stay cached afterwards.
    consuming func plan(_ graph: SurfaceGraph, damage: [PixelRect], showsOverdraw: Bool, budget: Int) -> FramePlan {
        plan.size = graph.size
        plan.damage = encoder.areas(for: damage, in: graph)
        for area in plan.damage {
            addPass(graph.list, to: .frame, size: graph.size, area: area, showsOverdraw: showsOverdraw)
        }
        cache.finishFrame(&plan, budget: budget)
        encoder.finish(&plan)
        for pass in plan.passes { plan.statistics.count(pass) }
        plan.statistics.uploads = plan.uploads.count
        plan.statistics.isDamaged = true
        return plan
    }

    private mutating func addPass(
        _ whole: DisplayList, to target: LayerPass.Target, size: PixelSize, area: PixelRect, showsOverdraw: Bool = false
    ) {
        let list: DisplayList = encoder.cheaperList(for: whole, in: area)
        var slots: [Serial: [TextureSlot]] = [:]
        findSlots(of: list, in: area, slots: &slots)
        rasterizePending()
        let input = PassInput(list: list, size: size, area: area, slots: slots, showsOverdraw: showsOverdraw)
        let steps: [Step] = encoder.encode(input, into: &plan)
        plan.passes.append(.layers(LayerPass(target: target, area: area, steps: steps)))
    }

    private mutating func findSlots(of list: DisplayList, in area: PixelRect, slots: inout [Serial: [TextureSlot]]) {
        for segment in list.segments where segment.bounds.intersects(area) {
            if !segment.fills.isEmpty {
                slots[segment.serial] =
                    cache.slots(of: segment) ?? cache.remember(segment.fills.map { entry(for: $0) }, for: segment)
            }
            for case .clip(_, let content) in segment.items { findSlots(of: content, in: area, slots: &slots) }
        }
    }

    private mutating func entry(for fill: Fill) -> ResourceCache.Entry {
        if let entry = cache.entry(for: fill) { return entry }
        let slot: TextureSlot
        switch fill.source {
        case .image(let image, let part, let isMipmapped):
            slot = upload(part, of: image, isMipmapped: isMipmapped)
        case .shape(_, let grid):
            slot = reserve(grid.size, for: fill.source, isMipmapped: false)
        case .drawing(_, let grid, let isMipmapped):
            slot = reserve(grid.size, for: fill.source, isMipmapped: isMipmapped)
        case .ramp(let stops):
            slot = upload(
                PixelRect(width: GradientRamp.width, height: 1), of: GradientRamp.image(of: stops), isMipmapped: false)
        case .surface(let surface):
            slot = TextureSlot(draw(surface))
        }
        return cache.insert(slot, for: fill)
    }

    /// An image that was drawn over another takes its texture, and only what changed is sent.
    private mutating func upload(_ whole: PixelRect, of image: CGImage, isMipmapped: Bool) -> TextureSlot {
        var part: PixelRect = whole
        let slot: TextureSlot
        if let (serial, changed) = image.predecessor,
            let old = cache.recycle(.image(serial, part: whole, isMipmapped: isMipmapped))
        {
            slot = old
            part = changed.intersection(whole)
        } else {
            slot = cache.place(PixelSize(width: whole.width, height: whole.height), isMipmapped: isMipmapped)
        }
        if !part.isEmpty { add(Upload(image: image, whole: whole, part: part, slot: slot)) }
        if isMipmapped { plan.mipmaps.append(slot.texture) }
        return slot
    }

    private mutating func add(_ upload: Upload) {
        plan.uploads.append(upload)
        encoder.note(upload)
    }

    private mutating func reserve(_ size: PixelSize, for source: Source, isMipmapped: Bool) -> TextureSlot {
        let slot: TextureSlot = cache.place(size, isMipmapped: isMipmapped)
        pending.append((source, slot))
        if isMipmapped { plan.mipmaps.append(slot.texture) }
        return slot
    }

    private mutating func rasterizePending() {
        let jobs: [PendingBitmap] = exchange(&pending, with: [])
        let images: [CGImage?] = Parallel.map(jobs.count, if: isParallel && jobs.count >= 4) {
            jobs[$0].source.rasterized
        }
        for case (let job, let image?) in zip(jobs, images) {
            let whole = PixelRect(width: image.width, height: image.height)
            add(Upload(image: image, whole: whole, part: whole, slot: job.slot))
            plan.statistics.rasterizations += 1
        }
    }

    private mutating func draw(_ surface: Surface) -> Texture {
        var texture: Texture = cache.allocate(surface.size)
        addPass(
            surface.list, to: .surface(texture, reason: surface.reason), size: surface.size, area: surface.size.rect)
        for filter in surface.filters {
            switch filter {
            case .blur(let sigma): blur(&texture, sigma: sigma, with: (.blur, .linear))
            case .shadowBlur(let sigma): blur(&texture, sigma: sigma, with: encoder.shadowBlur)
            case .recolor(let matrix): process(&texture, with: (.recolor, .nearest), .recolor(matrix))
            }
        }
        return texture
    }

    /// `sigma` is in texels.
    private mutating func blur(_ texture: inout Texture, sigma: SIMD2<Double>, with shader: (Program, ImageSampling)) {
        // Drawing on the grid adds the variance of a box, 1/12, and reading between texels that of a tent, 1/6.
        // A narrower blur is on a grid as fine as the screen, where that much is the antialiasing that it should have.
        let variance: SIMD2<Double> = sigma * sigma - (sigma.min() > 2.9 ? 0.25 : 0)
        process(&texture, with: shader, .blur(BlurKernel(variance: variance.x), isHorizontal: true))
        process(&texture, with: shader, .blur(BlurKernel(variance: variance.y), isHorizontal: false))
    }

    /// Puts the result in the place of `texture`, which is used up.
    private mutating func process(
        _ texture: inout Texture, with shader: (program: Program, sampling: ImageSampling),
        _ parameters: FilterPass.Parameters
    ) {
        let target: Texture = cache.allocate(texture.size)
        let source = TextureBinding(texture: texture.id, sampling: shader.sampling)
        plan.passes.append(
            .filter(FilterPass(source: source, target: target, program: shader.program, parameters: parameters)))
        cache.free(exchange(&texture, with: target))
    }
}

extension Source {
    /// The pixels of a path or a text. Nil for the other kinds.
    fileprivate var rasterized: CGImage? {
        switch self {
        case .shape(let shape, let grid):
            let coverage: [UInt8] = shape.coverage(
                transform: grid.map, width: grid.size.width, height: grid.size.height)
            return CGImage(width: grid.size.width, height: grid.size.height) { pixels in
                for index in coverage.indices { pixels[index] = UInt32(coverage[index]) &* 0x0101_0101 }
            }
        case .drawing(let drawing, let grid, _):
            return drawing.image(
                transform: CGAffineTransform(grid.map), width: grid.size.width, height: grid.size.height)
        case .image, .ramp, .surface:
            return nil
        }
    }
}
