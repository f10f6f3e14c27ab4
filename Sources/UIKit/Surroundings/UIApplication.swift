/// The app. A stage is always in the foreground, so Quire posts none of these notifications.
public final class UIApplication: NSObject, Sendable {
    /// Whether an app is in the foreground.
    public enum State: Int, Sendable {
        case active, inactive, background
    }

    /// The only app.
    public static let shared: UIApplication = UIApplication()

    /// Never posted.
    public static let didBecomeActiveNotification: Notification.Name = name("DidBecomeActive")
    /// Never posted.
    public static let willResignActiveNotification: Notification.Name = name("WillResignActive")
    /// Never posted.
    public static let didEnterBackgroundNotification: Notification.Name = name("DidEnterBackground")
    /// Never posted.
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
