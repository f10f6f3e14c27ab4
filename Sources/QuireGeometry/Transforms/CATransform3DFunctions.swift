/// The transform that changes nothing.
public let CATransform3DIdentity: CATransform3D = CATransform3D(Matrix4.identity)

/// Whether `t` is exactly the identity.
public func CATransform3DIsIdentity(_ t: CATransform3D) -> Bool { t == CATransform3DIdentity }

/// Whether the two are exactly equal.
public func CATransform3DEqualToTransform(_ a: CATransform3D, _ b: CATransform3D) -> Bool { a == b }

/// Makes a translation.
public func CATransform3DMakeTranslation(_ tx: CGFloat, _ ty: CGFloat, _ tz: CGFloat) -> CATransform3D {
    CATransform3D(Matrix4(translation: SIMD3(tx.native, ty.native, tz.native)))
}

/// Makes a scale about the origin.
public func CATransform3DMakeScale(_ sx: CGFloat, _ sy: CGFloat, _ sz: CGFloat) -> CATransform3D {
    CATransform3D(Matrix4(scale: SIMD3(sx.native, sy.native, sz.native)))
}

/// Makes a rotation by `angle` radians about the axis (x, y, z). An axis of no length gives the identity.
public func CATransform3DMakeRotation(_ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
    let length: Double = hypot(hypot(x.native, y.native), z.native)
    guard length != 0 else { return CATransform3DIdentity }
    let axis: SIMD4<Double> = SIMD4(x.native, y.native, z.native, 0) / length
    let sine: Double = sin(angle.native)
    let cosine: Double = cos(angle.native)

    // Rodrigues' formula, in a form that leaves a coordinate axis exactly where it is when it is the axis of the turn.
    func turned(_ unit: SIMD4<Double>, along share: Double, across: SIMD4<Double>) -> SIMD4<Double> {
        let parallel: SIMD4<Double> = share * axis
        let perpendicular: SIMD4<Double> = cosine * (unit - parallel)
        return parallel + perpendicular + sine * across
    }
    let unit: Matrix4 = .identity
    return CATransform3D(
        Matrix4(
            x: turned(unit.x, along: axis.x, across: SIMD4(0, axis.z, -axis.y, 0)),
            y: turned(unit.y, along: axis.y, across: SIMD4(-axis.z, 0, axis.x, 0)),
            z: turned(unit.z, along: axis.z, across: SIMD4(axis.y, -axis.x, 0, 0)), w: unit.w))
}

/// A translation followed by `t`.
public func CATransform3DTranslate(_ t: CATransform3D, _ tx: CGFloat, _ ty: CGFloat, _ tz: CGFloat) -> CATransform3D {
    CATransform3DConcat(CATransform3DMakeTranslation(tx, ty, tz), t)
}

/// A scale followed by `t`.
public func CATransform3DScale(_ t: CATransform3D, _ sx: CGFloat, _ sy: CGFloat, _ sz: CGFloat) -> CATransform3D {
    CATransform3DConcat(CATransform3DMakeScale(sx, sy, sz), t)
}

/// A rotation followed by `t`.
public func CATransform3DRotate(
    _ t: CATransform3D, _ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat
) -> CATransform3D {
    CATransform3DConcat(CATransform3DMakeRotation(angle, x, y, z), t)
}

/// `first` followed by `second`.
public func CATransform3DConcat(_ first: CATransform3D, _ second: CATransform3D) -> CATransform3D {
    CATransform3D(Matrix4(first) * Matrix4(second))
}

/// The transform that undoes `t`, or `t` if nothing can.
public func CATransform3DInvert(_ t: CATransform3D) -> CATransform3D {
    Matrix4(t).inverse.map(CATransform3D.init) ?? t
}

/// The transform that acts on x and y as `t` does and leaves z alone.
public func CATransform3DMakeAffineTransform(_ t: CGAffineTransform) -> CATransform3D {
    var result: CATransform3D = CATransform3DIdentity
    result.m11 = t.a
    result.m12 = t.b
    result.m21 = t.c
    result.m22 = t.d
    result.m41 = t.tx
    result.m42 = t.ty
    return result
}

/// Whether `t` leaves z alone and has no perspective.
public func CATransform3DIsAffine(_ t: CATransform3D) -> Bool {
    t == CATransform3DMakeAffineTransform(CATransform3DGetAffineTransform(t))
}

/// The six entries of `t` that act on x and y.
public func CATransform3DGetAffineTransform(_ t: CATransform3D) -> CGAffineTransform {
    CGAffineTransform(t.m11, t.m12, t.m21, t.m22, t.m41, t.m42)
}
