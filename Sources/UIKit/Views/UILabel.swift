/// A view that shows text, centred from top to bottom.
open class UILabel: UIView {
    /// The text, in `font` and `textColor`.
    open var text: String? {
        get { content?.string }
        set { content = newValue.map { NSAttributedString(string: $0) } }
    }

    /// The text with styles of its own. Where it has none, `font` and `textColor` hold.
    open var attributedText: NSAttributedString? {
        get { content.map { _ in styledText(scale: 1) } }
        set { content = newValue.map { NSAttributedString(attributedString: $0) } }
    }

    /// The font.
    open var font: UIFont! = .systemFont(ofSize: UIFont.labelFontSize) { didSet { setNeedsDisplay() } }
    /// The colour.
    open var textColor: UIColor! = .label { didSet { setNeedsDisplay() } }
    /// Where lines lie between the margins.
    open var textAlignment: NSTextAlignment = .natural { didSet { setNeedsDisplay() } }
    /// What becomes of text that does not fit.
    open var lineBreakMode: NSLineBreakMode = .byTruncatingTail { didSet { setNeedsDisplay() } }
    /// The most lines to show. Zero means no limit.
    open var numberOfLines: Int = 1 { didSet { setNeedsDisplay() } }
    /// Whether a single line shrinks to fit the width.
    open var adjustsFontSizeToFitWidth: Bool = false { didSet { setNeedsDisplay() } }
    /// The smallest share of its size that the font shrinks to.
    open var minimumScaleFactor: CGFloat = 0 { didSet { setNeedsDisplay() } }
    /// The colour of a sharp shadow behind the text.
    open var shadowColor: UIColor? { didSet { setNeedsDisplay() } }
    /// How far that shadow is moved.
    open var shadowOffset: CGSize = CGSize(width: 0, height: -1) { didSet { setNeedsDisplay() } }
    /// The width at which `intrinsicContentSize` wraps the text. Zero means no limit.
    open var preferredMaxLayoutWidth: CGFloat = 0

    private var content: NSAttributedString? { didSet { setNeedsDisplay() } }

    public override init(frame: CGRect) {
        super.init(frame: frame)
        contentMode = .redraw
        isUserInteractionEnabled = false
    }

    public required init?(coder: NSCoder) { nil }

    open override var intrinsicContentSize: CGSize { sizeThatFits(CGSize(width: preferredMaxLayoutWidth, height: 0)) }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        let width: CGFloat = numberOfLines != 1 && size.width > 0 ? size.width : 1e6
        return textRect(forBounds: CGRect(x: 0, y: 0, width: width, height: 1e6), limitedToNumberOfLines: numberOfLines)
            .size
    }

    /// What the text takes at the top of a rectangle, in whole points. The label's size follows it.
    open func textRect(forBounds bounds: CGRect, limitedToNumberOfLines lines: Int) -> CGRect {
        guard content?.length ?? 0 > 0 else { return CGRect(origin: bounds.origin, size: .zero) }
        let taken: CGSize = layout(in: bounds, lines: lines, scale: 1).size
        let width: CGFloat = min(taken.width.rounded(.up), bounds.width)
        let share: CGFloat = textAlignment == .center ? 0.5 : textAlignment == .right ? 1 : 0
        return CGRect(
            x: bounds.minX + share * (bounds.width - width), y: bounds.minY, width: width,
            height: taken.height.rounded(.up))
    }

    open override func draw(_ rect: CGRect) { drawText(in: bounds) }

    /// Draws the text in a rectangle of the current context.
    open func drawText(in rect: CGRect) {
        guard content?.length ?? 0 > 0 else { return }
        var scale: CGFloat = 1
        if adjustsFontSizeToFitWidth, numberOfLines == 1 {
            scale = min(max(rect.width / intrinsicContentSize.width, minimumScaleFactor), 1)
        }
        let height: CGFloat = layout(in: rect, lines: numberOfLines, scale: scale).size.height
        // The half point keeps the last line from being truncated by rounding.
        let place = CGRect(x: rect.minX, y: rect.midY - height / 2, width: rect.width, height: height + 0.5)
        guard let context = UIGraphicsGetCurrentContext() else { return }
        context.withSavedState {
            if let shadowColor { context.setShadow(offset: shadowOffset, blur: 0, color: shadowColor.cgColor) }
            context.draw(layout(in: place, lines: numberOfLines, scale: scale))
        }
    }

    private func layout(in rect: CGRect, lines: Int, scale: CGFloat) -> TextLayout {
        var options = TextLayout.Options(
            frame: rect, isWrapped: lines != 1, alignment: textAlignment, truncation: lineBreakMode.truncation)
        if lines > 1 {
            options.frame.size.height = min(rect.height, (CGFloat(lines) + 0.5) * (font?.lineHeight ?? 0))
            if options.truncation == .none { options.truncation = .end }
        }
        return TextLayout(styledText(scale: scale), options: options)
    }

    private func styledText(scale: CGFloat) -> NSAttributedString {
        let styled = NSMutableAttributedString(string: content?.string ?? "")
        content?.enumerateAttributes(in: NSRange(location: 0, length: styled.length)) { own, range, _ in
            let face: UIFont = own[.font] as? UIFont ?? font ?? .systemFont(ofSize: UIFont.labelFontSize)
            var attributes: [NSAttributedString.Key: Any] = own
            attributes[.font] = face.withSize(face.pointSize * scale)
            attributes[.foregroundColor] = own[.foregroundColor] ?? textColor ?? UIColor.label
            styled.setAttributes(attributes, range: range)
        }
        return styled
    }
}
