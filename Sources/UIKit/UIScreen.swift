/// The stage that this thread is using, seen as a screen.
public final class UIScreen: NSObject, Sendable {
    /// The only screen.
    public static let main: UIScreen = UIScreen()

    /// The stage's bounds, or those of a phone before there is a stage.
    public var bounds: CGRect { Timeline.current?.root.bounds ?? CGRect(x: 0, y: 0, width: 390, height: 844) }
    /// The stage's pixels to a point, or 2 before there is a stage.
    public var scale: CGFloat { Timeline.current?.root.contentsScale ?? 2 }
    /// The same as `scale`.
    public var nativeScale: CGFloat { scale }
    /// The rate at which a display link ticks unless it asks for another.
    public var maximumFramesPerSecond: Int { 60 }
    /// See `UITraitCollection`.
    public var traitCollection: UITraitCollection { .current }
}

/// Light or dark appearance.
public enum UIUserInterfaceStyle: Int, Sendable {
    case unspecified, light, dark
}

/// The way that an interface reads.
public enum UIUserInterfaceLayoutDirection: Int, Sendable {
    case leftToRight, rightToLeft
}

/// A kind of device.
public enum UIUserInterfaceIdiom: Int, Sendable {
    case unspecified = -1
    case phone, pad, tv, carPlay
    case mac = 5
}

/// The device that code is told it runs on.
public final class UIDevice: NSObject, Sendable {
    /// The only device.
    public static let current: UIDevice = UIDevice()

    /// Always a phone.
    public var userInterfaceIdiom: UIUserInterfaceIdiom { .phone }
}

/// The surroundings that views are shown in. The appearance is always light.
public final class UITraitCollection: NSObject, Sendable {
    /// The only traits.
    public static let current: UITraitCollection = UITraitCollection()

    /// Always light.
    public var userInterfaceStyle: UIUserInterfaceStyle { .light }
    /// The scale of `UIScreen.main`.
    public var displayScale: CGFloat { UIScreen.main.scale }

    /// Never, since there is one appearance.
    public func hasDifferentColorAppearance(comparedTo other: UITraitCollection?) -> Bool { false }
}

/// The app. A stage is always in the foreground, so Quire posts none of these notifications.
public final class UIApplication: NSObject, Sendable {
    /// Whether an app is in the foreground.
    public enum State: Int, Sendable {
        case active, inactive, background
    }

    /// The only app.
    public static let shared: UIApplication = UIApplication()

    public static let didBecomeActiveNotification: Notification.Name = name("DidBecomeActive")
    public static let willResignActiveNotification: Notification.Name = name("WillResignActive")
    public static let didEnterBackgroundNotification: Notification.Name = name("DidEnterBackground")
    public static let willEnterForegroundNotification: Notification.Name = name("WillEnterForeground")

    /// Always active.
    public var applicationState: State { .active }
    /// The windows on the stage that this thread is using, back to front.
    public var windows: [UIWindow] { Timeline.current?.root.sublayers?.compactMap { $0.delegate as? UIWindow } ?? [] }
    /// The frontmost of `windows`.
    public var keyWindow: UIWindow? { windows.last }
    /// Always left to right.
    public var userInterfaceLayoutDirection: UIUserInterfaceLayoutDirection { .leftToRight }

    private static func name(_ event: String) -> Notification.Name {
        Notification.Name("UIApplication\(event)Notification")
    }
}
