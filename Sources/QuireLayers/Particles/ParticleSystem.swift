import QuireRenderTree

/// The particles of an emitter at any time, worked out from a record of its settings.
final class ParticleSystem {
    /// The emitter from one commit to the next.
    private struct Era {
        let start: Double
        let values: LayerValues
        let motions: [Motion]
        let cells: [CellParameters]
        /// What `settings(at:)` takes, in a budget's steps. Each animation may copy each cell.
        let sampleCost: Int

        init(_ values: LayerValues, motions: [Motion], start: Double) {
            var frozen: LayerValues = values
            frozen.style.emitter.emitterCells = Parts(values.style.emitter.cells.map { $0.duplicate() })
            self.start = start
            self.values = frozen
            self.motions = motions.filter { $0.invalidation.contains(.content) }
            cells = CellParameters.all(in: frozen.style.emitter)
            sampleCost = 10 * cells.reduce(1) { $0 + $1.familySize } * max(self.motions.count, 1)
        }

        /// How long after a birth the particle or one of its descendants can still be alive.
        var reach: Double {
            let probes: [Double] = motions.flatMap { motion in
                (0...8).map { motion.timing.beginTime + Double($0) / 8 * min(motion.timing.duration, 1e6) * 0.999999 }
            }
            let affordable: ArraySlice<Double> = probes.prefix(CopyBudget().steps / 10 / sampleCost)
            return (cells + affordable.flatMap { settings(at: $0).cells }).map(\.reach).max() ?? 0
        }

        func settings(at time: Double) -> (emitter: EmitterValues, cells: [CellParameters], validity: ValidityInterval)
        {
            var presentation = Presentation(values)
            for motion in motions { motion.apply(to: &presentation, at: time) }
            let emitter: EmitterValues = presentation.values.style.emitter
            return (emitter, motions.isEmpty ? cells : CellParameters.all(in: emitter), presentation.contentValidity)
        }
    }

    /// Animated settings are sampled this many times a second.
    private static let sampleRate: Double = 120

    private(set) var isOverBudget: Bool = false
    private var eras: [(era: Era, reach: Double)] = []
    private var nodes: [Sprite: RenderNode] = [:]

    /// Notes the emitter's settings from a time on. The first ones count from its beginning.
    func record(_ values: LayerValues, motions: [Motion], from time: Double) {
        eras.removeAll { $0.era.start >= time }
        while eras.count > 1, eras[1].era.start + eras[0].reach < time { eras.removeFirst() }
        let era = Era(values, motions: motions, start: eras.isEmpty ? 0 : time)
        eras.append((era, era.reach))
    }

    func placements(at time: Double, of frame: LayerFrame, budget: inout CopyBudget, validity: inout ValidityInterval)
        -> [Placement]
    {
        var collector = ParticleCollector(time: time, budget: budget)
        let unrecorded: Era? = eras.isEmpty ? Era(frame.values, motions: [], start: 0) : nil
        let history: [(era: Era, reach: Double)] = unrecorded.map { [($0, $0.reach)] } ?? eras
        for (index, (era, reach)) in history.enumerated() {
            let end: Double = index + 1 < history.count ? history[index + 1].era.start.nextDown : .infinity
            gather(era, from: max(era.start, time - reach), through: min(end, time), into: &collector)
        }
        isOverBudget = collector.isOverBudget
        budget = collector.budget

        // It is at rest for as long as nothing is alive and nothing will be born.
        let latest: (emitter: EmitterValues, cells: [CellParameters], validity: ValidityInterval)? =
            isOverBudget ? nil : history.last?.era.settings(at: time)
        let isQuiet: Bool =
            !isOverBudget && collector.isEmpty && latest?.cells.contains { $0.mayGiveBirth(after: time) } != true
        let isPast: Bool = time < history.last?.era.start ?? 0
        validity.narrow(
            to: isQuiet && !isPast ? ValidityInterval(start: time, end: latest?.validity.end ?? .infinity) : .only(time)
        )
        let particles: [Particle] =
            isOverBudget ? Array(collector.particles.prefix(CopyBudget.remnant)) : collector.particles
        return place(particles, as: frame.values.style.emitter, isFlipped: frame.inheritance.isFlipped)
    }

    private func gather(_ era: Era, from start: Double, through end: Double, into collector: inout ParticleCollector) {
        var time: Double = start
        while time <= end, collector.spend(era.sampleCost) {
            // Samples sit on a fixed grid, so that a particle is the same in every frame.
            let sample: Double = floor(time * Self.sampleRate + 1e-6)
            let (emitter, cells, validity): (EmitterValues, [CellParameters], ValidityInterval) = era.settings(
                at: max((sample + 0.5) / Self.sampleRate, era.start))
            let nextSample: Double = max(floor(validity.end * Self.sampleRate - 0.5) + 1, sample + 1)
            let next: Double = nextSample / Self.sampleRate
            for cell in cells { collector.emit(cell, by: emitter, from: time, before: min(next, end.nextUp)) }
            guard next > time else { return }
            time = next
        }
    }

    private func place(_ particles: [Particle], as emitter: EmitterValues, isFlipped: Bool) -> [Placement] {
        let ordered: [Particle] =
            switch emitter.renderMode {
            case .oldestFirst: particles.sorted { $0.birth < $1.birth }
            case .oldestLast: particles.sorted { $0.birth > $1.birth }
            case .backToFront: particles.sorted { $0.position.z < $1.position.z }
            default: particles
            }
        var used: [Sprite: RenderNode] = [:]
        var last: (cell: CellParameters, node: RenderNode)?
        defer { nodes = used }
        return ordered.compactMap { particle in
            if last?.cell !== particle.cell, var sprite = particle.cell.sprite {
                sprite.isFlipped = isFlipped
                sprite.isAdditive = emitter.renderMode == .additive
                let node: RenderNode = used[sprite] ?? nodes[sprite] ?? sprite.makeNode()
                used[sprite] = node
                last = (particle.cell, node)
            }
            return last.flatMap { particle.placement(of: $0.node, keepsDepth: emitter.preservesDepth) }
        }
    }
}

/// The picture of a particle, centred on the origin.
struct Sprite: Hashable {
    let image: CGImage
    let framing: Framing
    var isFlipped: Bool = false
    var isAdditive: Bool = false

    fileprivate func makeNode() -> RenderNode {
        let size: SIMD2<Double> = framing.size(of: image)
        var content = NodeContent(layer: Serial(), bounds: Box(min: -size / 2, max: size / 2).rect)
        content.paints = framing.paints(of: image, in: content.bounds, isFlipped: isFlipped)
        if isAdditive {
            var effects = Effects()
            effects.blendMode = .plusLighter
            content.effects = Indirect(effects)
        }
        return RenderNode(content)
    }
}
