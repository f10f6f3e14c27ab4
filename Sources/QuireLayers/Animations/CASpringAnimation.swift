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
        let frequency = CGFloat(2 * Double.pi / perceptualDuration)
        let ratio: CGFloat = bounce < 0 ? 1 / (1 + bounce) : 1 - bounce
        stiffness = frequency * frequency
        damping = 2 * ratio * frequency
        allowsOverdamping = true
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
        mass = other.mass
        stiffness = other.stiffness
        damping = other.damping
        initialVelocity = other.initialVelocity
        allowsOverdamping = other.allowsOverdamping
    }
}
