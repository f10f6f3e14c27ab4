import QuireRenderTree

/// The name of a filter, or of a blend mode.
public struct CAFilterType: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    /// Wraps the name that Apple gives a filter, such as `"multiplyBlendMode"`.
    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    /// Blurs, with a standard deviation of `inputRadius`.
    public static let gaussianBlur: CAFilterType = Self(rawValue: "gaussianBlur")
    /// Multiplies the saturation by `inputAmount`. 0 is grey.
    public static let colorSaturate: CAFilterType = Self(rawValue: "colorSaturate")
    /// Adds `inputAmount` to each channel.
    public static let colorBrightness: CAFilterType = Self(rawValue: "colorBrightness")
    /// Scales each channel about a half by `inputAmount`.
    public static let colorContrast: CAFilterType = Self(rawValue: "colorContrast")
    /// Turns the hue by `inputAngle`, in radians.
    public static let colorHueRotate: CAFilterType = Self(rawValue: "colorHueRotate")
    /// Makes a negative.
    public static let colorInvert: CAFilterType = Self(rawValue: "colorInvert")

    /// The blend modes under Apple's names.
    static let blendModes: [String: BlendMode] = [
        "normalBlendMode": .normal, "multiplyBlendMode": .multiply, "screenBlendMode": .screen,
        "overlayBlendMode": .overlay, "darkenBlendMode": .darken, "lightenBlendMode": .lighten,
        "colorDodgeBlendMode": .colorDodge, "colorBurnBlendMode": .colorBurn, "hardLightBlendMode": .hardLight,
        "softLightBlendMode": .softLight, "differenceBlendMode": .difference, "exclusionBlendMode": .exclusion,
        "hueBlendMode": .hue, "saturationBlendMode": .saturation, "colorBlendMode": .color,
        "luminosityBlendMode": .luminosity, "linearBurnBlendMode": .plusDarker, "linearDodgeBlendMode": .plusLighter,
        "plusD": .plusDarker, "plusL": .plusLighter, "destOut": .destinationOut, "destIn": .destinationIn,
        "destOver": .destinationOver, "sourceOver": .normal,
    ].merging(BlendMode.allCases.map { ("\($0)", $0) }) { first, _ in first }

    static var blendNames: [String] { blendModes.keys.sorted() }
}

extension CAFilterType: NamedConstant {
    static var all: [Self] {
        [.gaussianBlur, .colorSaturate, .colorBrightness, .colorContrast, .colorHueRotate, .colorInvert]
            + blendNames.map(Self.init(rawValue:))
    }
}

/// An effect for a layer's `filters`, or a blend mode for its `compositingFilter`.
///
/// Apple's layer files use this class, though Apple does not publish it. To change or animate a filter that a layer
/// has, use a key path such as `filters.gaussianBlur.inputRadius`.
public final class CAFilter: NSObject, KeyedObject, NamedPart {
    /// What the filter does.
    public var type: CAFilterType
    /// Whether it acts.
    public var isEnabled: Bool = true
    /// The standard deviation of a blur, in points.
    public var inputRadius: CGFloat = 0
    /// The angle of a turn of hue, in radians.
    public var inputAngle: CGFloat = 0

    /// What key paths call it. The name of its type by default.
    public var name: String? {
        get { givenName ?? type.rawValue }
        set { givenName = newValue }
    }

    /// The strength of a change of saturation, brightness or contrast. By default it changes nothing.
    public var inputAmount: CGFloat {
        get { givenAmount ?? (type == .colorBrightness ? 0 : 1) }
        set { givenAmount = newValue }
    }

    var customValues: [String: Any] = [:]
    private var givenName: String?
    private var givenAmount: CGFloat?

    static var objectClass: ObjectClass { .filter }

    /// Makes a filter with its default values.
    public init(type: CAFilterType) {
        self.type = type
    }

    /// The value of a property, or what was stored under any other key.
    public func value(forKey key: String) -> Any? { lookUp(key) }

    /// Sets a property, or stores a value under any other key.
    public func setValue(_ value: Any?, forKey key: String) { store(value, at: key) }

    func duplicate() -> any NamedPart {
        let copy = CAFilter(type: type)
        copyKeys(to: copy)
        return copy
    }

    /// Nil for a type that is no filter, or a value that is not finite.
    var filter: Filter? {
        guard (inputRadius + inputAmount + inputAngle).isFinite else { return nil }
        return switch type {
        case .gaussianBlur: .gaussianBlur(sigma: max(inputRadius.native, 0))
        case .colorSaturate: .saturation(inputAmount.native)
        case .colorBrightness: .brightness(inputAmount.native)
        case .colorContrast: .contrast(inputAmount.native)
        case .colorHueRotate: .hueRotation(inputAngle.native)
        case .colorInvert: .inversion
        default: nil
        }
    }
}

extension ObjectClass {
    static let filter: ObjectClass = ObjectClass(
        "CAFilter", .filter,
        properties: [
            Property("filterType", key: "filter", \CAFilter.type),
            Property("name", \CAFilter.name),
            Property("isEnabled", \CAFilter.isEnabled),
            Property("inputRadius", \CAFilter.inputRadius),
            Property("inputAmount", \CAFilter.inputAmount),
            Property("inputAngle", \CAFilter.inputAngle),
        ]
    ) { CAFilter(type: .gaussianBlur) }
}

extension CALayer {
    final func acceptedFilters(_ given: [Any]?) -> Parts {
        let filters: [any NamedPart]? = given?.compactMap { ($0 as? CAFilter)?.duplicate() }
        if filters?.count != given?.count { warnOnce("ignores the filters that are not CAFilters") }
        return Parts(filters)
    }
}
