/// A line of text on a rounded ground: a tip, a question or a message.
final class Bubble {
    let layer: CALayer = CALayer()
    /// Nil while it is hidden.
    private(set) var text: String?
    private let fontSize: CGFloat

    init(fontSize: CGFloat) {
        self.fontSize = fontSize
        layer.isHidden = true
    }

    /// The middle of its lower edge goes to `point`, as far as the window allows.
    func show(_ text: String, ground: CGColor = Theme.bar, above point: CGPoint, in window: CGRect) {
        let label = Label(text, size: fontSize)
        let margin = CGSize(width: fontSize, height: (fontSize / 2).rounded())
        let width: CGFloat = min(label.bounds.width + 2 * margin.width, max(window.width - 8, 4 * fontSize))
        let height: CGFloat = label.bounds.height + 2 * margin.height
        let x: CGFloat = max(min(point.x - width / 2, window.maxX - 4 - width), 4)
        layer.frame = CGRect(x: x.rounded(), y: (point.y - height).rounded(), width: width, height: height)
        label.frame = layer.bounds.insetBy(dx: margin.width, dy: margin.height)
        layer.backgroundColor = ground
        layer.cornerRadius = height / 2
        layer.sublayers = [label]
        layer.removeAllAnimations()
        layer.isHidden = false
        layer.opacity = 1
        self.text = text
    }

    func fade(after seconds: Double) { layer.fadeOut(after: seconds) }

    func hide() {
        if text.take() != nil { layer.isHidden = true }
    }
}

extension CALayer {
    /// Shows it for so long, and then fades it away.
    func fadeOut(after seconds: Double) {
        let fading = CABasicAnimation(keyPath: "opacity")
        fading.fromValue = 1
        fading.toValue = 0
        fading.beginTime = CACurrentMediaTime() + seconds
        fading.duration = 0.4
        fading.fillMode = .backwards
        opacity = 0
        add(fading, forKey: "opacity")
    }
}
