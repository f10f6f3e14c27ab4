import Quire

enum Colors {
    static let black: CGColor = rgb(0, 0, 0)
    static let white: CGColor = rgb(1, 1, 1)
    static let red: CGColor = rgb(1, 0, 0)
    static let green: CGColor = rgb(0, 1, 0)
    static let blue: CGColor = rgb(0, 0, 1)

    static func rgb(_ red: CGFloat, _ green: CGFloat, _ blue: CGFloat, alpha: CGFloat = 1) -> CGColor {
        CGColor(srgbRed: red, green: green, blue: blue, alpha: alpha)
    }
}

extension Stage {
    convenience init(
        _ width: CGFloat, _ height: CGFloat, scale: CGFloat = 1, background: CGColor? = Colors.black, layers: [CALayer]
    ) {
        self.init(size: CGSize(width: width, height: height), scale: scale)
        perform {
            layer.backgroundColor = background
            for sublayer in layers { layer.addSublayer(sublayer) }
        }
    }

    /// Changes layers with no implicit animation.
    func change(_ body: () -> Void) {
        perform {
            CATransaction.setDisableActions(true)
            body()
        }
    }
}

func box(
    _ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat, _ color: CGColor? = nil,
    configure: (CALayer) -> Void = { _ in }
) -> CALayer {
    let layer = CALayer()
    layer.frame = CGRect(x: x, y: y, width: width, height: height)
    layer.backgroundColor = color
    configure(layer)
    return layer
}

func shape(_ path: CGPath, _ color: CGColor = Colors.black) -> CAShapeLayer {
    let layer = CAShapeLayer()
    layer.path = path
    layer.fillColor = color
    return layer
}

func roundedPath(_ rect: CGRect, radius: CGFloat) -> CGPath {
    CGPath(roundedRect: rect, cornerWidth: radius, cornerHeight: radius, transform: nil)
}

func perspective(_ distance: CGFloat) -> CATransform3D {
    var transform: CATransform3D = CATransform3DIdentity
    transform.m34 = -1 / distance
    return transform
}

/// A turn about an axis, seen in perspective if a distance is given.
func turn(_ degrees: CGFloat, x: CGFloat = 0, y: CGFloat = 0, z: CGFloat = 0, distance: CGFloat = .infinity)
    -> CATransform3D
{
    CATransform3DRotate(perspective(distance), degrees * .pi / 180, x, y, z)
}

/// `pixel` gives premultiplied 0xAARRGGBB.
func image(_ width: Int, _ height: Int, pixel: (Int, Int) -> UInt32) -> CGImage {
    CGImage(width: width, height: height) { pixels in
        for index in 0..<width * height { pixels[index] = pixel(index % width, index / width) }
    }
}

extension CALayer {
    func castShadow(radius: CGFloat, offset: CGSize = .zero, opacity: Float = 1) {
        shadowRadius = radius
        shadowOffset = offset
        shadowOpacity = opacity
    }

    /// Runs a number from one value to another in a second, again and again.
    func animate(_ keyPath: String, from: Double, to: Double) {
        let animation = CABasicAnimation(keyPath: keyPath)
        animation.fromValue = from
        animation.toValue = to
        animation.duration = 1
        animation.repeatCount = .infinity
        add(animation, forKey: keyPath)
    }
}
