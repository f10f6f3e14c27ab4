import Quire

/// Ten exhibits on cards, in the grid that lets them be largest.
final class GalleryScene: Scene {
    private static let card: CGSize = CGSize(width: 236, height: 236)
    private static let gap: CGFloat = 14
    /// The cells at the start of the grid that the heading takes.
    private static let headingCells: Int = 2

    let stage: Stage
    let controls: [Control] = [Control("Space", "pause or play", isInHint: true)]
    /// What each exhibit was built in, in order.
    private(set) var floors: [CALayer] = []

    private let wall: CALayer = CALayer()
    private var cards: [CALayer] = []

    init(stage: Stage) {
        self.stage = stage
        stage.layer.backgroundColor = .hex(0xEDEFF5)
        stage.layer.addSublayer(wall)
        addHeading()
        for (index, exhibit) in Exhibit.all.enumerated() { addCard(for: exhibit, number: index + 1) }
    }

    func layOut() {
        let cells: Int = GalleryScene.headingCells + cards.count
        let step: CGSize = CGSize(
            width: GalleryScene.card.width + GalleryScene.gap, height: GalleryScene.card.height + GalleryScene.gap)
        func size(_ columns: Int) -> CGSize {
            CGSize(
                width: CGFloat(columns) * step.width + GalleryScene.gap,
                height: CGFloat(cells / columns) * step.height + GalleryScene.gap)
        }
        func zoom(_ columns: Int) -> CGFloat {
            min(stage.size.width / size(columns).width, stage.size.height / size(columns).height)
        }
        let columns: Int = [2, 3, 4, 6].max { zoom($0) < zoom($1) } ?? 4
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
        (wall.speed, wall.timeOffset, wall.beginTime) = (1 - wall.speed, shown, CACurrentMediaTime())
    }

    private func addHeading() {
        let title: CATextLayer = .label("Transforms", size: 52, color: Exhibit.ink, weight: "Bold", alignment: .left)
        title.frame = CGRect(x: 34, y: 58, width: 450, height: 66)
        let text: String =
            "Every layer carries a 4×4 matrix. Ten exhibits show what it does, from a turn on the "
            + "screen to a book that folds in space."
        let lead: CATextLayer = .label(text, size: 17, color: Exhibit.softInk, alignment: .left)
        lead.frame = CGRect(x: 36, y: 130, width: 410, height: 70)
        wall.sublayers = [title, lead]
    }

    private func addCard(for exhibit: Exhibit, number: Int) {
        let card: CALayer = wall.add(CALayer(), width: GalleryScene.card.width, height: GalleryScene.card.height)
        card.backgroundColor = .white
        card.cornerRadius = 14
        card.borderWidth = 1
        card.borderColor = .hex(0xDDE1EC)

        let floor: CALayer = CALayer()
        floor.bounds = Exhibit.floor
        floor.position = CGPoint(x: card.bounds.midX, y: 84)
        floor.setAffineTransform(CGAffineTransform(scaleX: 0.5, y: 0.5))
        exhibit.build(floor)

        let title: CATextLayer = .label(
            "\(number)  \(exhibit.title)", size: 13.5, color: Exhibit.ink, weight: "SemiBold", alignment: .left)
        title.frame = CGRect(x: 14, y: 163, width: 210, height: 18)
        let caption: CATextLayer = .label(exhibit.caption, size: 11.5, color: Exhibit.softInk, alignment: .left)
        caption.frame = CGRect(x: 14, y: 183, width: 210, height: 46)
        card.sublayers = [floor, title, caption]
        cards.append(card)
        floors.append(floor)
    }
}
