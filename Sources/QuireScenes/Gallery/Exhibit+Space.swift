import Quire

// The exhibits that turn out of the plane of the screen.
extension Exhibit {
    static let perspective: Exhibit = Exhibit(
        title: "Perspective",
        caption: "Turned by -45° about y, a layer only looks narrower, until m34 puts an eye 500 points in front of it."
    ) { floor in
        let views: [(x: CGFloat, base: CATransform3D, note: String)] = [
            (-110, .identity, "m34 = 0"), (110, .perspective(500), "m34 = -1/500"),
        ]
        for view in views {
            let place = CGPoint(x: view.x, y: -15)
            floor.addOutline(side: 180, at: place)
            floor.addPostcard(side: 180, at: place).loop(poses: [view.base.turned(aboutY: .degrees(-45)), view.base])
            floor.addNote(view.note, at: CGPoint(x: view.x, y: 122))
        }
    }

    static let vanishingPoint: Exhibit = Exhibit(
        title: "The vanishing point",
        caption: "Above, each layer has one at its anchor point. Below, all share their parent’s sublayerTransform."
    ) { floor in
        for isShared in [false, true] {
            let row: CALayer = floor.addGroup(CALayer(), at: CGPoint(x: 0, y: isShared ? 72 : -68))
            if isShared { row.sublayerTransform = .perspective(300) }
            let base: CATransform3D = isShared ? .identity : .perspective(300)
            for x in [-140, 0, 140] {
                row.addPostcard(side: 104, at: CGPoint(x: x, y: 0))
                    .loop(poses: [base.turned(aboutY: .degrees(55)), base.turned(aboutY: .degrees(-55))])
            }
        }
    }

    static let doubleSided: Exhibit = Exhibit(
        title: "Two sides or one",
        caption: "Past a quarter turn a layer shows mirrored, or not at all if isDoubleSided is off."
    ) { floor in
        for (x, isDoubleSided) in [(-110, true), (110, false)] {
            let place = CGPoint(x: x, y: -15)
            floor.addOutline(side: 180, at: place)
            floor.addNote(isDoubleSided ? "on" : "off", at: CGPoint(x: x, y: 122))
            let view: CALayer = floor.addGroup(CALayer(), at: place)
            view.sublayerTransform = .perspective(500)
            let card: CALayer = view.addPostcard(side: 180)
            card.contentsGravity = .resizeAspect
            card.backgroundColor = ink
            card.isDoubleSided = isDoubleSided
            card.loop("transform.rotation.y", through: [Double.pi, 0], secondsEach: 3)
        }
    }

    static let cube: Exhibit = Exhibit(
        title: "Three faces of a cube",
        caption: "One sublayerTransform views them all, from -45° about x and -45° about y, and then spins them."
    ) { floor in
        let view: CALayer = floor.addGroup(CALayer(), at: CGPoint(x: 0, y: -8))
        view.setAffineTransform(CGAffineTransform(scaleX: 0.74, y: 0.74))
        for face in [CubeFace.front, .right, .top] {
            view.addTile(face, side: 200).transform = face.transform(side: 200)
        }
        let poses: [CATransform3D] = stride(from: -45, through: 315, by: 15).map { (yaw: CGFloat) in
            CATransform3D.perspective(500).turned(aboutX: .degrees(-45)).turned(aboutY: .degrees(yaw))
        }
        view.sublayerTransform = poses[0]
        let spin = CAKeyframeAnimation(keyPath: "sublayerTransform")
        spin.values = poses
        spin.timingFunction = CAMediaTimingFunction(controlPoints: 0.6, 0, 0.4, 1)
        spin.duration = 8
        spin.repeatCount = .infinity
        view.add(spin, forKey: "spin")
    }

    static let flattening: Exhibit = Exhibit(
        title: "Flattening",
        caption: "A plain layer flattens what it holds before it turns. The other two ways keep the depth."
    ) { floor in
        let ways: [(x: CGFloat, group: CALayer, keyPath: String, note: String)] = [
            (-150, CALayer(), "transform", "plain\nlayer"),
            (0, CALayer(), "sublayerTransform", "sublayer\ntransform"),
            (150, CATransformLayer(), "transform", "transform\nlayer"),
        ]
        let poses: [CATransform3D] = [50, -50].map { CATransform3D.perspective(500).turned(aboutY: .degrees($0)) }
        for way in ways {
            floor.addGroup(way.group, at: CGPoint(x: way.x, y: -30)).loop(way.keyPath, through: poses, secondsEach: 3)
            for (face, side, depth) in [(CubeFace.left, 116, -32), (.top, 84, 0), (.front, 52, 32)] {
                let tile: CALayer = way.group.addTile(face, side: CGFloat(side))
                tile.zPosition = CGFloat(depth)
                tile.cornerRadius = 10
            }
            for (line, words) in way.note.split(separator: "\n").enumerated() {
                floor.addNote(String(words), at: CGPoint(x: way.x, y: 84 + 25 * CGFloat(line)))
            }
        }
    }

    static let fold: Exhibit = Exhibit(
        title: "The plainest fold", caption: "Two pages hinged on their anchor points, with no masks and no shadows."
    ) { floor in
        for side in [Page.Side.left, .right] {
            let page: CALayer = floor.add(CALayer(), width: 200, height: 200)
            page.anchorPoint = CGPoint(x: side == .left ? 1 : 0, y: 0.5)
            page.contents = Postcard.picture
            page.contentsRect = CGRect(x: side == .left ? 0 : 0.5, y: 1 / 6, width: 0.5, height: 2 / 3)
            page.borderWidth = 2
            page.borderColor = CGColor(gray: 1 / 3, alpha: 1)
            page.loop(
                poses: [45, 0, 70].map {
                    CATransform3D.perspective(500).turned(aboutY: .degrees(side == .left ? $0 : -$0))
                })
        }
    }
}

extension CALayer {
    /// Adds a layer of no size, whose origin is at `position`.
    fileprivate func addGroup(_ group: CALayer, at position: CGPoint) -> CALayer {
        add(group, width: 0, height: 0, at: position)
    }
}
