/// Light or dark appearance.
public enum UIUserInterfaceStyle: Int, Sendable {
    case unspecified, light, dark
}

/// The way that an interface reads.
public enum UIUserInterfaceLayoutDirection: Int, Sendable {
    case leftToRight, rightToLeft
}
/// The way that an interface reads, as a trait.
public enum UITraitEnvironmentLayoutDirection: Int, Sendable {
    case unspecified = -1
    case leftToRight, rightToLeft
}

/// The surroundings that views are shown in. The appearance is always light.
public final class UITraitCollection: NSObject, Sendable {
    /// The only traits.
    public static let current: UITraitCollection = UITraitCollection()

    /// Always light.
    public var userInterfaceStyle: UIUserInterfaceStyle { .light }
    /// Always left to right.
    public var layoutDirection: UITraitEnvironmentLayoutDirection { .leftToRight }
    /// The scale of `UIScreen.main`.
    public var displayScale: CGFloat { UIScreen.main.scale }

    /// Runs `actions`, since these traits are always the current ones.
    public func performAsCurrent(_ actions: () -> Void) { actions() }

    /// Never, since there is one appearance.
    public func hasDifferentColorAppearance(comparedTo other: UITraitCollection?) -> Bool { false }
}
