/// A control with a title, an image and a background for each state.
open class UIButton: UIControl {
    /// How a button looks.
    public enum ButtonType: Int, Sendable {
        /// White text, and images in their own colours.
        case custom
        /// Text and images in the tint, which fade while it is pressed.
        case system

        /// `system`.
        public static var roundedRect: ButtonType { .system }
    }

    /// How it looks.
    open private(set) var buttonType: ButtonType = .custom
    /// The room round the image and the title together.
    open var contentEdgeInsets: UIEdgeInsets = .zero { didSet { refresh() } }
    /// Moves the title. It does not count toward the button's size.
    open var titleEdgeInsets: UIEdgeInsets = .zero { didSet { setNeedsLayout() } }
    /// Moves the image. It does not count toward the button's size.
    open var imageEdgeInsets: UIEdgeInsets = .zero { didSet { setNeedsLayout() } }
    /// Whether images darken while it is pressed, unless that state has its own.
    open var adjustsImageWhenHighlighted: Bool = true { didSet { refresh() } }
    /// Whether images fade while it is disabled, unless that state has its own.
    open var adjustsImageWhenDisabled: Bool = true { didSet { refresh() } }
    /// A look in one value. What is set for a state comes before its title and its image.
    open var configuration: Configuration? { didSet { adoptConfiguration() } }
    /// Called before layout whenever the state has changed, to change `configuration`.
    open var configurationUpdateHandler: ((UIButton) -> Void)? { didSet { setNeedsUpdateConfiguration() } }

    private let label: UILabel = UILabel()
    private let icon: UIImageView = .part()
    private let backdrop: UIImageView = .part()
    private var titles: ByState<String> = ByState() { didSet { refresh() } }
    private var attributedTitles: ByState<NSAttributedString> = ByState() { didSet { refresh() } }
    private var titleColors: ByState<UIColor> = ByState() { didSet { refresh() } }
    private var shadowColors: ByState<UIColor> = ByState() { didSet { refresh() } }
    private var images: ByState<UIImage> = ByState() { didSet { refresh() } }
    private var backgrounds: ByState<UIImage> = ByState() { didSet { refresh() } }
    private var needsConfiguration: Bool = true

    public override init(frame: CGRect) {
        super.init(frame: frame)
        label.font = .systemFont(ofSize: UIFont.buttonFontSize)
        label.lineBreakMode = .byTruncatingMiddle
        accessibilityTraits = .button
        for part in [backdrop, icon, label] { super.addSubview(part) }
    }

    /// Makes a button of no size.
    public convenience init(type buttonType: ButtonType) {
        self.init(frame: .zero)
        self.buttonType = buttonType
        if buttonType == .system { label.font = .systemFont(ofSize: 15) }
    }

    /// Makes a button that shows an action's title and image, and runs it when it is tapped.
    public convenience init(type buttonType: ButtonType = .system, primaryAction: UIAction?) {
        self.init(type: buttonType)
        if let primaryAction { adopt(primaryAction) }
    }

    /// Makes a button with a configuration, and an action to run when it is tapped.
    public convenience init(configuration: Configuration, primaryAction: UIAction? = nil) {
        self.init(primaryAction: primaryAction)
        self.configuration = configuration
        adoptConfiguration()
    }

    /// Archives are not read, so this gives nil.
    public required init?(coder: NSCoder) { nil }

    // MARK: Content

    /// What shows the title. Set its font here, and its text and colour on the button.
    open var titleLabel: UILabel? { label }
    /// What shows the image.
    open var imageView: UIImageView? { icon }
    /// The title for the state that it is in.
    open var currentTitle: String? { title(for: state) }
    /// The styled title for the state that it is in.
    open var currentAttributedTitle: NSAttributedString? { attributedTitle(for: state) }
    /// The colour of the title for the state that it is in.
    open var currentTitleColor: UIColor { titleColor(for: state) ?? .white }
    /// The image for the state that it is in.
    open var currentImage: UIImage? { image(for: state) }
    /// The background for the state that it is in.
    open var currentBackgroundImage: UIImage? { backgroundImage(for: state) }

    /// Sets the title for a state. States without one use that of `normal`, as with all that follows.
    open func setTitle(_ title: String?, for state: State) { titles[state] = title }
    /// Sets a styled title, which is shown in place of the plain one.
    open func setAttributedTitle(_ title: NSAttributedString?, for state: State) { attributedTitles[state] = title }
    /// Sets the colour of the title.
    open func setTitleColor(_ color: UIColor?, for state: State) { titleColors[state] = color }
    /// Sets the colour of the title's shadow.
    open func setTitleShadowColor(_ color: UIColor?, for state: State) { shadowColors[state] = color }
    /// Sets the image that stands before the title.
    open func setImage(_ image: UIImage?, for state: State) { images[state] = image }
    /// Sets the image that fills the bounds.
    open func setBackgroundImage(_ image: UIImage?, for state: State) { backgrounds[state] = image }

    /// The title for a state.
    open func title(for state: State) -> String? { titles[state] ?? configuration?.title }
    /// The styled title for a state.
    open func attributedTitle(for state: State) -> NSAttributedString? { attributedTitles[state] }
    /// The colour of the title's shadow for a state.
    open func titleShadowColor(for state: State) -> UIColor? { shadowColors[state] }
    /// The image for a state.
    open func image(for state: State) -> UIImage? { images[state] ?? configuration?.image }
    /// The background for a state.
    open func backgroundImage(for state: State) -> UIImage? { backgrounds[state] }

    /// The colour of the title for a state.
    open func titleColor(for state: State) -> UIColor? {
        titleColors[state] ?? (isTinted ? foreground(for: state) : .white)
    }

    /// Asks for `updateConfiguration()` before the next layout.
    open func setNeedsUpdateConfiguration() {
        needsConfiguration = true
        setNeedsLayout()
    }

    /// Called before layout whenever the state has changed, to change `configuration`.
    open func updateConfiguration() {}

    // MARK: Layout

    /// Where the background goes.
    open func backgroundRect(forBounds bounds: CGRect) -> CGRect { bounds }
    /// Where the image and the title go.
    open func contentRect(forBounds bounds: CGRect) -> CGRect { bounds.inset(by: padding) }

    /// Where the title goes.
    open func titleRect(forContentRect contentRect: CGRect) -> CGRect {
        arrangement.frames(in: contentRect.inset(by: titleEdgeInsets)).title
    }

    /// Where the image goes.
    open func imageRect(forContentRect contentRect: CGRect) -> CGRect {
        arrangement.frames(in: contentRect.inset(by: imageEdgeInsets)).image
    }

    open override var intrinsicContentSize: CGSize {
        let content: CGSize = arrangement.size
        let background: CGSize = currentBackgroundImage?.size ?? .zero
        // With no insets of its own, iOS pads a title by 6 above and below, and makes it at least 30 wide.
        let isPadded: Bool = padding == .zero && configuration == nil && currentImage == nil && background == .zero
        return CGSize(
            width: max(content.width + padding.left + padding.right, isPadded ? 30 : background.width),
            height: isPadded
                ? max(content.height, label.font.lineHeight.rounded(.up)) + 12
                : max(content.height + padding.top + padding.bottom, background.height))
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

    open override func layoutSubviews() {
        super.layoutSubviews()
        if needsConfiguration {
            updateConfiguration()
            configurationUpdateHandler?(self)
            needsConfiguration = false
        }
        let content: CGRect = contentRect(forBounds: bounds)
        let frames: [(UIView, CGRect)] = [
            (backdrop, backgroundRect(forBounds: bounds)), (icon, imageRect(forContentRect: content)),
            (label, titleRect(forContentRect: content)),
        ]
        for (part, frame) in frames where part.translatesAutoresizingMaskIntoConstraints {
            part.setUntransformedFrame(snapped(frame))
        }
        backdrop.layer.cornerRadius = configuration?.cornerRadius(forHeight: bounds.height) ?? 0
    }

    open override func tintColorDidChange() { refresh() }

    /// As on iOS, a button's tap comes before that of a recognizer further out.
    open override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
        !isOuterTap(gestureRecognizer)
    }

    override var primaryEvent: Event { .touchUpInside }
    override var baselineFont: UIFont? { label.font }

    override func stateDidChange() {
        setNeedsUpdateConfiguration()
        refresh()
    }

    override func subviewDidChangeContentSize(_ view: UIView) {
        if view === label { invalidateIntrinsicContentSize() }
    }

    override func adopt(_ primaryAction: UIAction) {
        super.adopt(primaryAction)
        if !primaryAction.title.isEmpty { setTitle(primaryAction.title, for: .normal) }
        setImage(primaryAction.image, for: .normal)
    }

    // MARK: Private

    private var isTinted: Bool { buttonType == .system || configuration != nil }
    private var padding: UIEdgeInsets {
        configuration?.contentInsets.resolved(for: effectiveUserInterfaceLayoutDirection) ?? contentEdgeInsets
    }

    private var arrangement: ButtonArrangement {
        ButtonArrangement(of: self, image: currentImage?.size ?? .zero, label: label)
    }

    private func foreground(for state: State) -> UIColor {
        state.contains(.disabled) ? .tertiaryLabel : configuration?.foreground(tint: tintColor) ?? tintColor
    }

    private func adoptConfiguration() {
        if let configuration { label.font = .systemFont(ofSize: configuration.fontSize) }
        refresh()
    }

    private func refresh() {
        if let styled = currentAttributedTitle { label.attributedText = styled } else { label.text = currentTitle }
        label.textColor = currentTitleColor
        label.shadowColor = titleShadowColor(for: state)
        icon.image = adjusted(currentImage.map(tinted), isOwn: images.own[state] != nil)
        backdrop.image = adjusted(currentBackgroundImage, isOwn: backgrounds.own[state] != nil)
        backdrop.backgroundColor = configuration?.background(tint: tintColor, isEnabled: isEnabled)
        if isTinted {
            let fades: Bool = isHighlighted && titleColors.own[state] == nil
            for part in [backdrop, icon, label] { part.alpha = !fades ? 1 : configuration == nil ? 0.2 : 0.75 }
        }
        invalidateIntrinsicContentSize()
        setNeedsLayout()
    }

    private func tinted(_ image: UIImage) -> UIImage {
        guard isTinted, image.renderingMode != .alwaysOriginal else { return image }
        return image.withTintColor(foreground(for: state), renderingMode: .alwaysOriginal)
    }

    /// A custom button's image as it shows in a state that has none of its own.
    private func adjusted(_ image: UIImage?, isOwn: Bool) -> UIImage? {
        let darkens: Bool = isHighlighted && adjustsImageWhenHighlighted
        guard let image, image.cgImage != nil, !isOwn, !isTinted, darkens || (!isEnabled && adjustsImageWhenDisabled)
        else { return image }
        let format = UIGraphicsImageRendererFormat()
        format.scale = image.scale
        return UIGraphicsImageRenderer(size: image.size, format: format).image { context in
            tintColor.setFill()
            image.draw(at: .zero, blendMode: .normal, alpha: isEnabled ? 1 : 0.5)
            UIColor(white: 0, alpha: isEnabled ? 0.47 : 0).setFill()
            UIRectFillUsingBlendMode(context.format.bounds, .sourceAtop)
        }.resizableImage(withCapInsets: image.capInsets)
    }
}
