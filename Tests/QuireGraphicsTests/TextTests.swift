import QuireGraphics
import Testing

/// Fonts differ between machines, so these check what holds for any.
struct TextTests {
    private let font: CTFont = CTFontCreateWithName("Helvetica", 20, nil)
    private let frame: CGRect = CGRect(x: 10, y: 10, width: 100, height: 60)
    private let long: String = "The quick brown fox jumps over the lazy dog"

    @Test(arguments: [
        ("HelveticaNeue-BoldItalic", "HelveticaNeue", 700, true), ("AvenirNext-DemiBold", "AvenirNext", 600, false),
        ("TimesNewRomanPS-ItalicMT", "TimesNewRoman", 400, true), ("Times New Roman", "Times New Roman", 400, false),
        ("DejaVu Sans Bold", "DejaVu Sans", 700, false), ("Limelight", "Limelight", 400, false),
    ])
    func aNameIsTakenApart(name: String, family: String, weight: Int, isItalic: Bool) {
        let face = Typeface(name: name)
        #expect((face.family, face.weight, face.isItalic) == (family, weight, isItalic))
    }

    @Test func alignmentSharesOutTheSpareRoom() {
        let left: TextLayout = layout("Hi", alignment: .left)
        let spare: CGFloat = frame.width - left.size.width
        #expect(abs(layout("Hi", alignment: .center).bounds.minX - left.bounds.minX - spare / 2) < 0.01)
        #expect(abs(layout("Hi", alignment: .right).bounds.minX - left.bounds.minX - spare) < 0.01)
    }

    @Test func naturalAlignmentFollowsTheScript() {
        #expect(layout("abc").bounds == layout("abc", alignment: .left).bounds)
        #expect(layout("שלום").bounds == layout("שלום", alignment: .right).bounds)
        #expect(layout("שלום", alignment: .left).bounds.minX < frame.minX + 5)
    }

    @Test func aLongLineIsCutOffWrappedOrTruncated() {
        let line: CGFloat = font.lineHeight
        #expect(layout(long).size.width > 300)
        #expect(render(layout(long)).paintedArea.maxX <= 110)
        #expect(layout(long, isWrapped: true).size.height > 3.9 * line)
        for (isWrapped, lines) in [(false, 1), (true, 2)] as [(Bool, CGFloat)] {
            let truncated: TextLayout = layout(long, isWrapped: isWrapped, truncation: .end)
            #expect(truncated.size.width <= frame.width)
            #expect(abs(truncated.size.height - lines * line) < 0.1)
        }
    }

    @Test func markupIsJustText() {
        #expect(layout("<b>a</b>").size.width > 4 * layout("a").size.width)
        #expect(layout("a\0b").size == layout("ab").size)
        #expect(layout("").bounds.isNull)
    }

    @Test func textHasTheSameShapeAtEveryScale() {
        let text: TextLayout = layout("Quire")
        #expect(abs(render(text, scale: 3).coverage / render(text).coverage - 9) < 0.1)
        let painted: PixelRect = render(text).paintedArea
        #expect(
            text.bounds.insetBy(dx: -1, dy: -1).contains(
                CGRect(x: painted.minX, y: painted.minY, width: painted.width, height: painted.height)))
    }

    @Test func eachRunOfAnAttributedStringHasItsStyle() {
        let text = NSMutableAttributedString(string: "██", attributes: [.font: font])
        text.addAttribute(.foregroundColor, value: CGColor.red, range: NSRange(location: 1, length: 1))
        let blocks = TextLayout(text, options: TextLayout.Options())
        let quarter = Int(blocks.size.width / 4)
        let middle = Int(blocks.size.height / 2)
        #expect(
            [render(blocks)[quarter, middle], render(blocks)[3 * quarter, middle]] == [
                [0, 0, 0, 255], [255, 0, 0, 255],
            ])

        let spaced = NSAttributedString(
            string: "HHHH", attributes: [.font: font, .kern: CGFloat(5)])
        #expect(
            abs(TextLayout(spaced, options: TextLayout.Options()).size.width - layout("HHHH").size.width - 15) < 0.1)
    }

    private func layout(
        _ text: String, isWrapped: Bool = false, alignment: NSTextAlignment = .natural,
        truncation: TextLayout.Truncation = .none
    ) -> TextLayout {
        let options = TextLayout.Options(
            frame: frame, isWrapped: isWrapped, alignment: alignment, truncation: truncation)
        return TextLayout(text, font: font, color: .black, options: options)
    }

    private func render(_ text: TextLayout, scale: CGFloat = 1) -> CGImage {
        text.image(
            transform: CGAffineTransform(scaleX: scale, y: scale), width: Int(130 * scale), height: Int(50 * scale))
    }
}
