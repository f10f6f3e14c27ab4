/// A sketchbook as it is edited: its pages, the changes to them, and their undoing.
///
/// After the last stored page comes a spare one, which is stored once it is used. So there is always a blank leaf to
/// turn to, and looking at it adds nothing to the file.
final class Sketchbook: Pages {
    /// What an edit did, for whoever shows the book.
    struct Outcome {
        enum Ink {
            case added(Stroke)
            /// The part of the page that has changed, and all the strokes that the page has now.
            case changed(CGRect, [Stroke])
        }

        /// The page to show.
        var page: Int
        /// Present if nothing else, such as another window, came between the page's two keys.
        var ink: (change: Ink, from: PageKey, to: PageKey)?
    }

    /// Each is undone by another.
    private enum Edit {
        case addStroke(Stroke, page: SketchbookStore.PageID, id: SketchbookStore.StrokeID?)
        case removeStroke(Stroke, page: SketchbookStore.PageID, id: SketchbookStore.StrokeID)
        /// `standIn` is the blank page that took the place of a book's only one. Later edits may name it.
        case deletePage(SketchbookStore.PageID, standIn: SketchbookStore.PageID?)
        case restorePage(SketchbookStore.PageID, standIn: SketchbookStore.PageID?)
        /// The first is the one that the user moved.
        case swapPages(SketchbookStore.PageID, SketchbookStore.PageID)
    }

    private static let spareKey: PageKey = PageKey(id: -1)

    private let store: SketchbookStore
    private var stored: [SketchbookStore.Page]
    private var foreignChanges: Int64?
    private var undoing: [Edit] = []
    private var redoing: [Edit] = []

    init(file: URL, access: SketchbookStore.Access) throws {
        store = try SketchbookStore(file: file, access: access)
        foreignChanges = store.foreignChanges
        stored = try store.pages()
    }

    var isReadOnly: Bool { store.isReadOnly }
    var storedCount: Int { stored.count }
    var count: Int { stored.count + (isReadOnly ? 0 : 1) }
    var canUndo: Bool { !undoing.isEmpty }
    var canRedo: Bool { !redoing.isEmpty }

    func size(of page: Int) -> CGSize { page < stored.count ? stored[page].size : SketchbookFormat.pageSize }

    func key(of page: Int) -> PageKey {
        page < stored.count ? PageKey(id: stored[page].id, revision: stored[page].revision) : Sketchbook.spareKey
    }

    func makePainters() -> [any PagePainter] { [SketchPainter(store: store), SketchPainter(store: store)] }

    func close() {}

    func page(withID id: Int64) -> Int? { stored.firstIndex { $0.id == id } }

    /// Takes in what other windows have written, and says whether there was anything.
    func refresh() -> Bool {
        guard let changes = store.foreignChanges, changes != foreignChanges, let pages = try? store.pages()
        else { return false }
        foreignChanges = changes
        stored = pages
        return true
    }

    // MARK: Editing

    /// The page is named by its key, since another window may have moved it while the stroke was drawn.
    func add(_ stroke: Stroke, to key: PageKey) throws -> Outcome {
        guard key == Sketchbook.spareKey else { return try record(.addStroke(stroke, page: key.id, id: nil)) }
        var outcome: Outcome = try record(.addStroke(stroke, page: try storeSparePage(), id: nil))
        outcome.ink?.from = key
        return outcome
    }

    @discardableResult func storeSparePage() throws -> SketchbookStore.PageID {
        let id: SketchbookStore.PageID = try store.insertPage(after: stored[stored.count - 1].id)
        stored = try store.pages()
        return id
    }

    func insertPage(after page: Int) throws -> Outcome {
        if page >= stored.count { try storeSparePage() }
        let id: SketchbookStore.PageID = try store.insertPage(after: stored[page].id)
        return try record(.restorePage(id, standIn: nil))
    }

    /// Nil for the spare page.
    func deletePage(_ page: Int) throws -> Outcome? {
        page < stored.count ? try record(.deletePage(stored[page].id, standIn: nil)) : nil
    }

    /// Nil at the ends of the book.
    func movePage(_ page: Int, by step: Int) throws -> Outcome? {
        guard stored.indices.contains(page), stored.indices.contains(page + step) else { return nil }
        return try record(.swapPages(stored[page].id, stored[page + step].id))
    }

    func undo() throws -> Outcome? {
        guard let edit = undoing.last else { return nil }
        let (inverse, outcome): (Edit, Outcome) = try perform(edit)
        undoing.removeLast()
        redoing.append(inverse)
        return outcome
    }

    func redo() throws -> Outcome? {
        guard let edit = redoing.last else { return nil }
        let (inverse, outcome): (Edit, Outcome) = try perform(edit)
        redoing.removeLast()
        undoing.append(inverse)
        return outcome
    }

    private func record(_ edit: Edit) throws -> Outcome {
        let (inverse, outcome): (Edit, Outcome) = try perform(edit)
        undoing.append(inverse)
        redoing = []
        return outcome
    }

    private func perform(_ edit: Edit) throws -> (inverse: Edit, outcome: Outcome) {
        switch edit {
        case .addStroke(let stroke, let page, let id):
            let added: SketchbookStore.StrokeID = try store.add(stroke, to: page, as: id)
            let ink: Outcome.Ink = id == nil ? .added(stroke) : .changed(stroke.bounds, try store.strokes(on: page))
            return (.removeStroke(stroke, page: page, id: added), try outcome(on: page, ink: ink))
        case .removeStroke(let stroke, let page, let id):
            try store.removeStroke(id, from: page)
            let ink: Outcome.Ink = .changed(stroke.bounds, try store.strokes(on: page))
            return (.addStroke(stroke, page: page, id: id), try outcome(on: page, ink: ink))
        case .deletePage(let page, let earlierStandIn):
            if let earlierStandIn { try store.restorePage(earlierStandIn) }
            let standIn: SketchbookStore.PageID? = try store.deletePage(page) ?? earlierStandIn
            return (.restorePage(page, standIn: standIn), try outcome(on: page))
        case .restorePage(let page, let standIn):
            try store.restorePage(page)
            if let standIn, try store.isBlank(standIn) { try store.deletePage(standIn) }
            return (.deletePage(page, standIn: standIn), try outcome(on: page))
        case .swapPages(let moved, let other):
            try store.swapPages(moved, other)
            return (edit, try outcome(on: moved))
        }
    }

    private func outcome(on id: SketchbookStore.PageID, ink: Outcome.Ink? = nil) throws -> Outcome {
        let before: Int? = page(withID: id)
        let old: PageKey? = before.map(key(of:))
        stored = try store.pages()
        guard let page = page(withID: id) else { return Outcome(page: min(before ?? 0, stored.count - 1)) }
        guard let ink, let old, key(of: page).revision == old.revision &+ 1 else { return Outcome(page: page) }
        return Outcome(page: page, ink: (ink, old, key(of: page)))
    }
}
