extension BookScene {
    private static let zoomStep: CGFloat = 1.5

    func perform(_ command: Command, isRepeat: Bool = false) {
        let camera: Camera = navigator.camera
        switch command {
        case .turn(let side):
            turn(side, isRepeat: isRepeat)
        case .read(let share):
            read(by: share, isRepeat: isRepeat)
        case .firstPage:
            navigator.go(to: 0)
        case .lastPage:
            navigator.go(to: binder.pagination.index(ofSpreadWith: pageCount - 1))
        case .askForPage:
            askForPage(typed: "")
        case .toggleFold:
            navigator.setFolded(!navigator.isFolded)
        case .open:
            if navigator.isFolded { navigator.setFolded(false) }
        case .zoomIn:
            if navigator.isFolded { navigator.setFolded(false) } else { zoom(to: camera.zoom * BookScene.zoomStep) }
        case .zoomOut:
            if camera.isZoomed {
                zoom(to: camera.zoom / BookScene.zoomStep)
            } else if !isRepeat {
                navigator.setFolded(true)
            }
        case .fitWidth:
            perform(.open)
            let fitted: Camera = navigator.cameraFittingPage(at: nil)
            navigator.look(through: camera.zoom == fitted.zoom ? Camera() : fitted, animated: true)
        case .fitPage:
            perform(.open)
            zoom(to: 1)
        case .toggleSinglePage where sketcher == nil:
            bookmark.isSinglePage.toggle()
            rebind()
        case .toggleRightToLeft where sketcher == nil:
            bookmark.isRightToLeft.toggle()
            rebind()
            tell(bookmark.isRightToLeft ? "Reading from right to left" : "Reading from left to right")
        case .toggleSinglePage, .toggleRightToLeft:
            break
        case .sketch(let command):
            let hasChanged: Bool = edit { [page] in try $0.perform(command, on: page) }
            if hasChanged, command == .deletePage { tell("Page deleted. Ctrl+Z brings it back.") }
        }
    }

    /// Changes the sketchbook, if this is one, and shows the result or why it failed. Returns whether it changed.
    @discardableResult func edit(_ change: (Sketcher) throws -> Sketchbook.Outcome?) -> Bool {
        guard let sketcher else { return false }
        let before: Int = navigator.spread
        do {
            guard let outcome = try change(sketcher) else { return false }
            if input.hasFailedToSave { banner.hide() }
            input.hasFailedToSave = false
            rebind(at: before)
            navigator.go(to: outcome.page)
            return true
        } catch {
            rebind(at: before)
            input.hasFailedToSave = true
            tell("Not saved: \(error).", isError: true)
            return false
        }
    }

    /// A held key waits for the leaf before and for the pages to come, so nothing is left to happen when it is let go.
    private func turn(_ side: Side, isRepeat: Bool) {
        if let sketcher, side == .right, page == pageCount, !isRepeat {
            // Turning past the spare page keeps it, and brings another.
            edit { _ in
                try sketcher.book.storeSparePage()
                return Sketchbook.Outcome(page: pageCount)
            }
            return
        }
        guard let next = navigator.neighbour(on: side) else { return }
        let isPainted: Bool = !isInteractive || navigator.isFolded || pictures.has(binder.requests(forSpread: next))
        if !isRepeat || navigator.isReadyForRepeat && isPainted { navigator.go(to: next) }
    }

    /// Moves down or up a zoomed spread, and turns the leaf at its end.
    private func read(by share: CGFloat, isRepeat: Bool) {
        let before: Camera = navigator.camera
        if before.isZoomed {
            navigator.look(through: before.panned(by: CGPoint(x: 0, y: -share * binder.area.height)), animated: true)
            if abs(navigator.camera.offset.y - before.offset.y) > 0.5 { return }
            // From the foot of one column of the spread to the head of the next.
            let sign: CGFloat = share > 0 ? 1 : -1
            let across: Camera = before.panned(
                by: CGPoint(x: -sign * binder.forwardSide.sign * binder.area.width, y: sign * Camera.far))
            let held: Camera = across.holding(binder.layout(of: navigator.spread).frame, over: binder.area)
            if abs(held.offset.x - before.offset.x) > binder.area.width / 10 {
                return navigator.look(through: across, animated: true)
            }
        }
        turn(share > 0 ? binder.forwardSide : binder.forwardSide.opposite, isRepeat: isRepeat)
    }

    private func zoom(to zoom: CGFloat) {
        let center = CGPoint(x: binder.area.midX, y: binder.area.midY)
        navigator.look(through: navigator.camera.zoomed(to: zoom, about: center), animated: true)
    }
}
