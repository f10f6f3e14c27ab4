/// A colour. It wraps a `CGColor`.
open class UIColor: NSObject, NSCopying, ColorConvertible, @unchecked Sendable {
    /// The colour as layers and contexts take it.
    public let cgColor: CGColor

    /// Wraps a colour.
    public init(cgColor: CGColor) {
        self.cgColor = cgColor
    }

    /// Makes a transparent colour.
    public override convenience init() {
        self.init(cgColor: .clear)
    }

    /// Makes an sRGB colour from components in 0...1.
    public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(cgColor: CGColor(red: red, green: green, blue: blue, alpha: alpha))
    }

    /// Makes a grey from components in 0...1.
    public convenience init(white: CGFloat, alpha: CGFloat) {
        self.init(cgColor: CGColor(gray: white, alpha: alpha))
    }

    /// Makes the sRGB colour nearest to one of Display P3.
    public convenience init(displayP3Red red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        let space: CGColorSpace? = CGColorSpace(name: CGColorSpace.displayP3)
        let rgba: SIMD4<Double>? = space.flatMap { CGColor(colorSpace: $0, components: [red, green, blue, alpha]) }?
            .rgba
        self.init(cgColor: CGColor(rgba: rgba ?? .zero))
    }

    /// Makes a colour from components in 0...1. The hue goes once round from red to red.
    public convenience init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
        func channel(peakingAt peak: CGFloat) -> CGFloat {
            let distance: CGFloat = abs((hue - peak).remainder(dividingBy: 1))
            return brightness * (1 - saturation * min(max(6 * distance - 1, 0), 1))
        }
        self.init(
            red: channel(peakingAt: 0), green: channel(peakingAt: 1 / 3), blue: channel(peakingAt: 2 / 3), alpha: alpha)
    }

    /// Takes the colour for the light appearance.
    public convenience init(dynamicProvider: (UITraitCollection) -> UIColor) {
        self.init(cgColor: dynamicProvider(.current).cgColor)
    }

    /// Finds a colour set in an asset catalogue, where `UIImage(named:)` looks.
    public convenience init?(named name: String) {
        self.init(named: name, in: nil, compatibleWith: nil)
    }

    /// Finds a colour set as `init(named:)` does, but only in `bundle` if there is one.
    public convenience init?(named name: String, in bundle: Bundle?, compatibleWith traits: UITraitCollection?) {
        guard let color = AssetSearch(bundle: bundle).color(named: name) else { return nil }
        self.init(cgColor: color)
    }

    /// Serves `#colorLiteral`.
    public required convenience init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
        self.init(red: CGFloat(red), green: CGFloat(green), blue: CGFloat(blue), alpha: CGFloat(alpha))
    }

    /// The same colour with another opacity.
    open func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
        UIColor(cgColor: cgColor.copy(alpha: alpha) ?? cgColor)
    }

    /// The colour itself, since there is one appearance.
    open func resolvedColor(with traits: UITraitCollection) -> UIColor { self }

    /// Stores the sRGB components, and returns true.
    @discardableResult open func getRed(
        _ red: UnsafeMutablePointer<CGFloat>?, green: UnsafeMutablePointer<CGFloat>?,
        blue: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
    ) -> Bool {
        for (index, slot) in [red, green, blue, alpha].enumerated() { slot?.pointee = CGFloat(cgColor.rgba[index]) }
        return true
    }

    /// Stores the grey that is as bright as the colour, and returns true.
    @discardableResult open func getWhite(
        _ white: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
    ) -> Bool {
        white?.pointee = dimmed.cgColor.components?.first ?? 0
        return getRed(nil, green: nil, blue: nil, alpha: alpha)
    }

    /// Stores hue, saturation and brightness, and returns true.
    @discardableResult open func getHue(
        _ hue: UnsafeMutablePointer<CGFloat>?, saturation: UnsafeMutablePointer<CGFloat>?,
        brightness: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
    ) -> Bool {
        let rgb: [Double] = [cgColor.rgba.x, cgColor.rgba.y, cgColor.rgba.z]
        let top: Int = rgb.indices.max { rgb[$0] < rgb[$1] } ?? 0
        let range: Double = rgb[top] - min(rgb[0], rgb[1], rgb[2])
        let lean: Double = range > 0 ? (rgb[(top + 1) % 3] - rgb[(top + 2) % 3]) / range : 0
        let turns: Double = (2 * Double(top) + lean) / 6
        hue?.pointee = CGFloat(turns - turns.rounded(.down))
        saturation?.pointee = CGFloat(range > 0 ? range / rgb[top] : 0)
        brightness?.pointee = CGFloat(rgb[top])
        return getRed(nil, green: nil, blue: nil, alpha: alpha)
    }

    /// Makes this the colour of fills in the current context.
    open func setFill() { UIGraphicsGetCurrentContext()?.setFillColor(cgColor) }
    /// Makes this the colour of strokes in the current context.
    open func setStroke() { UIGraphicsGetCurrentContext()?.setStrokeColor(cgColor) }

    /// Makes this the colour of fills and strokes in the current context.
    open func set() {
        setFill()
        setStroke()
    }

    /// The colour itself, since colours never change.
    open func copy(with zone: NSZone? = nil) -> Any { self }

    open override func isEqual(_ other: Any?) -> Bool { (other as? UIColor)?.cgColor == cgColor }

    open override var hash: Int { cgColor.hashValue }

    open override var description: String { cgColor.description }

    /// The grey that is as bright.
    var dimmed: UIColor {
        UIColor(cgColor: cgColor.converted(to: .gray, intent: .defaultIntent, options: nil) ?? cgColor)
    }
}
