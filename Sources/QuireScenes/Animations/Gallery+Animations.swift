import Quire

extension Gallery {
    static let animations: Gallery = Gallery(
        title: "Animations",
        introduction: "Each kind of animation and each kind of layer, written as it would be for iOS, and all on "
            + "one clock.",
        exhibits: [
            .timingCurves, .motionPath, .springs, .group, .additive, .implicit, .transition, .customKey,
            .stroke, .morph, .gradients, .replicator, .emitter, .text, .scroll, .carousel, .mesh, .filters,
        ],
        card: CGSize(width: 188, height: 174), zoom: 0.36, captionSize: 10.5,
        palette: Palette(
            wall: .hex(0x0B0D17), card: .hex(0x151828), edge: .hex(0x252A42), ink: .hex(0xF2F4FC),
            softInk: .hex(0x98A0BE)))
}

/// The colours of the animations gallery.
enum Neon {
    static let rose: CGColor = .hex(0xFF5C8A)
    static let amber: CGColor = .hex(0xFFB84D)
    static let mint: CGColor = .hex(0x3DDFB4)
    static let sky: CGColor = .hex(0x4DA8FF)
    static let violet: CGColor = .hex(0xA07CFF)
    static let all: [CGColor] = [rose, amber, mint, sky, violet]
    /// Guides and grooves.
    static let track: CGColor = .hex(0x2C3252)
}

extension CALayer {
    @discardableResult func addDot(_ color: CGColor, side: CGFloat, at position: CGPoint = .zero) -> CALayer {
        let dot: CALayer = add(CALayer(), width: side, height: side, at: position)
        dot.backgroundColor = color
        dot.cornerRadius = side / 2
        return dot
    }

    @discardableResult func addLine(_ path: CGPath, color: CGColor, width: CGFloat) -> CAShapeLayer {
        let line = CAShapeLayer()
        line.path = path
        line.fillColor = nil
        line.strokeColor = color
        line.lineWidth = width
        line.lineCap = .round
        line.lineJoin = .round
        addSublayer(line)
        return line
    }

    /// Plays an animation for ever, starting `phase` of the way through it.
    func repeatForEver(_ animation: CAAnimation, seconds: Double, phase: Double = 0, reverses: Bool = false) {
        animation.duration = seconds
        animation.timeOffset = phase * seconds
        animation.autoreverses = reverses
        animation.repeatCount = .infinity
        add(animation, forKey: nil)
    }

    /// Calls `step` at intervals of the layer's own time, so that it stops while the layer is paused.
    func every(_ seconds: Double, from count: Int = 1, _ step: @escaping (_ count: Int) -> Void) {
        CATransaction.begin()
        CATransaction.setCompletionBlock { [weak self] in
            step(count)
            self?.every(seconds, from: count + 1, step)
        }
        let wait = CAAnimation()
        wait.duration = seconds
        add(wait, forKey: nil)
        CATransaction.commit()
    }
}

extension CAAnimation {
    static func run(_ keyPath: String, from start: Any, to end: Any, pace: CAMediaTimingFunctionName = .linear)
        -> CAAnimation
    {
        let animation = CABasicAnimation(keyPath: keyPath)
        animation.fromValue = start
        animation.toValue = end
        animation.timingFunction = CAMediaTimingFunction(name: pace)
        return animation
    }

    static func together(_ members: [CAAnimation]) -> CAAnimation {
        let group = CAAnimationGroup()
        group.animations = members
        return group
    }
}

extension CGPath {
    /// A closed curve through so many points, from a function of an angle that goes once round.
    static func closedCurve(points count: Int, _ point: (_ angle: CGFloat) -> CGPoint) -> CGPath {
        let path = CGMutablePath()
        path.addLines(between: (0..<count).map { point(2 * .pi * CGFloat($0) / CGFloat(count)) })
        path.closeSubpath()
        return path
    }

    static func circle(radius: CGFloat) -> CGPath {
        CGPath(ellipseIn: .centered(width: 2 * radius, height: 2 * radius), transform: nil)
    }
}
