import Quire

/// Tells a tap from a drag.
struct TapAndPanRecognizer {
    enum Gesture: Equatable {
        case tap(CGPoint)
        case pan(Window.Pan)
    }

    /// The points that a hand may wander during a tap.
    private static let slop: CGFloat = 4
    /// The seconds over which speed is measured. A hand that rests this long before it lets go has none.
    private static let memory: Double = 0.1

    private var origin: CGPoint?
    private var isPanning: Bool = false
    private var trail: [(position: CGPoint, time: Double)] = []

    mutating func recognize(_ event: InputEvent, at time: Double) -> Gesture? {
        switch event {
        case .pointerDown(let pointer):
            origin = pointer.position
            isPanning = false
            trail = [(pointer.position, time)]
            return nil
        case .pointerMove(let pointer):
            guard let pan = pan(isPanning ? .changed : .began, to: pointer.position, at: time),
                isPanning || hypot(pan.translation.x, pan.translation.y) > Self.slop
            else { return nil }
            isPanning = true
            return .pan(pan)
        case .pointerUp(let pointer):
            defer { origin = nil }
            return pan(.ended, to: pointer.position, at: time).map { isPanning ? .pan($0) : .tap(pointer.position) }
        default:
            return nil
        }
    }

    private mutating func pan(_ phase: InputEvent.Phase, to position: CGPoint, at time: Double) -> Window.Pan? {
        guard let origin else { return nil }
        trail = trail.filter { time - $0.time <= Self.memory } + [(position, time)]
        let start: CGPoint = trail[0].position
        let elapsed: Double = time - trail[0].time
        let rate: CGFloat = elapsed > 0 ? 1 / elapsed : 0
        return Window.Pan(
            phase: phase, position: position, translation: CGPoint(x: position.x - origin.x, y: position.y - origin.y),
            velocity: CGPoint(x: (position.x - start.x) * rate, y: (position.y - start.y) * rate))
    }
}
