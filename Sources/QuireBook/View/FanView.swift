/// The folded book: its leaves stand up from the spine and fan out to both sides.
final class FanView {
    private struct Place: Hashable {
        var spread: Int
        var side: Side
    }

    /// A face that is toward the viewer. The holder is not clipped, so that the shadow can lie outside it.
    private final class Leaf {
        let holder: CALayer = CALayer()
        let shadow: ShadowView = ShadowView(radius: 16, drop: 10)
        let face: FaceView = FaceView()
        let gutter: GutterView

        init(side: Side) {
            gutter = GutterView(side: side)
            holder.sublayers = [shadow.layer, face.layer, gutter.layer]
        }
    }

    /// How many spreads show on each side of the open one.
    static let reach: Int = 5
    /// The size of the folded book, and of the pictures that it needs, against the open one.
    private static let scale: Double = 0.66
    private static let pictureScale: CGFloat = 0.75
    /// How steeply the open leaves stand. Each further one stands at a fraction of the one before.
    private static let openAngle: Double = 40 * .pi / 180
    private static let angleFalloff: Double = 0.6
    /// How far each further leaf is drawn out from the spine, in widths.
    private static let spacing: Double = 0.1

    let layer: CALayer = CALayer()
    private var leaves: [Place: Leaf] = [:]

    /// The pictures that the fan shows of a spread.
    static func requests(forSpread index: Int, binder: Binder) -> [PictureRequest] {
        guard binder.pagination[index] != nil else { return [] }
        return binder.layout(of: index).pages.map {
            let size = CGSize(width: $0.frame.width * pictureScale, height: $0.frame.height * pictureScale)
            return binder.request(for: $0.page, filling: size)
        }
    }

    func layOut(in binder: Binder) {
        layer.setPerspective(
            distance: 1.4 * max(binder.area.width, binder.area.height),
            about: CGPoint(x: binder.area.midX, y: binder.area.midY))
    }

    /// The spread that shows at a point.
    func spread(at point: CGPoint) -> Int? {
        let nearestFirst: [CALayer] = (layer.sublayers ?? []).reversed()
        let hit: CALayer? = nearestFirst.first { $0.bounds.contains($0.convert(point, from: layer.superlayer)) }
        return leaves.first { $0.value.holder === hit }?.key.spread
    }

    func hide() {
        leaves = [:]
        layer.setSublayers([])
    }

    func show(_ pose: Pose, binder: Binder, pictures: PictureLoader) {
        var shown: [(place: Place, leaf: Leaf, rank: Double)] = []
        let middle = Int(pose.riffle.rounded())
        for index in (middle - FanView.reach - 1)...(middle + FanView.reach + 1) where binder.pagination[index] != nil {
            let layout: SpreadLayout = binder.layout(of: index)
            for side in Side.allCases {
                // 0 for a leaf that stands upright, a half for the two open ones, and 1 more for each behind them.
                let rank: Double = (Double(index) - pose.riffle) * binder.forwardSide.sign * side.sign + 0.5
                let isBackOfSinglePage: Bool = binder.pagination.binding == .singlePages && index > 0
                guard rank > 0, rank < Double(FanView.reach) + 1.5,
                    let face = isBackOfSinglePage ? layout.faceOrBlank(on: side) : layout.faces[side]
                else { continue }
                let place = Place(spread: index, side: side)
                let leaf: Leaf = leaves[place] ?? Leaf(side: side)
                let isFullSize: Bool = index == pose.spread && pose.fold < 0.6
                let image: CGImage? = pictures.image(for: face, in: binder, size: isFullSize ? 1 : FanView.pictureScale)
                leaf.face.show(face, image: image, on: side, cornerRadius: binder.cornerRadius)
                stand(leaf, showing: face, on: side, rank: rank, fold: pose.fold, layout: layout, binder: binder)
                shown.append((place, leaf, rank))
            }
        }
        leaves = Dictionary(uniqueKeysWithValues: shown.map { ($0.place, $0.leaf) })
        layer.setSublayers(shown.sorted { $0.rank > $1.rank }.map(\.leaf.holder))
    }

    private func stand(
        _ leaf: Leaf, showing face: Face, on side: Side, rank: Double, fold: Double, layout: SpreadLayout,
        binder: Binder
    ) {
        let frame: CGRect = face.frame
        let depth: Double = max(rank - 0.5, 0)
        let settled: Double = min(fold, 1)
        let resting: Double = FanView.openAngle * fold * pow(FanView.angleFalloff, depth)
        let angle: Double = (Double.pi / 2).mixed(with: resting, by: sin(min(rank, 0.5) * .pi))
        // A single page may be as wide as two of a pair.
        let scale: Double = 1.0.mixed(with: FanView.scale * min(1, binder.area.width / 2 / frame.width), by: fold)
        // A leaf stays at the spine until another hides the gap, and the last one waits behind the one before.
        let steps: Double = depth.limited(to: 1...Double(FanView.reach)) - 1
        let drawnOut: Double = side.sign * frame.width * FanView.spacing * steps * fold

        var transform: CATransform3D = CATransform3DMakeScale(scale, scale, scale)
        transform = CATransform3DTranslate(transform, drawnOut, 0, 0)
        leaf.holder.transform = CATransform3DRotate(transform, -side.sign * angle, 0, 1, 0)
        if leaf.holder.bounds != frame {
            leaf.holder.bounds = frame
            leaf.holder.anchorPoint = CGPoint(x: side == .left ? 1 : 0, y: 0.5)
        }
        leaf.holder.position = CGPoint(
            x: layout.spine.mixed(with: binder.snapped(binder.area.midX), by: settled), y: frame.midY)
        leaf.holder.opacity = layout.faces[side] == nil ? Float(min(3 * fold, 1)) : 1

        // The shadow keeps clear of the spine, or it would fall on the page opposite.
        let clearance: CGFloat = min(36, frame.width / 2)
        let outline: CGRect = frame.divided(atDistance: clearance, from: side == .left ? .maxXEdge : .minXEdge)
            .remainder
        let darkness: Double = 0.42.mixed(
            with: 0.3 * settled * min(Double(FanView.reach) + 1 - depth, 1), by: min(depth, 1))
        leaf.shadow.show(around: outline, cornerRadius: binder.cornerRadius, opacity: Float(darkness))
        leaf.gutter.layer.isHidden = depth >= 1
        leaf.gutter.show(on: frame, side: side, binder: binder, fold: settled, strength: layout.hasGutter ? 1 : settled)
    }
}
