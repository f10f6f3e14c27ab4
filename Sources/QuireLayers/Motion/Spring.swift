/// A mass on a damped spring, let go one unit from where it rests.
struct Spring {
    /// In radians a second, without damping.
    let frequency: Double
    /// The rate at which the swing dies away. It equals `frequency` at critical damping.
    let decay: Double
    private let velocity: Double

    private static let settledError: Double = 0.001

    /// A mass or a stiffness that is not above zero counts as the default, as on Apple's platforms.
    init(mass: Double, stiffness: Double, damping: Double, velocity: Double, allowsOverdamping: Bool) {
        let mass: Double = mass > 0 ? mass : 1
        frequency = ((stiffness > 0 ? stiffness : 100) / mass).squareRoot()
        decay = min(max(damping, 0) / (2 * mass), allowsOverdamping ? .infinity : frequency)
        self.velocity = velocity
    }

    /// 0 at the start and 1 at rest.
    func progress(after time: Double) -> Double { 1 - distance(after: time) }

    var settlingDuration: Double {
        if isUnderdamped {
            return log((1 + abs(decay - velocity) / swing) / Self.settledError) / decay
        }
        // Apple steps by a tenth of a second. The second test is for a spring that is only passing its end.
        let step: Int? = (1...100_000).first { step in
            [step, step + 1].allSatisfy { !(abs(distance(after: Double($0) / 10)) >= Self.settledError) }
        }
        return step.map { Double($0) / 10 } ?? .infinity
    }

    private var isUnderdamped: Bool { decay < frequency * (1 - 1e-9) }

    /// The damped frequency, or half the difference of the two rates of an overdamped spring.
    private var swing: Double { abs(frequency * frequency - decay * decay).squareRoot() }

    private func distance(after time: Double) -> Double {
        let push: Double = decay - velocity
        if isUnderdamped { return exp(-decay * time) * (cos(swing * time) + push / swing * sin(swing * time)) }
        guard decay > frequency * (1 + 1e-9) else { return exp(-decay * time) * (1 + push * time) }
        let slow: Double = (1 + push / swing) * exp((swing - decay) * time)
        let fast: Double = (1 - push / swing) * exp(-(swing + decay) * time)
        return (slow + fast) / 2
    }
}
