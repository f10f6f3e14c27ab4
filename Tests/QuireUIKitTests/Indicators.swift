// A dozen loading indicators, written as they would be for iOS: Swift 5, one import, and types left to inference.
import UIKit

class Indicator: UIView {
    var color = UIColor.systemBlue

    override init(frame: CGRect) {
        super.init(frame: frame)
        backgroundColor = .clear
    }

    required init?(coder aDecoder: NSCoder) {
        fatalError("init(coder:) has not been implemented")
    }

    func startAnimating() {}

    @discardableResult func addDot(at center: CGPoint, diameter: CGFloat = 10, to parent: CALayer? = nil)
        -> CAShapeLayer
    {
        let dot = CAShapeLayer()
        dot.frame = CGRect(x: center.x - diameter / 2, y: center.y - diameter / 2, width: diameter, height: diameter)
        dot.path = UIBezierPath(ovalIn: dot.bounds).cgPath
        dot.fillColor = color.cgColor
        (parent ?? layer).addSublayer(dot)
        return dot
    }
}

extension CGRect {
    var center: CGPoint { CGPoint(x: midX, y: midY) }
}

extension CAMediaTimingFunction {
    static let linear = CAMediaTimingFunction(name: CAMediaTimingFunctionName.linear)
    static let easeInEaseOut = CAMediaTimingFunction(name: .easeInEaseOut)
}

extension UIBezierPath {
    convenience init(ringIn rect: CGRect) {
        self.init(
            arcCenter: rect.center, radius: rect.width / 2, startAngle: -.pi / 2, endAngle: 1.5 * .pi, clockwise: true)
    }
}

final class BouncingDots: Indicator {
    override func startAnimating() {
        let bounce = CAKeyframeAnimation(keyPath: "transform.translation.y")
        bounce.values = [0, -20, 0]
        bounce.keyTimes = [0, 0.5, 1]
        bounce.timingFunctions = [.easeInEaseOut, .easeInEaseOut]
        bounce.duration = 1
        bounce.repeatCount = HUGE
        bounce.isRemovedOnCompletion = false
        for i in 0..<3 {
            bounce.beginTime = CACurrentMediaTime() + Double(i) * 0.25
            addDot(at: CGPoint(x: 30 + 20 * i, y: 60)).add(bounce, forKey: "animation")
        }
    }
}

final class OrbitingDot: Indicator {
    override func startAnimating() {
        let orbit = CAKeyframeAnimation()
        orbit.keyPath = "position"
        orbit.path =
            UIBezierPath(arcCenter: bounds.center, radius: 40, startAngle: 0, endAngle: 4 * .pi, clockwise: true).cgPath
        orbit.calculationMode = .paced
        orbit.duration = 4
        orbit.repeatCount = .infinity
        addDot(at: .zero).add(orbit, forKey: nil)
    }
}

final class ChasingStroke: Indicator {
    let ring = CAShapeLayer()

    override func startAnimating() {
        ring.frame = bounds
        ring.path = UIBezierPath(ringIn: bounds.insetBy(dx: 10, dy: 10)).cgPath
        ring.fillColor = nil
        ring.strokeColor = color.cgColor
        ring.lineWidth = 6
        ring.lineCap = CAShapeLayerLineCap.round
        layer.addSublayer(ring)

        let head = CABasicAnimation(keyPath: "strokeEnd")
        head.fromValue = 0
        head.toValue = 1
        head.duration = 1
        let tail = CABasicAnimation(keyPath: "strokeStart")
        tail.fromValue = 0.0
        tail.toValue = 1.0
        tail.beginTime = 0.5
        tail.duration = 1
        let group = CAAnimationGroup()
        group.animations = [head, tail]
        group.duration = 1.5
        group.repeatCount = MAXFLOAT
        group.fillMode = .forwards
        ring.add(group, forKey: "stroke")
    }
}

final class FadingWheel: Indicator {
    override class var layerClass: AnyClass { CAReplicatorLayer.self }

    override func startAnimating() {
        let replicator = layer as! CAReplicatorLayer
        replicator.instanceCount = 4
        replicator.instanceDelay = 0.25
        replicator.instanceTransform = CATransform3DMakeRotation(CGFloat(Double.pi / 2), 0.0, 0.0, 1.0)
        let fade = CABasicAnimation(keyPath: "opacity")
        fade.fromValue = NSNumber(value: 1.0)
        fade.toValue = Float(0)
        fade.duration = 1
        fade.repeatCount = .greatestFiniteMagnitude
        addDot(at: CGPoint(x: bounds.midX, y: 10)).add(fade, forKey: "fade")
    }
}

final class Equalizer: Indicator {
    override func startAnimating() {
        for (i, duration) in [0.5, 1.0].enumerated() {
            let bar = CALayer()
            bar.anchorPoint = CGPoint(x: 0.5, y: 1)
            bar.frame = CGRect(x: 30 + CGFloat(i) * 25, y: 10, width: 15, height: 80)
            bar.backgroundColor = color.cgColor
            let animation = CABasicAnimation(keyPath: "transform.scale.y")
            animation.toValue = 0.25
            animation.duration = duration
            animation.autoreverses = true
            animation.repeatCount = HUGE
            bar.add(animation, forKey: "scale")
            layer.addSublayer(bar)
        }
    }
}

final class FlippingSquare: Indicator {
    override func startAnimating() {
        func flip(x: CGFloat, y: CGFloat) -> NSValue {
            var transform = CATransform3DIdentity
            transform.m34 = -1.0 / 100
            transform = CATransform3DRotate(transform, x, 1, 0, 0)
            return NSValue(caTransform3D: CATransform3DRotate(transform, y, 0, 1, 0))
        }
        let square = CAShapeLayer()
        square.frame = bounds.inset(by: UIEdgeInsets(top: 30, left: 30, bottom: 30, right: 30))
        square.path = UIBezierPath(rect: square.bounds).cgPath
        square.fillColor = color.cgColor
        let animation = CAKeyframeAnimation(keyPath: "transform")
        animation.values = [flip(x: 0, y: 0), flip(x: .pi, y: 0), flip(x: .pi, y: .pi)]
        animation.duration = 6
        animation.repeatCount = HUGE
        square.add(animation, forKey: "flip")
        layer.addSublayer(square)
    }
}

final class Ripple: Indicator {
    override func startAnimating() {
        let scale = CABasicAnimation(keyPath: "transform.scale")
        scale.fromValue = 0
        scale.toValue = CGFloat(1)
        let opacity = CAKeyframeAnimation(keyPath: "opacity")
        opacity.values = [1, 0.8, 0]
        opacity.keyTimes = [0, 0.5, 1].map { NSNumber(value: $0) }
        let group = CAAnimationGroup()
        group.animations = [scale, opacity]
        group.timingFunction = CAMediaTimingFunction(controlPoints: 0, 0, 0.58, 1)
        group.duration = 2
        group.repeatCount = HUGE
        addDot(at: bounds.center, diameter: bounds.width).add(group, forKey: "ripple")
    }
}

final class Triangle: Indicator {
    override func startAnimating() {
        let walk = CAKeyframeAnimation(keyPath: "transform")
        walk.values = ["{0,0}", "{30,60}", "{-30.0, 60}", "{0,0}"].map { text -> NSValue in
            let point = NSCoder.cgPoint(for: text)
            return NSValue(caTransform3D: CATransform3DMakeTranslation(point.x, point.y, 0))
        }
        walk.timingFunctions = [.linear]
        walk.duration = 3
        walk.repeatCount = HUGE
        addDot(at: CGPoint(x: 50, y: 20)).add(walk, forKey: "walk")
    }
}

final class Shimmer: Indicator {
    override func startAnimating() {
        backgroundColor = color
        let gradient = CAGradientLayer()
        gradient.frame = bounds
        gradient.colors = [UIColor.clear, .white, .clear].map { $0.cgColor }
        gradient.startPoint = CGPoint(x: 0, y: 0.5)
        gradient.endPoint = CGPoint(x: 1, y: 0.5)
        let sweep = CABasicAnimation(keyPath: "locations")
        sweep.fromValue = [0.0, 0.1, 0.2]
        sweep.toValue = [0.8, 0.9, 1.0]
        sweep.duration = 2
        sweep.repeatCount = .infinity
        gradient.add(sweep, forKey: "shimmer")
        layer.mask = gradient
    }
}

final class Pie: Indicator {
    private class PieLayer: CALayer {
        var color = UIColor.black
        var progress: CGFloat {
            get { value(forKey: "progress") as? CGFloat ?? 0 }
            set { setValue(newValue, forKey: "progress") }
        }

        override init() {
            super.init()
        }

        override init(layer: Any) {
            super.init(layer: layer)
            if let other = layer as? PieLayer { color = other.color }
        }

        required init?(coder: NSCoder) {
            super.init(coder: coder)
        }

        override class func needsDisplay(forKey key: String) -> Bool {
            key == "progress" || super.needsDisplay(forKey: key)
        }

        override func draw(in ctx: CGContext) {
            UIGraphicsPushContext(ctx)
            let slice = UIBezierPath()
            slice.move(to: bounds.center)
            slice.addArc(
                withCenter: bounds.center, radius: 40, startAngle: 0, endAngle: progress * 2 * .pi, clockwise: true)
            slice.close()
            color.setFill()
            slice.fill()
            UIGraphicsPopContext()
        }
    }

    override class var layerClass: AnyClass { PieLayer.self }

    override func startAnimating() {
        (layer as? PieLayer)?.color = color
        let fill = CABasicAnimation(keyPath: "progress")
        fill.fromValue = 0
        fill.toValue = 1
        fill.duration = 2
        fill.repeatCount = HUGE
        layer.add(fill, forKey: "progress")
    }
}

final class Shuttle: Indicator {
    lazy var knob: UIView = {
        let knob = UIView(frame: CGRect(x: 0, y: 45, width: 20, height: 10))
        knob.backgroundColor = color
        knob.layer.cornerRadius = 5
        return knob
    }()

    override func startAnimating() {
        addSubview(knob)
        slide(to: 90)
    }

    private func slide(to x: CGFloat) {
        UIView.animate(
            withDuration: 1, delay: 0.5, options: [.curveLinear, .allowUserInteraction],
            animations: { self.knob.center.x = x },
            completion: { [weak self] finished in
                if finished { self?.slide(to: 100 - x) }
            })
    }
}

final class Morph: Indicator, CAAnimationDelegate {
    private(set) var rounds = 0
    private let shape = CAShapeLayer()

    override func startAnimating() {
        let paths = [CGRect(x: 10, y: 40, width: 80, height: 20), CGRect(x: 40, y: 10, width: 20, height: 80)].map {
            UIBezierPath(
                roundedRect: $0, byRoundingCorners: [.topLeft, .bottomRight], cornerRadii: CGSize(width: 4, height: 4))
        }
        shape.fillColor = color.cgColor
        layer.addSublayer(shape)
        let morph = CABasicAnimation(keyPath: "path")
        morph.fromValue = paths[rounds % 2].cgPath
        morph.toValue = paths[1 - rounds % 2].cgPath
        morph.duration = 1
        morph.delegate = self
        shape.add(morph, forKey: "morph")
    }

    func animationDidStop(_ anim: CAAnimation, finished flag: Bool) {
        rounds += 1
        if flag { startAnimating() }
    }
}
