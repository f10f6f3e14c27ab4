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

    private var content: NSAttributedString? { didSet { setNeedsDisplay() } }

    public override init(frame: CGRect) {
        super.init(frame: frame)
        contentMode = .redraw
        isUserInteractionEnabled = false
    }

    public required init?(coder: NSCoder) { nil }

    open override var intrinsicContentSize: CGSize { sizeThatFits(.zero) }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        guard content?.length ?? 0 > 0 else { return .zero }
        let width: CGFloat = numberOfLines != 1 && size.width > 0 ? size.width : 1e6
        let taken: CGSize = layout(in: CGRect(x: 0, y: 0, width: width, height: 1e6), scale: 1).size
        return CGSize(width: taken.width.rounded(.up), height: taken.height.rounded(.up))
    }

    open override func draw(_ rect: CGRect) { drawText(in: bounds) }

    /// Draws the text in a rectangle of the current context.
    open func drawText(in rect: CGRect) {
        guard content?.length ?? 0 > 0 else { return }
        var scale: CGFloat = 1
        if adjustsFontSizeToFitWidth, numberOfLines == 1 {
            scale = min(max(rect.width / intrinsicContentSize.width, minimumScaleFactor), 1)
        }
        let height: CGFloat = layout(in: rect, scale: scale).size.height
        // The half point keeps the last line from being truncated by rounding.
        let place: CGRect = CGRect(x: rect.minX, y: rect.midY - height / 2, width: rect.width, height: height + 0.5)
        UIGraphicsGetCurrentContext()?.draw(layout(in: place, scale: scale))
    }

    private func layout(in rect: CGRect, scale: CGFloat) -> TextLayout {
        var options: TextLayout.Options = TextLayout.Options(
            frame: rect, isWrapped: numberOfLines != 1, alignment: textAlignment, truncation: lineBreakMode.truncation)
        if numberOfLines > 1 {
            options.frame.size.height = min(rect.height, (CGFloat(numberOfLines) + 0.5) * (font?.lineHeight ?? 0))
            if options.truncation == .none { options.truncation = .end }
        }
        return TextLayout(styledText(scale: scale), options: options)
    }

    private func styledText(scale: CGFloat) -> NSAttributedString {
        let styled: NSMutableAttributedString = NSMutableAttributedString(string: content?.string ?? "")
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
