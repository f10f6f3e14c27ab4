import Quire

/// Tells a two-finger slide from the notches of a wheel, and gives it phases, which X11 does not report.
struct SlideTracker {
    /// A touchpad reports about every 10 ms, so a silence this long means that the fingers rest or have lifted.
    private static let silence: Double = 0.12

    private var last: (scroll: InputEvent.Scroll, time: Double)?

    /// When the slide in progress ends, unless more of it arrives.
    var deadline: Double? { last.map { $0.time + Self.silence } }

    /// Notches are positive to the right and toward a document's end.
    mutating func scroll(
        by notches: SIMD2<Double>, at position: CGPoint, modifiers: InputEvent.Key.Modifiers, time: Double
    )
        -> [InputEvent]
    {
        let distance: SIMD2<Double> = -Double(InputEvent.Scroll.notch) * notches
        var scroll = InputEvent.Scroll(
            translation: CGPoint(x: distance.x, y: distance.y), position: position, modifiers: modifiers)
        let isWhole: Bool = notches == notches.rounded(.toNearestOrEven)
        // With Ctrl it stands in for a pinch, which has phases of its own.
        if modifiers.contains(.control) || (isWhole && last == nil) { return end() + [.scroll(scroll)] }
        let isFirst: Bool = last == nil
        scroll.phase = .changed
        last = (scroll, time)
        return (isFirst ? marker(.began) : []) + [.scroll(scroll)]
    }

    mutating func expire(at time: Double) -> [InputEvent] {
        deadline.map { time >= $0 } == true ? end() : []
    }

    mutating func end() -> [InputEvent] {
        defer { last = nil }
        return marker(.ended)
    }

    private func marker(_ phase: InputEvent.Phase) -> [InputEvent] {
        guard var scroll = last?.scroll else { return [] }
        scroll.translation = .zero
        scroll.phase = phase
        return [.scroll(scroll)]
    }
}
