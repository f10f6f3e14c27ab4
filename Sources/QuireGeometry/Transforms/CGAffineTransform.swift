/// A map of the plane that keeps parallel lines parallel: (x, y) becomes (a·x + c·y + tx, b·x + d·y + ty).
public struct CGAffineTransform: Hashable, Sendable {
    /// What x gives to x.
    public var a: CGFloat
    /// What x gives to y.
    public var b: CGFloat
    /// What y gives to x.
    public var c: CGFloat
    /// What y gives to y.
    public var d: CGFloat
    /// What is added to x.
    public var tx: CGFloat
    /// What is added to y.
    public var ty: CGFloat

    /// Makes a transform from its six entries.
    @inlinable public init(a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat) {
        self.a = a
        self.b = b
        self.c = c
        self.d = d
        self.tx = tx
        self.ty = ty
    }

    /// Makes a transform from its six entries.
    @inlinable public init(_ a: CGFloat, _ b: CGFloat, _ c: CGFloat, _ d: CGFloat, _ tx: CGFloat, _ ty: CGFloat) {
        self.init(a: a, b: b, c: c, d: d, tx: tx, ty: ty)
    }

    /// Makes the transform whose entries are all zero, as on Apple's platforms. See `identity`.
    @inlinable public init() {
        self.init(0, 0, 0, 0, 0, 0)
    }

    /// Makes a translation.
    @inlinable public init(translationX tx: CGFloat, y ty: CGFloat) {
        self.init(1, 0, 0, 1, tx, ty)
    }

    /// Makes a scale about the origin.
    @inlinable public init(scaleX sx: CGFloat, y sy: CGFloat) {
        self.init(sx, 0, 0, sy, 0, 0)
    }

    /// Makes a rotation about the origin, in radians. With y down, a positive angle turns clockwise.
    @inlinable public init(rotationAngle angle: CGFloat) {
        let sine: CGFloat = sin(angle)
        let cosine: CGFloat = cos(angle)
        self.init(cosine, sine, -sine, cosine, 0, 0)
    }

    /// The transform that changes nothing.
    @inlinable public static var identity: CGAffineTransform { CGAffineTransform(1, 0, 0, 1, 0, 0) }

    /// Whether this is exactly `identity`.
    @inlinable public var isIdentity: Bool { self == .identity }

    /// This transform followed by `next`.
    public func concatenating(_ next: CGAffineTransform) -> CGAffineTransform {
        let x: CGSize = CGSize(width: a, height: b).applying(next)
        let y: CGSize = CGSize(width: c, height: d).applying(next)
        let origin: CGPoint = CGPoint(x: tx, y: ty).applying(next)
        return CGAffineTransform(x.width, x.height, y.width, y.height, origin.x, origin.y)
    }

    /// A translation followed by this transform.
    public func translatedBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
        CGAffineTransform(translationX: x, y: y).concatenating(self)
    }

    /// A scale followed by this transform.
    public func scaledBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
        CGAffineTransform(scaleX: x, y: y).concatenating(self)
    }

    /// A rotation followed by this transform.
    public func rotated(by angle: CGFloat) -> CGAffineTransform {
        CGAffineTransform(rotationAngle: angle).concatenating(self)
    }

    /// The transform that undoes this one, or this one if nothing can.
    public func inverted() -> CGAffineTransform {
        guard let inverse = Homography(self).inverse else { return self }
        return CGAffineTransform(inverse)
    }

    /// The affine part of a homography. Exact when `map.isAffine`.
    package init(_ map: Homography) {
        let x: SIMD3<Double> = map.x / map.w.z
        let y: SIMD3<Double> = map.y / map.w.z
        let origin: SIMD3<Double> = map.w / map.w.z
        self.init(CGFloat(x.x), CGFloat(x.y), CGFloat(y.x), CGFloat(y.y), CGFloat(origin.x), CGFloat(origin.y))
    }

    /// The most that the transform lengthens any vector.
    package var largestScale: Double {
        let conformal: Double = hypot(a.native + d.native, b.native - c.native)
        let skewed: Double = hypot(a.native - d.native, b.native + c.native)
        return (conformal + skewed) / 2
    }
}

extension CGAffineTransform: Codable {
    /// Reads the list `[a, b, c, d, tx, ty]`.
    public init(from decoder: any Decoder) throws {
        let list: [CGFloat] = try decoder.numbers(count: 6)
        self.init(list[0], list[1], list[2], list[3], list[4], list[5])
    }

    /// Writes the list `[a, b, c, d, tx, ty]`.
    public func encode(to encoder: any Encoder) throws { try [a, b, c, d, tx, ty].encode(to: encoder) }
}

extension Homography {
    @inlinable package init(_ t: CGAffineTransform) {
        self.init(
            x: SIMD3(t.a.native, t.b.native, 0), y: SIMD3(t.c.native, t.d.native, 0),
            w: SIMD3(t.tx.native, t.ty.native, 1))
    }
}

extension CGSize {
    /// The size as a vector through `t`, which leaves out the translation.
    @inlinable public func applying(_ t: CGAffineTransform) -> CGSize {
        let x: CGFloat = t.a * width + t.c * height
        let y: CGFloat = t.b * width + t.d * height
        return CGSize(width: x, height: y)
    }
}

extension CGPoint {
    /// The point's image under `t`.
    @inlinable public func applying(_ t: CGAffineTransform) -> CGPoint {
        let turned: CGSize = CGSize(width: x, height: y).applying(t)
        return CGPoint(x: turned.width + t.tx, y: turned.height + t.ty)
    }

    @inlinable package init(_ vector: SIMD2<Double>) {
        self.init(x: vector.x, y: vector.y)
    }

    @inlinable package var vector: SIMD2<Double> { SIMD2(x.native, y.native) }
}

extension CGRect {
    /// The smallest upright rectangle that holds the rectangle's image under `t`.
    public func applying(_ t: CGAffineTransform) -> CGRect {
        isNull || isInfinite ? self : CGRect(enclosing: cornerPoints.map { $0.applying(t).vector })
    }

    /// Clockwise on screen from (minX, minY).
    package var cornerPoints: [CGPoint] {
        [CGPoint(x: minX, y: minY), CGPoint(x: maxX, y: minY), CGPoint(x: maxX, y: maxY), CGPoint(x: minX, y: maxY)]
    }

    /// The null rectangle if there are no points.
    package init(enclosing points: [SIMD2<Double>]) {
        guard let first = points.first else {
            self = .null
            return
        }
        let low: SIMD2<Double> = points.reduce(first, pointwiseMin)
        let high: SIMD2<Double> = points.reduce(first, pointwiseMax)
        self.init(x: low.x, y: low.y, width: high.x - low.x, height: high.y - low.y)
    }
}
