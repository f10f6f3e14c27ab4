extension UIView {
    /// The pace of an animation.
    public enum AnimationCurve: Int, Sendable {
        case easeInOut, easeIn, easeOut, linear

        var function: CAMediaTimingFunction {
            let names: [CAMediaTimingFunctionName] = [.easeInEaseOut, .easeIn, .easeOut, .linear]
            return CAMediaTimingFunction(name: names[rawValue])
        }
    }

    /// How `UIView.animate` animates.
    public struct AnimationOptions: OptionSet, Hashable, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) {
            self.rawValue = rawValue
        }

        /// Lays out inside the block the views whose bounds it changes, so that their subviews animate too.
        public static let layoutSubviews: Self = Self(rawValue: 1)
        /// Always so in Quire.
        public static let overrideInheritedDuration: Self = Self(rawValue: 1 << 5)
        /// Always so in Quire.
        public static let overrideInheritedCurve: Self = Self(rawValue: 1 << 6)
        /// Always so in Quire.
        public static let allowUserInteraction: Self = Self(rawValue: 1 << 1)
        /// Starts from what is shown, if an earlier animation is still running.
        public static let beginFromCurrentState: Self = Self(rawValue: 1 << 2)
        /// Plays for ever.
        public static let `repeat`: Self = Self(rawValue: 1 << 3)
        /// Plays there and back.
        public static let autoreverse: Self = Self(rawValue: 1 << 4)
        /// Makes `UIView.transition(from:to:)` hide and show its views, and leave them where they are.
        public static let showHideTransitionViews: Self = Self(rawValue: 1 << 8)
        /// Slow at both ends, which is the default.
        public static let curveEaseInOut: Self = []
        /// Slow at the start.
        public static let curveEaseIn: Self = Self(rawValue: 1 << 16)
        /// Slow at the end.
        public static let curveEaseOut: Self = Self(rawValue: 2 << 16)
        /// At one speed.
        public static let curveLinear: Self = Self(rawValue: 3 << 16)
        /// Makes `UIView.transition` fade from the old look to the new.
        public static let transitionCrossDissolve: Self = Self(rawValue: 5 << 20)

        var curve: AnimationCurve { AnimationCurve(rawValue: Int(rawValue >> 16 & 3)) ?? .easeInOut }
    }

    /// How `UIView.animateKeyframes` animates. The bits of `AnimationOptions` mean the same here.
    public struct KeyframeAnimationOptions: OptionSet, Hashable, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) {
            self.rawValue = rawValue
        }

        public static let allowUserInteraction: Self = Self(rawValue: 1 << 1)
        public static let beginFromCurrentState: Self = Self(rawValue: 1 << 2)
        public static let `repeat`: Self = Self(rawValue: 1 << 3)
        public static let autoreverse: Self = Self(rawValue: 1 << 4)
        public static let calculationModeLinear: Self = []
        public static let calculationModeDiscrete: Self = Self(rawValue: 1 << 10)
        public static let calculationModePaced: Self = Self(rawValue: 2 << 10)
        public static let calculationModeCubic: Self = Self(rawValue: 3 << 10)
        public static let calculationModeCubicPaced: Self = Self(rawValue: 4 << 10)

        var mode: CAAnimationCalculationMode {
            let modes: [CAAnimationCalculationMode] = [.linear, .discrete, .paced, .cubic, .cubicPaced]
            return modes[min(Int(rawValue >> 10 & 7), modes.count - 1)]
        }
    }
}

/// A timing curve, as the two control points of a cubic Bézier from (0, 0) to (1, 1).
open class UICubicTimingParameters: NSObject {
    /// The control point of the start.
    public let controlPoint1: CGPoint
    /// The control point of the end.
    public let controlPoint2: CGPoint

    /// Makes a curve.
    public init(controlPoint1: CGPoint, controlPoint2: CGPoint) {
        (self.controlPoint1, self.controlPoint2) = (controlPoint1, controlPoint2)
    }

    /// Makes Core Animation's default curve.
    public override convenience init() {
        self.init(CAMediaTimingFunction(name: .default))
    }

    /// Makes one of UIKit's curves.
    public convenience init(animationCurve curve: UIView.AnimationCurve) {
        self.init(curve.function)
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
