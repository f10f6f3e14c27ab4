/// The kind of bitmap that a `UIGraphicsImageRenderer` draws.
open class UIGraphicsImageRendererFormat: NSObject {
    /// Pixels to a point. It starts as the screen's.
    open var scale: CGFloat = UIScreen.main.scale
    /// Whether the bitmap has no alpha, and so starts out black.
    open var opaque: Bool = false
    /// The renderer's bounds.
    public fileprivate(set) var bounds: CGRect = .zero

    /// A new format for the screen.
    open class func `default`() -> UIGraphicsImageRendererFormat { UIGraphicsImageRendererFormat() }
    /// A new format for the screen.
    open class func preferred() -> UIGraphicsImageRendererFormat { UIGraphicsImageRendererFormat() }
}

/// What a `UIGraphicsImageRenderer` hands to its closure.
public final class UIGraphicsImageRendererContext: NSObject {
    /// The context, which is also the current one.
    public let cgContext: CGContext
    /// The renderer's format.
    public let format: UIGraphicsImageRendererFormat

    fileprivate init(_ context: CGContext, format: UIGraphicsImageRendererFormat) {
        cgContext = context
        self.format = format
    }

    /// What has been drawn so far.
    public var currentImage: UIImage {
        cgContext.makeImage().map { UIImage(cgImage: $0, scale: format.scale, orientation: .up) } ?? UIImage()
    }

    /// Fills a rectangle.
    public func fill(_ rect: CGRect, blendMode: CGBlendMode = .copy) { UIRectFillUsingBlendMode(rect, blendMode) }
    /// Strokes a line one point wide just inside a rectangle.
    public func stroke(_ rect: CGRect) { UIRectFrame(rect) }
    /// Clips to a rectangle.
    public func clip(to rect: CGRect) { cgContext.clip(to: rect) }
}

/// Makes images by drawing.
open class UIGraphicsImageRenderer: NSObject {
    /// A copy of the format that the renderer was made with.
    public let format: UIGraphicsImageRendererFormat = UIGraphicsImageRendererFormat()

    /// Makes a renderer whose images show `bounds`.
    public init(bounds: CGRect, format: UIGraphicsImageRendererFormat = .preferred()) {
        self.format.bounds = bounds
        self.format.opaque = format.opaque
        if format.scale > 0 { self.format.scale = format.scale }
    }

    /// Makes a renderer for images of a size in points.
    public convenience init(size: CGSize, format: UIGraphicsImageRendererFormat = .preferred()) {
        self.init(bounds: CGRect(origin: .zero, size: size), format: format)
    }

    /// What `actions` draws. The image is empty if the bounds are empty or too large.
    open func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage {
        guard let context = CGContext(size: format.bounds.size, scale: format.scale, isOpaque: format.opaque) else {
            return UIImage()
        }
        UIGraphicsPushContext(context)
        defer { UIGraphicsPopContext() }
        context.translateBy(x: -format.bounds.minX, y: -format.bounds.minY)
        let handed = UIGraphicsImageRendererContext(context, format: format)
        actions(handed)
        return handed.currentImage
    }

    /// What `actions` draws, as a PNG file.
    open func pngData(actions: (UIGraphicsImageRendererContext) -> Void) -> Data {
        image(actions: actions).pngData() ?? Data()
    }
}
