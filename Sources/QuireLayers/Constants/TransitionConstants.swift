/// How a layer's new appearance replaces its old one.
public struct CATransitionType: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    /// Wraps the name that Apple gives a constant.
    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    /// One fades into the other.
    public static let fade: CATransitionType = Self(rawValue: "fade")
    /// The new slides in over the old.
    public static let moveIn: CATransitionType = Self(rawValue: "moveIn")
    /// The new pushes the old away.
    public static let push: CATransitionType = Self(rawValue: "push")
    /// The old slides off the new.
    public static let reveal: CATransitionType = Self(rawValue: "reveal")
}

extension CATransitionType: NamedConstant {
    static var all: [Self] { [.fade, .moveIn, .push, .reveal] }
}

/// The side that a transition starts from. As on iOS, the top is the greatest y.
public struct CATransitionSubtype: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    /// Wraps the name that Apple gives a constant.
    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    /// From the greatest x.
    public static let fromRight: CATransitionSubtype = Self(rawValue: "fromRight")
    /// From the least x.
    public static let fromLeft: CATransitionSubtype = Self(rawValue: "fromLeft")
    /// From the greatest y.
    public static let fromTop: CATransitionSubtype = Self(rawValue: "fromTop")
    /// From the least y.
    public static let fromBottom: CATransitionSubtype = Self(rawValue: "fromBottom")
}

extension CATransitionSubtype: NamedConstant {
    static var all: [Self] { [.fromRight, .fromLeft, .fromTop, .fromBottom] }
}
