extension NSValue {
    /// Wraps a transform.
    public convenience init(caTransform3D transform: CATransform3D) {
        self.init(wrapping: transform, as: Encoding.transform)
    }

    /// Wraps an affine transform.
    public convenience init(cgAffineTransform transform: CGAffineTransform) {
        self.init(wrapping: transform, as: Encoding.affineTransform)
    }

    /// Wraps a vector.
    public convenience init(cgVector vector: CGVector) {
        self.init(wrapping: vector, as: Encoding.vector)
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
    public var caTransform3DValue: CATransform3D { geometry as? CATransform3D ?? CATransform3DIdentity }
    /// The wrapped affine transform, or the identity.
    public var cgAffineTransformValue: CGAffineTransform { geometry as? CGAffineTransform ?? .identity }
    /// The wrapped vector, or zero.
    public var cgVectorValue: CGVector { geometry as? CGVector ?? .zero }
    /// The wrapped point, or zero.
    public var cgPointValue: CGPoint { geometry as? CGPoint ?? .zero }
    /// The wrapped size, or zero.
    public var cgSizeValue: CGSize { geometry as? CGSize ?? .zero }
    /// The wrapped rectangle, or zero.
    public var cgRectValue: CGRect { geometry as? CGRect ?? .zero }

    /// The wrapped structure, if it is one of those above.
    var geometry: Any? {
        switch String(cString: objCType) {
        case Encoding.transform: unwrapped(into: CATransform3DIdentity)
        case Encoding.affineTransform: unwrapped(into: CGAffineTransform.identity)
        case Encoding.vector: unwrapped(into: CGVector.zero)
        case Encoding.point: pointValue
        case Encoding.size: sizeValue
        case Encoding.rect: rectValue
        default: nil
        }
    }

    /// Foundation traps on structures that it does not know, so those are arrays of doubles.
    private enum Encoding {
        static let transform: String = "[16d]"
        static let affineTransform: String = "[6d]"
        static let vector: String = "[2d]"
        static let point: String = "{CGPoint=dd}"
        static let size: String = "{CGSize=dd}"
        static let rect: String = "{CGRect={CGPoint=dd}{CGSize=dd}}"
    }

    private convenience init<Value>(wrapping value: Value, as encoding: String) {
        let storage: UnsafeMutablePointer<Value> = .allocate(capacity: 1)
        storage.initialize(to: value)
        defer { storage.deallocate() }
        self.init(bytes: storage, objCType: encoding)
    }

    private func unwrapped<Value>(into blank: Value) -> Value {
        var value: Value = blank
        withUnsafeMutablePointer(to: &value) { getValue($0) }
        return value
    }
}
