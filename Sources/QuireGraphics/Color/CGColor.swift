/// A colour with an opacity. Two are equal when they paint the same.
public final class CGColor: Hashable, Sendable, CustomStringConvertible {
    /// Opaque black.
    public static let black: CGColor = CGColor(gray: 0, alpha: 1)
    /// Opaque white.
    public static let white: CGColor = CGColor(gray: 1, alpha: 1)
    /// No colour at all.
    public static let clear: CGColor = CGColor(gray: 0, alpha: 0)

    /// sRGB with straight alpha. Not clamped, so that a spring may overshoot.
    package let rgba: SIMD4<Double>
    private let space: CGColorSpace

    private init(rgba: SIMD4<Double>, space: CGColorSpace) {
        self.rgba = rgba
        self.space = space
    }

    package convenience init(rgba: SIMD4<Double>) {
        self.init(rgba: rgba, space: .standard)
    }

    /// Makes an sRGB colour from components in 0...1.
    public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(rgba: CGColor.clamped(SIMD4(red.native, green.native, blue.native, alpha.native)))
    }

    /// Makes an sRGB colour from components in 0...1.
    public convenience init(srgbRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(red: red, green: green, blue: blue, alpha: alpha)
    }

    /// Makes a grey from components in 0...1.
    public convenience init(gray: CGFloat, alpha: CGFloat) {
        self.init(rgba: CGColor.clamped(SIMD4(SIMD3(repeating: gray.native), alpha.native)), space: .gray)
    }

    /// Makes a grey from components in 0...1.
    public convenience init(genericGrayGamma2_2Gray gray: CGFloat, alpha: CGFloat) {
        self.init(gray: gray, alpha: alpha)
    }

    /// Makes a colour from the components of a space, followed by alpha.
    public convenience init?(colorSpace space: CGColorSpace, components: UnsafePointer<CGFloat>) {
        let values: [Double] = (0...space.numberOfComponents).map { components[$0].native }
        self.init(rgba: CGColor.clamped(SIMD4(space.standardized(values), values[values.count - 1])), space: space)
    }

    /// The space that `components` are in.
    public var colorSpace: CGColorSpace? { space }

    /// The components, alpha last: two for a grey, otherwise four.
    public var components: [CGFloat]? {
        (space.components(of: SIMD3(rgba.x, rgba.y, rgba.z)) + [rgba.w]).map { CGFloat($0) }
    }

    /// How many `components` there are.
    public var numberOfComponents: Int { space.numberOfComponents + 1 }

    /// The opacity, from 0 to 1.
    public var alpha: CGFloat { CGFloat(rgba.w) }

    /// The colour itself, since colours never change.
    public func copy() -> CGColor? { self }

    /// The same colour with another opacity.
    public func copy(alpha: CGFloat) -> CGColor? {
        CGColor(rgba: CGColor.clamped(SIMD4(rgba.x, rgba.y, rgba.z, alpha.native)), space: space)
    }

    /// The nearest colour in another space.
    public func converted(to space: CGColorSpace, intent: CGColorRenderingIntent, options: CFDictionary?) -> CGColor? {
        CGColor(colorSpace: space, components: CGColor(rgba: rgba, space: space).components ?? [])
    }

    public var description: String { "CGColor(red: \(rgba.x), green: \(rgba.y), blue: \(rgba.z), alpha: \(rgba.w))" }

    public static func == (a: CGColor, b: CGColor) -> Bool { a.rgba == b.rgba }

    public func hash(into hasher: inout Hasher) { hasher.combine(rgba) }

    private static func clamped(_ rgba: SIMD4<Double>) -> SIMD4<Double> {
        func unit(_ value: Double) -> Double { value > 0 ? min(value, 1) : 0 }
        return SIMD4(unit(rgba.x), unit(rgba.y), unit(rgba.z), unit(rgba.w))
    }
}

/// A colour of a module above this one, such as `UIColor`.
package protocol ColorConvertible {
    var cgColor: CGColor { get }
}
