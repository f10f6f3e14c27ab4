/// A turning leaf, as two meshes that meet where the paper stands upright.
///
/// The lower shows the front and the upper the back. Being a layer of its own, the upper casts its shadow on the
/// lower as well as on the pages beneath.
final class LeafView {
    private let front: FaceView = FaceView()
    private let back: FaceView = FaceView()

    var lower: CALayer { front.layer }
    var upper: CALayer { back.layer }

    func show(_ leaf: Pose.Leaf, binder: Binder, pictures: PictureLoader) {
        let from: SpreadLayout = binder.layout(of: leaf.from)
        let to: SpreadLayout = binder.layout(of: leaf.to)
        guard let frontFace = from.faceOrBlank(on: leaf.side), let backFace = to.faceOrBlank(on: leaf.side.opposite)
        else { return }
        front.show(frontFace, image: pictures.image(for: frontFace, in: binder), on: leaf.side, cornerRadius: 0)
        back.show(backFace, image: pictures.image(for: backFace, in: binder), on: leaf.side.opposite, cornerRadius: 0)

        // Where the two faces differ in size, the leaf changes from one to the other on its way.
        let amount: CGFloat = leaf.progress * leaf.progress * (3 - 2 * leaf.progress)
        let size: SIMD2<Double> = SIMD2(
            frontFace.frame.width.mixed(with: backFace.frame.width, by: amount),
            frontFace.frame.height.mixed(with: backFace.frame.height, by: amount))
        let origin: SIMD3<Double> = SIMD3(
            from.spine.mixed(with: to.spine, by: amount),
            frontFace.frame.minY.mixed(with: backFace.frame.minY, by: amount), 0)
        let curl = Curl(
            size: size, cornerRadius: binder.cornerRadius, grip: leaf.grip * size.y, progress: leaf.progress,
            slant: leaf.slant)
        // Shading and shadow come in as the leaf rises and go as it lands, so that neither jumps.
        let lift: Double = min((1 - leaf.progress) * 12, leaf.progress * 60, 1)

        func bend(_ layer: CALayer, along ribs: [Curl.Rib], showing face: Face, on side: Side) {
            layer.isHidden = ribs.count < 2
            guard ribs.count >= 2 else { return }
            let rest: CGRect = face.frame
            let hinge: SIMD2<Double> = SIMD2(side == .right ? rest.minX : rest.maxX, rest.minY)
            let stretch: SIMD2<Double> = SIMD2(side.sign * rest.width, rest.height) / size
            let mirror: SIMD3<Double> = SIMD3(leaf.side.sign, 1, 1)
            // The grid runs from left to right on the face, as an even one would.
            let columns: [Curl.Rib] = side == .right ? ribs : ribs.reversed()
            let grid: [(rib: Curl.Rib, end: Int)] = [0, 1].flatMap { end in columns.map { ($0, end) } }
            var mesh = MeshDeformation(
                columns: ribs.count - 1, rows: 1, points: grid.map { origin + $0.rib.points[$0.end] * mirror })
            let sources: [SIMD2<Double>] = grid.map { hinge + $0.rib.sources[$0.end] * stretch }
            mesh.sources = sources.map { CGPoint(x: $0.x, y: $0.y) }
            mesh.frontBrightness = grid.map { Float(1 - lift * LeafView.shade(at: $0.rib.angle)) }
            mesh.backBrightness = mesh.frontBrightness
            layer.meshDeformation = mesh
        }
        bend(lower, along: curl.lowerRibs, showing: frontFace, on: leaf.side)
        bend(upper, along: curl.upperRibs, showing: backFace, on: leaf.side.opposite)
        upper.shadowOpacity = Float(0.5 * lift)
        // Never sharper than this, which is blurred at a sixteenth of the pixels.
        upper.shadowRadius = 13 + 0.15 * curl.radius
        upper.shadowOffset = CGSize(width: leaf.side.sign * 0.08 * curl.radius, height: 1 + 0.08 * curl.radius)

        // The back of a single page has nowhere to lie, so it fades in and out beside the book.
        let presence: Double = from.faces[leaf.side] == nil ? leaf.progress : 1 - leaf.progress
        let opacity: Float = binder.pagination.binding == .singlePages ? Float(min(presence * 3, 1)) : 1
        lower.opacity = from.faces[leaf.side] == nil ? opacity : 1
        upper.opacity = opacity
    }

    /// Lets go of the pictures.
    func rest() {
        front.clear()
        back.clear()
    }

    /// How much darker paper is when it has turned by an angle. It is darkest upright, and brightest just short of
    /// lying flat on its back, which gives the roll a highlight.
    private static func shade(at angle: Double) -> Double {
        let steepness: Double = 1 - abs(cos(angle))
        let overturned: Double = max(0, (angle - 2.6) / (.pi - 2.6))
        return 0.3 * pow(steepness, 1.3) + 0.035 * overturned
    }
}
