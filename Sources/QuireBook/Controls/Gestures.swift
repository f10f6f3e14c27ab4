/// Follows drags, swipes and pinches, and moves the book with them.
final class Gestures {
    private enum Action {
        /// It has not gone far enough to tell.
        case undecided
        /// `span` is the travel that turns the leaf right over. A swipe up or down counts as one to the side.
        case turning(Side, span: CGFloat)
        case panning(from: Camera)
        case riffling(from: Double)
        /// There is no leaf on that side.
        case blocked
    }

    /// A drag or a two-finger swipe.
    private struct Slide {
        /// Nil for a swipe, which holds no point of the page.
        let start: CGPoint?
        var travel: CGPoint = .zero
        var action: Action = .undecided
        var isVertical: Bool = false
        var velocityTracker: VelocityTracker = VelocityTracker()
    }

    /// A press that moves less than this is a click.
    private static let slop: CGFloat = 5
    private static let swipeSpan: CGFloat = 560
    private static let pointsPerRiffledLeaf: CGFloat = 110
    /// How much of its scale a pinch takes off to fold the book fully, and adds to open it.
    private static let foldingPinch: Double = 0.45
    private static let openingPinch: Double = 0.6

    private let navigator: Navigator
    private var slide: Slide?
    private var pinchStart: (fold: Double, camera: Camera)?

    init(navigator: Navigator) {
        self.navigator = navigator
    }

    var isPinching: Bool { pinchStart != nil }
    var isDragging: Bool { slide?.start != nil }

    // MARK: Sliding

    /// `point` is where the pointer went down, or nil for two fingers.
    func beginSlide(at point: CGPoint?, time: Double) {
        cancel(at: time)
        slide = Slide(start: point)
    }

    func drag(to point: CGPoint, time: Double) {
        guard let start = slide?.start else { return }
        move(to: CGPoint(x: point.x - start.x, y: point.y - start.y), time: time)
    }

    func swipe(by step: CGPoint, time: Double) {
        guard let slide, slide.start == nil else { return }
        move(to: CGPoint(x: slide.travel.x + step.x, y: slide.travel.y + step.y), time: time)
    }

    /// Returns whether it was a click.
    @discardableResult func endSlide(at time: Double, isCancelled: Bool = false) -> Bool {
        guard let slide = slide.take() else { return false }
        let velocity: Double = isCancelled ? 0 : slide.velocityTracker.velocity(at: time)
        switch slide.action {
        case .undecided:
            return true
        case .turning:
            let isShort: Bool = slide.start == nil || navigator.binder.pagination.binding == .singlePages
            navigator.releaseLeaf(velocity: velocity, threshold: isCancelled ? .infinity : isShort ? 0.2 : 0.4)
        case .riffling:
            navigator.releaseRiffle(velocity: velocity)
        case .panning, .blocked:
            break
        }
        return false
    }

    /// Lets go of whatever is held.
    func cancel(at time: Double) {
        endSlide(at: time, isCancelled: true)
        if pinchStart.take() != nil { navigator.setFolded(navigator.isFolded) }
    }

    private func move(to travel: CGPoint, time: Double) {
        guard var slide else { return }
        defer { self.slide = slide }
        slide.travel = travel
        if case .undecided = slide.action {
            guard hypot(travel.x, travel.y) >= Gestures.slop else { return }
            slide.isVertical = slide.start == nil && abs(travel.y) > abs(travel.x)
            slide.action = action(for: slide)
        }
        let along: CGFloat = sideways(slide)
        switch slide.action {
        case .turning(let side, let span):
            let inward: CGFloat = -side.sign * along
            let slant: Double = slide.start == nil ? Navigator.naturalSlant : travel.y / max(inward, 1)
            navigator.moveLeaf(progress: inward / span, slant: slant)
            slide.velocityTracker.record(inward / span, at: time)
        case .riffling(let start):
            let position: Double = start - along * navigator.binder.forwardSide.sign / Gestures.pointsPerRiffledLeaf
            navigator.holdRiffle(at: position)
            slide.velocityTracker.record(position, at: time)
        case .panning(let start):
            navigator.look(through: start.panned(by: travel))
            // From here on, so that a hand that went past the edge moves the page again as soon as it turns round.
            slide.action = .panning(from: navigator.camera.panned(by: CGPoint(x: -travel.x, y: -travel.y)))
        case .undecided, .blocked:
            break
        }
    }

    /// Scrolling down goes on through the book, whichever way it is read.
    private func sideways(_ slide: Slide) -> CGFloat {
        slide.isVertical ? slide.travel.y * navigator.binder.forwardSide.sign : slide.travel.x
    }

    private func action(for slide: Slide) -> Action {
        if navigator.isFolded { return .riffling(from: navigator.pose.riffle) }
        if navigator.camera.isZoomed { return .panning(from: navigator.camera) }
        guard abs(sideways(slide)) >= Gestures.slop / 2 else { return .undecided }
        let side: Side = sideways(slide) < 0 ? .right : .left
        guard let start = slide.start else {
            return navigator.holdLeaf(on: side, grip: 1) ? .turning(side, span: Gestures.swipeSpan) : .blocked
        }
        let layout: SpreadLayout = navigator.binder.layout(of: navigator.spread)
        guard let frame = layout.faceOrBlank(on: side)?.frame,
            navigator.holdLeaf(on: side, grip: ((start.y - frame.minY) / frame.height).limited(to: 0...1))
        else { return .blocked }
        // The point that was taken hold of is turned over when it reaches its mirror image across the spine.
        let reach: CGFloat = (side.sign * (start.x - layout.spine)).limited(to: frame.width / 2...frame.width)
        return .turning(side, span: 2 * max(reach, 60))
    }

    // MARK: Pinching

    /// Pinching in folds a flat book and pinching out zooms it. One pinch does not go from zoomed to folded.
    func pinch(_ pinch: InputEvent.Pinch, time: Double) {
        if pinch.phase == .began {
            cancel(at: time)
            pinchStart = (navigator.pose.fold, navigator.pose.camera)
        }
        guard let start = pinchStart else { return }
        let isOver: Bool = pinch.phase == .ended || pinch.phase == .cancelled
        if isOver { pinchStart = nil }
        let isZooming: Bool = !navigator.isFolded && start.fold == 0 && (start.camera.isZoomed || pinch.scale >= 1)
        if isZooming {
            let zoom: CGFloat = (start.camera.zoom * pinch.scale).limited(to: navigator.zoomRange)
            if navigator.pose.isFanned { navigator.holdFold(at: 0) }
            return navigator.look(through: start.camera.zoomed(to: zoom, about: pinch.position))
        }
        let span: Double = pinch.scale < 1 ? Gestures.foldingPinch : Gestures.openingPinch
        let fold: Double = max(start.fold + (1 - pinch.scale) / span, 0)
        navigator.look(through: Camera())
        // Past the fan's own pose it gives only a little.
        navigator.holdFold(at: fold <= 1 ? fold : 1 + 0.15 * tanh(fold - 1))
        guard isOver else { return }
        let threshold: Double = navigator.isFolded ? 0.75 : 0.5
        navigator.setFolded(pinch.phase == .cancelled ? navigator.isFolded : fold > threshold)
    }
}
