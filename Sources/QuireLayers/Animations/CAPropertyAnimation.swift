/// An animation of one property of a layer, or of a part of one. The layer's own value does not change.
open class CAPropertyAnimation: CAAnimation {
    /// What is animated: `"opacity"`, `"position.x"`, `"transform.rotation.z"`, or a key of your own.
    open var keyPath: String?
    /// Whether the values are added to the layer's, rather than shown in its place. Matrices are concatenated.
    open var isAdditive: Bool = false
    /// Whether each repeat carries on from where the last one ended.
    open var isCumulative: Bool = false
    /// Turns the interpolated numbers into a transform.
    open var valueFunction: CAValueFunction?

    override class var objectClass: ObjectClass { .propertyAnimation }

    /// Makes an animation of a key path.
    public convenience init(keyPath path: String?) {
        self.init()
        keyPath = path
    }

    override func takeValues(from other: CAAnimation) {
        super.takeValues(from: other)
        guard let other = other as? CAPropertyAnimation else { return }
        (keyPath, valueFunction) = (other.keyPath, other.valueFunction)
        (isAdditive, isCumulative) = (other.isAdditive, other.isCumulative)
    }

    /// Finds the key path on a layer and reads the animation's values. Nil, with a warning, if either fails.
    final func resolve(_ values: [Any?], on layer: CALayer) -> (target: Target, operands: [Operand?])? {
        guard let keyPath else { return nil }
        let given: [Any?] = values.map(present)
        guard let channel = layer.channel(atKeyPath: keyPath, holding: given.lazy.compactMap { $0 }.first) else {
            layer.warnOnce("has no animatable key path \"\(keyPath)\", so the animation does nothing")
            return nil
        }
        var operands: [Operand?] = []
        for value in given {
            let operand: Operand? = value.flatMap(valueFunction?.operand(from:) ?? channel.parse)
            if let value, operand == nil {
                layer.warnOnce("cannot animate \(keyPath) with a value of type \(Swift.type(of: value))")
                return nil
            }
            operands.append(operand)
        }
        let target: Target = Target(
            channel: channel, function: valueFunction, isAdditive: isAdditive, isCumulative: isCumulative)
        return (target, operands)
    }
}

/// An animation between two values.
///
/// Give any two of `fromValue`, `toValue` and `byValue`, or one and the layer's value stands for the other end.
/// With none, it runs from the value that was shown before the transaction.
open class CABasicAnimation: CAPropertyAnimation {
    /// The value at the start.
    open var fromValue: Any?
    /// The value at the end.
    open var toValue: Any?
    /// The difference between the end and the start.
    open var byValue: Any?

    override class var objectClass: ObjectClass { .basicAnimation }

    /// What sets the progress, in place of the time alone.
    var spring: Spring? { nil }

    override func takeValues(from other: CAAnimation) {
        super.takeValues(from: other)
        guard let other = other as? CABasicAnimation else { return }
        (fromValue, toValue, byValue) = (other.fromValue, other.toValue, other.byValue)
    }

    override func makeMotion(for layer: CALayer, timing: MediaTiming) -> Motion? {
        guard let (target, ends) = resolve([fromValue, toValue, byValue], on: layer) else { return nil }
        let isBare: Bool = ends.allSatisfy { $0 == nil }
        if isBare, isAdditive || valueFunction != nil || !layer.isCommitted { return nil }
        let from: Operand? = isBare ? target.channel.get(layer.presentedValues()) : ends[0]
        if spring == nil, let tween = TweenMotion(target, from: from, to: ends[1], timing: timing, pace: timingFunction)
        {
            return tween
        }
        return BasicMotion(
            target, from: from, to: ends[1], by: ends[2], spring: spring, timing: timing, pace: timingFunction)
    }
}

/// An animation in which the value is pulled to its end by a damped spring. Set `duration` to `settlingDuration`.
open class CASpringAnimation: CABasicAnimation {
    /// The mass on the spring. Above zero.
    open var mass: CGFloat = 1
    /// How hard the spring pulls. Above zero.
    open var stiffness: CGFloat = 100
    /// The friction. Less of it makes the spring bounce for longer.
    open var damping: CGFloat = 10
    /// The speed at the start, towards the end, in whole distances a second.
    open var initialVelocity: CGFloat = 0
    /// Whether more than critical damping slows the spring down, rather than counting as critical.
    open var allowsOverdamping: Bool = false

    override class var objectClass: ObjectClass { .springAnimation }

    /// Makes a spring from how long it seems to take, and a bounce between -1 and 1.
    public convenience init(perceptualDuration: CFTimeInterval, bounce: CGFloat) {
        self.init()
        let frequency: CGFloat = CGFloat(2 * Double.pi / perceptualDuration)
        let ratio: CGFloat = bounce < 0 ? 1 / (1 + bounce) : 1 - bounce
        (stiffness, damping, allowsOverdamping) = (frequency * frequency, 2 * ratio * frequency, true)
        duration = settlingDuration
    }

    /// How long it takes to come within a thousandth of the end for good.
    open var settlingDuration: CFTimeInterval { motion.settlingDuration }

    /// How long it seems to take: the period that it would have without damping.
    open var perceptualDuration: CFTimeInterval { 2 * .pi / motion.frequency }

    /// 0 for critical damping, towards 1 for less and towards -1 for more.
    open var bounce: CGFloat {
        let ratio: Double = motion.decay / motion.frequency
        return CGFloat(ratio > 1 ? 1 / ratio - 1 : 1 - ratio)
    }

    override var spring: Spring? { motion }

    private var motion: Spring {
        Spring(
            mass: mass.native, stiffness: stiffness.native, damping: damping.native, velocity: initialVelocity.native,
            allowsOverdamping: allowsOverdamping)
    }

    override func takeValues(from other: CAAnimation) {
        super.takeValues(from: other)
        guard let other = other as? CASpringAnimation else { return }
        (mass, stiffness, damping) = (other.mass, other.stiffness, other.damping)
        (initialVelocity, allowsOverdamping) = (other.initialVelocity, other.allowsOverdamping)
    }
}

/// An animation through a list of values, or along a path.
open class CAKeyframeAnimation: CAPropertyAnimation {
    /// The values to pass through.
    open var values: [Any]?
    /// The route of a point, in place of `values`. Each segment is one step.
    open var path: CGPath?
    /// When each value is reached, rising from 0 to 1. Without a usable list, the steps take equal times.
    open var keyTimes: [NSNumber]?
    /// The pace of each step. Steps without one are even.
    open var timingFunctions: [CAMediaTimingFunction]?
    /// How the steps are joined.
    open var calculationMode: CAAnimationCalculationMode = .linear
    /// In the cubic modes, how tight the curve is at each value, from -1 to 1.
    open var tensionValues: [NSNumber]?
    /// In the cubic modes, how sharp a corner the curve has at each value, from -1 to 1.
    open var continuityValues: [NSNumber]?
    /// In the cubic modes, whether the curve swings out before (-1) or after (1) each value.
    open var biasValues: [NSNumber]?
    /// Whether the layer turns to follow its route.
    open var rotationMode: CAAnimationRotationMode?

    override class var objectClass: ObjectClass { .keyframeAnimation }

    override func takeValues(from other: CAAnimation) {
        super.takeValues(from: other)
        guard let other = other as? CAKeyframeAnimation else { return }
        (values, path, keyTimes, timingFunctions) = (
            other.values, other.path?.frozen, other.keyTimes, other.timingFunctions
        )
        (calculationMode, rotationMode) = (other.calculationMode, other.rotationMode)
        (tensionValues, continuityValues, biasValues) = (other.tensionValues, other.continuityValues, other.biasValues)
    }

    override func makeMotion(for layer: CALayer, timing: MediaTiming) -> Motion? {
        let given: [Any] = path == nil ? values ?? [] : []
        guard let (target, operands) = resolve(given.map(Optional.some), on: layer),
            let keyframes = Keyframes(self, values: operands.map { $0 ?? Operand.none })
        else { return nil }
        return KeyframeMotion(
            target, keyframes: keyframes, rotationMode: rotationMode, timing: timing, pace: timingFunction)
    }
}
