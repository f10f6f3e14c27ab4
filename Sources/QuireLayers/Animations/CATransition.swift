/// The key that a layer keeps a transition under, whatever key it was added with.
public let kCATransition: String = "transition"

/// Blends a layer's subtree as it was before the transaction into how it is afterwards.
open class CATransition: CAAnimation {
    /// The kind of transition. Of those that Apple does not publish, `flip`, `oglFlip` and `cube` work.
    open var type: CATransitionType = .fade
    /// The side that the movement starts from. Nil is the left.
    open var subtype: CATransitionSubtype?
    /// How far into the transition it starts, from 0 to 1.
    open var startProgress: Float = 0
    /// How far into the transition it ends, from 0 to 1.
    open var endProgress: Float = 1

    override class var objectClass: ObjectClass { .transition }

    override func takeValues(from other: CAAnimation) {
        super.takeValues(from: other)
        guard let other = other as? CATransition else { return }
        type = other.type
        subtype = other.subtype
        startProgress = other.startProgress
        endProgress = other.endProgress
    }

    override func makeMotion(for layer: CALayer, timing: MediaTiming) -> Motion? {
        let style: TransitionMotion.Style? = TransitionMotion.Style(type)
        if style == nil { layer.warnOnce("has no transition called \"\(type.rawValue)\", so it fades") }
        return TransitionMotion(self, style: style ?? .fade, timing: timing)
    }
}
