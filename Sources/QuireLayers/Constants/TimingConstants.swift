/// What shows outside the time that an animation or a layer is active.
public struct CAMediaTimingFillMode: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    /// Wraps the name that Apple gives a constant.
    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    /// The last state stays after the end.
    public static let forwards: CAMediaTimingFillMode = Self(rawValue: "forwards")
    /// The first state shows before the beginning.
    public static let backwards: CAMediaTimingFillMode = Self(rawValue: "backwards")
    /// Both of those.
    public static let both: CAMediaTimingFillMode = Self(rawValue: "both")
    /// Nothing.
    public static let removed: CAMediaTimingFillMode = Self(rawValue: "removed")
}

extension CAMediaTimingFillMode: NamedConstant {
    static var all: [Self] { [.forwards, .backwards, .both, .removed] }
}

/// The standard timing curves.
public struct CAMediaTimingFunctionName: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    /// Wraps the name that Apple gives a constant.
    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    /// An even pace.
    public static let linear: CAMediaTimingFunctionName = Self(rawValue: "linear")
    /// Starts slowly.
    public static let easeIn: CAMediaTimingFunctionName = Self(rawValue: "easeIn")
    /// Ends slowly.
    public static let easeOut: CAMediaTimingFunctionName = Self(rawValue: "easeOut")
    /// Starts and ends slowly.
    public static let easeInEaseOut: CAMediaTimingFunctionName = Self(rawValue: "easeInEaseOut")
    /// The curve of implicit animations: a quick start and a long, slow end.
    public static let `default`: CAMediaTimingFunctionName = Self(rawValue: "default")
}

extension CAMediaTimingFunctionName: NamedConstant {
    static var all: [Self] { [.linear, .easeIn, .easeOut, .easeInEaseOut, .default] }
}

/// How a keyframe animation gets from one value to the next.
public struct CAAnimationCalculationMode: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    /// Wraps the name that Apple gives a constant.
    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    /// In straight lines.
    public static let linear: CAAnimationCalculationMode = Self(rawValue: "linear")
    /// In jumps.
    public static let discrete: CAAnimationCalculationMode = Self(rawValue: "discrete")
    /// In straight lines at an even pace, whatever the key times.
    public static let paced: CAAnimationCalculationMode = Self(rawValue: "paced")
    /// Along a smooth spline.
    public static let cubic: CAAnimationCalculationMode = Self(rawValue: "cubic")
    /// Along a smooth spline, with each step given time by its length.
    public static let cubicPaced: CAAnimationCalculationMode = Self(rawValue: "cubicPaced")
}

extension CAAnimationCalculationMode: NamedConstant {
    static var all: [Self] { [.linear, .discrete, .paced, .cubic, .cubicPaced] }
}

/// How a layer turns as it follows a path.
public struct CAAnimationRotationMode: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    /// Wraps the name that Apple gives a constant.
    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    /// Its x axis points along the path.
    public static let rotateAuto: CAAnimationRotationMode = Self(rawValue: "auto")
    /// Its x axis points back along the path.
    public static let rotateAutoReverse: CAAnimationRotationMode = Self(rawValue: "autoReverse")
}

extension CAAnimationRotationMode: NamedConstant {
    static var all: [Self] { [.rotateAuto, .rotateAutoReverse] }
    var memberName: String { self == .rotateAutoReverse ? "rotateAutoReverse" : "rotateAuto" }
}
