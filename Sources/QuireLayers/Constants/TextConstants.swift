/// How the lines of a text layer are aligned.
public struct CATextLayerAlignmentMode: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    /// Wraps the name that Apple gives a constant.
    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    /// To the side that the script starts from.
    public static let natural: CATextLayerAlignmentMode = Self(rawValue: "natural")
    /// To the left.
    public static let left: CATextLayerAlignmentMode = Self(rawValue: "left")
    /// To the right.
    public static let right: CATextLayerAlignmentMode = Self(rawValue: "right")
    /// Centred.
    public static let center: CATextLayerAlignmentMode = Self(rawValue: "center")
    /// To both sides.
    public static let justified: CATextLayerAlignmentMode = Self(rawValue: "justified")
}

extension CATextLayerAlignmentMode: NamedConstant {
    static var all: [Self] { [.natural, .left, .right, .center, .justified] }
}

/// Where an ellipsis replaces text that does not fit.
public struct CATextLayerTruncationMode: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    /// Wraps the name that Apple gives a constant.
    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    /// Nowhere: the text is cut off.
    public static let none: CATextLayerTruncationMode = Self(rawValue: "none")
    /// At the start.
    public static let start: CATextLayerTruncationMode = Self(rawValue: "start")
    /// At the end.
    public static let end: CATextLayerTruncationMode = Self(rawValue: "end")
    /// In the middle.
    public static let middle: CATextLayerTruncationMode = Self(rawValue: "middle")
}

extension CATextLayerTruncationMode: NamedConstant {
    static var all: [Self] { [.none, .start, .end, .middle] }
}
