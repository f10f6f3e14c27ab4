// Playing animations, and reading what they show.
extension CALayer {
    final func play(_ animation: CAAnimation, forKey key: String?) {
        let transactions: TransactionStack = ThreadContext.current.transactions
        transactions.noteChange()
        let playback: Playback = Playback(animation, key: key, on: self, settings: transactions.settings)
        if let key = playback.key { removePlaybacks { $0.key == key } }
        playbacks.append(playback)
        awaitCommit()
    }

    final func removePlaybacks(where isRemoved: (Playback) -> Bool) {
        let removed: [Playback] = playbacks.filter(isRemoved)
        guard !removed.isEmpty else { return }
        noteChange([])
        playbacks.removeAll(where: isRemoved)
        for playback in removed {
            invalidate(playback.effect)
            if playback.effect.contains(.display) { markForDisplay(nil, isForAnimation: true) }
            playback.abandon()
        }
    }

    /// Applies the committed animations at a time of the layer's own.
    @inline(__always) final func animate(_ presentation: inout Presentation, at time: Double) {
        for playback in playbacks where playback.isCommitted { playback.motion?.apply(to: &presentation, at: time) }
    }

    /// What the layer shows now. Changes that are not yet committed have no part in it.
    final func presentedValues() -> LayerValues {
        var presentation: Presentation = Presentation(committed?.values ?? values)
        let playing: [Motion] = (committed?.playbacks ?? playbacks).filter(\.isCommitted).compactMap(\.motion)
        let time: Double = playing.isEmpty ? 0 : localTime
        for motion in playing { motion.apply(to: &presentation, at: time) }
        return presentation.values
    }

    final func makePresentationLayer() -> CALayer? {
        guard modelLayer == nil else { return self }
        return isCommitted ? copy(showing: presentedValues()) : nil
    }

    final func copy(showing shown: LayerValues) -> CALayer {
        let copy: CALayer = Self.instantiate(copying: self)
        (copy.modelLayer, copy.values) = (self, shown)
        // A subclass may keep a key of its own in a stored property, which it sets from `setValue`.
        for (key, value) in shown.style.custom { copy.setValue(value, forKey: key) }
        return copy
    }
}
