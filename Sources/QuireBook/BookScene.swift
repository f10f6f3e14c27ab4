/// A book on a stage. It keeps the parts in step; its extensions say what gestures, keys and commands do.
final class BookScene: Scene {
    /// How long a window waits for pages, rather than show blank paper: when it opens, and before it turns to them.
    private static let openingPatience: Double = 0.7
    private static let turningPatience: Double = 0.12

    let stage: Stage
    /// The file's, without its folder.
    let name: String
    /// Six notches of the wheel take a book over half-way to folded, from where it folds by itself.
    let inwardPinchStep: Double? = 1.0 / 24
    let isInteractive: Bool
    let navigator: Navigator
    let slide: Slide
    let pinch: Pinch
    let pictures: PictureLoader
    let view: BookView
    let toolbar: Toolbar
    let sketcher: Sketcher
    let study: Study
    /// Messages, and the question of which page to go to.
    let banner: Bubble = Bubble(fontSize: 15)
    var bookmark: Bookmark
    var input: InputState = InputState()
    lazy var recognizers: Recognizers = makeRecognizers()
    lazy var studyRecognizers: StudyRecognizers = makeStudyRecognizers()
    lazy var fader: Fader = Fader(layers: [toolbar.layer, study.scrubber.layer])
    var files: FileState = FileState()
    /// The sketchbook or the document. What is laid out and painted is `sketcher.book`, which adds a document's marks.
    var pages: any Pages
    let warn: (String) -> Void

    private let shelf: BookmarkShelf?
    private var keptBookmark: Bookmark?
    /// Nil when the layers are out of date whatever the pose.
    private var shown: (pose: Pose, isZooming: Bool)?
    private var hasOpened: Bool = false
    /// Keeps frames coming while a spring moves.
    private var link: CADisplayLink?

    init(_ book: any InkedPages, name: String, at bookmark: Bookmark, shelf: BookmarkShelf?, options: SceneOptions) {
        pages = (book as? Marks)?.document ?? book
        self.name = name
        self.bookmark = bookmark
        self.shelf = shelf
        isInteractive = options.isInteractive
        warn = options.warn
        stage = Stage(size: options.size, scale: options.scale)
        pictures = PictureLoader(painters: book.makePainters(), wake: options.wake)
        view = BookView(pictures: pictures)
        sketcher = Sketcher(book: book, pictures: pictures)
        toolbar = Toolbar(height: book is Sketchbook ? 42 : 30)
        study = Study(pages: pages, wake: options.wake)
        let binder: Binder = BookScene.bind(book, as: bookmark, on: stage, above: toolbar, leftEdge: 0)
        navigator = Navigator(binder: binder, page: bookmark.page - 1)
        slide = Slide(navigator: navigator)
        pinch = Pinch(navigator: navigator)
        // A rendered page is to be looked at, not used. The buttons still take the taps of an input script.
        if !isInteractive { toolbar.layer.opacity = 0 }
        tell(gaps: pages.traits.gaps + (marks?.gaps ?? []))
    }

    var title: String? { name }
    var controls: [Control] { sketchbook == nil ? Control.reading(hasText: study.index != nil) : Control.sketching }
    var binder: Binder { navigator.binder }
    var window: CGRect { CGRect(origin: .zero, size: stage.size) }
    /// The first page of the spread that the book is open at, or turning to.
    var page: Int { binder.pagination[navigator.spread]?.pages.lowerBound ?? 0 }
    /// The bookmark's page while it shows, so that switching to spreads and back returns to it.
    var chosenPage: Int {
        binder.pagination[navigator.spread]?.pages.contains(bookmark.page - 1) == true ? bookmark.page - 1 : page
    }
    /// A sketchbook's spare page does not count.
    var pageCount: Int { sketchbook?.storedCount ?? pages.count }

    func layOut() {
        stage.layer.backgroundColor = Theme.backdrop
        stage.layer.setSublayers(
            [view.layer, study.highlights.layer, sketcher.layer, study.grid.layer, study.outline.layer, toolbar.layer]
                + study.upperLayers + [banner.layer])
        navigator.advance(to: stage.time)
        interrupt()
        fitToRoom(at: hasOpened ? here : Place(page: chosenPage, zoom: bookmark.zoom))
        present()
        guard !hasOpened else { return }
        hasOpened = true
        waitForPictures(seconds: BookScene.openingPatience)
        let isStrip: Bool = binder.layout(of: navigator.spread).pages.contains { $0.frame.height > 4 * $0.frame.width }
        if isStrip, isInteractive, !navigator.camera.isZoomed {
            tell("Press W to read this strip at the window's width.")
        }
        if marks?.earlier.isEmpty == false, isInteractive {
            showBanner("This book has changed since you drew on it. Press K to keep those marks.")
            banner.fade(after: 12)
        }
    }

    /// Lays everything out in the room that the window and the outline leave.
    func fitToRoom(at place: Place) {
        sketcher.picker.close()
        rebind(at: place.page)
        navigator.look(at: place)
        toolbar.layOut(in: room)
        layOutStudy()
    }

    /// Makes a change that the user asked for, and shows it.
    func respond(_ change: () -> Void) {
        withoutActions {
            navigator.advance(to: stage.time)
            takeInFileChanges()
            let before: Int = navigator.spread
            change()
            // A search turns pages as one types, and must not wait for them.
            let hasTurned: Bool = navigator.spread != before
            followSearch()
            present()
            if hasTurned, !navigator.isFolded { waitForPictures(seconds: BookScene.turningPatience) }
            keepBookmark()
        }
    }

    func update() {
        withoutActions {
            navigator.advance(to: stage.time)
            takeInFileChanges()
            followSearch()
            if pictures.takeNews() { shown = nil }
            present()
            // A sketchbook's gaps are all known from the start.
            if sketchbook == nil { tell(gaps: pictures.failures) }
        }
    }

    func finishBackgroundWork() {
        if isInteractive {
            sketcher.book.ledger.store?.finishWriting()
            (pages as? Document)?.finishMeasuring()
            update()
        }
        while study.index?.finishWork() == true { update() }
        pictures.wait()
        update()
    }

    /// Ink has its history, and may have changes that are not yet stored.
    func setAside() -> Bool {
        withoutActions { interrupt() }
        let ledger: Ledger = sketcher.book.ledger
        return ledger.canUndo || ledger.canRedo || ledger.store?.trouble != nil
    }

    func close() {
        withoutActions { interrupt() }
        link.take()?.invalidate()
        keepBookmark()
        shelf?.finishWriting()
        files.reloader = nil
        study.index?.close(waits: true)
        sketcher.book.close()
        tellIfUnsaved()
        pictures.close()
    }

    /// Lays the book out again after its size, its binding or its pages have changed.
    func rebind(at wanted: Int? = nil) {
        let page: Int = wanted ?? chosenPage
        let fresh: Binder = BookScene.bind(sketcher.book, as: bookmark, on: stage, above: toolbar, leftEdge: room.minX)
        navigator.rebind(fresh, at: page)
        view.layOut(in: binder, window: window)
        shown = nil
    }

    /// For when their ink has changed.
    func showPagesAnew() { shown = nil }

    /// An error stays for longer, and in red.
    func tell(_ message: String, isError: Bool = false) {
        showBanner(message, ground: isError ? Theme.warning : Theme.bar)
        banner.fade(after: isError ? 12 : 3)
    }

    func showBanner(_ text: String, ground: CGColor = Theme.bar) {
        let place = CGPoint(x: room.midX, y: window.maxY - toolbar.reservedHeight - 28)
        banner.show(text, ground: ground, above: place, in: window)
    }

    private static func bind(
        _ pages: any Pages, as bookmark: Bookmark, on stage: Stage, above toolbar: Toolbar, leftEdge: CGFloat
    )
        -> Binder
    {
        let isDocument: Bool = !(pages is Sketchbook)
        let isAlone: Bool = isDocument && pages.count == 1
        let margin: CGFloat = min(isDocument ? 16 : 24, stage.size.width / 16, stage.size.height / 16)
        let foot: CGFloat = isAlone ? margin : min(toolbar.reservedHeight, stage.size.height / 4)
        let area = CGRect(
            x: leftEdge + margin, y: margin, width: stage.size.width - leftEdge - 2 * margin,
            height: stage.size.height - margin - foot)
        let binding: Pagination.Binding = isAlone || !isDocument ? .album : bookmark.isSinglePage ? .singlePages : .book
        return Binder(
            pages: pages, pagination: Pagination(of: pages, binding: binding),
            forwardSide: isDocument && bookmark.isRightToLeft ? .left : .right, area: area, scale: stage.scale)
    }

    private var restTime: Double { max(navigator.restTime, study.restTime) }

    private func present() {
        let pose: Pose = navigator.pose
        // Only a window may show a stretched picture: a rendered frame must not depend on those before it.
        let isZooming: Bool = isInteractive && (pinch.isUnderWay || pose.camera.zoom != navigator.camera.zoom)
        let showedThumbnails: Bool = study.showsThumbnails
        presentStudy(pose)
        if showedThumbnails || study.showsThumbnails { shown = nil }
        if shown.map({ $0 != (pose, isZooming) }) ?? true {
            view.show(pose, binder: binder, isZooming: isZooming)
            shown = (pose, isZooming)
        }
        sketcher.showSelection(on: pose.isFanned || !pose.leaves.isEmpty ? [] : openPages(through: pose.camera))
        toolbar.show(toolbarItems(at: pose.spread))
        if restTime > stage.time, link == nil {
            link = CADisplayLink { [weak self] _ in
                if let self, restTime <= stage.time { link.take()?.invalidate() }
            }
            link?.add(to: .main, forMode: .common)
        }
    }

    private func toolbarItems(at spread: Int) -> [Toolbar.Item] {
        let open: ClosedRange<Int> = binder.pagination[spread]?.pages ?? 0...0
        let label: String = open.lowerBound < pageCount ? labels.caption(of: open) : "New page"
        var number = Toolbar.Item(.text(label), .askForPage, tip: "Go to a page (G)")
        if sketchbook == nil { number.widestText = labels.widestCaption(isPaired: binder.pagination.binding == .book) }
        if study.grid.isOpen { return [.grid(in: study), number] }
        if let sketchbook {
            return Toolbar.Item.sketching(
                navigation: [number, .fold(navigator.isFolded)], isFolded: navigator.isFolded, with: sketcher,
                book: sketchbook, page: open.lowerBound)
        }
        if hasToolInHand, !navigator.isFolded { return Toolbar.Item.marking(pageNumber: number, with: sketcher) }
        let tools: [Toolbar.Item] = (study.index == nil ? [] : [.find(in: study)]) + [.takePen]
        guard pageCount > 1 else { return tools }
        let outline: [Toolbar.Item] = pages.traits.hasOutline ? [.outline(in: study)] : []
        let ways: [Toolbar.Item] = outline + [.grid(in: study), .back(in: study)]
        let layout: [Toolbar.Item] = Toolbar.Item.reading(
            pageNumber: number, isFolded: navigator.isFolded, isSinglePage: bookmark.isSinglePage)
        return Array([ways, layout, tools].joined(separator: [.divider]))
    }

    /// Those of the spread that the book is heading for count too, though no leaf has uncovered them yet.
    private func waitForPictures(seconds: Double) {
        guard isInteractive else { return }
        pictures.wait(
            until: Date(timeIntervalSinceNow: seconds), including: binder.requests(forSpread: navigator.spread))
        update()
    }

    private func keepBookmark() {
        if binder.pagination[navigator.spread]?.pages.contains(bookmark.page - 1) != true { bookmark.page = page + 1 }
        if hasOpened { bookmark.zoom = here.zoom }
        // A pan changes it with every event, so it waits for the hand to let go.
        guard bookmark != keptBookmark, !stage.input.arena.recognizers.contains(where: \.isUnderWay) else { return }
        keptBookmark = bookmark
        shelf?.keep(bookmark)
    }

    /// Springs and hands move the layers, so nothing is to be animated behind their backs.
    private func withoutActions(_ body: () -> Void) {
        CATransaction.begin()
        CATransaction.setDisableActions(true)
        body()
        CATransaction.commit()
    }
}
