extension Subpath {
    /// Beyond this many dashes none could be told from the next, and cutting them out would take very long.
    private static let mostDashes: Double = 100_000

    /// Whether `lengths` is a dash pattern that can be laid along this subpath. If not, it is stroked solid.
    package func takesDashes(_ lengths: [CGFloat], phase: CGFloat) -> Bool {
        let period: Double = lengths.reduce(0, +).native
        guard period > 0, period.isFinite, phase.isFinite, lengths.allSatisfy({ $0 >= 0 }) else { return false }
        let length: Double = curves.reduce(0) { $0 + $1.hullLength }
        return length / period * Double(lengths.count) < Subpath.mostDashes
    }

    /// The painted parts of a dash pattern.
    package func dashed(_ lengths: [CGFloat], phase: CGFloat) -> [Subpath] {
        guard takesDashes(lengths, phase: phase) else { return [self] }
        let pattern: [Double] = (lengths.count.isMultiple(of: 2) ? lengths : lengths + lengths).map(\.native)
        let period: Double = pattern.reduce(0, +)
        let measure: PathMeasure = PathMeasure([self])
        var distance: Double = -phase.native.truncatingRemainder(dividingBy: period)
        if distance > 0 { distance -= period }

        var dashes: [Subpath] = []
        var index: Int = 0
        while distance < measure.length {
            let painted: Double = pattern[index]
            if painted > 0 {
                dashes += measure.part(from: max(distance, 0), to: distance + painted)
            } else if distance >= 0, let place = measure.place(at: distance) {
                // A dash of no length still has caps, and they need a direction.
                let dot: Curve = Curve(place.point, place.point + period * 1e-7 * place.direction)
                dashes.append(Subpath(curves: [dot], isClosed: false))
            }
            distance += painted + pattern[index + 1]
            index = (index + 2) % pattern.count
        }
        return dashes
    }
}

extension CGPath {
    /// The dashes of the path as subpaths. `lengths` are painted and skipped in turn, starting `phase` into them.
    public func copy(
        dashingWithPhase phase: CGFloat, lengths: [CGFloat], transform: CGAffineTransform = .identity
    ) -> CGPath {
        let dashes: [Subpath] = subpaths.flatMap { $0.dashed(lengths, phase: phase) }
        return CGPath(segments: dashes.flatMap(\.segments).applying(transform))
    }
}
