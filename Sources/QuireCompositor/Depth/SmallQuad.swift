/// A convex quadrilateral of a few pixels, with a height at each corner.
///
/// Thousands of small tilted layers overlap their neighbours. Clipping polygons for each pair is mostly mispredicted
/// branches, so this treats four edges at once and has none. It is in single precision, hence the limit on size.
struct SmallQuad {
    /// The most that the widths and heights of a pair may add up to, in pixels.
    static var largestExtent: Double { 256 }

    /// Clockwise on screen.
    private let x: SIMD4<Float>
    private let y: SIMD4<Float>
    private let height: SIMD4<Float>

    /// `shrinking` is the share of the way to the middle that the corners move.
    @inline(__always) init(
        _ corners: (x: SIMD4<Double>, y: SIMD4<Double>), origin: SIMD2<Double>, heights: Line, shrinking: Double
    ) {
        let x: SIMD4<Double> = corners.x + shrinking * (corners.x.sum() / 4 - corners.x)
        let y: SIMD4<Double> = corners.y + shrinking * (corners.y.sum() / 4 - corners.y)
        self.x = (x - origin.x).single
        self.y = (y - origin.y).single
        height = (heights.a * x + heights.b * y + heights.c).single
    }

    /// The least and the greatest height where both are, which lie on the edges of one or the other.
    @inline(__always) func heights(inOverlapWith other: SmallQuad) -> (low: Double, high: Double)? {
        let own: Ranges = heights(alongEdgesInside: other)
        let others: Ranges = other.heights(alongEdgesInside: self)
        let (lows, highs): Ranges = (least(own.low, others.low), greatest(own.high, others.high))
        let low: Float = min(min(lows.x, lows.y), min(lows.z, lows.w))
        let high: Float = max(max(highs.x, highs.y), max(highs.z, highs.w))
        return low <= high ? (Double(low), Double(high)) : nil
    }

    private typealias Ranges = (low: SIMD4<Float>, high: SIMD4<Float>)

    /// Liang and Barsky's clipping of a segment, for each edge. An edge that is outside gets an empty range.
    @inline(__always) private func heights(alongEdgesInside other: SmallQuad) -> Ranges {
        let normalX: SIMD4<Float> = other.y - next(other.y)
        let normalY: SIMD4<Float> = next(other.x) - other.x
        var enter: SIMD4<Float> = SIMD4(0, 0, 0, 0)
        var exit: SIMD4<Float> = SIMD4(1, 1, 1, 1)
        for side in 0..<4 {
            let from: SIMD4<Float> = normalX[side] * (x - other.x[side]) + normalY[side] * (y - other.y[side])
            let rise: SIMD4<Float> = next(from) - from
            // An edge that is parallel and outside enters at infinity.
            let crossing: SIMD4<Float> = -from / rise
            enter.replace(with: crossing, where: (rise .>= 0) .& (crossing .> enter))
            exit.replace(with: crossing, where: (rise .< 0) .& (crossing .< exit))
        }
        let climb: SIMD4<Float> = next(height) - height
        let (start, end): Ranges = (height + enter * climb, height + exit * climb)
        let isOutside: SIMDMask<SIMD4<Int32>> = enter .>= exit
        return (
            least(start, end).replacing(with: .infinity, where: isOutside),
            greatest(start, end).replacing(with: -.infinity, where: isOutside)
        )
    }

    private func next(_ v: SIMD4<Float>) -> SIMD4<Float> { SIMD4(v.y, v.z, v.w, v.x) }
    private func least(_ a: SIMD4<Float>, _ b: SIMD4<Float>) -> SIMD4<Float> { a.replacing(with: b, where: b .< a) }
    private func greatest(_ a: SIMD4<Float>, _ b: SIMD4<Float>) -> SIMD4<Float> { a.replacing(with: b, where: b .> a) }
}
