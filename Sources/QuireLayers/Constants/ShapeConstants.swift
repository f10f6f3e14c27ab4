/// How the inside of a path is decided.
public struct CAShapeLayerFillRule: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    /// Wraps the name that Apple gives a constant.
    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    /// Inside if the path winds round the point at all.
    public static let nonZero: CAShapeLayerFillRule = Self(rawValue: "non-zero")
    /// Inside if a ray from the point crosses the path an odd number of times.
    public static let evenOdd: CAShapeLayerFillRule = Self(rawValue: "even-odd")
}

extension CAShapeLayerFillRule: NamedConstant {
    static var all: [Self] { [.nonZero, .evenOdd] }
    var memberName: String { self == .evenOdd ? "evenOdd" : "nonZero" }
}

/// How the ends of a stroke look.
public struct CAShapeLayerLineCap: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    /// Wraps the name that Apple gives a constant.
    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    /// Cut off at the end point.
    public static let butt: CAShapeLayerLineCap = Self(rawValue: "butt")
    /// A half circle.
    public static let round: CAShapeLayerLineCap = Self(rawValue: "round")
    /// Cut off half a width beyond the end point.
    public static let square: CAShapeLayerLineCap = Self(rawValue: "square")
}

extension CAShapeLayerLineCap: NamedConstant {
    static var all: [Self] { [.butt, .round, .square] }
}

/// How the corners of a stroke look.
public struct CAShapeLayerLineJoin: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    /// Wraps the name that Apple gives a constant.
    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    /// Pointed, up to `miterLimit`.
    public static let miter: CAShapeLayerLineJoin = Self(rawValue: "miter")
    /// Rounded.
    public static let round: CAShapeLayerLineJoin = Self(rawValue: "round")
    /// Cut off.
    public static let bevel: CAShapeLayerLineJoin = Self(rawValue: "bevel")
}

extension CAShapeLayerLineJoin: NamedConstant {
    static var all: [Self] { [.miter, .round, .bevel] }
}

/// How a gradient spreads its colours.
public struct CAGradientLayerType: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    /// Wraps the name that Apple gives a constant.
    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    /// Along the line from the start point to the end point.
    public static let axial: CAGradientLayerType = Self(rawValue: "axial")
    /// Outwards from the start point, to an ellipse whose box has the end point at a corner.
    public static let radial: CAGradientLayerType = Self(rawValue: "radial")
    /// Round the start point, beginning in the direction of the end point.
    public static let conic: CAGradientLayerType = Self(rawValue: "conic")
}

extension CAGradientLayerType: NamedConstant {
    static var all: [Self] { [.axial, .radial, .conic] }
}
