import QuireGeometry
import QuireRenderTree

/// Goes through a display list from back to front, and writes the steps of one pass for the GPU profile.
struct GPUPassWriter {
    /// A segment, with the places of what it refers to.
    private struct Part {
        let segment: Segment
        let slots: [TextureSlot]
        /// Where its cuts begin in `FramePlan.cutLines`.
        let firstCut: Int
    }

    private(set) var steps: [Step] = []
    /// In the order of the instance buffer.
    private(set) var runs: [InstanceRun] = []
    private(set) var nextInstance: Int

    private let pass: PassInput
    private let batches: Bool
    /// How many clips enclose what is being written.
    private var clipDepth: Int = 0
    private var usesStencil: Bool = false
    /// The instances that the next draw has so far, and what they need.
    private var batch: Range<Int> = 0..<0
    private var batchMode: BlendMode = .normal
    private var units: TextureUnits = TextureUnits()

    init(_ pass: PassInput, firstInstance: Int, batches: Bool) {
        self.pass = pass
        self.batches = batches
        nextInstance = firstInstance
    }

    mutating func write(into plan: inout FramePlan) {
        let ground: PremultipliedColor? = batches ? pass.list.groundColor(in: pass.size.rect) : nil
        steps = [.clear(pass.showsOverdraw ? PassInput.coldColor : ground ?? .zero)]
        write(pass.list, skipping: ground == nil ? 0 : 1, into: &plan)
        // A change of framebuffer in mid-pass would make a tiling GPU write the picture out and read it in again.
        if usesStencil { steps.insert(.useStencil(true), at: 0) }
    }

    /// Leaves out the first `skipped` quads, which are plain.
    private mutating func write(_ list: DisplayList, skipping skipped: Int = 0, into plan: inout FramePlan) {
        for (place, segment) in list.segments.enumerated() where segment.bounds.intersects(pass.area) {
            let part = Part(
                segment: segment, slots: pass.slots(of: segment),
                firstCut: segment.cuts.isEmpty ? 0 : plan.cutLines.count)
            plan.cutLines += segment.cuts.lazy.map { SIMD4($0.a, $0.b, $0.c, 0).single }
            for item in segment.items {
                switch item {
                case .quads(let quads, let mode) where mode.readsBackdrop:
                    for index in quads { writeBlend(index, of: part, mode: mode) }
                case .quads(let quads, let mode):
                    writeQuads(
                        quads.clamped(to: (place == 0 ? skipped : 0)..<segment.quads.count), of: part, mode: mode)
                case .clip(let coverage, let content):
                    writeClip(coverage, of: part, content: content, into: &plan)
                case .mesh(let index, let mesh):
                    write(mesh, quad: segment.quads[index], of: part, into: &plan)
                }
            }
        }
        endBatch()
    }

    /// Quads join the batch for as long as their textures find units.
    private mutating func writeQuads(_ quads: Range<Int>, of part: Part, mode: BlendMode) {
        if mode != batchMode { endBatch() }
        batchMode = mode
        var rest: Range<Int> = quads
        while !rest.isEmpty {
            let instances: Range<Int> = addRun(of: batches ? rest : rest.prefix(1), of: part)
            batch = (batch.isEmpty ? instances : batch).lowerBound..<instances.upperBound
            rest = rest.dropFirst(instances.count)
            if !rest.isEmpty || !batches { endBatch() }
        }
    }

    /// A mask is a stencil pass. The pixels that it excludes are marked, the content is drawn round the marks, and
    /// the pixels that were saved beforehand are mixed back in by what the mask lacks of full alpha. That last step
    /// makes the edge smooth, and a soft mask soft.
    private mutating func writeClip(_ coverage: Int, of part: Part, content: DisplayList, into plan: inout FramePlan) {
        let bounds: PixelRect = part.segment.quads[coverage].bounds.intersection(pass.area)
        guard !bounds.isEmpty else { return }
        endBatch()
        let instance: Range<Int> = addRun(of: coverage..<coverage + 1, of: part)
        let textures: [TextureBinding] = exchange(&units, with: TextureUnits()).bindings
        usesStencil = true
        plan.statistics.stencilPasses += 1
        plan.statistics.pixels += bounds.area

        saveBackdrop(in: bounds)
        steps.append(.draw(draw(instance, output: .exclude, textures: textures)))
        clipDepth += 1
        write(content, into: &plan)
        clipDepth -= 1
        steps.append(.draw(draw(instance, output: .restore, textures: textures)))
    }

    private mutating func writeBlend(_ index: Int, of part: Part, mode: BlendMode) {
        let bounds: PixelRect = part.segment.quads[index].bounds.intersection(pass.area)
        guard !bounds.isEmpty else { return }
        endBatch()
        let instance: Range<Int> = addRun(of: index..<index + 1, of: part)
        var draw: Draw = draw(instance, output: .blend, textures: exchange(&units, with: TextureUnits()).bindings)
        draw.blendMode = mode
        saveBackdrop(in: bounds)
        steps.append(.draw(draw))
    }

    private mutating func write(_ mesh: Mesh, quad: Quad, of part: Part, into plan: inout FramePlan) {
        let bounds: PixelRect = quad.bounds.intersection(pass.area)
        guard !bounds.isEmpty, let fill = quad.fill.map(Int.init) else { return }
        endBatch()
        let draws: [Draw] = mesh.draws(
            of: part.slots[fill], sampling: part.segment.fills[fill].sampling,
            output: pass.showsOverdraw ? .overdraw : .color,
            clipDepth: clipDepth, scissor: bounds, into: &plan)
        steps += draws.map(Step.draw)
    }

    /// Makes instances of as many of the quads as find units for their textures, and returns those instances.
    private mutating func addRun(of quads: Range<Int>, of part: Part) -> Range<Int> {
        let (count, assigned): (Int, [UInt8]) = units.assign(to: quads, of: part.segment, slots: part.slots)
        guard count > 0 else { return nextInstance..<nextInstance }
        let setting = InstanceRun.Setting(
            quads: quads.prefix(count), slots: part.slots, units: assigned, firstCut: part.firstCut)
        runs.append(InstanceRun(segment: part.segment, setting: setting))
        nextInstance += count
        return nextInstance - count..<nextInstance
    }

    private mutating func endBatch() {
        let textures: [TextureBinding] = exchange(&units, with: TextureUnits()).bindings
        guard !batch.isEmpty else { return }
        var draw: Draw = draw(batch, output: .color, textures: textures)
        if batchMode == .plusLighter { draw.state.blending = .add }
        steps.append(.draw(draw))
        batch = 0..<0
    }

    private mutating func saveBackdrop(in bounds: PixelRect) {
        if !pass.showsOverdraw { steps.append(.saveBackdrop(level: clipDepth, [bounds])) }
    }

    private func draw(_ instances: Range<Int>, output: Program.Output, textures: [TextureBinding]) -> Draw {
        let shown: Program.Output = pass.showsOverdraw ? .overdraw : output
        let state = DrawState(.quad(shown), output: shown, clipDepth: clipDepth, textures: textures)
        return Draw(state: state, geometry: .instances(instances))
    }
}
