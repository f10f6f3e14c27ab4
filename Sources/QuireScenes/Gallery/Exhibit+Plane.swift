import Quire

// The exhibits that stay in the plane of the screen.
extension Exhibit {
    static let turn: Exhibit = Exhibit(
        title: "Affine transform", caption: "A turn of 45° about the anchor point. With y down, that is clockwise."
    ) { floor in
        floor.addOutline(side: 170)
        floor.addPostcard(side: 170).loop(affine: [CGAffineTransform(rotationAngle: .degrees(45)), .identity])
    }

    static let concatenation: Exhibit = Exhibit(
        title: "Concatenation", caption: "CGAffineTransformConcat joins that turn and a scale of 1.5 into one matrix."
    ) { floor in
        let turn = CGAffineTransform(rotationAngle: .degrees(45))
        let both: CGAffineTransform = CGAffineTransformConcat(turn, CGAffineTransform(scaleX: 1.5, y: 1.5))
        floor.addPostcard(side: 130).loop(affine: [both, .identity, turn])
        floor.addOutline(side: 130)
    }

    static let order: Exhibit = Exhibit(
        title: "Order matters",
        caption: "Scale 0.5, rotate 30°, translate 200: the layer moves 100 along the tilted axis, by (86.6, 50)."
    ) { floor in
        let home = CGPoint(x: -50, y: -25)
        let scaled = CGAffineTransform(scaleX: 0.5, y: 0.5)
        let turned: CGAffineTransform = scaled.rotated(by: .degrees(30))
        let axis = CGMutablePath()
        axis.addLines(
            between: [.zero, CGPoint(x: 520, y: 0)],
            transform: turned.concatenating(CGAffineTransform(translationX: home.x, y: home.y)))
        floor.addGuide(axis)
        floor.addOutline(side: 190, at: home)
        floor.addPostcard(side: 190, at: home).loop(affine: [
            turned.translatedBy(x: 200, y: 0), .identity, scaled, turned,
        ])
    }

    static let frame: Exhibit = Exhibit(
        title: "Position, anchor and frame",
        caption: "Position (32.5, 62.5), size 50×45 and anchor point (0.25, 0.5) give the frame (20, 40, 50, 45)."
    ) { floor in
        let paper: CALayer = floor.add(CALayer(), width: 100, height: 100, at: CGPoint(x: 10, y: 16))
        paper.setAffineTransform(CGAffineTransform(scaleX: 2.4, y: 2.4))
        for mark in stride(from: 0, through: 100, by: 10) as StrideThrough<CGFloat> {
            paper.add(CALayer(), width: 0.75, height: 100, at: CGPoint(x: mark, y: 50)).backgroundColor = .hex(0xDDE1EC)
            paper.add(CALayer(), width: 100, height: 0.75, at: CGPoint(x: 50, y: mark)).backgroundColor = .hex(0xDDE1EC)
        }
        let layer: CALayer = paper.add(CALayer(), width: 50, height: 45, at: CGPoint(x: 32.5, y: 62.5))
        layer.anchorPoint = CGPoint(x: 0.25, y: 0.5)
        layer.backgroundColor = CubeFace.left.color.copy(alpha: 0.85)
        layer.loop(affine: [.identity, CGAffineTransform(rotationAngle: .degrees(-60))])
        let pin: CALayer = paper.addTile(.front, side: 7, at: layer.position)
        pin.cornerRadius = 3.5
        pin.borderWidth = 1
        pin.borderColor = .white
        for (text, x, y) in [
            ("0", -126, -104), ("40", -131, -8), ("85", -131, 100), ("20", -62, -120), ("70", 58, -120),
        ] {
            floor.addNote(text, at: CGPoint(x: x, y: y))
        }
    }
}

extension CALayer {
    fileprivate func loop(affine poses: [CGAffineTransform]) {
        setAffineTransform(poses[0])
        loop("transform", through: poses.map(CATransform3DMakeAffineTransform))
    }
}
