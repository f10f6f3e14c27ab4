/// The stroke in progress, as shape layers over the page. Only its end is drawn again as it grows, so a sample
/// costs the same however long the stroke is, and whatever the page holds.
final class InkView {
    private static let curvesInPiece: Int = 6

    let layer: CALayer = CALayer()
    /// In the page's units. Its opacity fades the pieces as one, so that a marker does not darken itself.
    private let group: CALayer = CALayer()
    private var brush: Brush?
    private var smoother: StrokeSmoother<SIMD3<Double>> = StrokeSmoother()
    private var piece: CAShapeLayer = CAShapeLayer()
    private var curves: [Mark.Curve] = []

    init() {
        layer.masksToBounds = true
        layer.isHidden = true
        layer.addSublayer(group)
    }

    /// `frame` is where the page shows.
    func begin(with brush: Brush, onPageOf size: CGSize, at frame: CGRect, cornerRadius: CGFloat) {
        end()
        self.brush = brush
        layer.frame = frame
        layer.cornerRadius = cornerRadius
        layer.isHidden = false
        group.setAffineTransform(CGAffineTransform(scaleX: frame.width / size.width, y: frame.height / size.height))
        group.opacity = Float(brush.paint.w)
        startPiece()
    }

    func add(_ sample: Stroke.Sample) {
        if let curve = smoother.add(SIMD3<Double>(sample)) { curves.append(curve) }
        if curves.count == InkView.curvesInPiece {
            draw(curves)
            startPiece()
        }
        draw(curves + (smoother.tail.map { [$0] } ?? []))
    }

    func end() {
        brush = nil
        smoother = StrokeSmoother()
        group.sublayers = nil
        layer.isHidden = true
    }

    private func startPiece() {
        piece = CAShapeLayer()
        curves = []
        piece.lineCap = .round
        piece.lineJoin = .round
        group.addSublayer(piece)
    }

    private func draw(_ curves: [Mark.Curve]) {
        guard let brush else { return }
        let mark = Mark(curves, brush: brush)
        let color: CGColor? = mark.color.copy(alpha: 1)
        piece.path = mark.path
        piece.lineWidth = mark.lineWidth ?? 0
        piece.fillColor = mark.lineWidth == nil ? color : nil
        piece.strokeColor = mark.lineWidth == nil ? nil : color
    }
}
