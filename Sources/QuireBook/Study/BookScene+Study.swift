// Carries out the commands for finding one's way, and keeps their views in step with the book.
extension BookScene {
    /// How long a window waits for text that a click or a key needs at once.
    private static let textPatience: Double = 0.12

    var isTyping: Bool { study.finder.hasFocus }
    var pointerShape: PointerShape { study.pointerShape }
    var labels: PageLabels { PageLabels(count: pageCount, printed: study.index?.labels ?? []) }
    var openRange: ClosedRange<Int> { binder.pagination[navigator.spread]?.pages ?? 0...0 }
    var here: Place { navigator.place(on: chosenPage) }

    /// The part of the window that the outline leaves to the book.
    var room: CGRect {
        let taken: CGFloat = study.outline.isOpen ? OutlinePanel.width(in: window) : 0
        return window.divided(atDistance: taken, from: .minXEdge).remainder
    }

    func takeRequests() -> [SceneRequest] { exchange(&study.requests, with: []) }

    func perform(_ command: StudyCommand) {
        switch command {
        case .find:
            openSearch()
        case .endSearch:
            study.finder.close(in: study.index)
        case .nextHit(let isForward):
            if !study.finder.isOpen { openSearch() }
            study.finder.step(isForward: isForward, from: openRange, at: stage.time)
        case .goBack:
            study.trail.goBack(from: here).map(goBack(to:))
        case .goForward:
            study.trail.goForward(from: here).map(goBack(to:))
        case .toggleOutline:
            toggleOutline()
        case .toggleGrid where study.grid.isOpen:
            study.grid.close()
        case .toggleGrid:
            perform(.endSearch)
            study.outline.cursor = nil
            study.grid.open(at: chosenPage)
            layOutGrid()
        case .selectAll:
            study.selection = TextSelection(
                anchor: .init(page: openRange.lowerBound, position: 0),
                tip: .init(page: openRange.upperBound, position: .max))
        case .copy:
            copySelection()
        }
    }

    /// Goes to a page that is not the next, and leaves the way back on the trail.
    func jump(to destination: Destination) {
        let start: Place = here
        let spread: Int = navigator.spread
        let page: Int = min(destination.page, pageCount - 1)
        let wasCovered: Bool = study.grid.isOpen
        turn(to: page)
        if wasCovered { navigator.settle() }
        navigator.pan(to: CGPoint(x: 0, y: destination.top ?? 0), on: page, down: destination.top == nil ? 0 : 0.05)
        if navigator.spread != spread || here.zoom != start.zoom { study.trail.leave(start) }
        study.arrival = destination
        study.highlights.restartArrival()
    }

    /// Makes it the chosen page, and uncovers the book.
    func turn(to page: Int) {
        study.grid.close()
        bookmark.page = page + 1
        navigator.go(to: binder.pagination.index(ofSpreadWith: page))
    }

    /// Has the text of the open pages read, and their labels. A rendered frame waits for as long as that takes.
    func waitForText() {
        study.index?.ask(forPages: pagesToRead)
        study.index?.waitForPages(
            until: isInteractive ? Date(timeIntervalSinceNow: BookScene.textPatience) : nil)
    }

    func layOutStudy() {
        study.outline.layOut(in: window)
        study.tip.hide()
        layOutGrid()
    }

    /// The thumbnails that it asks for are ordered along with the book's pictures, which must be shown next.
    func presentStudy(_ pose: Pose) {
        let time: Double = stage.time
        let labels: PageLabels = labels
        if hasToolInHand || study.selection?.pages.overlaps(openRange) == false { study.selection = nil }
        // Most frames that are rendered have no use for text.
        if isInteractive || study.finder.isOpen || study.pointer != nil { study.index?.ask(forPages: pagesToRead) }
        if study.outline.tree == nil, let entries = study.index?.outline { study.outline.use(entries) }

        let pointer: CGPoint? = study.pointer.flatMap { toolbar.contains($0) ? nil : $0 }
        let onScrubber: CGPoint? = pointer.flatMap { study.scrubber.contains($0) ? $0 : nil }
        let hasScrubber: Bool = isInteractive && pages is Document && !study.grid.isOpen && !hasToolInHand
        study.scrubber.layOut(in: room, count: hasScrubber ? pageCount : 0, isRightToLeft: binder.forwardSide == .left)
        study.scrubber.show(
            page: openRange.upperBound == pageCount - 1 ? pageCount - 1 : page, labels: labels, pointer: onScrubber,
            above: toolbar.reservedHeight, binder: binder, pictures: pictures)
        study.outline.show(page: chosenPage, labels: labels, pointer: pointer, at: time)
        study.grid.show(labels: labels, pointer: pointer, binder: binder, pictures: pictures, at: time)
        let hit: CGRect = presentText(pose, pointer: pointer.flatMap { isOnBook($0) ? $0 : nil })
        study.findBar.show(study.finder, in: room, clearOf: hit, pointer: pointer)

        let isPointedAt: Bool = study.pointer.map(toolbar.contains) ?? false
        let isInUse: Bool = isPointedAt || study.scrubber.held != nil || study.finder.isOpen || study.grid.isOpen
        if isInteractive { fader.hold(isInUse || hasToolInHand || navigator.isFolded, at: time) }
    }

    private var pagesToRead: [Int] { Array(openRange) + (study.finder.current.map { [$0.page] } ?? []) }

    private func goBack(to place: Place) {
        turn(to: min(place.page, pageCount - 1))
        study.arrival = nil
        guard !navigator.isFolded else { return }
        if place.zoom != nil { navigator.settle() }
        navigator.look(at: place)
    }

    private func toggleOutline() {
        if study.outline.isOpen {
            study.outline.isOpen = false
        } else if pages.traits.hasOutline, let index = study.index {
            index.askForOutline()
            study.outline.open()
        } else {
            return tell("This book has no table of contents. V shows all its pages.")
        }
        fitToRoom(at: here)
    }

    private func layOutGrid() {
        guard study.grid.isOpen else { return }
        study.grid.layOut(in: room, foot: toolbar.reservedHeight, count: pageCount, binder: binder)
    }
}
