/// What a book has for finding one's way: its text, a search, a trail, a selection, and the views of them all.
/// The extensions of `BookScene` in this folder work it.
final class Study {
    let finder: Finder = Finder()
    var trail: Trail = Trail()
    var selection: TextSelection?
    /// Where the last link or heading has led.
    var arrival: Destination?
    /// Where the pointer rests. Nil while it is busy, and for a finger.
    var pointer: CGPoint?
    var pointerShape: PointerShape = .arrow
    var requests: [SceneRequest] = []
    /// The address that a pen or a finger has tapped once, and so has been shown.
    var tappedAddress: String?

    let highlights: HighlightView = HighlightView()
    let grid: PageGrid = PageGrid()
    let outline: OutlinePanel = OutlinePanel()
    let scrubber: Scrubber = Scrubber()
    let findBar: FindBar = FindBar()
    /// Says where the link under the pointer leads, or all of a long heading.
    let tip: Bubble = Bubble(fontSize: 12)

    /// Nil for a book that has only pictures.
    private(set) var index: TextIndex?
    private let wake: @Sendable () -> Void
    /// The boxes of each hit on the pages that were last asked about.
    private var hitBoxes: [(page: Int, query: Query, boxes: [[CGRect]])] = []

    init(pages: any Pages, wake: @escaping @Sendable () -> Void) {
        self.wake = wake
        use(pages)
    }

    /// The layers that go over the toolbar.
    var upperLayers: [CALayer] { [scrubber.layer, findBar.layer, tip.layer] }

    var restTime: Double { max(grid.sheet.restTime, outline.list.restTime) }
    var showsThumbnails: Bool { grid.isOpen || scrubber.showsThumbnail }

    /// Takes another reading of the file. An open search is made again, and the book stays where it is.
    func use(_ pages: any Pages) {
        index?.close(waits: false)
        let readers: [any TextReader] = (pages as? Document)?.makeTextReaders() ?? []
        index = readers.isEmpty ? nil : TextIndex(readers: readers, wake: wake)
        selection = nil
        arrival = nil
        hitBoxes = []
        scrubber.held = nil
        outline.use(nil)
        finder.forgetHits()
        guard let index else { return finder.close(in: nil) }
        if pages.traits.hasLabels { index.askForLabels() }
        if outline.isOpen { index.askForOutline() }
        if finder.isOpen { finder.search(in: index, pageCount: pages.count, goesToFirstHit: false) }
    }

    /// In fractions of the page. Nil until the page has been read.
    func boxesOfHits(on page: Int) -> [[CGRect]]? {
        guard let query = finder.findings?.query else { return nil }
        if let known = hitBoxes.first(where: { $0.page == page && $0.query == query }) { return known.boxes }
        guard let text = index?.content(of: page)?.text else { return nil }
        let boxes: [[CGRect]] = query.hits(in: text).map(text.boxes(of:))
        hitBoxes = hitBoxes.suffix(3) + [(page, query, boxes)]
        return boxes
    }
}
