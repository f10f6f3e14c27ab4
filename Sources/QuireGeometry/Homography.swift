/// A projective map from one plane to another, for row vectors (x, y, w). A flattened `Matrix4`.
@usableFromInline package struct Homography: Hashable, Sendable {
    /// The images of the x and y axes and of the origin.
    @usableFromInline package var x: SIMD3<Double>
    @usableFromInline package var y: SIMD3<Double>
    @usableFromInline package var w: SIMD3<Double>

    @inlinable @inline(__always) package init(x: SIMD3<Double>, y: SIMD3<Double>, w: SIMD3<Double>) {
        self.x = x
        self.y = y
        self.w = w
    }

    // Default arguments of a package function that is inlinable do not link in Swift 6.3, hence the overloads.

    @inlinable @inline(__always) package init(scale: SIMD2<Double>) {
        self.init(scale: scale, translation: SIMD2(0, 0))
    }

    @inlinable @inline(__always) package init(translation: SIMD2<Double>) {
        self.init(scale: SIMD2(1, 1), translation: translation)
    }

    /// Scales, then translates.
    @inlinable @inline(__always) package init(scale: SIMD2<Double>, translation: SIMD2<Double>) {
        self.init(x: SIMD3(scale.x, 0, 0), y: SIMD3(0, scale.y, 0), w: SIMD3(translation.x, translation.y, 1))
    }

    @inlinable @inline(__always) package static var identity: Homography { Homography(scale: SIMD2(1, 1)) }

    @inlinable @inline(__always) package static func * (point: SIMD3<Double>, map: Homography) -> SIMD3<Double> {
        let planar: SIMD3<Double> = point.x * map.x + point.y * map.y
        return planar + point.z * map.w
    }

    /// The homogeneous image of a point. Its last component is positive in front of the eye.
    @inlinable @inline(__always) package static func * (point: SIMD2<Double>, map: Homography) -> SIMD3<Double> {
        let planar: SIMD3<Double> = point.x * map.x + point.y * map.y
        return planar + map.w
    }

    @inlinable @inline(__always) package static func * (first: Homography, second: Homography) -> Homography {
        Homography(x: first.x * second, y: first.y * second, w: first.w * second)
    }

    /// The image of a point, or nil where it falls at or behind the eye.
    @inlinable @inline(__always) package func project(_ point: SIMD2<Double>) -> SIMD2<Double>? {
        let image: SIMD3<Double> = point * self
        return image.z > 0 ? SIMD2(image.x, image.y) / image.z : nil
    }

    @inlinable @inline(__always) package var isAffine: Bool { x.z == 0 && y.z == 0 }

    @inlinable @inline(__always) package var determinant: Double {
        let cofactors: SIMD3<Double> = Homography.cross(y, w)
        return x.x * cofactors.x + x.y * cofactors.y + x.z * cofactors.z
    }

    /// Nil for a map that collapses the plane.
    @inlinable @inline(__always) package var inverse: Homography? {
        let scale: Double = 1 / determinant
        let result: Homography = adjugate(scaledBy: scale)
        let sum: SIMD3<Double> = result.x + result.y + result.w
        return (sum.x + sum.y + sum.z).isFinite && scale != 0 ? result : nil
    }

    /// The inverse times the determinant, and times `scale`.
    @inlinable @inline(__always) package func adjugate(scaledBy scale: Double) -> Homography {
        let a: SIMD3<Double> = scale * Homography.cross(y, w)
        let b: SIMD3<Double> = scale * Homography.cross(w, x)
        let c: SIMD3<Double> = scale * Homography.cross(x, y)
        return Homography(x: SIMD3(a.x, b.x, c.x), y: SIMD3(a.y, b.y, c.y), w: SIMD3(a.z, b.z, c.z))
    }

    @inlinable @inline(__always) static func cross(_ a: SIMD3<Double>, _ b: SIMD3<Double>) -> SIMD3<Double> {
        SIMD3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)
    }
}
