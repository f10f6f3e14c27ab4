/// Turns pointer samples into cubic Béziers that join without corners.
///
/// Of five samples p0...p4, p3 moves to the midpoint of p2 and p4, p0...p3 become a curve, and p3 and p4 begin the
/// next. A sample is a position, and may carry more, such as pressure, which is smoothed along with it.
package struct StrokeSmoother<Sample: SIMD & Sendable>: Sendable where Sample.Scalar == Double {
    /// A cubic Bézier through the space of samples.
    package struct Curve: Equatable, Sendable {
        package let start: Sample
        package let control1: Sample
        package let control2: Sample
        package let end: Sample

        @inlinable package init(_ start: Sample, _ control1: Sample, _ control2: Sample, _ end: Sample) {
            self.start = start
            self.control1 = control1
            self.control2 = control2
            self.end = end
        }

        /// The point at a parameter in 0...1.
        @inlinable package func point(at t: Double) -> Sample {
            let u: Double = 1 - t
            let first: Sample = start * u + control1 * (3 * t)
            let second: Sample = control2 * (3 * u) + end * t
            return first * (u * u) + second * (t * t)
        }
    }

    /// The samples that no finished curve has used up.
    @usableFromInline var pending: [Sample] = []

    @inlinable package init() {}

    /// Takes the next sample, and returns the curve that it finishes, if any.
    @inlinable package mutating func add(_ sample: Sample) -> Curve? {
        guard pending.count == 4 else {
            pending.append(sample)
            return nil
        }
        let joint: Sample = (pending[2] + sample) / 2
        let curve = Curve(pending[0], pending[1], pending[2], joint)
        pending.removeAll(keepingCapacity: true)
        pending.append(joint)
        pending.append(sample)
        return curve
    }

    /// The curve from the end of the last finished one to the latest sample. After a single sample it has no
    /// length, which round caps draw as a dot.
    @inlinable package var tail: Curve? {
        switch pending.count {
        case 0: nil
        case 1: Curve(pending[0], pending[0], pending[0], pending[0])
        case 2: Curve(pending[0], third(from: 0, to: 1), third(from: 1, to: 0), pending[1])
        case 3: Curve(pending[0], third(from: 1, to: 0), third(from: 1, to: 2), pending[2])
        default: Curve(pending[0], pending[1], pending[2], pending[3])
        }
    }

    /// Raises a line or a quadratic curve to a cubic one.
    @inlinable func third(from near: Int, to far: Int) -> Sample {
        pending[near] + (pending[far] - pending[near]) / 3
    }
}
