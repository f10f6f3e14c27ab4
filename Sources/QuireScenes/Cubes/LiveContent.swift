import Quire

/// A sheet to draw on.
final class SketchPad {
    let layer: CALayer = CALayer()
    let ink: Ink = Ink(width: 3, paper: .hex(0xFFFBF2))

    init() {
        layer.bounds = CGRect(x: 0, y: 0, width: 160, height: 104)
        layer.addSublayer(ink.tail)
        // A flourish, to show what the pad is for.
        for step in 0...96 {
            let angle = CGFloat(step) * .pi / 12
            let swing: CGFloat = 14 + angle * 0.7
            ink.add(CGPoint(x: 20 + angle * 4.7 + 15 * sin(angle), y: 50 + swing * cos(angle)))
        }
        ink.endStroke()
    }

    /// Perspective enlarges the pad about twice when it is near.
    func layOut(scale: CGFloat) { ink.resize(to: layer.bounds.size, scale: 2 * scale) }

    func update() {
        if ink.picture !== layer.contents as? CGImage { layer.contents = ink.picture }
    }
}

/// A line of text that counts the seconds.
final class ClockSign {
    let layer: CALayer = CALayer()
    let text: CATextLayer = .label("", size: 27, color: .hex(0xFFE3A3), weight: "SemiBold")

    private var start: Double = 0

    init() {
        layer.bounds = CGRect(x: 0, y: 0, width: 160, height: 54)
        layer.backgroundColor = .hex(0x171B36)
        layer.cornerRadius = 12
        layer.borderWidth = 1
        layer.borderColor = .hex(0xFFE3A3, alpha: 0.7)
        layer.add(text, width: 160, height: 33, at: layer.bounds.middle)
    }

    func restart(at time: Double) { start = time }

    func show(time: Double) {
        let seconds = Int(max(time - start, 0).truncatingRemainder(dividingBy: 3600))
        let line: String = "Live \(seconds / 60):\(seconds % 60 / 10)\(seconds % 10)"
        if text.string as? String != line { text.string = line }
    }
}

/// A layer that never stops turning.
final class Pinwheel {
    let layer: CALayer = CALayer()
    let wheel: CALayer = CALayer()

    init() {
        layer.bounds = .centered(width: 100, height: 100)
        layer.addSublayer(wheel)
        for face in CubeFace.allCases {
            let petal: CALayer = wheel.add(CALayer(), width: 27, height: 27)
            petal.anchorPoint = CGPoint(x: -0.32, y: -0.32)
            petal.backgroundColor = face.color
            petal.cornerRadius = 13.5
            petal.maskedCorners = [.layerMaxXMinYCorner, .layerMinXMaxYCorner, .layerMaxXMaxYCorner]
            petal.setAffineTransform(CGAffineTransform(rotationAngle: CGFloat(face.rawValue) * .pi / 3))
        }
        let turning: CABasicAnimation = Pinwheel.spin(turns: 1, in: 4)
        turning.repeatCount = .infinity
        wheel.add(turning, forKey: "turning")
    }

    /// Whole turns on top of the steady ones, so that nothing jumps when they end.
    func flick() {
        let flick: CABasicAnimation = Pinwheel.spin(turns: 3, in: 2.5)
        flick.timingFunction = CAMediaTimingFunction(controlPoints: 0.1, 0.6, 0.3, 1)
        wheel.add(flick, forKey: nil)
    }

    private static func spin(turns: Double, in duration: Double) -> CABasicAnimation {
        let spin = CABasicAnimation(keyPath: "transform.rotation.z")
        spin.fromValue = 0
        spin.toValue = 2 * .pi * turns
        spin.duration = duration
        spin.isAdditive = true
        return spin
    }
}
