extension Subpath {
    /// Beyond this many dashes none could be told from the next, and cutting them out would take very long.
    fileprivate static let mostDashes: Double = 100_000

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
        let measure = PathMeasure([self])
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
                let dot = Curve(place.point, place.point + period * 1e-7 * place.direction)
                dashes.append(Subpath(curves: [dot], isClosed: false))
            }
            distance += painted + pattern[index + 1]
            index = (index + 2) % pattern.count
        }
        return dashes
    }
}

extension StrokeStyle {
    /// The pen itself, or a solid one if it has more dashes along the whole path than could be drawn in good time.
    package func fitted(to subpaths: [Subpath]) -> StrokeStyle {
        guard !dashes.isEmpty else { return self }
        let spacing: Double = dashes.reduce(0, +).native / Double(dashes.count)
        let count: Double = subpaths.lazy.flatMap(\.curves).reduce(0) { $0 + $1.hullLength } / spacing
        // Dashes that are much wider than they are apart cross each other, and every crossing takes time.
        let crossings: Double = count * min(abs(width.native) / spacing, count)
        var pen: StrokeStyle = self
        if !(count < Subpath.mostDashes && crossings < 20 * Subpath.mostDashes) { pen.dashes = [] }
        return pen
    }
}

extension CGPath {
    /// The dashes of the path as subpaths. `lengths` are painted and skipped in turn, starting `phase` into them.
    public func copy(
        dashingWithPhase phase: CGFloat, lengths: [CGFloat], transform: CGAffineTransform = .identity
    ) -> CGPath {
        let pen: StrokeStyle = StrokeStyle(width: 0, cap: .butt, join: .miter, miterLimit: 10, dashes: lengths).fitted(
            to: subpaths)
        let dashes: [Subpath] = subpaths.flatMap { $0.dashed(pen.dashes, phase: phase) }
        return CGPath(segments: dashes.flatMap(\.segments).applying(transform))
    }
}
