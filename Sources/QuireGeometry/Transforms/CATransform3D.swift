/// A 4×4 matrix for row vectors: a point becomes `point · matrix`, and the translation is in `m41` to `m43`.
///
/// It is laid out as sixteen `CGFloat`s in row order. Setting `m34` to -1/d gives the perspective of an eye at z = d.
public struct CATransform3D: Hashable, Sendable {
    public var m11: CGFloat
    public var m12: CGFloat
    public var m13: CGFloat
    public var m14: CGFloat
    public var m21: CGFloat
    public var m22: CGFloat
    public var m23: CGFloat
    public var m24: CGFloat
    public var m31: CGFloat
    public var m32: CGFloat
    public var m33: CGFloat
    public var m34: CGFloat
    public var m41: CGFloat
    public var m42: CGFloat
    public var m43: CGFloat
    public var m44: CGFloat

    /// Makes a matrix from its entries.
    @inlinable public init(
        m11: CGFloat, m12: CGFloat, m13: CGFloat, m14: CGFloat,
        m21: CGFloat, m22: CGFloat, m23: CGFloat, m24: CGFloat,
        m31: CGFloat, m32: CGFloat, m33: CGFloat, m34: CGFloat,
        m41: CGFloat, m42: CGFloat, m43: CGFloat, m44: CGFloat
    ) {
        self.m11 = m11
        self.m12 = m12
        self.m13 = m13
        self.m14 = m14
        self.m21 = m21
        self.m22 = m22
        self.m23 = m23
        self.m24 = m24
        self.m31 = m31
        self.m32 = m32
        self.m33 = m33
        self.m34 = m34
        self.m41 = m41
        self.m42 = m42
        self.m43 = m43
        self.m44 = m44
    }

    /// Makes the matrix whose entries are all zero, as on Apple's platforms. See `CATransform3DIdentity`.
    public init() {
        self.init(Matrix4(x: .zero, y: .zero, z: .zero, w: .zero))
    }

    package init(_ m: Matrix4) {
        self.init(
            m11: CGFloat(m.x.x), m12: CGFloat(m.x.y), m13: CGFloat(m.x.z), m14: CGFloat(m.x.w),
            m21: CGFloat(m.y.x), m22: CGFloat(m.y.y), m23: CGFloat(m.y.z), m24: CGFloat(m.y.w),
            m31: CGFloat(m.z.x), m32: CGFloat(m.z.y), m33: CGFloat(m.z.z), m34: CGFloat(m.z.w),
            m41: CGFloat(m.w.x), m42: CGFloat(m.w.y), m43: CGFloat(m.w.z), m44: CGFloat(m.w.w))
    }
}

extension Matrix4 {
    @inlinable package init(_ t: CATransform3D) {
        self.init(
            x: SIMD4(t.m11.native, t.m12.native, t.m13.native, t.m14.native),
            y: SIMD4(t.m21.native, t.m22.native, t.m23.native, t.m24.native),
            z: SIMD4(t.m31.native, t.m32.native, t.m33.native, t.m34.native),
            w: SIMD4(t.m41.native, t.m42.native, t.m43.native, t.m44.native))
    }
}
