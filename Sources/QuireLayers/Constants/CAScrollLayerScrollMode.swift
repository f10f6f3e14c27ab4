/// The directions in which a scroll layer scrolls.
public struct CAScrollLayerScrollMode: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    /// Wraps the name that Apple gives a constant.
    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    /// Neither.
    public static let none: CAScrollLayerScrollMode = Self(rawValue: "none")
    /// Along y.
    public static let vertically: CAScrollLayerScrollMode = Self(rawValue: "vertically")
    /// Along x.
    public static let horizontally: CAScrollLayerScrollMode = Self(rawValue: "horizontally")
    /// Along both.
    public static let both: CAScrollLayerScrollMode = Self(rawValue: "both")
}

extension CAScrollLayerScrollMode: NamedConstant {
    static var all: [Self] { [.none, .vertically, .horizontally, .both] }
}
