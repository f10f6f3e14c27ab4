/// Animations that run together, in the group's time. What lasts longer than the group is cut off.
open class CAAnimationGroup: CAAnimation {
    /// The members. One with no duration takes the group's; their delegates are not called.
    open var animations: [CAAnimation]?

    override class var objectClass: ObjectClass { .animationGroup }

    override func takeValues(from other: CAAnimation) {
        super.takeValues(from: other)
        animations = (other as? CAAnimationGroup)?.animations?.map { $0.duplicate() }
    }

    override func makeMotion(for layer: CALayer, timing: MediaTiming) -> Motion? {
        let members: [Motion] = (animations ?? []).compactMap { member in
            var own: MediaTiming = member.timing
            if !(own.duration > 0) { own.duration = timing.duration }
            return member.makeMotion(for: layer, timing: own)
        }
        return GroupMotion(members, timing: timing, pace: timingFunction)
    }
}
