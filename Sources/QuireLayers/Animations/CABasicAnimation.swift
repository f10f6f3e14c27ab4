/// An animation between two values.
///
/// Give any two of `fromValue`, `toValue` and `byValue`, or one and the layer's value stands for the other end.
/// With none, it runs from the value that was shown before the transaction. Numbers read back as `NSNumber`.
open class CABasicAnimation: CAPropertyAnimation {
    /// The value at the start.
    open var fromValue: Any? {
        get { given.from.map(bridged) }
        set { given.from = newValue }
    }

    /// The value at the end.
    open var toValue: Any? {
        get { given.to.map(bridged) }
        set { given.to = newValue }
    }

    /// The difference between the end and the start.
    open var byValue: Any? {
        get { given.by.map(bridged) }
        set { given.by = newValue }
    }

    private var given: (from: Any?, to: Any?, by: Any?) = (nil, nil, nil)

    override class var objectClass: ObjectClass { .basicAnimation }

    /// What sets the progress, in place of the time alone.
    var spring: Spring? { nil }

    /// How much of the way from one value to the other is done at a time within the duration.
    package final func progress(after time: Double) -> Double {
        let paced: Double = timingFunction?.progress(at: time / duration) ?? time / duration
        return spring?.progress(after: paced * duration) ?? paced
    }

    override func takeValues(from other: CAAnimation) {
        super.takeValues(from: other)
        guard let other = other as? CABasicAnimation else { return }
        given = other.given
    }

    override func makeMotion(for layer: CALayer, timing: MediaTiming) -> Motion? {
        guard let (target, ends) = resolve([given.from, given.to, given.by], on: layer) else { return nil }
        let isBare: Bool = ends.allSatisfy { $0 == nil }
        // A new layer has no value to start from, but one whose `display()` reads `presentation()` must still redraw.
        let hasStart: Bool = layer.isCommitted || target.channel.invalidation.contains(.display)
        if isBare, isAdditive || valueFunction != nil || !hasStart { return nil }
        let from: Operand? = isBare ? target.channel.get(layer.presentedValues()) : ends[0]
        if spring == nil, let tween = TweenMotion(target, from: from, to: ends[1], timing: timing, pace: timingFunction)
        {
            return tween
        }
        return BasicMotion(
            target, from: from, to: ends[1], by: ends[2], spring: spring, timing: timing, pace: timingFunction)
    }
}
