import QuireGeometry

/// A homography without perspective, in half the space.
struct AffineMap: Equatable {
    var x: SIMD2<Double>
    var y: SIMD2<Double>
    var origin: SIMD2<Double>

    @inline(__always) init(scale: SIMD2<Double> = SIMD2(1, 1), translation: SIMD2<Double>) {
        x = SIMD2(scale.x, 0)
        y = SIMD2(0, scale.y)
        origin = translation
    }

    /// Leaves the perspective out.
    init(_ map: Homography) {
        x = SIMD2(map.x.x, map.x.y) / map.w.z
        y = SIMD2(map.y.x, map.y.y) / map.w.z
        origin = SIMD2(map.w.x, map.w.y) / map.w.z
    }

    var homography: Homography { Homography(x: SIMD3(x, 0), y: SIMD3(y, 0), w: SIMD3(origin, 1)) }

    @inline(__always) func apply(to point: SIMD2<Double>) -> SIMD2<Double> {
        let turned: SIMD2<Double> = point.x * x + point.y * y
        return turned + origin
    }
}
