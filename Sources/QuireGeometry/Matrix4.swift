/// A 4×4 matrix for row vectors: `point * a * b` applies `a` first. The arithmetic behind `CATransform3D`.
@usableFromInline package struct Matrix4: Hashable, Sendable {
    /// The images of the x, y and z axes and of the origin: rows 1 to 4.
    @usableFromInline package var x: SIMD4<Double>
    @usableFromInline package var y: SIMD4<Double>
    @usableFromInline package var z: SIMD4<Double>
    @usableFromInline package var w: SIMD4<Double>

    @inlinable package init(x: SIMD4<Double>, y: SIMD4<Double>, z: SIMD4<Double>, w: SIMD4<Double>) {
        self.x = x
        self.y = y
        self.z = z
        self.w = w
    }

    @inlinable package init(translation offset: SIMD3<Double>) {
        self.init(x: SIMD4(1, 0, 0, 0), y: SIMD4(0, 1, 0, 0), z: SIMD4(0, 0, 1, 0), w: SIMD4(offset, 1))
    }

    @inlinable package init(scale: SIMD3<Double>) {
        self.init(
            x: SIMD4(scale.x, 0, 0, 0), y: SIMD4(0, scale.y, 0, 0), z: SIMD4(0, 0, scale.z, 0), w: SIMD4(0, 0, 0, 1))
    }

    @inlinable package static var identity: Matrix4 { Matrix4(translation: SIMD3(0, 0, 0)) }

    @inlinable @inline(__always) package static func * (point: SIMD4<Double>, matrix: Matrix4) -> SIMD4<Double> {
        let planar: SIMD4<Double> = point.x * matrix.x + point.y * matrix.y
        return planar + point.z * matrix.z + point.w * matrix.w
    }

    @inlinable @inline(__always) package static func * (first: Matrix4, second: Matrix4) -> Matrix4 {
        Matrix4(x: first.x * second, y: first.y * second, z: first.z * second, w: first.w * second)
    }

    @inlinable package var isFinite: Bool {
        let sum: SIMD4<Double> = x + y + z + w
        return (sum.x + sum.y + sum.z + sum.w).isFinite
    }

    @inlinable package var transposed: Matrix4 {
        Matrix4(
            x: SIMD4(x.x, y.x, z.x, w.x), y: SIMD4(x.y, y.y, z.y, w.y),
            z: SIMD4(x.z, y.z, z.z, w.z), w: SIMD4(x.w, y.w, z.w, w.w))
    }

    @inlinable package static func == (a: Matrix4, b: Matrix4) -> Bool {
        a.w == b.w && a.x == b.x && a.y == b.y && a.z == b.z
    }

    package var determinant: Double { (x * Matrix4.cross(y, z, w)).sum() }

    /// Nil for a singular matrix.
    package var inverse: Matrix4? {
        let scale: Double = 1 / determinant
        let columns = Matrix4(
            x: scale * Matrix4.cross(y, z, w), y: -scale * Matrix4.cross(x, z, w),
            z: scale * Matrix4.cross(x, y, w), w: -scale * Matrix4.cross(x, y, z))
        return columns.isFinite ? columns.transposed : nil
    }

    /// What the matrix does to the plane z = 0 once the depth of the result is dropped.
    @inlinable package var flattened: Homography {
        Homography(x: SIMD3(x.x, x.y, x.w), y: SIMD3(y.x, y.y, y.w), w: SIMD3(w.x, w.y, w.w))
    }

    /// Whether the plane z = 0 turns its back on the viewer. As in CSS, the transformed normal decides,
    /// so a mirrored layer still faces forward.
    package var facesAway: Bool {
        let winding: Double = flattened.determinant
        return determinant < 0 ? winding > 0 : winding < 0
    }

    /// The cofactors of the row that would stand above these three.
    private static func cross(_ a: SIMD4<Double>, _ b: SIMD4<Double>, _ c: SIMD4<Double>) -> SIMD4<Double> {
        func minor(_ i: Int, _ j: Int, _ k: Int) -> Double {
            Homography(x: SIMD3(a[i], a[j], a[k]), y: SIMD3(b[i], b[j], b[k]), w: SIMD3(c[i], c[j], c[k])).determinant
        }
        return SIMD4(minor(1, 2, 3), -minor(0, 2, 3), minor(0, 1, 3), -minor(0, 1, 2))
    }
}
