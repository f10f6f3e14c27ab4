import Quire

/// Half of the canvas, hinged on its middle.
struct Page {
    enum Side {
        case left, right
    }

    static let shadowOpacity: Float = 0.9
    private static let cornerRadius: CGFloat = 25

    let side: Side
    /// Takes the transform and casts the shadow, which the sheet's mask would cut off.
    let holder: CALayer = CALayer()
    /// Shows the picture. Its coordinates are the canvas's.
    let sheet: CALayer = CALayer()

    private let corners: CAShapeLayer = CAShapeLayer()

    init(_ side: Side) {
        self.side = side
        holder.anchorPoint = CGPoint(x: side == .left ? 1 : 0, y: 0.5)
        holder.transform = FoldPose.flat.transform(for: side)
        holder.shadowColor = .black
        holder.shadowRadius = 100
        holder.shadowOpacity = Page.shadowOpacity
        holder.addSublayer(sheet)
        sheet.backgroundColor = .white
        sheet.contentsRect = CGRect(x: side == .left ? 0 : 0.5, y: 0, width: 0.5, height: 1)
        sheet.mask = corners
    }

    func layOut(on canvas: CGRect) {
        let half: CGRect = canvas.divided(atDistance: canvas.width / 2, from: side == .left ? .minXEdge : .maxXEdge)
            .slice
        for layer in [holder, sheet, corners] {
            layer.bounds = half
            layer.position = layer === holder ? canvas.middle : half.middle
        }
        corners.path = outline(of: half)
        holder.shadowPath = corners.path
    }

    /// Square at the spine, and rounded at the two outer corners.
    private func outline(of half: CGRect) -> CGPath {
        let (spine, edge): (CGFloat, CGFloat) = side == .left ? (half.maxX, half.minX) : (half.minX, half.maxX)
        let radius: CGFloat = min(Page.cornerRadius, half.width, half.height / 2)
        let top = CGPoint(x: edge, y: half.minY)
        let bottom = CGPoint(x: edge, y: half.maxY)
        let path = CGMutablePath()
        path.move(to: CGPoint(x: spine, y: half.minY))
        path.addArc(tangent1End: top, tangent2End: bottom, radius: radius)
        path.addArc(tangent1End: bottom, tangent2End: CGPoint(x: spine, y: half.maxY), radius: radius)
        path.addLine(to: CGPoint(x: spine, y: half.maxY))
        path.closeSubpath()
        return path
    }
}
