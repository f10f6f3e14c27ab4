import Quire

/// Two pages on a cloth, and the ways that they fold. While it is flat it is hidden.
final class FoldingBook {
    private enum State: Equatable {
        case flat
        case folded(FoldPose)
        case pinching(from: FoldPose)
        /// The number tells this unfolding from an earlier one that was interrupted.
        case unfolding(Int)
    }

    /// The backdrop, which holds the pages.
    let layer: CALayer = CALayer()
    /// The right one is last, so that its shadow shades the gutter of the left.
    let pages: [Page] = [Page(.left), Page(.right)]

    private var state: State = .flat
    private var unfoldings: Int = 0
    private var scale: CGFloat = 1

    init() {
        // Turned pages would sort by depth against a sibling, so the backdrop is their parent.
        for page in pages { layer.addSublayer(page.holder) }
        layer.isHidden = true
    }

    var isFlat: Bool { state == .flat }

    /// Whether the pages are under the fingers, or on their way back from there.
    var isMoving: Bool {
        switch state {
        case .flat, .folded: false
        case .pinching, .unfolding: true
        }
    }

    func layOut(on canvas: CGRect, scale: CGFloat) {
        layer.frame = canvas
        layer.contents = nil
        self.scale = scale
        for page in pages { page.layOut(on: canvas) }
        if !isFlat { show() }
    }

    func foldOneStep() {
        let pose: FoldPose
        switch state {
        case .pinching: return
        case .folded(let target): pose = target.stepped
        case .flat, .unfolding: pose = hold().stepped
        }
        state = .folded(pose)
        strike(pose)
    }

    func pinch(to factor: CGFloat) {
        guard case .pinching(let start) = state else {
            state = .pinching(from: hold())
            return pinch(to: factor)
        }
        CATransaction.withoutActions { strike(start.pinched(by: factor)) }
    }

    func release() {
        if case .pinching = state { unfold(in: 0.5 / shownPose.scale.native) }
    }

    func unfold() {
        if case .folded = state { unfold(in: CATransaction.animationDuration()) }
    }

    private var shownPose: FoldPose {
        let holder: CALayer = pages[0].holder
        return FoldPose(left: (holder.animationKeys() == nil ? holder : holder.presentation() ?? holder).transform)
    }

    private func unfold(in duration: Double) {
        unfoldings += 1
        state = .unfolding(unfoldings)
        CATransaction.begin()
        CATransaction.setAnimationDuration(duration)
        CATransaction.setCompletionBlock { [weak self, state] in
            guard let self, self.state == state else { return }
            self.state = .flat
            CATransaction.withoutActions { self.layer.isHidden = true }
        }
        strike(.flat)
        // The gutter's shade lifts as the pages settle, or it would vanish all at once with the backdrop.
        let lift = CAKeyframeAnimation(keyPath: "shadowOpacity")
        lift.values = [Page.shadowOpacity, Page.shadowOpacity, 0]
        lift.keyTimes = [0, 0.6, 1]
        lift.duration = duration
        for page in pages { page.holder.add(lift, forKey: "lift") }
        CATransaction.commit()
    }

    /// Stops the pages where they are seen to be.
    private func hold() -> FoldPose {
        let pose: FoldPose = shownPose
        CATransaction.withoutActions {
            show()
            for page in pages { page.holder.removeAllAnimations() }
            strike(pose)
        }
        return pose
    }

    private func show() {
        if layer.contents == nil { layer.contents = Cloth.picture(size: layer.bounds.size, scale: scale) }
        layer.isHidden = false
    }

    private func strike(_ pose: FoldPose) {
        for page in pages { page.holder.transform = pose.transform(for: page.side) }
    }
}
