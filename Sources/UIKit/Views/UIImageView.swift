/// A view that shows an image.
open class UIImageView: UIView {
    /// Whether one of UIKit's own views has made it for itself.
    var isPart: Bool = false

    private static let animationKey: String = "contents"

    /// What is shown. A template takes the view's tint.
    open var image: UIImage? {
        didSet {
            showImage()
            if image?.size != oldValue?.size { invalidateIntrinsicContentSize() }
        }
    }
    /// What is shown in place of `image` while the view is highlighted.
    open var highlightedImage: UIImage? { didSet { showImage() } }
    /// Whether `highlightedImage` is shown.
    open var isHighlighted: Bool = false { didSet { showImage() } }
    /// The frames that `startAnimating()` shows in place of `image`.
    open var animationImages: [UIImage]?
    /// The time for all the frames. 0 stands for 30 frames a second.
    open var animationDuration: TimeInterval = 0
    /// How often the frames are played. 0 stands for ever.
    open var animationRepeatCount: Int = 0

    /// Makes a view of the image's size.
    public init(image: UIImage?) {
        self.image = image
        super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
        isUserInteractionEnabled = false
        showImage()
    }

    /// Makes a view of the first image's size.
    public init(image: UIImage?, highlightedImage: UIImage?) {
        self.image = image
        self.highlightedImage = highlightedImage
        super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
        isUserInteractionEnabled = false
        showImage()
    }

    public override init(frame: CGRect) {
        super.init(frame: frame)
        isUserInteractionEnabled = false
    }

    public required init?(coder: NSCoder) { nil }

    /// Whether the frames are playing.
    open var isAnimating: Bool { layer.animation(forKey: UIImageView.animationKey) != nil }

    /// Plays `animationImages` from the first.
    open func startAnimating() {
        guard let frames = animationImages, let first = frames.first else { return }
        let animation = CAKeyframeAnimation(keyPath: "contents")
        animation.values = frames.compactMap(pixels)
        animation.calculationMode = .discrete
        animation.duration = animationDuration > 0 ? animationDuration : Double(frames.count) / 30
        animation.repeatCount = animationRepeatCount > 0 ? Float(animationRepeatCount) : .infinity
        // Endless frames go on while the view is on no stage.
        animation.isRemovedOnCompletion = animationRepeatCount > 0
        if image == nil { contentScaleFactor = first.scale }
        layer.add(animation, forKey: UIImageView.animationKey)
    }

    /// Goes back to `image`.
    open func stopAnimating() { layer.removeAnimation(forKey: UIImageView.animationKey) }

    open override var intrinsicContentSize: CGSize { image?.size ?? super.intrinsicContentSize }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { image?.size ?? .zero }

    open override func tintColorDidChange() { showImage() }

    /// As on iOS, an image view does not call `draw(_:)`.
    open override func display(_ layer: CALayer) {}

    private func showImage() {
        let shown: UIImage? = (isHighlighted ? highlightedImage : nil) ?? image
        layer.contents = shown.flatMap(pixels)
        guard let shown else { return }
        contentScaleFactor = shown.scale
        layer.contentsCenter = shown.stretchedPart
    }

    private func pixels(of image: UIImage) -> CGImage? {
        (image.renderingMode == .alwaysTemplate ? image.withTintColor(tintColor) : image).uprightPixels
    }
}
