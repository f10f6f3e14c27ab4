import Quire

/// One lesson of the gallery. It starts in the pose that its caption describes, and moves in a loop from there.
struct Exhibit: Sendable {
    static let all: [Exhibit] = [
        .turn, .concatenation, .order, .perspective, .vanishingPoint, .doubleSided, .cube, .flattening, .frame, .fold,
    ]

    /// The bounds that an exhibit is built in. A gallery shows them smaller.
    static let floor: CGRect = .centered(width: 440, height: 300)
    static let ink: CGColor = .hex(0x1C2036)
    static let softInk: CGColor = .hex(0x5B627A)

    let title: String
    let caption: String
    let build: @Sendable (_ floor: CALayer) -> Void
}

/// What exhibits are made of.
extension CALayer {
    /// A postcard whose left and right cannot be mistaken.
    @discardableResult func addPostcard(side: CGFloat, at position: CGPoint = .zero) -> CALayer {
        let card: CALayer = add(CALayer(), width: side, height: side, at: position)
        card.contents = Postcard.picture
        card.contentsScale = Postcard.scale
        card.minificationFilter = .trilinear
        card.contentsGravity = .resizeAspectFill
        card.cornerRadius = side / 12
        card.masksToBounds = true
        return card
    }

    @discardableResult func addTile(_ face: CubeFace, side: CGFloat, at position: CGPoint = .zero) -> CALayer {
        let tile: CALayer = add(CALayer(), width: side, height: side, at: position)
        tile.backgroundColor = face.color
        return tile
    }

    /// A dashed line, such as the outline of a layer before its transform.
    func addGuide(_ path: CGPath) {
        let guide = CAShapeLayer()
        guide.path = path
        guide.fillColor = nil
        guide.strokeColor = .hex(0xAEB5C9)
        guide.lineWidth = 2
        guide.lineDashPattern = [7, 6]
        // Behind any layer that turns out of the plane, which would otherwise cut through it.
        guide.zPosition = -1000
        addSublayer(guide)
    }

    func addOutline(side: CGFloat, at position: CGPoint = .zero) {
        let square: CGRect = CGRect.centered(width: side, height: side).offsetBy(dx: position.x, dy: position.y)
        addGuide(CGPath(roundedRect: square, cornerWidth: side / 12, cornerHeight: side / 12, transform: nil))
    }

    func addNote(_ text: String, at position: CGPoint) {
        add(CATextLayer.label(text, size: 20, color: Exhibit.softInk), width: 220, height: 26, at: position)
    }

    /// Rests at each value in turn, eases to the next, and comes back to the first for ever.
    func loop(_ keyPath: String, through values: [Any], secondsEach: Double = 2) {
        let loop = CAKeyframeAnimation(keyPath: keyPath)
        let starts: [Double] = values.indices.flatMap { [Double($0), Double($0) + 0.3] } + [Double(values.count)]
        loop.values = values.flatMap { [$0, $0] } + values.prefix(1)
        loop.keyTimes = starts.map { NSNumber(value: $0 / Double(values.count)) }
        loop.timingFunctions = starts.dropLast().map { _ in CAMediaTimingFunction(name: .easeInEaseOut) }
        loop.duration = secondsEach * Double(values.count)
        loop.repeatCount = .infinity
        add(loop, forKey: keyPath)
    }

    /// Sets `transform` to the first pose, and loops through them all.
    func loop(poses: [CATransform3D]) {
        transform = poses[0]
        loop("transform", through: poses)
    }
}
