// What the pointer does with the text and the links of the open pages.
extension BookScene {
    /// A document's other addresses, such as `file:`, could have the desktop run anything.
    private static let openedSchemes: [String] = ["http://", "https://", "mailto:"]
    private static let longestTip: Int = 300

    /// Whether a point is on the open book, and not on something that lies over it.
    func isOnBook(_ point: CGPoint) -> Bool {
        !navigator.isFolded && !study.grid.isOpen && !study.outline.contains(point) && !study.findBar.contains(point)
            && !study.scrubber.contains(point)
    }

    func isOnText(_ point: CGPoint) -> Bool { spot(at: point).map { $0.content.text.isOnText($0.point) } ?? false }

    /// What a tap does here in place of turning the leaf, if anything.
    func textAction(at point: CGPoint, pointer: InputEvent.Pointer.ID) -> (() -> Void)? {
        if let link = link(at: point)?.link { return { [self] in follow(link.target, isShown: pointer == .mouse) } }
        return study.selection == nil ? nil : { [study] in study.selection = nil }
    }

    func select(from start: CGPoint, to point: CGPoint) {
        func end(at point: CGPoint) -> TextSelection.End? {
            spot(at: point).map {
                TextSelection.End(page: $0.page, position: $0.content.text.position(nearest: $0.point))
            }
        }
        guard let anchor = end(at: start), let tip = end(at: point) else { return }
        study.selection = anchor == tip ? nil : TextSelection(anchor: anchor, tip: tip)
    }

    func copySelection() {
        guard let selection = study.selection else { return tell("Nothing is selected. Drag over text first.") }
        waitForText()
        let parts: [String] = selection.pages.compactMap { page in
            study.index?.content(of: page).map { $0.text.string(in: selection.range(in: $0.text, on: page)) }
        }.filter { !$0.isEmpty }
        guard !parts.isEmpty else { return tell("There is no text here to copy.") }
        study.requests.append(.copy(parts.joined(separator: "\n")))
        tell("Copied")
    }

    /// - Parameter isShown: Whether the reader has seen an address, as one does who points at it with a mouse.
    func follow(_ target: Link.Target, isShown: Bool) {
        switch target {
        case .place(let destination):
            study.selection = nil
            jump(to: destination)
        case .address(let address) where BookScene.openedSchemes.contains(where: address.lowercased().hasPrefix):
            guard isShown || study.tappedAddress == address else {
                study.tappedAddress = address
                return tell("Once more to open \(tip(for: target))")
            }
            study.requests.append(.open(address: address))
            tell("Opening \(tip(for: target))")
        case .address, .file:
            tell("Only web and mail links are opened, and not \(tip(for: target))")
        }
    }

    /// Shows the highlights, and what the pointer is over. Returns where the current hit is in the window, if it is.
    func presentText(_ pose: Pose, pointer: CGPoint?) -> CGRect {
        let isFlat: Bool = pose.leaves.isEmpty && !pose.isFanned && study.index != nil
        let pointer: CGPoint? = isFlat && !hasToolInHand ? pointer : nil
        let pointed: (link: Link, page: Int)? = pointer.flatMap(link(at:))
        var boxes: [HighlightView.Kind: [CGRect]] = [:]
        for (page, frame) in isFlat ? binder.layout(of: pose.spread).pages : [] {
            var own: [HighlightView.Kind: [CGRect]] = highlights(on: page, in: frame)
            if let pointed, pointed.page == page { own[.link] = [pointed.link.box] }
            for (kind, parts) in own {
                boxes[kind, default: []] += parts.map { $0.applying(frame.fromFractions).intersection(frame) }.filter {
                    !$0.isEmpty
                }
            }
        }
        study.highlights.show(boxes, camera: pose.camera)

        let isSelecting: Bool = studyRecognizers.select.isUnderWay
        study.pointerShape = pointed != nil ? .link : isSelecting || pointer.map(isOnText) == true ? .text : .arrow
        showTip(pointed.map { tip(for: $0.link.target) } ?? study.pointer.flatMap(study.outline.tip(at:)))
        return boxes[.currentHit]?.first?.applying(pose.camera.transform) ?? .null
    }

    private func showTip(_ text: String?) {
        guard text != study.tip.text else { return }
        guard let text, let pointer = study.pointer else { return study.tip.hide() }
        study.tip.show(text, above: CGPoint(x: pointer.x, y: max(pointer.y - 16, 32)), in: window)
    }

    /// In fractions of the page.
    private func highlights(on page: Int, in frame: CGRect) -> [HighlightView.Kind: [CGRect]] {
        var boxes: [HighlightView.Kind: [CGRect]] = [:]
        for (ordinal, parts) in (study.boxesOfHits(on: page) ?? []).enumerated() {
            boxes[study.finder.current == Hit(page: page, ordinal: ordinal) ? .currentHit : .hit, default: []] += parts
        }
        if let selection = study.selection, let text = study.index?.content(of: page)?.text {
            boxes[.selection] = text.boxes(of: selection.range(in: text, on: page))
        }
        // A short bar in the margin tells the eye where on the spread to look.
        if let arrival = study.arrival, arrival.page == page, let top = arrival.top {
            boxes[.arrival] = [CGRect(x: 0.025, y: min(top, 0.96), width: 4 / frame.width, height: 0.04)]
        }
        return boxes
    }

    private func tip(for target: Link.Target) -> String {
        switch target {
        case .place(let destination): "Page \(labels[destination.page])"
        case .address(let text), .file(let text): String(text.prefix(BookScene.longestTip)).asOneLine
        }
    }

    /// The open page that is nearest a point, with the point in fractions of it. Nil until the page has been read.
    private func spot(at point: CGPoint) -> (page: Int, content: PageContent, point: CGPoint)? {
        let unzoomed: CGPoint = point.applying(navigator.pose.camera.transform.inverted())
        let pages: [(page: Int, frame: CGRect)] = binder.layout(of: navigator.spread).pages
        guard let nearest = pages.min(by: { $0.frame.distance(to: unzoomed) < $1.frame.distance(to: unzoomed) }),
            let content = study.index?.content(of: nearest.page)
        else { return nil }
        return (nearest.page, content, unzoomed.applying(nearest.frame.fromFractions.inverted()))
    }

    private func link(at point: CGPoint) -> (link: Link, page: Int)? {
        guard let spot = spot(at: point), CGRect(x: 0, y: 0, width: 1, height: 1).contains(spot.point) else {
            return nil
        }
        return spot.content.links.first { $0.box.contains(spot.point) }.map { ($0, spot.page) }
    }
}
