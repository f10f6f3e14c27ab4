/// All the pages as thumbnails, over the book. It has layers and pictures only for those in sight, and a row beyond.
final class PageGrid {
    private static let margin: CGFloat = 16
    private static let gap: CGFloat = 20
    private static let narrowestCell: CGFloat = 150
    /// A larger window has larger thumbnails, which bounds their number.
    private static let mostColumns: Int = 10

    let layer: CALayer = CALayer()
    let sheet: ScrollView = ScrollView()
    private(set) var isOpen: Bool = false
    /// The page that Enter goes to.
    private(set) var cursor: Int = 0
    private var thumbnails: [Int: Thumbnail] = [:]
    private var count: Int = 1
    private var columns: Int = 1
    private var cell: CGSize = CGSize(width: 1, height: 1)
    private var isRightToLeft: Bool = false
    /// The room at the foot that the toolbar takes.
    private var foot: CGFloat = 0

    init() {
        layer.backgroundColor = Theme.backdrop
        layer.sublayers = [sheet.layer]
        layer.isHidden = true
    }

    func open(at page: Int) {
        isOpen = true
        cursor = page
    }

    func close() {
        isOpen = false
        thumbnails = [:]
        sheet.content.setSublayers([])
    }

    /// The cells have the shape of the cursor's page, which is brought to the middle.
    func layOut(in frame: CGRect, foot: CGFloat, count: Int, binder: Binder) {
        self.count = count
        self.foot = foot
        cursor = min(cursor, count - 1)
        isRightToLeft = binder.forwardSide == .left
        let size: CGSize = binder.pages.size(of: cursor)
        let aspect: CGFloat = (size.height / size.width).limited(to: 0.5...2)
        let room: CGFloat = max(frame.width - 2 * PageGrid.margin, 2 * PageGrid.gap)
        columns = Int(room / (PageGrid.narrowestCell / min(aspect, 1))).limited(to: 1...PageGrid.mostColumns)
        let width: CGFloat = (room / CGFloat(columns)).rounded(.down)
        cell = CGSize(width: width, height: ((width - PageGrid.gap) * aspect).rounded() + Thumbnail.labelHeight + 12)
        thumbnails = [:]
        layer.place(over: frame)
        sheet.frame = frame
        sheet.contentHeight = self.frame(of: count - 1).maxY + foot
        sheet.center(on: self.frame(of: cursor).midY)
    }

    func page(at point: CGPoint) -> Int? {
        sheet.place(of: point).flatMap { place in thumbnails.keys.first { frame(of: $0).contains(place) } }
    }

    /// Returns whether it is one of the keys that move the cursor.
    func press(_ key: InputEvent.Key.Name, at time: Double) -> Bool {
        let across: Int = isRightToLeft ? -1 : 1
        let windowful: Int = columns * max(Int(layer.bounds.height / cell.height), 1)
        let steps: [InputEvent.Key.Name: Int] = [
            .left: -across, .right: across, .up: -columns, .down: columns, .pageUp: -windowful, .pageDown: windowful,
            .space: windowful, .home: -count, .end: count,
        ]
        guard let step = steps[key] else { return false }
        cursor = (cursor + step).limited(to: 0...count - 1)
        let place: CGRect = frame(of: cursor)
        sheet.reveal(from: place.minY - PageGrid.margin, to: place.maxY + foot, at: abs(step) < count ? time : nil)
        return true
    }

    func show(labels: PageLabels, pointer: CGPoint?, binder: Binder, pictures: PictureLoader, at time: Double) {
        if layer.isHidden == isOpen { layer.isHidden = !isOpen }
        guard isOpen else { return }
        sheet.show(at: time)
        let inSight: CGRect = sheet.content.bounds
        let rows: Range<Int> = Int(inSight.minY / cell.height) - 1..<Int(inSight.maxY / cell.height) + 2
        let pages: Range<Int> = (rows.lowerBound * columns..<rows.upperBound * columns)
            .clamped(to: 0..<min(count, binder.pages.count))
        thumbnails = Dictionary(uniqueKeysWithValues: pages.map { ($0, thumbnails[$0] ?? Thumbnail()) })
        let hovered: Int? = pointer.flatMap(page(at:))
        for page in pages {
            let ring: CGColor? = page == cursor ? Theme.accent : page == hovered ? Theme.dimLabel : nil
            thumbnails[page]?.show(
                page: page, label: labels[page], in: frame(of: page), ringColor: ring, binder: binder,
                pictures: pictures)
        }
        sheet.content.setSublayers(pages.compactMap { thumbnails[$0]?.layer })
    }

    /// In the sheet.
    private func frame(of page: Int) -> CGRect {
        let column: Int = isRightToLeft ? columns - 1 - page % columns : page % columns
        let origin = CGPoint(
            x: PageGrid.margin + CGFloat(column) * cell.width,
            y: PageGrid.margin + CGFloat(page / columns) * cell.height)
        return CGRect(origin: origin, size: cell).insetBy(dx: PageGrid.gap / 2, dy: 6)
    }
}
