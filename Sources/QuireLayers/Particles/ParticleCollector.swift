import QuireRenderTree

/// A particle that shows, at one time.
struct Particle {
    let cell: CellParameters
    let birth: Double
    let position: SIMD3<Double>
    let scale: Double
    let angle: Double
    let color: RGBA

    func placement(of node: RenderNode, keepsDepth: Bool) -> Placement? {
        let cosine: Double = scale * cos(angle)
        let sine: Double = scale * sin(angle)
        let transform = Matrix4(
            x: SIMD4(cosine, sine, 0, 0), y: SIMD4(-sine, cosine, 0, 0), z: SIMD4(0, 0, 1, 0),
            w: SIMD4(position.x, position.y, keepsDepth ? position.z : 0, 1))
        return transform.isFinite ? Placement(node, transform: transform, tint: color, isMoving: true) : nil
    }
}

/// Collects the particles that are alive at one time.
struct ParticleCollector {
    /// Where a particle starts, and what it takes from the emitter or from its parent.
    struct Origin {
        var position: SIMD3<Double>
        /// The direction that a longitude of zero stands for, as angles like the cell's.
        var longitude: Double = 0
        var latitude: Double = 0
        var scale: Double = 1
        var color: RGBA = .one
    }

    private(set) var particles: [Particle] = []
    /// False if a particle is alive, whether or not it shows.
    private(set) var isEmpty: Bool = true
    private(set) var budget: CopyBudget
    private(set) var isOverBudget: Bool = false
    private let time: Double

    init(time: Double, budget: CopyBudget) {
        self.time = time
        self.budget = budget
    }

    /// Pays for work that may add no particle. False once too much has been done.
    mutating func spend(_ steps: Int) -> Bool {
        if budget.steps < steps { isOverBudget = true }
        if !isOverBudget { budget.steps -= steps }
        return !isOverBudget
    }

    /// Adds what is left of the births between two of the emitter's times.
    mutating func emit(_ cell: CellParameters, by emitter: EmitterValues, from start: Double, before end: Double) {
        let place = EmitterShape(emitter)
        forEachBirth(of: cell, from: max(start, time - cell.reach), before: end) { collector, birth in
            var random = RandomStream(UInt64(emitter.seed), cell.number, birth.bitPattern)
            collector.live(cell, born: birth, at: place.origin(&random), random: random)
        }
    }

    private mutating func forEachBirth(
        of cell: CellParameters, from start: Double, before end: Double,
        _ body: (inout ParticleCollector, Double) -> Void
    ) {
        guard cell.birthRate > 0, cell.reach > 0 else { return }
        let begin: Double = cell.timing.beginTime
        let first: Double = max(start, begin)
        let last: Double = min(end, cell.timing.activeEnd)
        var count: Double = floor((first - begin) * cell.birthRate - cell.phase)
        while spend(1 + cell.offspring.count) {
            let birth: Double = begin + (count + cell.phase) / cell.birthRate
            guard birth < last else { return }
            if birth >= first { body(&self, birth) }
            count += 1
        }
    }

    /// Adds one particle, if it is still alive, and its descendants.
    private mutating func live(_ cell: CellParameters, born birth: Double, at origin: Origin, random: RandomStream) {
        var random: RandomStream = random
        let lifetime: Double = cell.lifetime.draw(&random)
        let aim = Rotation(
            angles: SIMD3(0, -origin.latitude - cell.latitude, origin.longitude + cell.longitude))
        let stray: SIMD3<Double> = random.direction(within: cell.cone)
        let across: SIMD3<Double> = stray.y * aim.y + stray.z * aim.z
        let velocity: SIMD3<Double> = cell.speed.draw(&random) * (stray.x * aim.x + across)
        let firstScale: Double = cell.scale.draw(&random)
        let spin: Double = cell.spin.draw(&random)
        var firstColor: RGBA = cell.color
        for channel in 0..<4 { firstColor[channel] += cell.colorRange[channel] * Float(random.centred()) }

        func state(at age: Double) -> Origin {
            let mean: SIMD3<Double> = velocity + (age / 2) * cell.acceleration
            let color: RGBA = firstColor.withinUnit + Float(age) * cell.colorSpeed
            return Origin(
                position: origin.position + age * mean, scale: origin.scale * (firstScale + age * cell.scaleSpeed),
                color: origin.color * color.withinUnit)
        }

        let elapsed: Double = time - birth
        let age: Double = elapsed * cell.tempo
        if age < lifetime {
            isEmpty = false
            let now: Origin = state(at: age)
            if cell.sprite != nil, now.scale > 0, now.color.w > 0 {
                guard budget.copies > 0 else { return isOverBudget = true }
                budget.copies -= 1
                particles.append(
                    Particle(
                        cell: cell, birth: birth, position: now.position, scale: now.scale, angle: spin * age,
                        color: now.color))
            }
        }

        let family: UInt64 = random.next()
        for child in cell.offspring {
            let end: Double = min(lifetime / cell.tempo, elapsed.nextUp)
            forEachBirth(of: child, from: elapsed - child.reach, before: end) { collector, delay in
                let parentAge: Double = delay * cell.tempo
                let heading: SIMD3<Double> = velocity + parentAge * cell.acceleration
                var start: Origin = state(at: parentAge)
                start.longitude = atan2(heading.y, heading.x)
                start.latitude = atan2(heading.z, hypot(heading.x, heading.y))
                let stream = RandomStream(family, child.number, delay.bitPattern)
                collector.live(child, born: birth + delay, at: start, random: stream)
            }
        }
    }
}
