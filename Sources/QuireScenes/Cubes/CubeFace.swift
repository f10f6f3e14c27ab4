import Quire

/// A side of a cube whose middle is the origin.
enum CubeFace: Int, CaseIterable {
    case front, back, right, left, top, bottom

    /// The colour that tells it from the others.
    var color: CGColor { .hex([0xF2545B, 0x9B6BF2, 0x22B88A, 0x3D8BFD, 0xFFB938, 0xF27BB5][rawValue]) }

    /// `base`, moved half a side along the face's axis and turned to face outward.
    func transform(side: CGFloat, base: CATransform3D = .identity) -> CATransform3D {
        switch self {
        case .front: base.moved(z: side / 2)
        case .back: base.moved(z: -side / 2).turned(aboutY: .pi)
        case .right: base.moved(x: side / 2).turned(aboutY: .pi / 2)
        case .left: base.moved(x: -side / 2).turned(aboutY: -.pi / 2)
        case .top: base.moved(y: -side / 2).turned(aboutX: .pi / 2)
        case .bottom: base.moved(y: side / 2).turned(aboutX: -.pi / 2)
        }
    }
}

/// Six faces in a transform layer.
struct Cube {
    let layer: CATransformLayer = CATransformLayer()
    let side: CGFloat
    /// In the order of `CubeFace`.
    let faces: [CALayer]

    init(side: CGFloat, face: (CubeFace) -> CALayer) {
        self.side = side
        faces = CubeFace.allCases.map(face)
        for face in faces { layer.add(face, width: side, height: side) }
        place(base: .identity)
    }

    /// Works `base` into the transform of each face.
    func place(base: CATransform3D) {
        for (face, layer) in zip(CubeFace.allCases, faces) { layer.transform = face.transform(side: side, base: base) }
    }
}
