import Quire

/// A gallery's exhibits on cards, in the grid that lets them be largest.
final class GalleryScene: Scene {
    private static let gap: CGFloat = 14
    /// The cells at the start of the grid that the heading takes.
    private static let headingCells: Int = 2

    let stage: Stage
    let controls: [Control] = [Control("Space", "pause or play", isInHint: true)]
    /// What each exhibit was built in, in order.
    private(set) var floors: [CALayer] = []

    private let gallery: Gallery
    private let wall: CALayer = CALayer()
    private var cards: [CALayer] = []

    init(stage: Stage, showing gallery: Gallery = .transforms) {
        self.stage = stage
        self.gallery = gallery
        stage.layer.backgroundColor = gallery.palette.wall
        stage.layer.addSublayer(wall)
        addHeading()
        for (index, exhibit) in gallery.exhibits.enumerated() { addCard(for: exhibit, number: index + 1) }
    }

    func layOut() {
        let cells: Int = GalleryScene.headingCells + cards.count
        let step = CGSize(
            width: gallery.card.width + GalleryScene.gap, height: gallery.card.height + GalleryScene.gap)
        func size(_ columns: Int) -> CGSize {
            CGSize(
                width: CGFloat(columns) * step.width + GalleryScene.gap,
                height: CGFloat(cells / columns) * step.height + GalleryScene.gap)
        }
        func zoom(_ columns: Int) -> CGFloat {
            min(stage.size.width / size(columns).width, stage.size.height / size(columns).height)
        }
        let columns: Int = (2...6).filter(cells.isMultiple).max { zoom($0) < zoom($1) } ?? 4
        // A grid that nearly fits stays at its own size, on whole pixels.
        let scale: CGFloat = (1..<1.05).contains(zoom(columns)) ? 1 : zoom(columns)
        wall.bounds = CGRect(origin: .zero, size: size(columns))
        wall.position = CGPoint(x: stage.size.width / 2, y: stage.size.height / 2)
        wall.setAffineTransform(CGAffineTransform(scaleX: scale, y: scale))
        for (index, card) in cards.enumerated() {
            let (row, column): (Int, Int) = (index + GalleryScene.headingCells).quotientAndRemainder(
                dividingBy: columns)
            card.frame.origin = CGPoint(
                x: GalleryScene.gap + CGFloat(column) * step.width, y: GalleryScene.gap + CGFloat(row) * step.height)
        }
    }

    func handle(_ event: InputEvent) {
        guard case .key(let key) = event, key.name == .space else { return }
        let shown: Double = wall.convertTime(CACurrentMediaTime(), from: nil)
        wall.speed = 1 - wall.speed
        wall.timeOffset = shown
        wall.beginTime = CACurrentMediaTime()
    }

    private func addHeading() {
        let card: CGSize = gallery.card
        let unit: CGFloat = gallery.card.width / 236
        let title: CATextLayer = .label(
            gallery.title, size: 52 * unit, color: gallery.palette.ink, weight: "Bold", alignment: .left)
        title.frame = CGRect(x: 34, y: card.height / 2 - 60 * unit, width: 450 * unit, height: 66 * unit)
        let lead: CATextLayer = .label(
            gallery.introduction, size: 17 * unit, color: gallery.palette.softInk, alignment: .left)
        lead.frame = CGRect(x: 36, y: card.height / 2 + 12 * unit, width: 410 * unit, height: 70 * unit)
        wall.sublayers = [title, lead]
    }

    private func addCard(for exhibit: Exhibit, number: Int) {
        let card: CALayer = wall.add(CALayer(), width: gallery.card.width, height: gallery.card.height)
        card.backgroundColor = gallery.palette.card
        card.cornerRadius = 14
        card.borderWidth = 1
        card.borderColor = gallery.palette.edge

        let floor = CALayer()
        floor.bounds = Exhibit.floor
        floor.position = CGPoint(x: card.bounds.midX, y: 9 + gallery.zoom * Exhibit.floor.height / 2)
        floor.setAffineTransform(CGAffineTransform(scaleX: gallery.zoom, y: gallery.zoom))
        exhibit.build(floor)

        let top: CGFloat = floor.frame.maxY + 4
        let width: CGFloat = card.bounds.width - 26
        let title: CATextLayer = .label(
            "\(number)  \(exhibit.title)", size: gallery.captionSize + 2, color: gallery.palette.ink,
            weight: "SemiBold", alignment: .left)
        title.frame = CGRect(x: 14, y: top, width: width, height: 18)
        let caption: CATextLayer = .label(
            exhibit.caption, size: gallery.captionSize, color: gallery.palette.softInk, alignment: .left)
        caption.frame = CGRect(x: 14, y: top + 20, width: width, height: card.bounds.height - top - 24)
        card.sublayers = [floor, title, caption]
        cards.append(card)
        floors.append(floor)
    }
}
