/// A kind of device.
public enum UIUserInterfaceIdiom: Int, Sendable {
    case unspecified = -1
    case phone, pad, tv, carPlay
    case mac = 5
    case vision
}

/// The device that code is told it runs on.
public final class UIDevice: NSObject, Sendable {
    /// The only device.
    public static let current: UIDevice = UIDevice()

    /// Always a phone.
    public var userInterfaceIdiom: UIUserInterfaceIdiom { .phone }
}
