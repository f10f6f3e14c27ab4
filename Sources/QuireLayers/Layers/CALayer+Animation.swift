// Playing animations, and reading what they show.
extension CALayer {
    final func play(_ animation: CAAnimation, forKey key: String?) {
        let transactions: TransactionStack = ThreadContext.current.transactions
        transactions.noteChange()
        let playback = Playback(animation, key: key, on: self, settings: transactions.settings)
        if let key = playback.key { removePlaybacks { $0.key == key } }
        playbacks.append(playback)
        awaitCommit()
        guard timeline == nil, !transactions.settings.completions.isEmpty else { return }
        // A layer that has not reached a stage by the time the clock moves must not hold its transaction up.
        ThreadContext.current.post { [weak self] in
            if self?.timeline == nil { playback.releaseCompletions() }
        }
    }

    final func removePlaybacks(where isRemoved: (Playback) -> Bool) {
        let removed: [Playback] = playbacks.filter(isRemoved)
        guard !removed.isEmpty else { return }
        playbacks.removeAll(where: isRemoved)
        awaitCommit()
        for playback in removed {
            if playback.invalidation.contains(.display) { markForDisplay(nil, isForAnimation: true) }
            playback.abandon()
        }
    }

    /// Makes the animations that were added and removed take effect.
    final func commitMotions() {
        let current: [Motion] = playbacks.compactMap { $0.isCommitted ? $0.motion : nil }
        guard !current.elementsEqual(motions, by: ===) else { return }
        invalidate((current + motions).reduce([]) { $0.union($1.invalidation) })
        motions = ShortList(current)
        flags[.isOnlyPlaced] = current.allSatisfy {
            $0.invalidation.isSubset(of: [.geometry, .layout]) && $0.transitions.isEmpty
        }
    }

    /// Applies the committed animations at a time of the layer's own.
    @inline(__always) final func animate(_ presentation: inout Presentation, at time: Double) {
        for motion in motions { motion.apply(to: &presentation, at: time) }
    }

    /// What the layer shows now. Changes that are not yet committed have no part in it.
    final func presentedValues() -> LayerValues {
        var presentation = Presentation(committed?.values ?? values)
        if !motions.isEmpty { animate(&presentation, at: localTime) }
        return presentation.values
    }

    final func makePresentationLayer() -> CALayer? {
        guard modelLayer == nil else { return self }
        return isCommitted ? copy(showing: presentedValues()) : nil
    }

    final func copy(showing shown: LayerValues) -> CALayer {
        let copy: CALayer = ThreadContext.current.transactions.withoutActions { Self.instantiate(copying: self) }
        copy.modelLayer = self
        copy.values = shown
        // A subclass may keep a key of its own in a stored property, which it sets from `setValue`.
        for (key, value) in shown.style.custom { copy.setValue(value, forKey: key) }
        return copy
    }
}
