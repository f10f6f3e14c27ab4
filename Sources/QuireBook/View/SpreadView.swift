/// The book lying open, with any leaves that are turning.
final class SpreadView {
    /// What lies flat on one side of the spine.
    private final class Half {
        let shadow: ShadowView = ShadowView(radius: 9, drop: 4)
        let edges: [CALayer] = Theme.leafEdges.map { _ in CALayer() }
        let face: FaceView = FaceView()
        let gutter: GutterView
        let grip: CAShapeLayer = CAShapeLayer()
        var gripFrame: CGRect = .null

        init(side: Side) {
            gutter = GutterView(side: side)
            for (edge, color) in zip(edges, Theme.leafEdges) {
                edge.backgroundColor = color
                edge.maskedCorners = side.outerCorners
            }
            grip.fillColor = nil
            grip.strokeColor = CGColor(gray: 0, alpha: 0.16)
            grip.lineWidth = 1.5
            grip.lineCap = .round
        }
    }

    private static let shadowOpacity: Double = 0.5
    private static let edgeWidth: CGFloat = 2

    let layer: CALayer = CALayer()
    /// It goes above `layer`, and above whatever sharpens the pages.
    let gutters: CALayer = CALayer()
    private let table: CALayer = CALayer()
    private let air: CALayer = CALayer()
    private let left: Half = Half(side: .left)
    private let right: Half = Half(side: .right)
    /// They are used again, since the renderer keeps a layer's last shadow until the same layer has a new one.
    private var leaves: [LeafView] = []

    init() {
        layer.sublayers = [table, air]
    }

    /// Where a sketchbook's leaf is taken hold of, since anywhere else draws.
    static func grip(of face: Face, on side: Side) -> CGRect {
        let length: CGFloat = min(48, face.frame.width / 4)
        let x: CGFloat = side == .left ? face.frame.minX : face.frame.maxX - length
        return CGRect(x: x, y: face.frame.maxY - length, width: length, height: length)
    }

    func layOut(in binder: Binder) {
        air.setPerspective(
            distance: 3 * max(binder.area.width, binder.area.height),
            about: CGPoint(x: binder.area.midX, y: binder.area.midY))
    }

    func show(_ pose: Pose, binder: Binder, pictures: PictureLoader) {
        var shadows: [CALayer] = []
        var paper: [CALayer] = []
        var shading: [CALayer] = []
        for (side, half) in [(Side.left, left), (Side.right, right)] {
            // Leaves uncover a page on the side that they rose from, and will land on one on the other.
            let leaf: Pose.Leaf? = pose.leaves.first?.side == side ? pose.leaves.last : pose.leaves.first
            let index: Int = leaf.map { $0.side == side ? $0.to : $0.from } ?? pose.spread
            if let face = binder.layout(of: index).faces[side] {
                let image: CGImage? = pictures.image(for: face, in: binder)
                half.face.show(face, image: image, on: side, cornerRadius: binder.cornerRadius)
                half.shadow.show(
                    around: face.frame, cornerRadius: binder.cornerRadius, opacity: Float(SpreadView.shadowOpacity))
                half.shadow.layer.setAffineTransform(.identity)
                shadows.append(half.shadow.layer)
                let count: Int = leafCount(under: index, on: side, in: binder)
                paper += showEdges(of: half, count: count, under: face, on: side, binder: binder) + [half.face.layer]
                if binder.isSketchbook, count > 0 { paper.append(showGrip(of: half, on: face, side: side)) }
            } else if let leaf, showShadow(of: leaf, on: side, with: half.shadow, binder: binder) {
                shadows.append(half.shadow.layer)
            }
            if showGutter(half.gutter, on: side, pose: pose, binder: binder) { shading.append(half.gutter.layer) }
        }
        table.setSublayers(shadows + paper)
        gutters.setSublayers(shading)

        while leaves.count < pose.leaves.count { leaves.append(LeafView()) }
        for (view, leaf) in zip(leaves, pose.leaves) { view.show(leaf, binder: binder, pictures: pictures) }
        for view in leaves.dropFirst(pose.leaves.count) { view.rest() }
        let turning: ArraySlice<LeafView> = leaves.prefix(pose.leaves.count)
        air.setSublayers(turning.reversed().map(\.lower) + turning.map(\.upper))
    }

    /// How many edges of other leaves show: more as that side of the book gets thicker.
    private func leafCount(under index: Int, on side: Side, in binder: Binder) -> Int {
        guard let pages = binder.pagination[index]?.pages else { return 0 }
        let beyond: Int = side == binder.forwardSide ? binder.pages.count - 1 - pages.upperBound : pages.lowerBound
        return [1, 6, 30].count { beyond >= $0 }
    }

    private func showEdges(of half: Half, count: Int, under face: Face, on side: Side, binder: Binder) -> [CALayer] {
        let step: CGFloat = binder.snapped(SpreadView.edgeWidth)
        let width: CGFloat = min(2 * binder.cornerRadius + step, face.frame.width)
        let x: CGFloat = side == .left ? face.frame.minX : face.frame.maxX - width
        let strip = CGRect(x: x, y: face.frame.minY, width: width, height: face.frame.height)
        for (depth, edge) in zip(1..., half.edges) {
            let shift: CGFloat = step * CGFloat(depth)
            edge.place(
                over: strip.offsetBy(dx: side.sign * shift, dy: 0).insetBy(dx: 0, dy: min(shift, strip.height / 4)))
            if edge.cornerRadius != binder.cornerRadius { edge.cornerRadius = binder.cornerRadius }
        }
        return half.edges.prefix(count).reversed()
    }

    private func showGrip(of half: Half, on face: Face, side: Side) -> CALayer {
        let frame: CGRect = SpreadView.grip(of: face, on: side)
        guard frame != half.gripFrame else { return half.grip }
        let corner = CGPoint(x: side == .left ? frame.minX : frame.maxX, y: frame.maxY)
        let path = CGMutablePath()
        let margin: CGFloat = frame.width / 6
        let lengths: [CGFloat] = [0.36 * frame.width, 0.52 * frame.width]
        for length in lengths {
            path.move(to: CGPoint(x: corner.x - side.sign * length, y: corner.y - margin))
            path.addLine(to: CGPoint(x: corner.x - side.sign * margin, y: corner.y - length))
        }
        half.grip.path = path
        half.gripFrame = frame
        return half.grip
    }

    /// Where no page lies under a turning leaf, as beside a cover, the leaf's own shadow on the table shrinks with it.
    private func showShadow(of leaf: Pose.Leaf, on side: Side, with shadow: ShadowView, binder: Binder) -> Bool {
        let cover: Double = 2 * (leaf.side == side ? 1 - leaf.progress : leaf.progress) - 1
        guard cover > 0, let face = binder.layout(of: leaf.side == side ? leaf.from : leaf.to).faces[side] else {
            return false
        }
        let opacity = Float(SpreadView.shadowOpacity * pow(cover, 12))
        shadow.show(around: face.frame, cornerRadius: binder.cornerRadius, opacity: opacity)
        let shift: CGFloat = side == .left ? face.frame.width * (1 - cover) : 0
        shadow.layer.setAffineTransform(CGAffineTransform(a: cover, b: 0, c: 0, d: 1, tx: shift, ty: 0))
        return true
    }

    /// It lies over the turning leaves too, and fades out while one of them is crossing the spine.
    private func showGutter(_ gutter: GutterView, on side: Side, pose: Pose, binder: Binder) -> Bool {
        let landing: Pose.Leaf? = pose.leaves.last { $0.progress > 0.5 }
        let layout: SpreadLayout = binder.layout(of: landing?.to ?? pose.leaves.first?.from ?? pose.spread)
        let strength: Double = pose.leaves.reduce(1) { strength, leaf in
            let clearance: Double = leaf.progress < 0.5 ? (0.4 - leaf.progress) * 8 : (leaf.progress - 0.96) / 0.04
            return min(strength, clearance)
        }
        guard layout.hasGutter, strength > 0, let face = layout.faces[side] else { return false }
        gutter.show(on: face.frame, side: side, binder: binder, strength: strength)
        return true
    }
}
