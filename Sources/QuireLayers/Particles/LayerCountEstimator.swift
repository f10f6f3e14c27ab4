import QuireRenderTree

/// Counts the most layers that a tree can come to show, replicas, particles and reflections included, without playing it.
///
/// Each number that multiplies is taken at its peak, so the count errs upwards.
package struct LayerCountEstimator {
    /// What may be done to a layer later on, by key path.
    private struct Plans {
        var values: [String: [Any]] = [:]
        var animations: [String: [(animation: CAPropertyAnimation, seconds: Double, repeats: Double)]] = [:]

        /// A group's members act for no longer, and no more often, than the group lets them.
        mutating func add(_ animation: CAAnimation, within group: (seconds: Double, repeats: Double)? = nil) {
            let timing: MediaTiming = animation.timing
            let repeats: Double = max(timing.activeSeconds * abs(Double(timing.speed)) / timing.ownDuration, 1)
            let isHeld: Bool = timing.fillsForwards && (group != nil || !animation.isRemovedOnCompletion)
            let waiting: Double = timing.fillsBackwards ? max(timing.beginTime, 0) : 0
            let own: Double = isHeld ? .infinity : waiting + timing.activeSeconds
            let seconds: Double =
                group.map { $0.repeats > 1 || $0.seconds == .infinity ? $0.seconds : min($0.seconds, own) } ?? own
            if let single = animation as? CAPropertyAnimation {
                animations[single.keyPath ?? "", default: []].append((single, seconds, repeats))
            }
            for member in (animation as? CAAnimationGroup)?.animations ?? [] {
                add(member, within: (seconds, repeats * (group?.repeats ?? 1)))
            }
        }

        func extremes(of keyPath: String, now: some BinaryFloatingPoint) -> Extremes {
            let resting: Double = LayerCountEstimator.largest([Double(now)] + (values[keyPath] ?? []))
            var extremes = Extremes(resting: resting, peak: resting)
            var added: Double = 0
            for (animation, seconds, repeats) in animations[keyPath] ?? [] {
                let reach: Double = animation.reach(from: resting).times(animation.isCumulative ? repeats : 1)
                if animation.isAdditive { added += reach } else { extremes.peak = max(extremes.peak, reach) }
                if animation.isAdditive || reach > resting { extremes.seconds += max(seconds, 1 / 120) }
            }
            extremes.peak += added
            return extremes
        }
    }

    /// How large a number is at rest and at its peak, and for how long animations lift it.
    private struct Extremes {
        var resting: Double
        var peak: Double
        var seconds: Double = 0

        static var one: Extremes { Extremes(resting: 1, peak: 1) }
    }

    /// The populations of the sources that have been counted, for each depth of reflection.
    private final class Reflections {
        var counts: [[ObjectIdentifier: Double]] = Array(repeating: [:], count: RenderTree.deepestReflection)
    }

    private var plans: [ObjectIdentifier: Plans] = [:]

    package init() {}

    /// Notes a value that the layer may be given.
    package mutating func expect(_ value: Any?, at keyPath: String, of layer: CALayer) {
        if let value { plans[ObjectIdentifier(layer), default: Plans()].values[keyPath, default: []].append(value) }
    }

    /// Notes an animation that the layer may be given. Those that it has are counted anyway.
    package mutating func expect(_ animation: CAAnimation, on layer: CALayer) {
        plans[ObjectIdentifier(layer), default: Plans()].add(animation)
    }

    package func population(of layer: CALayer) -> Double { population(of: layer, depth: 0, Reflections()) }

    /// - Parameter depth: Through how many mirrors the layer is seen.
    private func population(of layer: CALayer, depth: Int, _ reflections: Reflections) -> Double {
        func total(_ layers: [CALayer]) -> Double {
            layers.reduce(0) { $0 + population(of: $1, depth: depth, reflections) }
        }
        var plans: Plans = self.plans[ObjectIdentifier(layer)] ?? Plans()
        func most(_ key: String, now: [CALayer]) -> Double {
            let later: [[CALayer]] = (plans.values[key] ?? []).map {
                $0 as? [CALayer] ?? [$0 as? CALayer].compactMap(\.self)
            }
            return later.reduce(total(now)) { max($0, total($1)) }
        }
        var count: Double = most("sublayers", now: layer.children)
        if layer.makesCopies {
            for animation in layer.playbacks.compactMap(\.animation) { plans.add(animation) }
        }
        if let replicator = layer as? CAReplicatorLayer {
            count = count.times(max(plans.extremes(of: "instanceCount", now: Double(replicator.instanceCount)).peak, 1))
        } else if let emitter = layer as? CAEmitterLayer {
            count +=
                Self.particles(
                    of: emitter.emitterCells, at: "emitterCells", plans: plans,
                    rate: plans.extremes(of: "birthRate", now: emitter.birthRate),
                    life: plans.extremes(of: "lifetime", now: emitter.lifetime).peak, window: .infinity
                ).count
        } else if let source = (layer as? MirrorLayer)?.source, depth < RenderTree.deepestReflection {
            let reflected: Double =
                reflections.counts[depth][ObjectIdentifier(source)]
                ?? population(of: source, depth: depth + 1, reflections)
            reflections.counts[depth][ObjectIdentifier(source)] = reflected
            count += reflected
        }
        let back: Double = layer.backLayer.map { total([$0]) } ?? 0
        return 1 + count + back + most("mask", now: layer.maskLayer.map { [$0] } ?? [])
    }

    /// The most particles that a list of cells has alive, and how long after a birth a descendant can be one of them.
    ///
    /// - Parameter window: For how long the cells give birth: the life of the particle that they ride on.
    private static func particles(
        of cells: [CAEmitterCell]?, at list: String, plans: Plans, rate factor: Extremes = .one,
        life stretch: Double = 1,
        window: Double
    ) -> (count: Double, reach: Double) {
        let later: [CAEmitterCell] = (plans.values[list] ?? []).flatMap { $0 as? [CAEmitterCell] ?? [] }
        return ((cells ?? []) + later).reduce((0, 0)) { total, cell in
            let path: String = "\(list).\(cell.name ?? "")."
            func peak(_ key: String, _ now: Float) -> Double { plans.extremes(of: path + key, now: now).peak }
            let rate: Extremes = plans.extremes(of: path + "birthRate", now: cell.birthRate)
            let resting: Double = rate.resting.times(factor.resting)
            let highest: Double = rate.peak.times(factor.peak)
            let tempo: Double = peak("speed", cell.speed)
            // A range alone gives a mean life of an eighth of it.
            let life: Double = max(peak("lifetime", cell.lifetime), peak("lifetimeRange", cell.lifetimeRange) / 8)
                .times(stretch)
            guard highest > 0, life > 0, tempo > 0 else { return total }

            let active: Double = min(cell.duration > 0 ? cell.timing.activeSeconds : .infinity, window)
            func births(in seconds: Double) -> Double {
                let span: Double = min(seconds, active)
                let surge: Double =
                    highest > resting ? (highest - resting).times(min(span, rate.seconds + factor.seconds)) : 0
                return max((resting.times(span) + surge) * tempo, 1)
            }
            let offspring: (count: Double, reach: Double) = particles(
                of: cell.emitterCells, at: path + "emitterCells", plans: plans, window: life / tempo)
            let reach: Double = life / tempo + offspring.reach
            let count: Double = births(in: life / tempo) + births(in: reach).times(offspring.count)
            return (total.count + count, max(total.reach, reach))
        }
    }

    /// The largest magnitude among those values that are numbers.
    fileprivate static func largest(_ values: [Any?]) -> Double {
        values.compactMap { $0.flatMap(Double.init(loosely:)) }.reduce(0) { Double.maximum($0, abs($1)) }
    }
}

extension CAPropertyAnimation {
    /// The largest magnitude that one repeat gives a number.
    fileprivate func reach(from resting: Double) -> Double {
        let basic: CABasicAnimation? = self as? CABasicAnimation
        let keyframes: CAKeyframeAnimation? = self as? CAKeyframeAnimation
        let given: Double = LayerCountEstimator.largest([basic?.fromValue, basic?.toValue] + (keyframes?.values ?? []))
        let ends: Double = max(given, isAdditive ? 0 : resting) + LayerCountEstimator.largest([basic?.byValue])
        let paces: [CAMediaTimingFunction] = [timingFunction].compactMap(\.self) + (keyframes?.timingFunctions ?? [])
        // A curve stays within its control points, and a spring within its first swing.
        let heights: [Float] = paces.flatMap { [$0.curve.controlPoints.y, $0.curve.controlPoints.w] }
        let overshoot: Double = max(LayerCountEstimator.largest(heights), 1)
        let swing: Double =
            (self as? CASpringAnimation).map { 2 + abs($0.initialVelocity.native) * $0.perceptualDuration / (2 * .pi) }
            ?? 1
        return ends.times(overshoot * swing)
    }
}

extension MediaTiming {
    fileprivate var ownDuration: Double { duration > 0 ? duration : 0.25 }

    /// How long the object is active, on its parent's clock.
    fileprivate var activeSeconds: Double {
        var timing: MediaTiming = self
        timing.beginTime = 0
        timing.duration = ownDuration
        return timing.endTime
    }
}

extension Double {
    /// A product in which zero wins over infinity.
    fileprivate func times(_ other: Double) -> Double { self == 0 || other == 0 ? 0 : self * other }
}
