/// The shape that particles are born in, centred on `emitterPosition`.
public struct CAEmitterLayerEmitterShape: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    /// Wraps the name that Apple gives a constant.
    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    /// A point.
    public static let point: CAEmitterLayerEmitterShape = Self(rawValue: "point")
    /// A level line as long as `emitterSize` is wide.
    public static let line: CAEmitterLayerEmitterShape = Self(rawValue: "line")
    /// A rectangle of `emitterSize`.
    public static let rectangle: CAEmitterLayerEmitterShape = Self(rawValue: "rectangle")
    /// That rectangle, `emitterDepth` deep.
    public static let cuboid: CAEmitterLayerEmitterShape = Self(rawValue: "cuboid")
    /// A circle whose radius is the width of `emitterSize`.
    public static let circle: CAEmitterLayerEmitterShape = Self(rawValue: "circle")
    /// A sphere of that radius.
    public static let sphere: CAEmitterLayerEmitterShape = Self(rawValue: "sphere")
}

extension CAEmitterLayerEmitterShape: NamedConstant {
    static var all: [Self] { [.point, .line, .rectangle, .cuboid, .circle, .sphere] }
}

/// The part of the shape that particles are born on.
public struct CAEmitterLayerEmitterMode: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    /// Wraps the name that Apple gives a constant.
    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    /// Its corners, ends or centre.
    public static let points: CAEmitterLayerEmitterMode = Self(rawValue: "points")
    /// Its outline.
    public static let outline: CAEmitterLayerEmitterMode = Self(rawValue: "outline")
    /// Its surface.
    public static let surface: CAEmitterLayerEmitterMode = Self(rawValue: "surface")
    /// Anywhere in it.
    public static let volume: CAEmitterLayerEmitterMode = Self(rawValue: "volume")
}

extension CAEmitterLayerEmitterMode: NamedConstant {
    static var all: [Self] { [.points, .outline, .surface, .volume] }
}

/// How particles are stacked.
public struct CAEmitterLayerRenderMode: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    /// Wraps the name that Apple gives a constant.
    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    /// Cell by cell.
    public static let unordered: CAEmitterLayerRenderMode = Self(rawValue: "unordered")
    /// The oldest at the back.
    public static let oldestFirst: CAEmitterLayerRenderMode = Self(rawValue: "oldestFirst")
    /// The oldest in front.
    public static let oldestLast: CAEmitterLayerRenderMode = Self(rawValue: "oldestLast")
    /// By depth.
    public static let backToFront: CAEmitterLayerRenderMode = Self(rawValue: "backToFront")
    /// Their light adds up.
    public static let additive: CAEmitterLayerRenderMode = Self(rawValue: "additive")
}

extension CAEmitterLayerRenderMode: NamedConstant {
    static var all: [Self] { [.unordered, .oldestFirst, .oldestLast, .backToFront, .additive] }
}
