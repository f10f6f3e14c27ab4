/// An animation through a list of values, or along a path.
open class CAKeyframeAnimation: CAPropertyAnimation {
    /// The values to pass through. Numbers read back as `NSNumber`.
    open var values: [Any]? {
        get { givenValues?.map(bridged) }
        set { givenValues = newValue }
    }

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

    private var givenValues: [Any]?

    override class var objectClass: ObjectClass { .keyframeAnimation }

    override func takeValues(from other: CAAnimation) {
        super.takeValues(from: other)
        guard let other = other as? CAKeyframeAnimation else { return }
        givenValues = other.givenValues
        path = other.path?.frozen
        keyTimes = other.keyTimes
        timingFunctions = other.timingFunctions
        calculationMode = other.calculationMode
        rotationMode = other.rotationMode
        tensionValues = other.tensionValues
        continuityValues = other.continuityValues
        biasValues = other.biasValues
    }

    override func makeMotion(for layer: CALayer, timing: MediaTiming) -> Motion? {
        let given: [Any] = path == nil ? givenValues ?? [] : []
        guard let (target, operands) = resolve(given.map(Optional.some), on: layer),
            let keyframes = Keyframes(self, values: operands.map { $0 ?? Operand.none })
        else { return nil }
        return KeyframeMotion(
            target, keyframes: keyframes, rotationMode: rotationMode, timing: timing, pace: timingFunction)
    }
}
