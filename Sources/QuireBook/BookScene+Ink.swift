// What the tools do to a book: a sketchbook, or a document that is marked.
extension BookScene {
    /// The seconds within which the two fingers of a gesture come down. The first has not meant to draw.
    private static let landingTime: Double = 0.25

    var sketchbook: Sketchbook? { pages as? Sketchbook }
    var marks: Marks? { sketcher.book as? Marks }
    /// Whether a drag on a page is the tool's. In a sketchbook it always is.
    var hasToolInHand: Bool { sketcher.palette.tool != nil }

    func perform(_ command: SketchCommand) {
        guard hasToolInHand || command.needsNoTool, command != .keepEarlierMarks || marks?.earlier.isEmpty == false
        else { return }
        guard [.tool(nil), .undo, .redo].contains(command) || canEdit(orSay: "Nothing can be changed") else { return }
        if command == .pickColor, !sketcher.picker.isOpen, !navigator.isFolded {
            let place = CGPoint(x: room.midX, y: window.maxY - toolbar.reservedHeight)
            return sketcher.picker.open(
                at: sketcher.color ?? sketcher.palette.inkingColor, above: place)
        }
        sketcher.picker.close()
        // A selection shows only on a page that lies flat.
        if command == .paste || command == .selectAll { navigator.settle() }
        let wasReading: Bool = !hasToolInHand
        let hasChanged: Bool = edit { [page = pageUnderPointer] in $0.perform(command, on: page) }
        if hasChanged, command == .deletePage { tell("Page deleted. Ctrl+Z brings it back.") }
        if hasChanged, command == .keepEarlierMarks { tell("The marks are back. Ctrl+Z takes them off.") }
        if wasReading, hasToolInHand, isInteractive { tell("Drag to draw. Esc puts the tool down.") }
    }

    /// Changes the book's ink or its pages, and shows the result. Returns whether anything changed.
    @discardableResult func edit(_ change: (Sketcher) -> EditOutcome?) -> Bool {
        let before: Int = page
        guard let outcome = change(sketcher) else { return false }
        sketcher.amendPictures(after: outcome)
        if outcome.rebinds { rebind(at: before) } else { showPagesAnew() }
        navigator.go(to: binder.pagination.index(ofSpreadWith: outcome.page))
        return true
    }

    /// Says why not, if what is drawn could not be kept.
    func canEdit(orSay refusal: String) -> Bool {
        do {
            try sketcher.book.prepareToDraw()
            // Another window may have drawn on a document before this one came to.
            showPagesAnew()
            return true
        } catch {
            tell("\(refusal): \(error).", isError: true)
            return false
        }
    }

    func useTool(with hand: Hand, _ phase: InputEvent.Phase) {
        switch phase {
        case .began:
            navigator.settle()
            sketcher.beginDrag(at: hand.latest.position, on: openPages(through: navigator.camera))
            input.strokeStart = (hand.position, stage.time)
            edit { $0.drag(to: hand.latest) }
        case .changed:
            edit { $0.drag(to: hand.latest) }
        case .ended:
            edit { $0.drag(to: hand.latest) }
            let isTap: Bool = input.strokeStart.take()?.position == hand.position && !sketcher.picker.isOpen
            if !edit({ $0.endDrag() }), isTap, let side = edge(at: hand.position, share: 0) { perform(.turn(side)) }
        case .cancelled:
            let age: Double = stage.time - (input.strokeStart.take()?.time ?? 0)
            edit { $0.endDrag(isMeant: !hand.latest.isFinger || age >= BookScene.landingTime) }
        }
    }

    /// Returns whether the key was the tools', which some are only while one is in hand.
    func pressToolKey(_ key: InputEvent.Key) -> Bool {
        guard hasToolInHand, input.typedPage == nil, key.modifiers.isDisjoint(with: [.alt, .super]) else {
            return false
        }
        let hasControl: Bool = key.modifiers.contains(.control)
        if sketcher.picker.isOpen, !hasControl, pressPickerKey(key.name) { return true }
        let command: SketchCommand
        switch key.name {
        case "a" where hasControl: command = .selectAll
        case "c" where hasControl: command = .copy
        case "x" where hasControl: command = .cut
        case "v" where hasControl: command = .paste
        // With the lasso in hand, Delete is never taken for the whole page.
        case .delete where sketcher.palette.tool == .lasso && !navigator.isFolded: command = .deleteSelection
        case .backspace where sketcher.selection != nil: command = .deleteSelection
        case .escape where sketcher.selection != nil:
            interrupt()
            sketcher.deselect()
            return true
        case .escape where sketchbook == nil: command = .tool(nil)
        default: return false
        }
        interrupt()
        if !key.isRepeat { perform(command) }
        return true
    }

    /// The pages that lie open, where a camera shows them.
    func openPages(through camera: Camera) -> [OpenPage] {
        binder.layout(of: navigator.spread).pages.compactMap { index, place in
            let frame: CGRect = place.applying(camera.transform)
            let all: PictureRequest = binder.request(for: index, filling: frame.size)
            let view: CGRect = window.offsetBy(dx: -frame.minX, dy: -frame.minY)
            let seen: PixelRect = PixelRect(touching: view.applying(all.transform(fromPageOf: frame.size)))
                .intersection(all.whole)
            guard !seen.isEmpty else { return nil }
            return OpenPage(
                index: index, sheet: sketcher.book.sheet(index), frame: frame,
                cornerRadius: binder.cornerRadius * camera.zoom,
                request: PictureRequest(key: all.key, width: all.whole.width, height: all.whole.height, region: seen))
        }
    }

    /// Of two facing pages, it is the one that a command is for.
    private var pageUnderPointer: Int {
        input.lastPointer.flatMap(openPages(through: navigator.camera).nearest)?.index ?? page
    }

    private func pressPickerKey(_ name: InputEvent.Key.Name) -> Bool {
        switch name {
        case .character(let digit) where digit.isHexDigit && digit.isASCII:
            guard sketcher.picker.type(digit) else { break }
            interrupt()
            edit { $0.perform(.color($0.picker.color), on: page) }
        case .backspace: _ = sketcher.picker.type(nil)
        case .enter, .escape: sketcher.picker.close()
        default: return name == "#"
        }
        return true
    }
}
