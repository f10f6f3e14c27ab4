/// The shape of rounded corners.
public struct CALayerCornerCurve: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    /// Wraps the name that Apple gives a constant.
    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    /// A quarter of a circle.
    public static let circular: CALayerCornerCurve = Self(rawValue: "circular")
    /// The curve of iOS icons, which eases into the edges.
    public static let continuous: CALayerCornerCurve = Self(rawValue: "continuous")
}

extension CALayerCornerCurve: NamedConstant {
    static var all: [Self] { [.circular, .continuous] }
}

/// Corners of a layer, in its own coordinates.
public struct CACornerMask: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    /// Makes a set from its bits.
    public init(rawValue: UInt) {
        self.rawValue = rawValue
    }

    /// The top left, when y points down.
    public static let layerMinXMinYCorner: CACornerMask = Self(rawValue: 1)
    /// The top right, when y points down.
    public static let layerMaxXMinYCorner: CACornerMask = Self(rawValue: 2)
    /// The bottom left, when y points down.
    public static let layerMinXMaxYCorner: CACornerMask = Self(rawValue: 4)
    /// The bottom right, when y points down.
    public static let layerMaxXMaxYCorner: CACornerMask = Self(rawValue: 8)
}

extension CACornerMask: NamedOptions {
    static var memberNames: [String] {
        ["layerMinXMinYCorner", "layerMaxXMinYCorner", "layerMinXMaxYCorner", "layerMaxXMaxYCorner"]
    }
}

/// Edges of a layer, in its own coordinates.
public struct CAEdgeAntialiasingMask: OptionSet, Hashable, Sendable {
    public let rawValue: UInt32

    /// Makes a set from its bits.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// The edge of least x.
    public static let layerLeftEdge: CAEdgeAntialiasingMask = Self(rawValue: 1)
    /// The edge of greatest x.
    public static let layerRightEdge: CAEdgeAntialiasingMask = Self(rawValue: 2)
    /// The edge of least y.
    public static let layerBottomEdge: CAEdgeAntialiasingMask = Self(rawValue: 4)
    /// The edge of greatest y.
    public static let layerTopEdge: CAEdgeAntialiasingMask = Self(rawValue: 8)
}

extension CAEdgeAntialiasingMask: NamedOptions {
    static var memberNames: [String] { ["layerLeftEdge", "layerRightEdge", "layerBottomEdge", "layerTopEdge"] }
}
