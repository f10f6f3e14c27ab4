import QuireRenderTree

/// A particle that shows, at one time.
struct Particle {
    let species: Species
    let birth: Double
    let position: SIMD3<Double>
    let scale: Double
    let angle: Double
    let color: RGBA

    func placement(of node: RenderNode, keepsDepth: Bool) -> Placement? {
        let (cosine, sine): (Double, Double) = (scale * cos(angle), scale * sin(angle))
        let transform: Matrix4 = Matrix4(
            x: SIMD4(cosine, sine, 0, 0), y: SIMD4(-sine, cosine, 0, 0), z: SIMD4(0, 0, 1, 0),
            w: SIMD4(position.x, position.y, keepsDepth ? position.z : 0, 1))
        return transform.isFinite ? Placement(node, transform: transform, tint: color, isMoving: true) : nil
    }
}

/// Collects the particles that are alive at one time.
struct Swarm {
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
        (self.time, self.budget) = (time, budget)
    }

    /// Pays for work that may add no particle. False once too much has been done.
    mutating func spend(_ steps: Int) -> Bool {
        if budget.steps < steps { isOverBudget = true }
        if !isOverBudget { budget.steps -= steps }
        return !isOverBudget
    }

    /// Adds what is left of the births between two of the emitter's times.
    mutating func emit(_ species: Species, by emitter: EmitterValues, from start: Double, before end: Double) {
        let place: EmitterShape = EmitterShape(emitter)
        forEachBirth(of: species, from: max(start, time - species.reach), before: end) { swarm, birth in
            var random: RandomStream = RandomStream(UInt64(emitter.seed), species.number, birth.bitPattern)
            swarm.live(species, born: birth, at: place.origin(&random), random: random)
        }
    }

    private mutating func forEachBirth(
        of species: Species, from start: Double, before end: Double, _ body: (inout Swarm, Double) -> Void
    ) {
        guard species.birthRate > 0, species.reach > 0 else { return }
        let begin: Double = species.timing.beginTime
        let (first, last): (Double, Double) = (max(start, begin), min(end, species.timing.activeEnd))
        var count: Double = floor((first - begin) * species.birthRate - species.phase)
        while spend(1 + species.offspring.count) {
            let birth: Double = begin + (count + species.phase) / species.birthRate
            guard birth < last else { return }
            if birth >= first { body(&self, birth) }
            count += 1
        }
    }

    /// Adds one particle, if it is still alive, and its descendants.
    private mutating func live(_ species: Species, born birth: Double, at origin: Origin, random: RandomStream) {
        var random: RandomStream = random
        let lifetime: Double = species.lifetime.draw(&random)
        let aim: Rotation = Rotation(
            angles: SIMD3(0, -origin.latitude - species.latitude, origin.longitude + species.longitude))
        let stray: SIMD3<Double> = random.direction(within: species.cone)
        let across: SIMD3<Double> = stray.y * aim.y + stray.z * aim.z
        let velocity: SIMD3<Double> = species.speed.draw(&random) * (stray.x * aim.x + across)
        let (firstScale, spin): (Double, Double) = (species.scale.draw(&random), species.spin.draw(&random))
        var firstColor: RGBA = species.color
        for channel in 0..<4 { firstColor[channel] += species.colorRange[channel] * Float(random.centred()) }

        func state(at age: Double) -> Origin {
            let mean: SIMD3<Double> = velocity + (age / 2) * species.acceleration
            let color: RGBA = firstColor.withinUnit + Float(age) * species.colorSpeed
            return Origin(
                position: origin.position + age * mean, scale: origin.scale * (firstScale + age * species.scaleSpeed),
                color: origin.color * color.withinUnit)
        }

        let elapsed: Double = time - birth
        let age: Double = elapsed * species.tempo
        if age < lifetime {
            isEmpty = false
            let now: Origin = state(at: age)
            if species.sprite != nil, now.scale > 0, now.color.w > 0 {
                guard budget.copies > 0 else { return isOverBudget = true }
                budget.copies -= 1
                particles.append(
                    Particle(
                        species: species, birth: birth, position: now.position, scale: now.scale, angle: spin * age,
                        color: now.color))
            }
        }

        let family: UInt64 = random.next()
        for child in species.offspring {
            let end: Double = min(lifetime / species.tempo, elapsed.nextUp)
            forEachBirth(of: child, from: elapsed - child.reach, before: end) { swarm, delay in
                let parentAge: Double = delay * species.tempo
                let heading: SIMD3<Double> = velocity + parentAge * species.acceleration
                var start: Origin = state(at: parentAge)
                start.longitude = atan2(heading.y, heading.x)
                start.latitude = atan2(heading.z, hypot(heading.x, heading.y))
                let stream: RandomStream = RandomStream(family, child.number, delay.bitPattern)
                swarm.live(child, born: birth + delay, at: start, random: stream)
            }
        }
    }
}
