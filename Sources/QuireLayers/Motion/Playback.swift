/// An animation on a layer: what it does, who is told of it, and how far it has come.
final class Playback {
    let motion: Motion?
    /// False until the transaction that added it is committed. It shows nothing before that.
    private(set) var isCommitted: Bool = false
    /// The layer's copy.
    let animation: CAAnimation
    let key: String?

    private var hasStarted: Bool = false
    private var hasStopped: Bool = false
    private var completions: [Completion]
    private var start: ScheduledTimer?
    private var stop: ScheduledTimer?

    init(_ original: CAAnimation, key: String?, on layer: CALayer, settings: TransactionStack.Settings) {
        animation = original.duplicate()
        if !(animation.duration > 0) { animation.duration = max(settings.duration, 0) }
        if animation.timingFunction == nil { animation.timingFunction = settings.timingFunction }
        self.key = animation is CATransition ? kCATransition : key
        motion = animation.makeMotion(for: layer, timing: animation.timing)
        completions = settings.completions
        for completion in completions { completion.hold() }
    }

    var invalidation: Invalidation { motion?.invalidation ?? [] }

    /// Fixes the time at which it begins, and books its start and its end on the stage's clock.
    func commit(on layer: CALayer, timeline: Timeline) {
        if !isCommitted {
            isCommitted = true
            if animation.beginTime == 0 { animation.beginTime = layer.localTime }
            motion?.timing.beginTime = animation.beginTime
        }
        let timing: MediaTiming = motion?.timing ?? animation.timing
        if !hasStarted, start == nil, animation.delegate != nil,
            let time = layer.stageTime(reaching: timing.beginTime, inEveryReplica: false)
        {
            start = timeline.schedule(at: time) { [unowned self] in announceStart() }
        }
        if !hasStopped, stop == nil, let time = layer.stageTime(reaching: timing.endTime, inEveryReplica: true) {
            stop = timeline.schedule(at: time) { [unowned self, unowned layer] in finish(on: layer) }
        }
    }

    /// For when the layer's clock changes, or the layer leaves the stage.
    func cancelTimers() {
        start?.cancel()
        stop?.cancel()
        start = nil
        stop = nil
    }

    /// Tells those who wait that the animation will not reach its end.
    func abandon() {
        cancelTimers()
        guard !hasStopped else { return }
        hasStopped = true
        if let delegate = animation.delegate {
            ThreadContext.current.post { [animation] in delegate.animationDidStop(animation, finished: false) }
        }
        releaseCompletions()
    }

    private func announceStart() {
        hasStarted = true
        animation.delegate?.animationDidStart(animation)
    }

    private func finish(on layer: CALayer) {
        hasStopped = true
        if animation.isRemovedOnCompletion { layer.removePlaybacks { $0 === self } }
        animation.delegate?.animationDidStop(animation, finished: true)
        releaseCompletions()
    }

    func releaseCompletions() {
        for completion in completions { completion.release() }
        completions = []
    }
}
