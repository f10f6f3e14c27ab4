/// One property that a `UIViewPropertyAnimator` moves. Progress runs from 0 to 1 over the animator's whole way.
struct AnimatorTrack {
    let layer: CALayer
    let key: String
    var old: Any

    private let new: Any
    /// The progress at which the property begins to move.
    private let start: Double

    init(_ track: Track, startingAt start: Double) {
        layer = track.place.layer
        key = track.place.key
        old = track.old
        new = track.new
        self.start = start
    }

    func value(at progress: Double) -> Any? {
        let fraction: Double = start < 1 ? (progress - start) / (1 - start) : progress < 1 ? 0 : 1
        return layer.interpolate(key, from: old, to: new, fraction: start > 0 ? max(fraction, 0) : fraction)
    }

    /// Shows a value without changing the model.
    func hold(at progress: Double) {
        let animation = CABasicAnimation()
        animation.duration = AnimationBlock.shortest
        add(animation, from: progress, to: progress, after: 0)
    }

    /// Covers a leg at the pace of `model`, in the share of its time during which this property moves.
    func play(_ model: CABasicAnimation, from: Double, to: Double, after delay: Double) {
        let animation: CABasicAnimation = model.copy() as? CABasicAnimation ?? model
        let still: Double = from == to ? 0 : min(max((start - min(from, to)) / abs(to - from), 0), 1)
        animation.speed = Float(1 / max(1 - still, 1e-6))
        add(animation, from: from, to: to, after: delay + (from < to ? still * model.duration : 0))
    }

    /// Makes a value the model's.
    func end(at progress: Double) {
        layer.removeAnimation(forKey: key)
        UIView.performWithoutAnimation { layer.setValue(value(at: progress), forKey: key) }
    }

    private func add(_ animation: CABasicAnimation, from: Double, to: Double, after delay: Double) {
        animation.keyPath = key
        animation.fromValue = value(at: from)
        animation.toValue = value(at: to)
        animation.fillMode = .both
        animation.isRemovedOnCompletion = false
        animation.beginTime = delay > 0 ? layer.convertTime(CACurrentMediaTime(), from: nil) + delay : 0
        layer.add(animation, forKey: key)
    }
}
