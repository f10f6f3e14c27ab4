import Quire
import QuireViews

/// A part of the inspector's window. Input changes the session or the pane's state, and `refresh` then shows it.
///
/// Points are in the pane's own coordinates.
class Pane {
    let layer: CALayer = CALayer()
    let session: Session
    /// What a click does in each rectangle. Later ones lie in front.
    var hotSpots: [(rect: CGRect, action: () -> Void)] = []

    init(_ session: Session, color: CGColor = Theme.bar) {
        self.session = session
        layer.backgroundColor = color
        layer.masksToBounds = true
    }

    var size: CGSize { layer.bounds.size }

    /// Called before each frame, so it does nothing where nothing has changed.
    func refresh(at time: Double) {}

    /// What the wheel, a swipe and a drag move, if the pane scrolls.
    var scrollView: ScrollView? { nil }

    func tap(at point: CGPoint) { hotSpots.last { $0.rect.contains(point) }?.action() }
    /// The layer that the pointer is over.
    func layer(at point: CGPoint) -> Int? { nil }
    /// Whether a drag from a point is the pane's own, and scrolls nothing.
    func takesDrag(from point: CGPoint) -> Bool { scrollView == nil }
    func drag(to point: CGPoint, by step: SIMD2<Double>, _ phase: InputEvent.Phase) {}
    func swipe(by step: SIMD2<Double>) {}
    func zoom(by factor: Double, at point: CGPoint) {}

    /// Adds a row of buttons, of which those that are on are lit. Returns where it ends.
    @discardableResult func addButtons(
        _ buttons: [(title: String, isOn: Bool, action: () -> Void)], to bar: CALayer, x start: CGFloat
    ) -> CGFloat {
        let top: CGFloat = (Theme.barHeight - 22) / 2
        let track: CALayer = bar.addBox(.zero, Theme.field, radius: 6)
        var x: CGFloat = start
        for (title, isOn, action) in buttons {
            let label = Label(title, color: isOn ? Theme.label : Theme.dimLabel)
            let rect = CGRect(x: x, y: top, width: label.bounds.width + 20, height: 22)
            if isOn { bar.addBox(rect.insetBy(dx: 1, dy: 1), Theme.chosen, radius: 5) }
            bar.add(label, x: x + 10, middle: rect.midY)
            hotSpots.append((rect.offsetBy(dx: bar.frame.minX, dy: bar.frame.minY), action))
            x = rect.maxX
        }
        track.frame = CGRect(x: start, y: top, width: x - start, height: 22)
        return x
    }
}

/// Remembers what a pane last showed.
struct Shown<Value: Equatable> {
    private var value: Value?

    /// Returns whether it is new.
    mutating func update(to new: Value) -> Bool { exchange(&value, with: new) != new }
}
