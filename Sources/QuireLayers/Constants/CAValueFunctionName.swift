/// The transforms that a `CAValueFunction` can make from numbers.
public struct CAValueFunctionName: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    /// Wraps the name that Apple gives a constant.
    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    /// A turn about x, from an angle.
    public static let rotateX: CAValueFunctionName = Self(rawValue: "rotateX")
    /// A turn about y, from an angle.
    public static let rotateY: CAValueFunctionName = Self(rawValue: "rotateY")
    /// A turn about z, from an angle.
    public static let rotateZ: CAValueFunctionName = Self(rawValue: "rotateZ")
    /// A scale, from three factors.
    public static let scale: CAValueFunctionName = Self(rawValue: "scale")
    /// A scale of x, from one factor.
    public static let scaleX: CAValueFunctionName = Self(rawValue: "scaleX")
    /// A scale of y, from one factor.
    public static let scaleY: CAValueFunctionName = Self(rawValue: "scaleY")
    /// A scale of z, from one factor.
    public static let scaleZ: CAValueFunctionName = Self(rawValue: "scaleZ")
    /// A translation, from three distances.
    public static let translate: CAValueFunctionName = Self(rawValue: "translate")
    /// A translation along x, from one distance.
    public static let translateX: CAValueFunctionName = Self(rawValue: "translateX")
    /// A translation along y, from one distance.
    public static let translateY: CAValueFunctionName = Self(rawValue: "translateY")
    /// A translation along z, from one distance.
    public static let translateZ: CAValueFunctionName = Self(rawValue: "translateZ")
}

extension CAValueFunctionName: NamedConstant {
    static var all: [Self] {
        [
            .rotateX, .rotateY, .rotateZ, .scale, .scaleX, .scaleY, .scaleZ, .translate, .translateX, .translateY,
            .translateZ,
        ]
    }
}
