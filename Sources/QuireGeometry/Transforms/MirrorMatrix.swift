/// The reflection in a plane, ready to be a `sublayerTransform`.
///
/// - Parameters:
///   - planePoint: A point of the plane, before `planeTransform`.
///   - planeTransform: Places the plane. It must have no perspective.
///   - planeNormal: The plane's normal, before `planeTransform`. Its length does not matter.
/// - Returns: The map x ↦ x - 2(n·x + d)n, or the identity if the arguments describe no plane.
public func mirrorMatrix(
    planePoint: SIMD3<Double>, planeTransform: CATransform3D, planeNormal: SIMD3<Double>
) -> CATransform3D {
    let placement = Matrix4(planeTransform)
    guard let inverse = placement.inverse else { return CATransform3DIdentity }
    var normal: SIMD4<Double> = SIMD4(planeNormal, 0) * inverse.transposed
    normal.w = 0
    normal /= (normal * normal).sum().squareRoot()
    let point: SIMD4<Double> = SIMD4(planePoint, 1) * placement
    let offset: Double = -(normal * point).sum()

    let twice: SIMD4<Double> = 2 * normal
    var mirror: Matrix4 = .identity
    mirror.x -= normal.x * twice
    mirror.y -= normal.y * twice
    mirror.z -= normal.z * twice
    mirror.w -= offset * twice
    return mirror.isFinite ? CATransform3D(mirror) : CATransform3DIdentity
}
