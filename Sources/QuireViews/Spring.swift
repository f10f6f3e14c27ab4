import Quire

/// A number on its way to a target, as a function of time. So a frame does not depend on the frames before it.
///
/// It is a little short of critical damping, and stops where it first arrives, as paper does when it lands.
package struct Spring: Equatable {
    private static let damping: Double = 0.9

    package let target: Double
    package let endTime: Double
    private let startTime: Double
    /// The distance from the target is e^(-decay t) (cosine cos(rate t) + sine sin(rate t)).
    private let decay: Double
    private let rate: Double
    private let cosine: Double
    private let sine: Double

    package init(restingAt value: Double) {
        target = value
        startTime = 0
        endTime = -.infinity
        decay = 0
        rate = 0
        cosine = 0
        sine = 0
    }

    /// `duration` is how long it takes from rest, over any distance.
    package init(from value: Double, velocity: Double = 0, to target: Double, at time: Double, duration: Double) {
        self.target = target
        startTime = time
        rate = (.pi - acos(Spring.damping)) / duration
        decay = rate * Spring.damping / (1 - Spring.damping * Spring.damping).squareRoot()
        cosine = value - target
        sine = (velocity + decay * cosine) / rate
        endTime = cosine == 0 ? -.infinity : time + atan2(abs(cosine), cosine > 0 ? -sine : sine) / rate
    }

    package func isMoving(at time: Double) -> Bool { time < endTime }

    package func value(at time: Double) -> Double {
        guard isMoving(at: time) else { return target }
        let t: Double = time - startTime
        return target + exp(-decay * t) * (cosine * cos(rate * t) + sine * sin(rate * t))
    }

    package func velocity(at time: Double) -> Double {
        guard isMoving(at: time) else { return 0 }
        let t: Double = time - startTime
        let swing: Double = rate * (sine * cos(rate * t) - cosine * sin(rate * t))
        return exp(-decay * t) * swing - decay * (value(at: time) - target)
    }

    /// Heads for another target from where it is, with no jump in speed.
    package mutating func aim(at target: Double, from time: Double, duration: Double) {
        self = Spring(from: value(at: time), velocity: velocity(at: time), to: target, at: time, duration: duration)
    }
}
