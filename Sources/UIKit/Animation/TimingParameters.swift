/// The pace of a `UIViewPropertyAnimator`: a curve or a spring.
public protocol UITimingCurveProvider: AnyObject {
    /// The curve, which counts if there is no spring.
    var cubicTimingParameters: UICubicTimingParameters? { get }
    /// The spring.
    var springTimingParameters: UISpringTimingParameters? { get }
}

extension UITimingCurveProvider {
    /// An animation with this pace and no values.
    func animation(lasting duration: Double) -> CABasicAnimation {
        if let spring = springTimingParameters { return spring.makeSpring(duration) }
        let animation = CABasicAnimation()
        animation.duration = duration
        animation.timingFunction = cubicTimingParameters?.function
        return animation
    }
}

/// A timing curve, as the two control points of a cubic Bézier from (0, 0) to (1, 1).
open class UICubicTimingParameters: NSObject, UITimingCurveProvider {
    /// The control point of the start.
    public let controlPoint1: CGPoint
    /// The control point of the end.
    public let controlPoint2: CGPoint

    /// Makes a curve.
    public init(controlPoint1: CGPoint, controlPoint2: CGPoint) {
        self.controlPoint1 = controlPoint1
        self.controlPoint2 = controlPoint2
    }

    /// Makes Core Animation's default curve.
    public override convenience init() {
        self.init(CAMediaTimingFunction(name: .default))
    }

    /// Makes one of UIKit's curves.
    public convenience init(animationCurve curve: UIView.AnimationCurve) {
        self.init(curve.function)
    }

    public var cubicTimingParameters: UICubicTimingParameters? { self }
    public var springTimingParameters: UISpringTimingParameters? { nil }

    var function: CAMediaTimingFunction {
        CAMediaTimingFunction(
            controlPoints: Float(controlPoint1.x), Float(controlPoint1.y), Float(controlPoint2.x),
            Float(controlPoint2.y))
    }

    private convenience init(_ function: CAMediaTimingFunction) {
        let points: [CGPoint] = [1, 2].map { index in
            var values: [Float] = [0, 0]
            function.getControlPoint(at: index, values: &values)
            return CGPoint(x: CGFloat(values[0]), y: CGFloat(values[1]))
        }
        self.init(controlPoint1: points[0], controlPoint2: points[1])
    }
}

/// A spring that sets the pace of an animation.
open class UISpringTimingParameters: NSObject, UITimingCurveProvider {
    /// In whole distances a second. Its longer component holds for every property.
    public let initialVelocity: CGVector

    /// Takes the duration that was asked for.
    fileprivate let makeSpring: (Double) -> CASpringAnimation

    /// Makes a spring that settles in the animation's duration. Below a ratio of 1 it overshoots.
    public init(dampingRatio ratio: CGFloat, initialVelocity velocity: CGVector) {
        initialVelocity = velocity
        makeSpring = { CASpringAnimation(settlingIn: $0, dampingRatio: ratio, velocity: velocity.longerComponent) }
    }

    /// Makes a spring that takes its own time, whatever the animation's duration.
    public init(mass: CGFloat, stiffness: CGFloat, damping: CGFloat, initialVelocity velocity: CGVector) {
        initialVelocity = velocity
        makeSpring = { _ in
            let spring = CASpringAnimation()
            spring.mass = mass
            spring.stiffness = stiffness
            spring.damping = damping
            spring.initialVelocity = velocity.longerComponent
            spring.duration = spring.settlingDuration
            return spring
        }
    }

    /// Makes a spring that starts at rest.
    public convenience init(dampingRatio ratio: CGFloat) {
        self.init(dampingRatio: ratio, initialVelocity: .zero)
    }

    /// Makes the system's spring, which does not overshoot.
    public override convenience init() {
        self.init(mass: 3, stiffness: 1000, damping: 500, initialVelocity: .zero)
    }

    public var cubicTimingParameters: UICubicTimingParameters? { nil }
    public var springTimingParameters: UISpringTimingParameters? { self }
}

extension CGVector {
    fileprivate var longerComponent: CGFloat { abs(dx) >= abs(dy) ? dx : dy }
}

extension CASpringAnimation {
    /// A spring whose swing is down to a thousandth at the end of a duration.
    convenience init(settlingIn time: Double, dampingRatio: CGFloat, velocity: CGFloat) {
        self.init()
        duration = max(time, AnimationBlock.shortest)
        initialVelocity = velocity
        let ratio: Double = min(max(dampingRatio.native, 0.01), 1)
        // The swing's height depends on the frequency that is sought.
        var frequency: Double = 1 / duration
        for _ in 0..<20 {
            let lead: Double = abs(ratio * frequency - velocity.native)
            let height: Double = 1 + lead * min(duration, 1 / (frequency * (1 - ratio * ratio).squareRoot()))
            frequency = log(1000 * height) / (ratio * duration)
        }
        stiffness = CGFloat(frequency * frequency)
        damping = CGFloat(2 * ratio * frequency)
    }
}
