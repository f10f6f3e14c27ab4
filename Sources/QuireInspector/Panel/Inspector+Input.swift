import Quire
import QuireViews

/// Takes the pointer to the pane that it is over, and the keys to what they do.
extension Inspector {
    package var isTyping: Bool { tree.search != nil }

    package func takeContact(_ event: InputEvent) -> [Recognizer] {
        isSceneTouched = session.mode == .use && event.place.flatMap(pane) === picture
        grip = event.place.flatMap { place in pane(at: place).map { ($0, local(place, in: $0), .zero) } }
        lastPinchScale = 1
        return isSceneTouched ? [] : recognizers
    }

    package func handle(_ event: InputEvent) {
        switch event {
        case .key(let key):
            if !press(key) { forwarded.append(event) }
        case .text(let text):
            if isTyping {
                tree.search?.insert(text)
            } else if session.mode == .use {
                forwarded.append(event)
            }
        case .hover(let point):
            let pane: Pane? = pane(at: point)
            session.hovered = pane.flatMap { $0.layer(at: local(point, in: $0)) }
            if session.mode == .use, pane === picture { forward(event) }
        case .keyUp, .modifiers, .drop:
            forwarded.append(event)
        default:
            if isSceneTouched { forward(event) }
        }
    }

    func makeRecognizers() -> [Recognizer] {
        [
            Recognizer(TapGesture()) { [unowned self] tap, _ in
                if grip?.pane !== tree, tree.search?.text == "" { tree.search = nil }
                withGrippedPane(at: tap.position) { $0.tap(at: $1) }
            },
            Recognizer(PanGesture()) { [unowned self] pan, phase in
                guard let (pane, start, _) = grip else { return }
                if pane.takesDrag(from: start) {
                    pane.drag(to: local(pan.hand.position, in: pane), by: step(to: pan.travel.distance), phase)
                } else {
                    pane.scrollView?.follow(pan.travel, from: start, phase, at: stage.time)
                }
            },
            Recognizer(ScrollGesture()) { [unowned self] slide, phase in
                grip?.pane.scrollView?.follow(slide.travel, from: nil, phase, at: stage.time)
                let step: SIMD2<Double> = step(to: slide.travel.distance)
                grip?.pane.swipe(by: step)
            },
            Recognizer(WheelGesture()) { [unowned self] wheel, _ in
                grip?.pane.scrollView?.follow(wheel, at: stage.time)
                withGrippedPane(at: wheel.position) { $0.zoom(by: exp2(wheel.step.y / 160), at: $1) }
            },
            Recognizer(PinchGesture()) { [unowned self] pinch, _ in
                let factor: Double = pinch.fingers.scale / exchange(&lastPinchScale, with: pinch.fingers.scale)
                withGrippedPane(at: pinch.fingers.position) { $0.zoom(by: factor, at: $1) }
            },
        ]
    }

    /// Returns false for a key that is the scene's.
    private func press(_ key: InputEvent.Key) -> Bool {
        if tree.search?.press(key) == true { return true }
        if isTyping, key.modifiers.isSubset(of: .shift) {
            if key.name == .escape { tree.search = nil }
            _ = tree.press(key.name == .enter ? .down : key.name)
            return true
        }
        guard session.mode != .use else { return false }
        if key.name == "f", key.modifiers == .control { tree.openSearch() }
        guard key.modifiers.isSubset(of: .shift) else { return key.name == "f" }
        switch key.name {
        case "1": session.mode = .pick
        case "2": session.mode = .use
        case "3": session.mode = .exploded
        case "0": picture.fit()
        case "o": session.showsOutlines.toggle()
        case "u": selectUnseen(backwards: key.modifiers == .shift)
        case .space: if !key.isRepeat { session.togglePause() }
        case ",", ".":
            let frame: Double = 1 / (session.host.scene.frameRate ?? 60)
            session.setClock(to: max(session.playhead.time + (key.name == "," ? -frame : frame), 0), isPaused: true)
        case .escape: if session.selection == nil { isDone = true } else { session.select(nil) }
        case .function, .tab: return false
        default: _ = tree.press(key.name)
        }
        return true
    }

    /// Goes round the tree, past the parts of controls, and the layers in an unseen one unless they have more to tell.
    private func selectUnseen(backwards: Bool) {
        session.inspect()
        let (inspection, listed): (Inspection, Range<Int>) = (session.inspection, session.inspection.listed)
        let start: Int = session.selection.map { $0 - listed.lowerBound } ?? (backwards ? 0 : -1)
        let found: InspectedLayer? = (1...listed.count).lazy
            .map { inspection[at: listed.lowerBound + (start + (backwards ? listed.count - $0 : $0)) % listed.count] }
            .first { layer in
                guard let reason = layer.unseen?.reason, layer.view?.isPart != true else { return false }
                return layer.superlayer?.unseen.map { $0.reason == .empty && reason != .empty } ?? true
            }
        if let found { session.select(found.index) }
    }

    private func pane(at point: CGPoint) -> Pane? { panes.first { $0.layer.frame.contains(point) } }

    private func local(_ point: CGPoint, in pane: Pane) -> CGPoint {
        CGPoint(point.vector - pane.layer.frame.origin.vector)
    }

    private func withGrippedPane(at point: CGPoint, _ body: (Pane, CGPoint) -> Void) {
        if let pane = grip?.pane { body(pane, local(point, in: pane)) }
    }

    private func step(to distance: SIMD2<Double>) -> SIMD2<Double> {
        defer { grip?.distance = distance }
        return distance - (grip?.distance ?? .zero)
    }

    private func forward(_ event: InputEvent) {
        var event: InputEvent = event
        event.place = event.place.map { picture.scenePoint(at: local($0, in: picture)) }
        forwarded.append(event)
    }
}

extension InputEvent {
    /// Where it happened. Nil for a key or a drop.
    fileprivate var place: CGPoint? {
        get {
            switch self {
            case .pointerDown(let pointer), .pointerMove(let pointer), .pointerUp(let pointer),
                .pointerCancel(let pointer):
                pointer.position
            case .hover(let point), .twoFingerTap(let point): point
            case .pinch(let pinch): pinch.position
            case .scroll(let scroll): scroll.position
            default: nil
            }
        }
        set {
            guard let point = newValue else { return }
            func moved(_ pointer: Pointer) -> Pointer {
                Pointer(position: point, pressure: pointer.pressure, id: pointer.id)
            }
            switch self {
            case .pointerDown(let pointer): self = .pointerDown(moved(pointer))
            case .pointerMove(let pointer): self = .pointerMove(moved(pointer))
            case .pointerUp(let pointer): self = .pointerUp(moved(pointer))
            case .pointerCancel(let pointer): self = .pointerCancel(moved(pointer))
            case .hover: self = .hover(point)
            case .twoFingerTap: self = .twoFingerTap(point)
            case .pinch(let old):
                self = .pinch(Pinch(phase: old.phase, scale: old.scale, position: point, rotation: old.rotation))
            case .scroll(let old):
                self = .scroll(
                    Scroll(translation: old.translation, position: point, phase: old.phase, modifiers: old.modifiers))
            default: break
            }
        }
    }
}
