/// A convex quadrilateral of a few pixels.
///
/// Thousands of small tilted layers overlap their neighbours. Clipping polygons for each pair is mostly mispredicted
/// branches, so this treats four edges at once and has none. It is in single precision, hence the limit on size.
struct SmallQuad {
    private typealias Lanes = SIMD4<Float>

    /// The most that its width and height may add up to, in pixels.
    static var largestExtent: Double { 128 }

    /// The corners, clockwise on screen.
    let x: SIMD4<Float>
    let y: SIMD4<Float>

    /// With its corners in the opposite order.
    @inline(__always) var reversed: SmallQuad { SmallQuad(x: Lanes(x.x, x.w, x.z, x.y), y: Lanes(y.x, y.w, y.z, y.y)) }

    /// `share` is how much of the way to the middle the corners move.
    @inline(__always) func shrunk(by share: Float) -> SmallQuad {
        func middle(_ v: Lanes) -> Float { (v.x + v.y + v.z + v.w) / 4 }
        return SmallQuad(x: x + share * (middle(x) - x), y: y + share * (middle(y) - y))
    }

    @inline(__always) func moved(by offset: SIMD2<Float>) -> SmallQuad { SmallQuad(x: x + offset.x, y: y + offset.y) }

    /// The least and the greatest product of a point with `slope` where both are. They lie on the edges of one or the
    /// other. Nil if the two do not overlap.
    @inline(__always) func range(of slope: SIMD2<Float>, inOverlapWith other: SmallQuad) -> (low: Float, high: Float)? {
        let own: (low: Lanes, high: Lanes) = ranges(of: slope, alongEdgesInside: other)
        let others: (low: Lanes, high: Lanes) = other.ranges(of: slope, alongEdgesInside: self)
        let lows: Lanes = least(own.low, others.low)
        let highs: Lanes = greatest(own.high, others.high)
        let low: Float = min(min(lows.x, lows.y), min(lows.z, lows.w))
        let high: Float = max(max(highs.x, highs.y), max(highs.z, highs.w))
        return low <= high ? (low, high) : nil
    }

    /// Liang and Barsky's clipping of a segment, for each edge. An edge that is outside gets an empty range.
    @inline(__always) private func ranges(of slope: SIMD2<Float>, alongEdgesInside other: SmallQuad) -> (
        low: Lanes, high: Lanes
    ) {
        let normalX: Lanes = other.y - next(other.y)
        let normalY: Lanes = next(other.x) - other.x
        var enter = Lanes(0, 0, 0, 0)
        var exit = Lanes(1, 1, 1, 1)
        for side in 0..<4 {
            let from: Lanes = normalX[side] * (x - other.x[side]) + normalY[side] * (y - other.y[side])
            let rise: Lanes = next(from) - from
            // An edge that is parallel and outside enters at infinity.
            let crossing: Lanes = (0 - from) / rise
            enter.replace(with: crossing, where: (rise .>= 0) .& (crossing .> enter))
            exit.replace(with: crossing, where: (rise .< 0) .& (crossing .< exit))
        }
        let height: Lanes = slope.x * x + slope.y * y
        let climb: Lanes = next(height) - height
        let start: Lanes = height + enter * climb
        let end: Lanes = height + exit * climb
        let isOutside: SIMDMask<SIMD4<Int32>> = enter .>= exit
        return (
            least(start, end).replacing(with: .infinity, where: isOutside),
            greatest(start, end).replacing(with: -.infinity, where: isOutside)
        )
    }

    @inline(__always) private func next(_ v: Lanes) -> Lanes { Lanes(v.y, v.z, v.w, v.x) }
    @inline(__always) private func least(_ a: Lanes, _ b: Lanes) -> Lanes { a.replacing(with: b, where: b .< a) }
    @inline(__always) private func greatest(_ a: Lanes, _ b: Lanes) -> Lanes { a.replacing(with: b, where: b .> a) }
}
