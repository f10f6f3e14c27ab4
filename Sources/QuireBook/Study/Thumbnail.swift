/// A small picture of a page, with its label beneath.
final class Thumbnail {
    static let labelHeight: CGFloat = 26

    let layer: CALayer = CALayer()
    private let picture: CALayer = CALayer()
    private let ring: CALayer = CALayer()
    private var shown: (label: String, frame: CGRect)?
    private var image: CGImage?

    init() {
        picture.backgroundColor = .white
        ring.borderWidth = 3
        ring.cornerRadius = 6
    }

    /// The page is fitted into `frame`, above its label. The picture is asked for, and is ordered with the book's own.
    func show(page: Int, label: String, in frame: CGRect, ringColor: CGColor?, binder: Binder, pictures: PictureLoader)
    {
        let size: CGSize = binder.pages.size(of: page)
        let room = CGSize(width: frame.width, height: frame.height - Thumbnail.labelHeight)
        let factor: CGFloat = min(room.width / size.width, room.height / size.height)
        let fitted = CGSize(
            width: max((size.width * factor).rounded(), 1), height: max((size.height * factor).rounded(), 1))
        let place = CGRect(
            origin: CGPoint(
                x: (frame.midX - fitted.width / 2).rounded(), y: (frame.minY + room.height - fitted.height).rounded()),
            size: fitted)
        if shown.map({ $0 != (label, place) }) ?? true {
            shown = (label, place)
            picture.frame = place
            ring.frame = place.insetBy(dx: -5, dy: -5)
            layer.sublayers = [ring, picture]
            let text = Label(label, size: 12)
            layer.add(text, about: CGPoint(x: frame.midX, y: place.maxY + 16), limit: frame.width)
        }
        let newest: CGImage? = pictures.picture(for: binder.request(for: page, filling: fitted))?.image
        if exchange(&image, with: newest) !== newest { picture.contents = newest }
        if ring.isHidden != (ringColor == nil) { ring.isHidden = ringColor == nil }
        if let ringColor, ring.borderColor != ringColor { ring.borderColor = ringColor }
    }
}
