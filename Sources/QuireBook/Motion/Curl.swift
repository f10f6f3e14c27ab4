/// A leaf bent as a hand bends it: flat from the spine, then half way round a cylinder, then flat again above itself.
///
/// x runs from the spine to the outer edge, y down the page and z toward the viewer. The paper does not stretch, the
/// spine does not move, and the point that is held stays under the hand.
struct Curl {
    /// A line across the leaf, parallel to the fold. The paper is flat from one to the next.
    struct Rib {
        /// Its ends on the flat leaf.
        var sources: [SIMD2<Double>]
        /// Its ends on the bent one.
        var points: [SIMD3<Double>]
        /// How far the paper has turned there, from 0 to π.
        var angle: Double
    }

    /// The cylinder's radius half way through a turn, in widths. Past 1/2π, the corner would not get round it.
    private static let largestRadius: Double = 0.15
    private static let ribsInQuarterTurn: Int = 12
    private static let pointsInCorner: Int = 6
    private static let tolerance: Double = 1e-3

    let radius: Double
    /// The direction in which the paper meets the cylinder, at right angles to the fold.
    private let across: SIMD2<Double>
    /// How far along `across` the paper leaves the table.
    private let fold: Double
    /// Convex.
    private let outline: [SIMD2<Double>]

    /// - Parameters:
    ///   - grip: The y of the point on the outer edge that is held.
    ///   - progress: How far that point has gone in x: between 0, where it began, and 1, on the other side.
    ///   - slant: How far it has gone in y for each unit in x. It gets less, where the paper would tear from the spine.
    init(size: SIMD2<Double>, cornerRadius: Double, grip: Double, progress: Double, slant: Double) {
        func shape(slant: Double) -> (radius: Double, across: SIMD2<Double>, fold: Double, isBound: Bool) {
            let stretch: Double = (1 + slant * slant).squareRoot()
            let across: SIMD2<Double> = SIMD2(1, -slant) / stretch
            let travel: Double = 2 * size.x * progress * stretch
            let radius: Double = Curl.largestRadius * size.x * sin(.pi * progress)
            let fold: Double = size.x * across.x + grip * across.y - (travel + .pi * radius) / 2
            return (radius, across, fold, fold >= max(0, size.y * across.y))
        }
        var allowed: Double = shape(slant: slant).isBound ? slant : 0
        var refused: Double = slant
        while abs(refused - allowed) > 1e-6 {
            let middle: Double = (allowed + refused) / 2
            if shape(slant: middle).isBound { allowed = middle } else { refused = middle }
        }
        (radius, across, fold, _) = shape(slant: allowed)
        outline = Curl.outline(size: size, cornerRadius: min(cornerRadius, size.x, size.y / 2))
    }

    /// From the spine to where the paper stands upright. This part shows the leaf's front.
    var lowerRibs: [Rib] { ribs(in: -.infinity...upright, curvingFrom: fold) }

    /// From there to the outer edge. This part shows the back.
    var upperRibs: [Rib] { ribs(in: upright...Double.infinity, curvingFrom: upright) }

    /// Where a point of the flat leaf goes.
    func position(of source: SIMD2<Double>) -> SIMD3<Double> {
        let beyond: Double = max(distance(of: source) - fold, 0)
        let angle: Double = angle(at: distance(of: source))
        let reach: Double = radius * sin(angle) - (beyond - radius * angle)
        return SIMD3(source + across * (reach - beyond), radius * (1 - cos(angle)))
    }

    private var upright: Double { fold + radius * .pi / 2 }

    private func distance(of point: SIMD2<Double>) -> Double { (point * across).sum() }

    private func angle(at distance: Double) -> Double { ((distance - fold) / radius).limited(to: 0...Double.pi) }

    private func ribs(in range: ClosedRange<Double>, curvingFrom start: Double) -> [Rib] {
        let corners: [Double] = outline.map(distance(of:))
        guard let nearest = corners.min(), let farthest = corners.max() else { return [] }
        let step: Double = radius * .pi / 2 / Double(Curl.ribsInQuarterTurn)
        let curve: [Double] = (0...Curl.ribsInQuarterTurn).map { start + step * Double($0) }
        var distances: [Double] = []
        for distance in (corners + curve).map({ $0.limited(to: range) }).sorted()
        where (nearest...farthest).contains(distance) && distance > (distances.last ?? -.infinity) + Curl.tolerance {
            distances.append(distance)
        }
        return distances.map { distance in
            let ends: [SIMD2<Double>] = chord(at: distance)
            return Rib(sources: ends, points: ends.map(position(of:)), angle: angle(at: distance))
        }
    }

    /// The two points at which a rib crosses the outline, the upper one first.
    private func chord(at wanted: Double) -> [SIMD2<Double>] {
        var crossings: [SIMD2<Double>] = []
        for (start, end) in zip(outline, outline.dropFirst() + outline.prefix(1)) {
            let before: Double = distance(of: start) - wanted
            let after: Double = distance(of: end) - wanted
            if abs(before) <= Curl.tolerance { crossings.append(start) }
            if before * after < 0 { crossings.append(start + (end - start) * (before / (before - after))) }
        }
        crossings.sort { $0.y < $1.y }
        return [crossings[0], crossings[crossings.count - 1]]
    }

    private static func outline(size: SIMD2<Double>, cornerRadius radius: Double) -> [SIMD2<Double>] {
        func corner(y: Double, from start: Double) -> [SIMD2<Double>] {
            (0...(radius > 0 ? pointsInCorner : 0)).map { step in
                let angle: Double = start + .pi / 2 * Double(step) / Double(pointsInCorner)
                return SIMD2(size.x - radius + radius * cos(angle), y + radius * sin(angle))
            }
        }
        return [SIMD2(0, 0)] + corner(y: radius, from: -.pi / 2) + corner(y: size.y - radius, from: 0)
            + [SIMD2(0, size.y)]
    }
}
