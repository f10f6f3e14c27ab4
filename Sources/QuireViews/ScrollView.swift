import Quire

/// A column that scrolls inside a frame, with a bar that can be dragged. Points are in the superlayer's coordinates.
package class ScrollView {
    /// The strip at the right edge in which a drag moves the bar, and not the content.
    static var barWidth: CGFloat { 14 }
    private static var stepDuration: Double { 0.2 }
    /// Long enough for the spring to slow down as a `Momentum` does.
    private static var glideDuration: Double { 2.8 }

    package let layer: CALayer = CALayer()
    /// Holds what scrolls. Its bounds are what is in sight.
    package let content: CALayer = CALayer()
    package var contentHeight: CGFloat = 0 { didSet { keepInRange() } }

    private let bar: CALayer = CALayer()
    private var position: Spring = Spring(restingAt: 0)
    /// Where the content was when the hand came, and how far it goes for each point that the hand does.
    private var grip: (start: Double, gain: Double) = (0, -1)

    package init() {
        content.masksToBounds = true
        bar.backgroundColor = CGColor(gray: 1, alpha: 0.3)
        bar.cornerRadius = 2.5
        layer.sublayers = [content, bar]
    }

    package var frame: CGRect {
        get { layer.bounds }
        set {
            layer.place(over: newValue)
            content.frame = newValue
            keepInRange()
        }
    }

    /// When it stops moving by itself.
    package var restTime: Double { position.endTime }

    /// The point of the content that shows at a point. Nil outside the frame.
    package func place(of point: CGPoint) -> CGPoint? {
        frame.contains(point) ? CGPoint(point.vector - frame.origin.vector + content.bounds.origin.vector) : nil
    }

    package func show(at time: Double) {
        // On a whole point, so that text stays sharp.
        let offset: CGFloat = position.value(at: time).limited(to: range).rounded()
        content.bounds.origin.y = offset
        bar.isHidden = range.upperBound == 0
        let share: CGFloat = offset / max(range.upperBound, 1)
        bar.frame = CGRect(x: frame.maxX - 9, y: frame.minY + 4 + share * barTravel, width: 5, height: barLength)
    }

    /// Scrolls no further than it must to show a stretch of the content. Without a time, it is there at once.
    package func reveal(from top: CGFloat, to bottom: CGFloat, at time: Double?) {
        let target: Double = min(max(position.target, bottom - frame.height), top).limited(to: range)
        guard let time else { return position = Spring(restingAt: target) }
        scroll(by: target - position.target, at: time)
    }

    package func center(on middle: CGFloat) {
        position = Spring(restingAt: (middle - frame.height / 2).native.limited(to: range))
    }

    package func follow(_ wheel: WheelGesture, at time: Double) { scroll(by: -3 * wheel.step.y, at: time) }

    /// - Parameter start: Where a pointer came down. Nil for a swipe.
    package func follow(_ travel: Travel, from start: CGPoint?, _ phase: InputEvent.Phase, at time: Double) {
        if phase == .began, let start, start.x > frame.maxX - Self.barWidth, barTravel > 0 {
            let gain: Double = range.upperBound / barTravel
            let isOnBar: Bool = (bar.frame.minY...bar.frame.maxY).contains(start.y)
            grip = (position.value(at: time) + (isOnBar ? 0 : gain * (start.y - bar.frame.midY)), gain)
        } else if phase == .began {
            grip = (position.value(at: time), -1)
        }
        let now: Double = (grip.start + grip.gain * travel.distance.y).limited(to: range)
        position = Spring(restingAt: now)
        guard phase == .ended, grip.gain < 0 else { return }
        let target: Double = (now - Momentum(velocity: travel.velocity).reach.y).limited(to: range)
        position = Spring(from: now, velocity: -travel.velocity.y, to: target, at: time, duration: Self.glideDuration)
    }

    private func scroll(by distance: Double, at time: Double) {
        position.aim(at: (position.target + distance).limited(to: range), from: time, duration: Self.stepDuration)
    }

    private func keepInRange() {
        if position.target > range.upperBound { position = Spring(restingAt: range.upperBound) }
    }

    private var range: ClosedRange<Double> { 0...max(contentHeight - frame.height, 0) }
    private var barLength: CGFloat { max((frame.height - 8) * frame.height / max(contentHeight, frame.height, 1), 28) }
    private var barTravel: CGFloat { frame.height - 8 - barLength }
}
