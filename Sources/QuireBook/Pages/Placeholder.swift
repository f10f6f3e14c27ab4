/// The picture that stands in for a page that cannot be read.
enum Placeholder {
    /// The text is laid out for a page this wide, and scaled with it.
    private static let layoutWidth: CGFloat = 480

    static func picture(for request: PictureRequest, reason: BookError) -> CGImage {
        let size = CGSize(
            width: layoutWidth, height: layoutWidth * CGFloat(request.whole.height) / CGFloat(request.whole.width))
        let area = PixelRect(width: request.region.width, height: request.region.height)
        let lines: [(text: String, size: CGFloat, top: CGFloat, height: CGFloat)] = [
            ("This page cannot be shown", 21, -44, 36), (reason.description, 15, -4, 160),
        ]
        return PageCanvas.picture(of: area) { canvas in
            canvas.flood(with: Theme.placeholderPaper)
            for line in lines {
                let frame = CGRect(
                    x: 40, y: size.height / 2 + line.top, width: layoutWidth - 80, height: line.height)
                let text = TextLayout(
                    line.text, font: Theme.font(size: line.size), color: Theme.placeholderText,
                    options: TextLayout.Options(frame: frame, isWrapped: true, alignment: .center, truncation: .end))
                let ink: CGImage = text.image(
                    transform: request.transform(fromPageOf: size), width: area.width, height: area.height)
                canvas.draw(ink, part: area)
            }
        }
    }
}
