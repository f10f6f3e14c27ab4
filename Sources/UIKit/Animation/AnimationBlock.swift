/// One call of `UIView.animate`: it turns changes to views into layer animations, and waits for them to stop.
final class AnimationBlock: CAAnimationDelegate {
    enum Pace {
        case curve
        case spring(dampingRatio: Double, velocity: Double)
        case bouncing(period: Double, bounce: CGFloat, velocity: CGFloat)
        case keyframes(CAAnimationCalculationMode)
    }

    /// One property of one layer, and the values that the block gave it.
    private struct Track {
        let layer: CALayer
        let key: String
        var steps: [(time: Double, value: Any)]
    }

    private static let animatableKeys: Set<String> = [
        "position", "bounds", "transform", "anchorPoint", "zPosition", "opacity", "backgroundColor", "cornerRadius",
        "borderWidth", "borderColor", "shadowOpacity", "shadowRadius", "shadowOffset", "shadowColor", "contentsRect",
    ]

    let duration: Double
    /// The part of the duration that changes made now are spread over.
    var keyframe: (start: Double, end: Double) = (0, 1)

    private let pace: Pace
    private let delay: Double
    private let options: UIView.AnimationOptions
    private let completion: ((Bool) -> Void)?
    private var tracks: [Track] = []
    private var running: Int = 0
    private var isFinished: Bool = true

    init(_ pace: Pace, duration: Double, delay: Double, options: UIView.AnimationOptions, completion: ((Bool) -> Void)?)
    {
        (self.pace, self.delay, self.options, self.completion) = (pace, delay, options, completion)
        // A layer would take a duration of zero for a quarter of a second.
        self.duration = max(duration, 1e-9)
    }

    func run(_ changes: () -> Void) {
        let outer: AnimationBlock? = ThreadState.current.animationBlock
        ThreadState.current.animationBlock = self
        CATransaction.begin()
        CATransaction.setDisableActions(false)
        changes()
        for track in tracks where track.key == "bounds" && options.contains(.layoutSubviews) {
            track.layer.layoutIfNeeded()
        }
        ThreadState.current.animationBlock = outer
        tracks.forEach(animate)
        tracks = []
        if running == 0, let completion { CATransaction.setCompletionBlock { completion(true) } }
        CATransaction.commit()
    }

    /// Asked before the property changes.
    func action(for layer: CALayer, key: String) -> (any CAAction)? {
        guard AnimationBlock.animatableKeys.contains(key) else { return nil }
        let old: Any = layer.value(forKey: key) ?? CGColor.clear
        // It is an animation, because iOS code asks a view for its action to copy the timing from it.
        let action: RecordingAction = RecordingAction(keyPath: key)
        (action.duration, action.timingFunction) = (duration, options.curve.function)
        action.record = { [weak self] in self?.record(key, of: layer, from: old) }
        return action
    }

    func add(_ animation: CAAnimation, to layer: CALayer, key: String) {
        guard UIView.areAnimationsEnabled else { return }
        animation.duration = duration
        animation.beginTime = delay > 0 ? layer.convertTime(CACurrentMediaTime(), from: nil) + delay : 0
        animation.fillMode = .backwards
        animation.repeatCount = options.contains(.repeat) ? .infinity : 0
        animation.autoreverses = options.contains(.autoreverse)
        animation.timingFunction = animation is CASpringAnimation ? nil : options.curve.function
        animation.delegate = self
        running += 1
        layer.add(animation, forKey: key)
    }

    func animationDidStop(_ animation: CAAnimation, finished: Bool) {
        (running, isFinished) = (running - 1, isFinished && finished)
        if running == 0 { completion?(isFinished) }
    }

    private func record(_ key: String, of layer: CALayer, from old: Any) {
        let steps: [(time: Double, value: Any)] = [
            (keyframe.start, old), (keyframe.end, layer.value(forKey: key) ?? CGColor.clear),
        ]
        if let index = tracks.firstIndex(where: { $0.layer === layer && $0.key == key }) {
            let earlier: [(time: Double, value: Any)] = tracks[index].steps
            // A change that begins before the last has ended goes on from that one's end.
            let overlaps: Bool = earlier[earlier.count - 1].time >= keyframe.start
            tracks[index].steps = earlier.filter { $0.time < keyframe.end } + steps.dropFirst(overlaps ? 1 : 0)
        } else {
            tracks.append(Track(layer: layer, key: key, steps: steps))
        }
    }

    private func animate(_ track: Track) {
        guard let old = track.steps.first?.value, let new = track.steps.last?.value else { return }
        if case .keyframes(let mode) = pace {
            let steps: [(time: Double, value: Any)] = [(0, old)] + track.steps + [(1, new)]
            let inner: [(time: Double, value: Any)] = steps.indices.filter {
                $0 == 0 || steps[$0].time > steps[$0 - 1].time
            }.map { steps[$0] }
            let animation: CAKeyframeAnimation = CAKeyframeAnimation(keyPath: track.key)
            animation.values = inner.map(\.value)
            animation.keyTimes = (inner.map(\.time) + (mode == .discrete ? [1] : [])).map {
                NSNumber(value: min($0, 1))
            }
            animation.calculationMode = mode
            return add(animation, to: track.layer, key: track.key)
        }
        let animation: CABasicAnimation = makeAnimation(keyPath: track.key)
        var name: String = track.key
        let taken: [String] = track.layer.animationKeys() ?? []
        if let (offset, none) = AnimationBlock.offset(of: track.key, from: old, to: new) {
            (animation.fromValue, animation.toValue, animation.isAdditive) = (offset, none, true)
            if taken.contains(name) {
                name = (2...).lazy.map { "\(track.key)-\($0)" }.first { !taken.contains($0) } ?? name
            }
        } else {
            let isInterrupting: Bool = options.contains(.beginFromCurrentState) && taken.contains(name)
            animation.fromValue = isInterrupting ? track.layer.presentation()?.value(forKey: track.key) ?? old : old
            animation.toValue = new
        }
        add(animation, to: track.layer, key: name)
    }

    /// As on iOS, movement is an offset that dies away, so that one animation can begin while another runs.
    private static func offset(of key: String, from old: Any, to new: Any) -> (start: Any, end: Any)? {
        guard let old = old as? NSValue, let new = new as? NSValue else { return nil }
        if key == "position" { return (CGPoint(old.cgPointValue.vector - new.cgPointValue.vector), CGPoint.zero) }
        guard key == "transform", let inverse = Matrix4(new.caTransform3DValue).inverse else { return nil }
        return (CATransform3D(Matrix4(old.caTransform3DValue) * inverse), CATransform3DIdentity)
    }

    private func makeAnimation(keyPath: String) -> CABasicAnimation {
        if case .bouncing(let period, let bounce, let velocity) = pace {
            let spring: CASpringAnimation = CASpringAnimation(perceptualDuration: period, bounce: bounce)
            (spring.keyPath, spring.initialVelocity) = (keyPath, velocity)
            return spring
        }
        guard case .spring(let dampingRatio, let velocity) = pace else { return CABasicAnimation(keyPath: keyPath) }
        let ratio: Double = min(max(dampingRatio, 0.01), 1)
        // The frequency at which the swing is down to a thousandth at the end. The swing's height depends on it.
        var frequency: Double = 1 / duration
        for _ in 0..<20 {
            let lead: Double = abs(ratio * frequency - velocity)
            let height: Double = 1 + lead * min(duration, 1 / (frequency * (1 - ratio * ratio).squareRoot()))
            frequency = log(1000 * height) / (ratio * duration)
        }
        let spring: CASpringAnimation = CASpringAnimation(keyPath: keyPath)
        spring.stiffness = CGFloat(frequency * frequency)
        spring.damping = CGFloat(2 * ratio * frequency)
        spring.initialVelocity = CGFloat(velocity)
        return spring
    }
}

/// Tells its block that a property has changed.
private final class RecordingAction: CABasicAnimation {
    var record: (() -> Void)?

    override func run(forKey event: String, object: Any, arguments: [AnyHashable: Any]?) {
        // Handed on for a property of the caller's own, it is an ordinary animation.
        if event == keyPath, fromValue == nil, let record {
            record()
        } else {
            super.run(forKey: event, object: object, arguments: arguments)
        }
    }
}
