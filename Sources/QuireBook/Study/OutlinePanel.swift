/// The outline, as a list beside the book. It has layers only for the rows in sight.
final class OutlinePanel {
    struct Row: Equatable {
        var entry: Int
        var isUnfolded: Bool
        var isCurrent: Bool
        var isHovered: Bool
        var hasCursor: Bool
    }

    private static let headHeight: CGFloat = 44

    let layer: CALayer = CALayer()
    let list: ListView<Row> = ListView(rowHeight: 28)
    var isOpen: Bool = false
    /// The entry that ↑ and ↓ move on from. Nil while the keys are the book's.
    var cursor: Int?
    private(set) var tree: OutlineTree? { didSet { list.count = tree?.rows.count ?? 0 } }
    /// The heading that is marked as the reader's, and the page that it was found for.
    private var current: (entry: Int?, page: Int)?
    /// The entries whose titles have been found too long for the panel.
    private var cutShort: Set<Int> = []
    private var takesKeysOnceRead: Bool = false

    init() {
        layer.backgroundColor = Theme.bar
        layer.isHidden = true
    }

    /// How much of a window it takes while it is open.
    static func width(in window: CGRect) -> CGFloat { min(300, (0.4 * window.width).rounded()) }

    func contains(_ point: CGPoint) -> Bool { isOpen && layer.frame.contains(point) }

    func layOut(in window: CGRect) {
        cutShort = []
        list.forgetRows()
        layer.place(over: CGRect(x: 0, y: 0, width: OutlinePanel.width(in: window), height: window.height))
        list.frame = layer.bounds.divided(atDistance: OutlinePanel.headHeight, from: .minYEdge).remainder
        layer.sublayers = [list.layer]
        let title = Label("Contents", size: 15)
        layer.add(title, x: 16, middle: OutlinePanel.headHeight / 2)
        layer.add(Icon.close.layer(side: 16), x: layer.bounds.maxX - 32, middle: OutlinePanel.headHeight / 2)
    }

    func open() {
        isOpen = true
        current = nil
        takesKeysOnceRead = true
    }

    /// Nil until they are read.
    func use(_ entries: [OutlineEntry]?) {
        tree = entries.map(OutlineTree.init)
        list.forgetRows()
        current = nil
        cursor = nil
    }

    func isOnCloseButton(_ point: CGPoint) -> Bool { point.y < list.frame.minY && point.x > layer.bounds.maxX - 44 }

    /// All of a title that the panel shows only a part of.
    func tip(at point: CGPoint) -> String? {
        guard isOpen, let entry = entry(at: point), cutShort.contains(entry) else { return nil }
        return tree?.entries[entry].title
    }

    /// Folds or unfolds a heading whose arrow is tapped. Returns one whose title is.
    func tap(at point: CGPoint) -> Int? {
        guard let tree, let entry = entry(at: point) else { return nil }
        let isOnArrow: Bool = point.x < indent(of: tree.entries[entry]) || tree.entries[entry].target == nil
        guard isOnArrow, tree.hasChildren(entry) else { return entry }
        self.tree?.set(entry, isUnfolded: !tree.unfolded.contains(entry))
        return nil
    }

    /// Marks a heading as the reader's, though others may share its page, and shows what is under it.
    func choose(_ entry: Int) {
        tree?.set(entry, isUnfolded: true)
        if let page = tree?.entries[entry].page { current = (entry, page) }
    }

    func moveCursor(by step: Int, at time: Double) {
        guard let tree, let cursor else { return }
        let row: Int = (tree.row(standingFor: cursor) + step).limited(to: 0...tree.rows.count - 1)
        self.cursor = tree.rows[row]
        list.reveal(row: row, at: time)
    }

    func show(page: Int, labels: PageLabels, pointer: CGPoint?, at time: Double) {
        if layer.isHidden == isOpen { layer.isHidden = !isOpen }
        guard isOpen else { return }
        if current?.page != page { follow(to: page, at: time) }
        guard let tree else { return list.show(at: time) }
        let currentRow: Int? = current?.entry.map(tree.row(standingFor:))
        let hovered: Int? = pointer.flatMap(entry(at:))
        list.show(at: time) { index in
            let entry: Int = tree.rows[index]
            return Row(
                entry: entry, isUnfolded: tree.unfolded.contains(entry), isCurrent: index == currentRow,
                isHovered: entry == hovered, hasCursor: entry == cursor)
        } draw: {
            draw($0, of: tree, labels: labels, in: $1)
        }
    }

    /// On opening it unfolds down to the reader's heading. After that it leaves the folding to the reader.
    private func follow(to page: Int, at time: Double) {
        guard tree?.entries.isEmpty == false else { return }
        let isOpening: Bool = current == nil
        let entry: Int? = tree?.entry(over: page)
        current = (entry, page)
        if exchange(&takesKeysOnceRead, with: false) { cursor = entry ?? 0 }
        if isOpening, let entry { tree?.uncover(entry) }
        guard let row = tree?.row(standingFor: entry ?? 0) else { return }
        if isOpening { list.center(on: CGFloat(row) * list.rowHeight) } else { list.reveal(row: row, at: time) }
    }

    private func entry(at point: CGPoint) -> Int? {
        guard let tree, let row = list.row(at: point), tree.rows.indices.contains(row) else { return nil }
        return tree.rows[row]
    }

    /// Where its title starts.
    private func indent(of entry: OutlineEntry) -> CGFloat { 30 + 12 * CGFloat(min(entry.depth, 6)) }

    private func draw(_ row: Row, of tree: OutlineTree, labels: PageLabels, in layer: CALayer) {
        let entry: OutlineEntry = tree.entries[row.entry]
        let ground: CALayer = layer.addBox(
            CGRect(x: 6, y: 0, width: max(layer.bounds.width - 20, 0), height: list.rowHeight),
            row.isCurrent ? Theme.selection : row.isHovered ? Theme.hover : nil, radius: 6)
        ground.borderColor = Theme.accent
        ground.borderWidth = row.hasCursor ? 1.5 : 0
        let number = Label(entry.page.map { labels[$0] } ?? "", color: Theme.dimLabel)
        let end: CGFloat = layer.add(number, x: ground.frame.maxX - 8 - min(number.bounds.width, 56), limit: 56).minX
        let title = Label(entry.title, size: 13)
        let room: CGFloat = end - 8 - indent(of: entry)
        if title.bounds.width > room { cutShort.insert(row.entry) }
        layer.add(title, x: indent(of: entry), limit: room)
        if tree.hasChildren(row.entry) {
            let arrow: Icon = row.isUnfolded ? .down : .right
            layer.add(arrow.layer(side: 14, color: Theme.dimLabel), x: indent(of: entry) - 19)
        }
    }
}
