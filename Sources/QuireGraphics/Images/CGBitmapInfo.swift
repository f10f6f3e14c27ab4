/// Whether pixels have alpha, where, and whether the colours are already multiplied by it.
public enum CGImageAlphaInfo: UInt32, Sendable {
    case none, premultipliedLast, premultipliedFirst, last, first, noneSkipLast, noneSkipFirst, alphaOnly
}

/// The order of a pixel's bytes.
public enum CGImageByteOrderInfo: UInt32, Sendable {
    case orderDefault = 0
    case order16Little = 0x1000
    case order32Little = 0x2000
    case order16Big = 0x3000
    case order32Big = 0x4000
    case orderMask = 0x7000
}

/// A `CGImageAlphaInfo` and a byte order in one number.
public struct CGBitmapInfo: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// The bits that hold a `CGImageAlphaInfo`.
    public static let alphaInfoMask: CGBitmapInfo = CGBitmapInfo(rawValue: 0x1F)
    /// The bits that hold the byte order.
    public static let byteOrderMask: CGBitmapInfo = CGBitmapInfo(rawValue: 0x7000)
    /// Components lie in memory in the order that they are named.
    public static let byteOrderDefault: CGBitmapInfo = []
    /// Components lie in memory in the order that they are named.
    public static let byteOrder32Big: CGBitmapInfo = CGBitmapInfo(rawValue: 0x4000)
    /// Components lie in memory in reverse, so that alpha first means blue, green, red, alpha.
    public static let byteOrder32Little: CGBitmapInfo = CGBitmapInfo(rawValue: 0x2000)
}
