/// A view that shows an image.
open class UIImageView: UIView {
    /// What is shown. A template takes the view's tint.
    open var image: UIImage? { didSet { showImage() } }

    /// Makes a view of the image's size.
    public init(image: UIImage?) {
        self.image = image
        super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
        isUserInteractionEnabled = false
        showImage()
    }

    public override init(frame: CGRect) {
        super.init(frame: frame)
        isUserInteractionEnabled = false
    }

    public required init?(coder: NSCoder) { nil }

    open override var intrinsicContentSize: CGSize { image?.size ?? super.intrinsicContentSize }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { image?.size ?? .zero }

    open override func tintColorDidChange() { showImage() }

    /// As on iOS, an image view does not call `draw(_:)`.
    open override func display(_ layer: CALayer) {}

    private func showImage() {
        let shown: UIImage? = image?.renderingMode == .alwaysTemplate ? image?.withTintColor(tintColor) : image
        layer.contents = shown?.uprightPixels
        if let shown { layer.contentsScale = shown.scale }
    }
}
