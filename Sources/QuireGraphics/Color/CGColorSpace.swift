/// The kind of components that a colour space has.
public enum CGColorSpaceModel: Int32, Sendable {
    case unknown = -1
    case monochrome, rgb, cmyk, lab, deviceN, indexed, pattern, XYZ
}

/// How colours that a space cannot show are brought into it. Quire always clamps each component.
public enum CGColorRenderingIntent: Int32, Sendable {
    case defaultIntent, absoluteColorimetric, relativeColorimetric, perceptual, saturation
}

/// What a colour's components mean. Quire draws in sRGB, and converts colours given in the other spaces.
public final class CGColorSpace: Hashable, Sendable {
    /// The name of the sRGB space.
    public static let sRGB: String = "kCGColorSpaceSRGB"
    /// The name of sRGB without limits on its components.
    public static let extendedSRGB: String = "kCGColorSpaceExtendedSRGB"
    /// The name of sRGB without its transfer curve.
    public static let linearSRGB: String = "kCGColorSpaceLinearSRGB"
    /// The name of the Display P3 space.
    public static let displayP3: String = "kCGColorSpaceDisplayP3"
    /// The name of the grey space with the transfer curve of sRGB.
    public static let genericGrayGamma2_2: String = "kCGColorSpaceGenericGrayGamma2_2"

    package static let standard: CGColorSpace = CGColorSpace(known: sRGB)
    package static let gray: CGColorSpace = CGColorSpace(known: genericGrayGamma2_2)

    /// One of the names above.
    public let name: String?

    private init(known name: String) {
        self.name = name
    }

    /// Nil unless `name` is one of the names above.
    public convenience init?(name: String) {
        let names: [String] = [Self.sRGB, Self.extendedSRGB, Self.linearSRGB, Self.displayP3, Self.genericGrayGamma2_2]
        guard names.contains(name) else { return nil }
        self.init(known: name)
    }

    /// Monochrome or RGB.
    public var model: CGColorSpaceModel { name == Self.genericGrayGamma2_2 ? .monochrome : .rgb }

    /// How many components a colour has, alpha aside.
    public var numberOfComponents: Int { model == .monochrome ? 1 : 3 }

    public static func == (a: CGColorSpace, b: CGColorSpace) -> Bool { a.name == b.name }

    public func hash(into hasher: inout Hasher) { hasher.combine(name) }

    /// sRGB for `numberOfComponents` components of this space.
    func standardized(_ components: [Double]) -> SIMD3<Double> {
        if model == .monochrome { return SIMD3(repeating: components[0]) }
        let rgb: SIMD3<Double> = SIMD3(components[0], components[1], components[2])
        switch name {
        case Self.linearSRGB: return Self.encoded(rgb)
        case Self.displayP3: return Self.encoded(Self.decoded(rgb) * Self.fromDisplayP3)
        default: return rgb
        }
    }

    /// The components in this space of an sRGB colour.
    func components(of rgb: SIMD3<Double>) -> [Double] {
        var result: SIMD3<Double> = rgb
        switch name {
        case Self.genericGrayGamma2_2:
            let luminance: Double = (Self.decoded(rgb) * SIMD3(0.2126, 0.7152, 0.0722)).sum()
            return [rgb.min() == rgb.max() ? rgb.x : Self.encoded(SIMD3(repeating: luminance)).x]
        case Self.linearSRGB: result = Self.decoded(rgb)
        case Self.displayP3: result = Self.encoded(Self.decoded(rgb) * (Self.fromDisplayP3.inverse ?? .identity))
        default: break
        }
        return [result.x, result.y, result.z]
    }

    /// Each row is a primary of Display P3 in linear sRGB.
    private static let fromDisplayP3: Homography = Homography(
        x: SIMD3(1.224940, -0.042057, -0.019638), y: SIMD3(-0.224940, 1.042057, -0.078636), w: SIMD3(0, 0, 1.098274))

    private static func encoded(_ linear: SIMD3<Double>) -> SIMD3<Double> {
        func curve(_ v: Double) -> Double { v <= 0.0031308 ? 12.92 * v : 1.055 * pow(v, 1 / 2.4) - 0.055 }
        return SIMD3(curve(linear.x), curve(linear.y), curve(linear.z))
    }

    private static func decoded(_ encoded: SIMD3<Double>) -> SIMD3<Double> {
        func curve(_ v: Double) -> Double { v <= 0.04045 ? v / 12.92 : pow((v + 0.055) / 1.055, 2.4) }
        return SIMD3(curve(encoded.x), curve(encoded.y), curve(encoded.z))
    }
}

/// The sRGB space.
public func CGColorSpaceCreateDeviceRGB() -> CGColorSpace { .standard }

/// The grey space.
public func CGColorSpaceCreateDeviceGray() -> CGColorSpace { .gray }
