extension NSValue {
    /// Wraps a transform.
    public convenience init(caTransform3D transform: CATransform3D) {
        self.init(wrapping: transform)
    }

    /// Wraps an affine transform.
    public convenience init(cgAffineTransform transform: CGAffineTransform) {
        self.init(wrapping: transform)
    }

    /// Wraps a vector.
    public convenience init(cgVector vector: CGVector) {
        self.init(wrapping: vector)
    }

    /// Wraps a point.
    public convenience init(cgPoint point: CGPoint) {
        self.init(point: point)
    }

    /// Wraps a size.
    public convenience init(cgSize size: CGSize) {
        self.init(size: size)
    }

    /// Wraps a rectangle.
    public convenience init(cgRect rect: CGRect) {
        self.init(rect: rect)
    }

    /// The wrapped transform, or the identity.
    public var caTransform3DValue: CATransform3D { unwrapped() ?? CATransform3DIdentity }
    /// The wrapped affine transform, or the identity.
    public var cgAffineTransformValue: CGAffineTransform { unwrapped() ?? .identity }
    /// The wrapped vector, or zero.
    public var cgVectorValue: CGVector { unwrapped() ?? .zero }
    /// The wrapped point, or zero.
    public var cgPointValue: CGPoint { unwrapped() ?? .zero }
    /// The wrapped size, or zero.
    public var cgSizeValue: CGSize { unwrapped() ?? .zero }
    /// The wrapped rectangle, or zero.
    public var cgRectValue: CGRect { unwrapped() ?? .zero }
}
