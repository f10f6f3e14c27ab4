/// The words that stand in for a page, or for a part of one, that cannot be read.
enum Placeholder {
    /// The text is laid out for a page this wide, and scaled with it.
    private static let layoutWidth: CGFloat = 480

    private typealias Line = (text: String, size: CGFloat, top: CGFloat, height: CGFloat)

    static func picture(for request: PictureRequest, reason: BookError) -> CGImage {
        let middle: CGFloat = size(for: request).height / 2
        return PageCanvas.picture(of: request.region) { canvas in
            canvas.flood(with: Theme.placeholderPaper)
            let lines: [Line] = [
                ("This page cannot be shown", 21, middle - 44, 36), (reason.description, 15, middle - 4, 160),
            ]
            write(lines, for: request, on: canvas)
        }
    }

    /// What there is of the page, with the reason on a band at its foot.
    static func picture(for request: PictureRequest, noting partial: PartialPicture) -> CGImage {
        let size: CGSize = size(for: request)
        let band = CGRect(x: 0, y: size.height - 36, width: size.width, height: 36)
        return PageCanvas.picture(of: request.region, over: partial.image) { canvas in
            canvas.isolating {
                canvas.clip(to: band.applying(request.transform(fromPageOf: size)))
                canvas.flood(with: Theme.placeholderPaper)
            }
            write([(partial.reason.description, 11, band.minY + 4, 30)], for: request, on: canvas)
        }
    }

    private static func size(for request: PictureRequest) -> CGSize {
        CGSize(width: layoutWidth, height: layoutWidth * CGFloat(request.whole.height) / CGFloat(request.whole.width))
    }

    private static func write(_ lines: [Line], for request: PictureRequest, on canvas: PageCanvas) {
        let area = PixelRect(width: request.region.width, height: request.region.height)
        for line in lines {
            let frame = CGRect(x: 40, y: line.top, width: layoutWidth - 80, height: line.height)
            let text = TextLayout(
                line.text, font: CTFont(describing: Label.Face.plain.rawValue, size: line.size),
                color: Theme.placeholderText,
                options: TextLayout.Options(frame: frame, isWrapped: true, alignment: .center, truncation: .end))
            let ink: CGImage = text.image(
                transform: request.transform(fromPageOf: size(for: request)), width: area.width, height: area.height)
            canvas.draw(ink, part: area)
        }
    }
}
