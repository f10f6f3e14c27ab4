import Quire
import QuireRenderTree
import QuireViews

/// The layers as a tree that folds, or a list of those that a filter lets through.
final class TreePane: Pane {
    enum Filter: String, CaseIterable {
        case all = "All"
        case unseen = "Unseen"
        case costly = "Costly"
    }

    private struct Query: Equatable {
        var filter: Filter = .all
        /// Nil while the search field is shut.
        var line: TypedLine?

        var isTree: Bool { filter == .all && line?.text.isEmpty != false }
    }

    private let list: ListView<TreeRow> = ListView(rowHeight: Theme.rowHeight)
    private let field: FieldView = FieldView(prompt: "Find", fontSize: 12)
    private let bar: CALayer = CALayer()
    private let nothing: Label = Label("No such layers", color: Theme.dimLabel)
    /// The places of the layers that are listed.
    private var rows: [Int] = []
    private var folded: Set<Serial> = []
    private var query: Query = Query()
    private var shownQuery: Shown<Query> = Shown()
    private var shownSize: Shown<CGSize> = Shown()
    private var edition: Shown<Int> = Shown()
    private var choices: Shown<Int> = Shown()
    private var focus: Shown<Session.Focus> = Shown()
    private var needsRows: Bool = true

    init(_ session: Session) {
        super.init(session)
        bar.backgroundColor = Theme.header
        layer.sublayers = [list.layer, bar]
        layer.add(nothing, x: 14, middle: Theme.barHeight + 20)
    }

    /// What the user has typed to find layers by. Nil shuts the field.
    var search: TypedLine? {
        get { query.line }
        set { query.line = newValue }
    }

    override var scrollView: ScrollView? { list }

    func openSearch() {
        search = search ?? TypedLine()
        search?.selectAll()
    }

    override func refresh(at time: Double) {
        let isResized: Bool = shownSize.update(to: size)
        let isNewQuery: Bool = shownQuery.update(to: query)
        if isResized || isNewQuery { layOut() }
        if edition.update(to: session.edition) || isNewQuery { needsRows = true }
        let isChosen: Bool = choices.update(to: session.choices)
        if isChosen, let selected = session.selected { unfold(above: selected) }
        let isStale: Bool = focus.update(to: session.focus) || needsRows
        gatherRows()
        if isChosen || isNewQuery, let row = session.selection.flatMap(row) { list.reveal(row: row, at: time) }
        list.show(at: time, isStale: isStale, row: treeRow) { $0.draw(in: $1) }
    }

    override func tap(at point: CGPoint) {
        guard let row = list.row(at: point) else { return super.tap(at: point) }
        let shown: TreeRow = treeRow(row)
        guard shown.isFolded != nil, abs(point.x - shown.indent(in: size.width)) < 10 else {
            return session.select(rows[row])
        }
        setFolded(shown.isFolded == false, rows[row])
    }

    override func layer(at point: CGPoint) -> Int? { list.row(at: point).map { rows[$0] } }

    /// Returns false for a key that means nothing to a tree.
    func press(_ key: InputEvent.Key.Name) -> Bool {
        gatherRows()
        let page: Int = list.windowful
        let steps: [InputEvent.Key.Name: Int] = [
            .up: -1, .down: 1, .pageUp: -page, .pageDown: page, .home: -rows.count, .end: rows.count,
        ]
        if let step = steps[key] {
            let current: Int = session.selection.flatMap(row) ?? -1
            if !rows.isEmpty { session.select(rows[min(max(current + step, 0), rows.count - 1)]) }
            return true
        }
        guard key == .left || key == .right else { return false }
        guard let selected = session.selected else { return true }
        let isOpen: Bool = selected.hasDependents && !folded.contains(selected.reading.serial)
        if selected.hasDependents, isOpen == (key == .left), query.isTree {
            setFolded(isOpen, selected.index)
        } else {
            session.select(
                key == .left ? selected.superlayer?.index ?? selected.index : selected.index + (isOpen ? 1 : 0))
        }
        return true
    }

    private func layOut() {
        bar.frame = CGRect(x: 0, y: 0, width: size.width, height: Theme.barHeight)
        list.frame = layer.bounds.divided(atDistance: Theme.barHeight + 4, from: .minYEdge).remainder
        bar.sublayers = nil
        hotSpots = []
        let x: CGFloat = addButtons(
            Filter.allCases.map { filter in
                (filter.rawValue, filter == query.filter, { [unowned self] in query.filter = filter })
            }, to: bar, x: 8)
        let box = CGRect(x: x + 8, y: 5, width: max(size.width - x - 16, 24), height: 24)
        field.show(search ?? TypedLine(), in: box, hasFocus: search != nil, isWrong: false)
        bar.addSublayer(field.layer)
        hotSpots.append((box, { [unowned self] in openSearch() }))
    }

    private func gatherRows() {
        guard exchange(&needsRows, with: false) else { return }
        let inspection: Inspection = session.inspection
        if query.isTree {
            rows = Array(
                sequence(first: inspection.rootIndex) { [folded] index in
                    let isFolded: Bool = !folded.isEmpty && folded.contains(inspection.readings[index].serial)
                    let next: Int = isFolded ? inspection.readings[index].end : index + 1
                    return next < inspection.listed.upperBound ? next : nil
                })
        } else {
            let text: String = search?.text.lowercased() ?? ""
            rows = inspection.listed.filter { index in
                let layer: InspectedLayer = inspection[at: index]
                guard text.isEmpty || "\(layer.title) \(layer.words ?? "")".lowercased().contains(text) else {
                    return false
                }
                return query.filter == .all || (query.filter == .unseen ? layer.unseen != nil : !layer.costs.isEmpty)
            }
            if query.filter == .costly {
                rows = rows.map { (row: $0, pixels: inspection[at: $0].costs.reduce(0) { $0 + $1.pixels }) }
                    .sorted { $0.pixels > $1.pixels }.map(\.row)
            }
        }
        list.count = rows.count
        nothing.isHidden = !rows.isEmpty
    }

    private func row(of index: Int) -> Int? { rows.firstIndex(of: index) }

    private func treeRow(_ row: Int) -> TreeRow {
        let layer: InspectedLayer = session.inspection[at: rows[row]]
        return TreeRow(
            layer, depth: query.isTree ? layer.reading.depth - session.inspection.root.reading.depth : 0,
            isFolded: query.isTree && layer.hasDependents ? folded.contains(layer.reading.serial) : nil, in: session)
    }

    private func setFolded(_ isFolded: Bool, _ index: Int) {
        let serial: Serial = session.inspection.readings[index].serial
        if isFolded { folded.insert(serial) } else { folded.remove(serial) }
        needsRows = true
    }

    private func unfold(above layer: InspectedLayer) {
        for index in session.inspection.ancestry(of: layer.index).dropFirst()
        where folded.contains(session.inspection.readings[index].serial) {
            setFolded(false, index)
        }
    }
}
