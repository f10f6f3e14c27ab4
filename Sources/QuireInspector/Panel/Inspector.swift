import Quire
import QuireViews

/// The inspector's panes round a picture of another scene.
///
/// It has a stage and a clock of its own, and is shown the scene's finished frames. So the scene keeps its size, and
/// none of the inspector's layers is in the scene's tree or in its figures.
package final class Inspector: Scene {
    private static var sideWidth: CGFloat { 300 }
    private static var footHeight: CGFloat { 168 }

    package let stage: Stage
    /// Whether the user has asked to close it.
    package internal(set) var isDone: Bool = false

    let session: Session
    let tree: TreePane
    let picture: PicturePane
    let panes: [Pane]
    /// For the scene, and in its points.
    var forwarded: [InputEvent] = []
    /// The pane that a drag began in, where in it, and how far the drag has come.
    var grip: (pane: Pane, start: CGPoint, distance: SIMD2<Double>)?
    /// Whether the pointer or the pinch that is under way is the scene's.
    var isSceneTouched: Bool = false
    var lastPinchScale: Double = 1
    lazy var recognizers: [Recognizer] = makeRecognizers()

    private var alarm: Double = -.infinity

    /// - Parameter isOfProgram: Whether the layers come from the user's own Swift.
    package init(of host: SceneHost, isOfProgram: Bool = false) {
        stage = Stage(size: Inspector.size(around: host.stage.size), scale: host.stage.scale)
        session = Session(host)
        session.isOfProgram = isOfProgram
        tree = TreePane(session)
        picture = PicturePane(session)
        panes = [tree, ToolbarPane(session), picture, TimelinePane(session), DetailsPane(session)]
        stage.layer.backgroundColor = Theme.hover
        stage.layer.sublayers = panes.map(\.layer)
    }

    /// The size that has room for all the panes, and for a scene at its own.
    package static func size(around scene: CGSize) -> CGSize {
        let margins: CGFloat = 2 * PicturePane.margin + 2
        return CGSize(
            width: max(scene.width.rounded(.up), 520) + 2 * sideWidth + margins,
            height: max(scene.height.rounded(.up), 400) + Theme.barHeight + footHeight + margins)
    }

    /// Takes a new frame of the scene, which may be another scene than before.
    ///
    /// - Parameters:
    ///   - image: Nil if it looks as the last one did.
    ///   - warnings: Those that were given by other than its stage.
    package func show(_ image: CGImage?, of host: SceneHost, warnings: [String]) {
        session.follow(host)
        session.outerWarnings = warnings
        if let image { picture.image = image }
        if host.revision != session.inspection.tree.root?.node.serial { session.isStale = true }
    }

    /// The input that is meant for the scene, and whether it needs a new frame even without any.
    package func takeForwarded() -> (events: [InputEvent], needsFrame: Bool) {
        (exchange(&forwarded, with: []), exchange(&session.hasSetClock, with: false))
    }

    package func layOut() {
        let whole = CGRect(origin: .zero, size: stage.size)
        let side: CGFloat = min(Self.sideWidth, (0.27 * whole.width).rounded())
        /// Cuts a pane off, with a line beside it.
        func cut(_ length: CGFloat, from edge: CGRectEdge, of rest: inout CGRect) -> CGRect {
            defer { rest = rest.divided(atDistance: length + 1, from: edge).remainder }
            return rest.divided(atDistance: length, from: edge).slice
        }
        var rest: CGRect = whole
        let left: CGRect = cut(side, from: .minXEdge, of: &rest)
        let right: CGRect = cut(side, from: .maxXEdge, of: &rest)
        let top: CGRect = cut(Theme.barHeight, from: .minYEdge, of: &rest)
        let foot: CGRect = cut(min(Self.footHeight, (0.3 * whole.height).rounded()), from: .maxYEdge, of: &rest)
        for (pane, frame) in zip(panes, [left, top, rest, foot, right]) { pane.layer.frame = frame }
    }

    package func update() {
        let time: Double = stage.time
        if let due = session.nextInspection, due <= time { session.inspect(at: time) }
        CATransaction.begin()
        CATransaction.setDisableActions(true)
        for pane in panes { pane.refresh(at: time) }
        CATransaction.commit()
        let isGliding: Bool = panes.contains { $0.scrollView?.restTime ?? -.infinity > time }
        // A timer that does nothing still asks for a frame.
        guard let next = isGliding ? time + 1.0 / 120 : session.nextInspection,
            alarm <= time || next < alarm
        else { return }
        alarm = next
        stage.timeline.run(after: next - time) {}
    }

    /// A scene that only the inspector can pause goes on.
    package func close() {
        if session.host.isPaused { session.host.setClock(to: session.host.time, isPaused: false) }
    }
}
