// What the system's controls are made of.

extension UIView {
    /// A patch of colour that takes no touches.
    static func part(_ color: UIColor? = nil) -> UIImageView {
        let view = UIImageView(frame: .zero)
        view.backgroundColor = color
        view.isPart = true
        return view
    }

    /// The soft shadow that a white knob casts.
    final func castKnobShadow() {
        layer.shadowOpacity = 0.15
        layer.shadowRadius = 4
        layer.shadowOffset = CGSize(width: 0, height: 3)
    }

    /// Takes a frame, and ends that are half circles.
    final func makeCapsule(_ frame: CGRect) {
        self.frame = frame
        layer.cornerRadius = min(frame.width, frame.height) / 2
    }

    /// Lays out what has changed, as a control moves to a new value.
    final func settle(animated: Bool) {
        setNeedsLayout()
        guard animated else { return }
        UIView.animate(withDuration: 0.25, delay: 0, options: [.allowUserInteraction, .beginFromCurrentState]) {
            self.layoutIfNeeded()
        }
    }

    /// A frame moved to the nearest pixel, so that what it shows is sharp.
    final func snapped(_ frame: CGRect) -> CGRect { CGRect(origin: snapped(frame.origin), size: frame.size) }

    final func snapped(_ point: CGPoint) -> CGPoint {
        let scale: Double = max(contentScaleFactor.native, 1)
        return CGPoint((point.vector * scale).rounded(.toNearestOrAwayFromZero) / scale)
    }
}

extension Comparable {
    /// The nearest value from `low` to `high`. It is `low` if they are the wrong way round, or if the value is NaN.
    func clamped(from low: Self, to high: Self) -> Self { self > low ? max(min(self, high), low) : low }
    func clamped(to range: ClosedRange<Self>) -> Self { clamped(from: range.lowerBound, to: range.upperBound) }
}
