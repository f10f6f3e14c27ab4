/// One call of `UIView.animate`: it turns changes to views into layer animations, and waits for them to stop.
final class AnimationBlock: CAAnimationDelegate {
    enum Pace {
        case curve
        case spring(CASpringAnimation)
        case keyframes(CAAnimationCalculationMode)
    }

    /// One property of one layer, and the values that the block gave it.
    struct Track {
        let layer: CALayer
        let key: String
        let repetition: (count: Float, autoreverses: Bool)
        var steps: [(time: Double, value: Any)]
    }

    /// The least duration. A layer would take zero for a quarter of a second.
    static let shortest: Double = 1e-9

    private static let animatableKeys: Set<String> = [
        "position", "bounds", "transform", "anchorPoint", "zPosition", "opacity", "backgroundColor", "cornerRadius",
        "borderWidth", "borderColor", "shadowOpacity", "shadowRadius", "shadowOffset", "shadowColor", "contentsRect",
    ]

    let duration: Double
    /// How often the changes made from now on play, and whether there and back.
    var repetition: (count: Float, autoreverses: Bool)
    /// The part of the duration that changes made now are spread over.
    var keyframe: (start: Double, end: Double) = (0, 1)

    private let pace: Pace
    private let curve: CAMediaTimingFunction
    private let delay: Double
    private let options: UIView.AnimationOptions
    private let completion: ((Bool) -> Void)?
    private var tracks: [Track] = []
    private var running: Int = 0
    private var isFinished: Bool = true

    init(_ pace: Pace, duration: Double, delay: Double, options: UIView.AnimationOptions, completion: ((Bool) -> Void)?)
    {
        (self.pace, self.delay, self.options, self.completion) = (pace, delay, options, completion)
        repetition = (options.contains(.repeat) ? .infinity : 0, options.contains(.autoreverse))
        // A spring cut off at another block's duration would jump.
        let outer: AnimationBlock? = if case .spring = pace { nil } else { ThreadState.current.animationBlock }
        self.duration =
            (options.contains(.overrideInheritedDuration) ? nil : outer?.duration) ?? max(duration, Self.shortest)
        curve = (options.contains(.overrideInheritedCurve) ? nil : outer?.curve) ?? options.curve.function
    }

    func run(_ changes: () -> Void) {
        CATransaction.begin()
        tracks(of: changes).forEach(animate)
        if running == 0, let completion { CATransaction.setCompletionBlock { completion(true) } }
        CATransaction.commit()
    }

    /// Makes the changes, and animates none of them.
    func tracks(of changes: () -> Void) -> [Track] {
        let outer: AnimationBlock? = ThreadState.current.animationBlock
        ThreadState.current.animationBlock = self
        let wereDisabled: Bool = CATransaction.disableActions()
        CATransaction.setDisableActions(false)
        changes()
        for track in tracks where track.key == "bounds" && options.contains(.layoutSubviews) {
            track.layer.layoutIfNeeded()
        }
        ThreadState.current.animationBlock = outer
        CATransaction.setDisableActions(wereDisabled)
        defer { tracks = [] }
        return tracks
    }

    /// Asked before the property changes.
    func action(for layer: CALayer, key: String) -> (any CAAction)? {
        guard AnimationBlock.animatableKeys.contains(key) else { return nil }
        let old: Any = layer.value(forKey: key) ?? CGColor.clear
        // It is an animation, because iOS code asks a view for its action to copy the timing from it.
        let action: RecordingAction = RecordingAction(keyPath: key)
        (action.duration, action.timingFunction) = (duration, curve)
        action.record = { [weak self] in self?.record(key, of: layer, from: old) }
        return action
    }

    func add(_ transition: CATransition, to layer: CALayer) {
        add(
            transition, for: Track(layer: layer, key: kCATransition, repetition: repetition, steps: []),
            key: kCATransition)
    }

    private func add(_ animation: CAAnimation, for track: Track, key: String) {
        guard UIView.areAnimationsEnabled else { return }
        animation.duration = duration
        animation.beginTime = delay > 0 ? track.layer.convertTime(CACurrentMediaTime(), from: nil) + delay : 0
        animation.fillMode = .backwards
        (animation.repeatCount, animation.autoreverses) = track.repetition
        animation.timingFunction = animation is CASpringAnimation ? nil : curve
        animation.delegate = self
        running += 1
        track.layer.add(animation, forKey: key)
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
            tracks.append(Track(layer: layer, key: key, repetition: repetition, steps: steps))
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
            return add(animation, for: track, key: track.key)
        }
        var animation: CABasicAnimation = CABasicAnimation()
        if case .spring(let spring) = pace { animation = spring.copy() as? CASpringAnimation ?? spring }
        animation.keyPath = track.key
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
        add(animation, for: track, key: name)
    }

    /// As on iOS, movement is an offset that dies away, so that one animation can begin while another runs.
    private static func offset(of key: String, from old: Any, to new: Any) -> (start: Any, end: Any)? {
        guard let old = old as? NSValue, let new = new as? NSValue else { return nil }
        if key == "position" { return (CGPoint(old.cgPointValue.vector - new.cgPointValue.vector), CGPoint.zero) }
        guard key == "transform", let inverse = Matrix4(new.caTransform3DValue).inverse else { return nil }
        return (CATransform3D(Matrix4(old.caTransform3DValue) * inverse), CATransform3DIdentity)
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
