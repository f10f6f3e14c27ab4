import QuireRenderTree

/// The numbers of an emitter cell, with the emitter's multipliers worked in.
final class CellParameters {
    /// A value that is spread evenly round a mean.
    struct Spread {
        let mean: Double
        let range: Double

        init(_ mean: some BinaryFloatingPoint, _ range: some BinaryFloatingPoint, times factor: Float = 1) {
            self.mean = Double(mean) * Double(factor)
            self.range = Double(range) * Double(factor)
        }

        func draw(_ random: inout RandomStream) -> Double { mean + range * random.centred() }
    }

    /// Tells the cell's random numbers from its siblings'.
    let number: UInt64
    let birthRate: Double
    /// How far into each interval between births the birth comes, so that siblings take turns.
    let phase: Double
    let timing: MediaTiming
    /// How fast the cell's clock runs. Its particles age by that clock.
    let tempo: Double
    let lifetime: Spread
    let speed: Spread
    let scale: Spread
    let spin: Spread
    let scaleSpeed: Double
    let acceleration: SIMD3<Double>
    let latitude: Double
    let longitude: Double
    let cone: Double
    let color: RGBA
    let colorRange: RGBA
    let colorSpeed: RGBA
    let sprite: Sprite?
    let offspring: [CellParameters]
    /// How long after a birth the particle or one of its descendants can still be alive.
    let reach: Double

    static func all(in emitter: EmitterValues) -> [CellParameters] { list(emitter.cells, multipliers: emitter) }

    private static func list(_ cells: [CAEmitterCell], multipliers: EmitterValues) -> [CellParameters] {
        cells.enumerated().map { CellParameters($1, index: $0, of: cells.count, multipliers: multipliers) }
    }

    private init(_ cell: CAEmitterCell, index: Int, of count: Int, multipliers emitter: EmitterValues) {
        number = UInt64(index)
        tempo = Double(cell.speed)
        let rate: Double = cell.isEnabled && tempo > 0 ? Double(cell.birthRate) * Double(emitter.birthRate) * tempo : 0
        birthRate = rate > 0 ? min(rate, 1e9) : 0
        phase = Double(index) / Double(count)
        timing = cell.timing
        lifetime = Spread(min(cell.lifetime, 1e9), cell.lifetimeRange, times: emitter.lifetime)
        speed = Spread(cell.velocity, cell.velocityRange, times: emitter.velocity)
        scale = Spread(cell.scale, cell.scaleRange, times: emitter.scale)
        spin = Spread(cell.spin, cell.spinRange, times: emitter.spin)
        scaleSpeed = cell.scaleSpeed.native * Double(emitter.scale)
        acceleration = SIMD3(cell.xAcceleration.native, cell.yAcceleration.native, cell.zAcceleration.native)
        latitude = cell.emissionLatitude.native
        longitude = cell.emissionLongitude.native
        cone = min(abs(cell.emissionRange.native) / 2, .pi)
        color = RGBA(cell.color ?? .white)
        colorRange = RGBA(cell.redRange, cell.greenRange, cell.blueRange, cell.alphaRange)
        colorSpeed = RGBA(cell.redSpeed, cell.greenSpeed, cell.blueSpeed, cell.alphaSpeed)
        let framing = Framing(
            rect: cell.contentsRect, scale: cell.contentsScale,
            minification: CALayerContentsFilter(rawValue: cell.minificationFilter),
            magnification: CALayerContentsFilter(rawValue: cell.magnificationFilter))
        let isDrawable: Bool = cell.contentsRect.isFinite && cell.contentsScale.isFinite
        sprite = (cell.contents as? CGImage).flatMap { isDrawable ? Sprite(image: $0, framing: framing) : nil }
        offspring = CellParameters.list(cell.emitterCells ?? [], multipliers: EmitterValues())
        let longest: Double = lifetime.mean + abs(lifetime.range) / 2
        reach = longest > 0 && tempo > 0 ? longest / tempo + (offspring.map(\.reach).max() ?? 0) : 0
    }

    /// The cell and its descendants.
    var familySize: Int { offspring.reduce(1) { $0 + $1.familySize } }

    func mayGiveBirth(after time: Double) -> Bool { birthRate > 0 && reach > 0 && time < timing.activeEnd }
}

extension MediaTiming {
    /// When a cell stops giving birth. One with no duration never does.
    var activeEnd: Double { duration > 0 ? endTime : .infinity }
}

/// Random numbers that depend on nothing but what the stream was started with: SplitMix64.
struct RandomStream {
    private var state: UInt64

    init(_ keys: UInt64...) {
        state = 0
        for key in keys { state = next() ^ key }
    }

    mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        var bits: UInt64 = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
        bits = (bits ^ (bits >> 27)) &* 0x94D0_49BB_1331_11EB
        return bits ^ (bits >> 31)
    }

    /// In 0..<1.
    mutating func unit() -> Double { Double(next() >> 11) * 0x1p-53 }

    /// In -0.5..<0.5.
    mutating func centred() -> Double { unit() - 0.5 }

    /// A unit vector within an angle of +x, evenly over that cap of the sphere.
    mutating func direction(within angle: Double) -> SIMD3<Double> {
        let along: Double = 1 - unit() * (1 - cos(angle))
        let across: Double = (1 - along * along).squareRoot()
        let turn: Double = 2 * .pi * unit()
        return SIMD3(along, across * cos(turn), across * sin(turn))
    }
}
