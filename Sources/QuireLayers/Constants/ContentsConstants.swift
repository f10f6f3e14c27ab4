/// Where contents go in the bounds. As on iOS, `top` means the greatest y, which shows at the bottom.
public struct CALayerContentsGravity: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    /// Wraps the name that Apple gives a constant.
    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    /// Unscaled, in the middle.
    public static let center: CALayerContentsGravity = Self(rawValue: "center")
    /// Unscaled, centred on the edge of greatest y.
    public static let top: CALayerContentsGravity = Self(rawValue: "top")
    /// Unscaled, centred on the edge of least y.
    public static let bottom: CALayerContentsGravity = Self(rawValue: "bottom")
    /// Unscaled, centred on the left edge.
    public static let left: CALayerContentsGravity = Self(rawValue: "left")
    /// Unscaled, centred on the right edge.
    public static let right: CALayerContentsGravity = Self(rawValue: "right")
    /// Unscaled, at the least x and greatest y.
    public static let topLeft: CALayerContentsGravity = Self(rawValue: "topLeft")
    /// Unscaled, at the greatest x and y.
    public static let topRight: CALayerContentsGravity = Self(rawValue: "topRight")
    /// Unscaled, at the least x and y.
    public static let bottomLeft: CALayerContentsGravity = Self(rawValue: "bottomLeft")
    /// Unscaled, at the greatest x and least y.
    public static let bottomRight: CALayerContentsGravity = Self(rawValue: "bottomRight")
    /// Stretched over the bounds.
    public static let resize: CALayerContentsGravity = Self(rawValue: "resize")
    /// As large as fits, in proportion.
    public static let resizeAspect: CALayerContentsGravity = Self(rawValue: "resizeAspect")
    /// As small as covers the bounds, in proportion.
    public static let resizeAspectFill: CALayerContentsGravity = Self(rawValue: "resizeAspectFill")
}

extension CALayerContentsGravity: NamedConstant {
    static var all: [Self] {
        [
            .center, .top, .bottom, .left, .right, .topLeft, .topRight, .bottomLeft, .bottomRight, .resize,
            .resizeAspect, .resizeAspectFill,
        ]
    }
}

/// How contents are sampled when they are scaled.
public struct CALayerContentsFilter: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    /// Wraps the name that Apple gives a constant.
    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    /// The nearest pixel.
    public static let nearest: CALayerContentsFilter = Self(rawValue: "nearest")
    /// A mix of the four nearest pixels.
    public static let linear: CALayerContentsFilter = Self(rawValue: "linear")
    /// Through mipmaps, so that a picture that is much reduced does not shimmer.
    public static let trilinear: CALayerContentsFilter = Self(rawValue: "trilinear")
}

extension CALayerContentsFilter: NamedConstant {
    static var all: [Self] { [.nearest, .linear, .trilinear] }
}

/// A hint of how drawn contents may be stored. Quire always keeps 8-bit RGBA.
public struct CALayerContentsFormat: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    /// Wraps the name that Apple gives a constant.
    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    /// Eight bits a channel.
    public static let RGBA8Uint: CALayerContentsFormat = Self(rawValue: "RGBA8")
    /// Half floats.
    public static let RGBA16Float: CALayerContentsFormat = Self(rawValue: "RGBAh")
    /// Eight bits of grey.
    public static let gray8Uint: CALayerContentsFormat = Self(rawValue: "Gray8")
}

extension CALayerContentsFormat: NamedConstant {
    static var all: [Self] { [.RGBA8Uint, .RGBA16Float, .gray8Uint] }
}
