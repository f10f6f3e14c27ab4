import Foundation

/// Turns Ctrl+wheel and the `-` and `+` keys into a pinch, for people without a touchpad.
///
/// A pinch made with the wheel lasts until Ctrl is let go. One made with keys is held until any other input.
package struct PinchStandIn {
    private static let outwardFactor: Double = 1.1
    private static let stepRange: ClosedRange<Double> = -16...24

    /// See `Scene.inwardPinchStep`.
    private let inwardStep: Double?
    /// Nil between pinches.
    private var steps: Double?
    private var isHeldByKeys: Bool = false
    private var position: CGPoint

    package init(pointer: CGPoint, inwardStep: Double?) {
        self.inwardStep = inwardStep
        position = pointer
    }

    /// The events that a scene should get for one that a device made.
    package mutating func translate(_ event: InputEvent, takingKeys: Bool) -> [InputEvent] {
        switch event {
        case .scroll(let scroll) where scroll.modifiers.contains(.control):
            position = scroll.position
            isHeldByKeys = false
            return step(by: Double(scroll.translation.y / InputEvent.Scroll.notch))
        case .key(let key) where takingKeys && ["-", "+", "="].contains(key.name):
            isHeldByKeys = true
            let events: [InputEvent] = step(by: key.name == "-" ? -1 : 1)
            return steps == 0 ? events + release() : events
        case .hover(let point):
            position = point
            return [event]
        default:
            return release() + [event]
        }
    }

    /// The events that follow from letting go of Ctrl.
    package mutating func releaseControl() -> [InputEvent] {
        isHeldByKeys ? [] : release()
    }

    /// Ends the pinch, if there is one.
    package mutating func release() -> [InputEvent] {
        defer { steps = nil }
        return steps == nil ? [] : [pinch(.ended)]
    }

    private mutating func step(by count: Double) -> [InputEvent] {
        let beginning: [InputEvent] = steps == nil ? [pinch(.began)] : []
        steps = min(max((steps ?? 0) + count, Self.stepRange.lowerBound), Self.stepRange.upperBound)
        return beginning + [pinch(.changed)]
    }

    private func pinch(_ phase: InputEvent.Phase) -> InputEvent {
        let count: Double = steps ?? 0
        let scale: Double =
            if count < 0, let inwardStep { 1 + count * inwardStep } else { pow(Self.outwardFactor, count) }
        return .pinch(InputEvent.Pinch(phase: phase, scale: scale, position: position))
    }
}
