/// Where an emitter's particles are born, and which way is outward there.
struct EmitterShape {
    private enum Region {
        case point
        /// Half the size along each axis, and how many of the axes a particle sits at an end of.
        case box(SIMD3<Double>, axes: Int, pinned: Int)
        case ball(radius: Double, axes: Int, isHollow: Bool)
    }

    private let centre: SIMD3<Double>
    private let region: Region

    init(_ emitter: EmitterValues) {
        centre = SIMD3(emitter.emitterPosition.vector, emitter.emitterZPosition.native)
        let half: SIMD3<Double> = SIMD3(emitter.emitterSize.components.lowHalf, emitter.emitterDepth.native) / 2
        let mode: CAEmitterLayerEmitterMode = emitter.emitterMode
        func box(axes: Int) -> Region {
            // An outline is free along one axis, and a surface along two.
            let free: Int = mode == .points ? 0 : mode == .outline ? 1 : mode == .surface ? 2 : 3
            return .box(half, axes: axes, pinned: max(axes - free, 0))
        }
        region =
            switch emitter.emitterShape {
            case .line: box(axes: 1)
            case .rectangle: box(axes: 2)
            case .cuboid: box(axes: 3)
            case .circle where mode != .points: .ball(radius: 2 * half.x, axes: 2, isHollow: mode == .outline)
            case .sphere where mode != .points: .ball(radius: 2 * half.x, axes: 3, isHollow: mode != .volume)
            default: .point
            }
    }

    func origin(_ random: inout RandomStream) -> ParticleCollector.Origin {
        switch region {
        case .point:
            return ParticleCollector.Origin(position: centre)
        case .box(let half, let axes, let pinned):
            var offset: SIMD3<Double> = .zero
            var outward: SIMD3<Double> = axes == 1 ? SIMD3(0, -1, 0) : .zero
            for axis in 0..<axes { offset[axis] = 2 * random.centred() * half[axis] }
            for axis in pinnedAxes(pinned, of: axes, half: half, &random) {
                let side: Double = random.centred() < 0 ? -1 : 1
                offset[axis] = side * half[axis]
                if axes > 1 { outward[axis] = side }
            }
            return origin(at: offset, facing: outward)
        case .ball(let radius, let axes, let isHollow):
            let turn: Double = 2 * .pi * random.unit()
            let outward: SIMD3<Double> = axes == 2 ? SIMD3(cos(turn), sin(turn), 0) : random.direction(within: .pi)
            let share: Double = isHollow ? 1 : pow(random.unit(), 1 / Double(axes))
            return origin(at: (radius * share) * outward, facing: isHollow ? outward : .zero)
        }
    }

    /// Picks a side, an edge or a corner, with a chance in proportion to its size.
    private func pinnedAxes(_ count: Int, of axes: Int, half: SIMD3<Double>, _ random: inout RandomStream) -> [Int] {
        guard count > 0, count < axes else { return Array(0..<count) }
        let choices: [[Int]] = (0..<axes).map { axis in count == 1 ? [axis] : (0..<axes).filter { $0 != axis } }
        let sizes: [Double] = choices.map { pinned in
            (0..<axes).filter { !pinned.contains($0) }.reduce(1) { $0 * abs(half[$1]) }
        }
        var ticket: Double = random.unit() * sizes.reduce(0, +)
        for (choice, size) in zip(choices, sizes) {
            ticket -= size
            if ticket < 0 { return choice }
        }
        return choices[0]
    }

    private func origin(at offset: SIMD3<Double>, facing outward: SIMD3<Double>) -> ParticleCollector.Origin {
        ParticleCollector.Origin(
            position: centre + offset, longitude: atan2(outward.y, outward.x),
            latitude: atan2(outward.z, hypot(outward.x, outward.y)))
    }
}
