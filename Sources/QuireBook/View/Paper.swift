// The layers that the flat book and the fan are both made of.

/// A face of a leaf: white until its picture is there.
final class FaceView {
    let layer: CALayer = CALayer()
    private var shown: (face: Face, image: CGImage?, side: Side, cornerRadius: CGFloat)?

    func show(_ face: Face, image: CGImage?, on side: Side, cornerRadius: CGFloat) {
        if let shown, shown == (face, image, side, cornerRadius) { return }
        shown = (face, image, side, cornerRadius)
        layer.place(over: face.frame)
        layer.contents = image
        layer.contentsRect = face.contentsRect
        layer.backgroundColor = image == nil ? .white : nil
        layer.cornerRadius = cornerRadius
        layer.maskedCorners = side.outerCorners
        layer.masksToBounds = cornerRadius > 0
    }

    func clear() {
        if shown.take() != nil { layer.contents = nil }
    }
}

/// The shade on a page where it dips into the spine.
final class GutterView {
    let layer: CAGradientLayer = CAGradientLayer()

    init(side: Side) {
        // Light from the upper left: the right page turns away from it.
        let depth: CGFloat = side == .right ? 1 : 0.8
        layer.colors = [1, 0.45, 0.2, 0.06, 0].map { (share: CGFloat) in CGColor(gray: 0, alpha: share * depth) }
        layer.locations = [0, 0.08, 0.28, 0.6, 1]
        layer.startPoint = CGPoint(x: side == .right ? 0 : 1, y: 0.5)
        layer.endPoint = CGPoint(x: side == .right ? 1 : 0, y: 0.5)
    }

    /// `fold` widens and deepens it.
    func show(on frame: CGRect, side: Side, binder: Binder, fold: Double = 0, strength: Double = 1) {
        let width: CGFloat = binder.snapped(frame.width * CGFloat(0.07.mixed(with: 0.5, by: fold)))
        let x: CGFloat = side == .right ? frame.minX : frame.maxX - width
        layer.place(over: CGRect(x: x, y: frame.minY, width: width, height: frame.height))
        let opacity = Float(strength * (binder.isSketchbook ? 0.1 : 0.2).mixed(with: 0.3, by: fold))
        if layer.opacity != opacity { layer.opacity = opacity }
    }
}

/// A soft shadow round a rectangle, with nothing in it.
final class ShadowView {
    let layer: CALayer = CALayer()
    private var outline: CGRect = .null

    init(radius: CGFloat, drop: CGFloat) {
        layer.shadowRadius = radius
        layer.shadowOffset = CGSize(width: 0, height: drop)
    }

    func show(around frame: CGRect, cornerRadius: CGFloat, opacity: Float) {
        if layer.shadowOpacity != opacity { layer.shadowOpacity = opacity }
        guard frame != outline else { return }
        outline = frame
        let radius: CGFloat = min(cornerRadius, frame.width / 2, frame.height / 2)
        layer.place(over: frame)
        layer.shadowPath = CGPath(roundedRect: frame, cornerWidth: radius, cornerHeight: radius, transform: nil)
    }
}

extension Side {
    var outerCorners: CACornerMask {
        self == .left ? [.layerMinXMinYCorner, .layerMinXMaxYCorner] : [.layerMaxXMinYCorner, .layerMaxXMaxYCorner]
    }
}

extension PictureLoader {
    /// The best picture there is of a face's page, for showing at `size` times its own.
    func image(for face: Face, in binder: Binder, size: CGFloat = 1) -> CGImage? {
        let shown = CGSize(width: face.pageFrame.width * size, height: face.pageFrame.height * size)
        return face.page.flatMap { picture(for: binder.request(for: $0, filling: shown))?.image }
    }
}
