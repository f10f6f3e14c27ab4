import Quire

extension CALayer {
    /// Makes the layer's coordinates those of its superlayer, whatever its frame.
    package func place(over frame: CGRect) {
        guard bounds != frame || position != frame.origin || anchorPoint != .zero else { return }
        anchorPoint = .zero
        position = frame.origin
        bounds = frame
    }

    /// Leaves the tree alone if it is so already.
    package func setSublayers(_ layers: [CALayer]) {
        if !(sublayers ?? []).elementsEqual(layers, by: ===) { sublayers = layers }
    }

    /// Adds a sublayer on whole points, where text is sharpest, and returns its frame.
    ///
    /// It starts at `x`, is no wider than `limit`, and is centred from top to bottom unless `middle` is given.
    @discardableResult package func add(
        _ sublayer: CALayer, x: CGFloat, middle: CGFloat? = nil, limit: CGFloat = .infinity
    ) -> CGRect {
        sublayer.bounds.size.width = max(min(sublayer.bounds.width, limit), 0)
        return add(sublayer, x: x, top: (middle ?? bounds.midY) - sublayer.bounds.height / 2)
    }

    /// The same by its top left corner.
    @discardableResult package func add(_ sublayer: CALayer, x: CGFloat, top: CGFloat) -> CGRect {
        sublayer.frame.origin = CGPoint(x: x.rounded(), y: top.rounded())
        addSublayer(sublayer)
        return sublayer.frame
    }

    /// The same by its middle.
    package func add(_ sublayer: CALayer, about point: CGPoint, limit: CGFloat) {
        add(sublayer, x: point.x - max(min(sublayer.bounds.width, limit), 0) / 2, middle: point.y, limit: limit)
    }

    /// Adds a plain rectangle.
    @discardableResult package func addBox(_ frame: CGRect, _ color: CGColor?, radius: CGFloat = 0) -> CALayer {
        let box = CALayer()
        box.frame = frame
        box.backgroundColor = color
        box.cornerRadius = radius
        addSublayer(box)
        return box
    }
}
