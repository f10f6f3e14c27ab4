// The search's field, the outline, the grid and the scrubber get keys and contacts before the book does.
extension BookScene {
    struct StudyRecognizers {
        let select: Recognizer
        let scrub: Recognizer
        let outline: [Recognizer]
        let grid: [Recognizer]
    }

    func makeStudyRecognizers() -> StudyRecognizers {
        func panel(_ scroller: ScrollView, tap: @escaping (BookScene, CGPoint) -> Void) -> [Recognizer] {
            [
                recognizer(TapGesture()) { scene, gesture, _ in tap(scene, gesture.position) },
                recognizer(PanGesture()) { scroller.follow($1.travel, from: $1.approach.first, $2, at: $0.stage.time) },
                recognizer(ScrollGesture()) { scroller.follow($1.travel, from: nil, $2, at: $0.stage.time) },
                recognizer(WheelGesture()) { scene, wheel, _ in scroller.follow(wheel, at: scene.stage.time) },
            ]
        }
        return StudyRecognizers(
            select: recognizer(PanGesture(fingers: 1...1)) { scene, pan, phase in
                if phase != .cancelled, let start = pan.approach.first {
                    scene.select(from: start, to: pan.hand.position)
                }
            },
            scrub: recognizer(LongPressGesture(duration: 0)) { $0.scrub(to: $1.hand.position, $2) },
            outline: panel(study.outline.list) { $0.tapOutline(at: $1) },
            grid: panel(study.grid.sheet) { scene, point in
                scene.study.grid.page(at: point).map(scene.leaveGrid(for:))
            })
    }

    /// For a contact that is no pointer. Nil if it is the book's.
    func panelRecognizers(for event: InputEvent) -> [Recognizer]? {
        if case .scroll(let scroll) = event, study.outline.contains(scroll.position) { return studyRecognizers.outline }
        return study.grid.isOpen ? studyRecognizers.grid : nil
    }

    /// Returns whether the key was taken.
    func pressStudyKey(_ key: InputEvent.Key) -> Bool {
        if study.finder.hasFocus, pressInSearch(key) { return true }
        if study.grid.isOpen, pressInGrid(key) { return true }
        if study.outline.isOpen, pressInOutline(key) { return true }
        if key.name == .escape, !hasToolInHand, study.selection.take() != nil { return true }
        if key.name == .escape, study.finder.isOpen {
            perform(.endSearch)
            return true
        }
        guard let command = StudyCommand(key), !(hasToolInHand && [.selectAll, .copy].contains(command)) else {
            // Whatever else the key does, it does to a book that can be seen.
            study.grid.close()
            return false
        }
        interrupt()
        if command.repeats || !key.isRepeat { perform(command) }
        return true
    }

    /// Nil for a pointer that is the toolbar's or the book's.
    func pressStudy(_ pointer: InputEvent.Pointer) -> [Recognizer]? {
        let point: CGPoint = pointer.position
        let isOnBars: Bool = toolbar.contains(point) || study.scrubber.contains(point)
        let hasFaded: Bool = fader.hasFaded(at: stage.time)
        if isOnBars || !pointer.isFinger { fader.stir(at: stage.time) }
        study.pointer = nil
        // A finger cannot hover, so its first touch only brings the buttons back.
        if isOnBars, hasFaded, pointer.isFinger { return [] }
        if toolbar.contains(point) { return nil }
        if let command = study.findBar.command(at: point) {
            perform(command)
            return []
        }
        study.finder.hasFocus = false
        study.outline.cursor = nil
        if study.outline.contains(point) { return studyRecognizers.outline }
        if study.grid.isOpen { return studyRecognizers.grid }
        if study.scrubber.contains(point) { return [studyRecognizers.scrub] }
        if !hasToolInHand { waitForText() }
        return nil
    }

    private func pressInSearch(_ key: InputEvent.Key) -> Bool {
        switch key.name {
        case .enter: perform(.nextHit(isForward: !key.modifiers.contains(.shift)))
        case .escape: perform(.endSearch)
        default: return editSearch { $0.press(key) }
        }
        return true
    }

    private func pressInGrid(_ key: InputEvent.Key) -> Bool {
        switch key.name {
        case _ where key.modifiers.makeShortcut: return false
        case .enter: leaveGrid(for: study.grid.cursor)
        case .escape: study.grid.close()
        default: return study.grid.press(key.name, at: stage.time)
        }
        return true
    }

    /// Any other key gives the keyboard back to the book.
    private func pressInOutline(_ key: InputEvent.Key) -> Bool {
        guard let cursor = study.outline.cursor else { return false }
        switch key.name {
        case .up: study.outline.moveCursor(by: -1, at: stage.time)
        case .down: study.outline.moveCursor(by: 1, at: stage.time)
        case .enter: choose(heading: cursor)
        case .escape: perform(.toggleOutline)
        default:
            study.outline.cursor = nil
            return false
        }
        return true
    }

    private func tapOutline(at point: CGPoint) {
        if study.outline.isOnCloseButton(point) { return perform(.toggleOutline) }
        if let entry = study.outline.tap(at: point) { choose(heading: entry) }
    }

    private func choose(heading entry: Int) {
        study.outline.choose(entry)
        if let target = study.outline.tree?.entries[entry].target { follow(target, isShown: false) }
    }

    private func leaveGrid(for page: Int) {
        navigator.setFolded(false)
        jump(to: Destination(page: page))
    }

    private func scrub(to point: CGPoint, _ phase: InputEvent.Phase) {
        let page: Int = study.scrubber.page(at: point)
        study.scrubber.held = phase == .began || phase == .changed ? page : nil
        if phase == .ended { jump(to: Destination(page: page)) }
    }
}
