import Foundation

/// Something the user did. A window and an input script make the same events.
///
/// Positions are in the stage's points, from its top left corner. Later versions may add kinds of event, so give a
/// `switch` a `default`.
#if hasAttribute(nonexhaustive)
    @nonexhaustive
#endif
public enum InputEvent: Equatable, Sendable {
    /// The main button went down, or a pen touched.
    case pointerDown(Pointer)
    /// The pointer moved while it was down.
    case pointerMove(Pointer)
    /// The main button came up, or the pen lifted.
    case pointerUp(Pointer)
    /// The pointer moved while it was up.
    case hover(CGPoint)
    /// Two fingers tapped the touchpad, or the right button was clicked.
    case twoFingerTap(CGPoint)
    /// A step of a two-finger pinch, or of the wheel or keys that stand in for one.
    case pinch(Pinch)
    /// The wheel turned, or two fingers slid on the touchpad.
    case scroll(Scroll)
    /// A key went down, or repeated.
    case key(Key)
    /// Files were dropped on the window.
    case drop([URL])

    /// Where a gesture stands.
    public enum Phase: Equatable, Sendable {
        case began, changed, ended, cancelled
    }

    /// A sample of the mouse, a finger on the touchpad, or a pen.
    public struct Pointer: Equatable, Sendable {
        /// Where it is, with fractions where the device gives them.
        public var position: CGPoint
        /// How hard a pen presses, in 0...1. Nil for a device that cannot tell.
        public var pressure: Double?

        /// Makes a sample.
        public init(position: CGPoint, pressure: Double? = nil) {
            self.position = position
            self.pressure = pressure
        }
    }

    /// A step of a pinch. Each pinch is one `began`, any number of `changed`, then `ended` or `cancelled`.
    public struct Pinch: Equatable, Sendable {
        /// Where the pinch stands.
        public var phase: Phase
        /// The distance between the fingers, relative to when the pinch began. Always positive and finite.
        public var scale: Double
        /// Where the pointer is.
        public var position: CGPoint

        /// Makes a step.
        public init(phase: Phase, scale: Double, position: CGPoint) {
            self.phase = phase
            self.scale = scale
            self.position = position
        }
    }

    /// A step of scrolling.
    public struct Scroll: Equatable, Sendable {
        /// The points that one notch of a wheel scrolls.
        package static let notch: CGFloat = 40

        /// How far the content should move, in points. Scrolling on toward the end of a document is negative.
        public var translation: CGPoint
        /// Where the pointer is.
        public var position: CGPoint
        /// Nil for a notch of a wheel. A two-finger slide has phases, and ends once the fingers rest or lift.
        public var phase: Phase?
        /// The keys that are held.
        public var modifiers: Key.Modifiers

        /// Makes a step.
        public init(translation: CGPoint, position: CGPoint, phase: Phase? = nil, modifiers: Key.Modifiers = []) {
            self.translation = translation
            self.position = position
            self.phase = phase
            self.modifiers = modifiers
        }
    }
}
