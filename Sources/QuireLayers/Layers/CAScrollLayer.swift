/// Shows a part of its sublayers, and scrolls by moving the origin of its bounds.
open class CAScrollLayer: CALayer {
    /// The directions in which it scrolls.
    open var scrollMode: CAScrollLayerScrollMode = .both

    override class var objectClass: ObjectClass { .scrollLayer }

    /// Makes an empty layer that masks to its bounds.
    public override init() {
        super.init()
        values.style.masksToBounds = true
    }

    public override init(layer: Any) {
        super.init(layer: layer)
        scrollMode = (layer as? CAScrollLayer)?.scrollMode ?? .both
    }

    public required init?(coder: NSCoder) { nil }

    /// Moves the origin of the bounds to a point, as far as `scrollMode` allows.
    open func scroll(to p: CGPoint) {
        var origin: CGPoint = bounds.origin
        if scrollMode == .both || scrollMode == .horizontally { origin.x = p.x }
        if scrollMode == .both || scrollMode == .vertically { origin.y = p.y }
        bounds.origin = origin
    }

    /// Scrolls no further than it takes to show a rectangle, or its start if it does not fit.
    open func scroll(to r: CGRect) {
        let x: CGFloat = min(max(bounds.minX, r.maxX - bounds.width), r.minX)
        let y: CGFloat = min(max(bounds.minY, r.maxY - bounds.height), r.minY)
        scroll(to: CGPoint(x: x, y: y))
    }
}

extension CALayer {
    var enclosingScrollLayer: CAScrollLayer? { ancestry.lazy.compactMap { $0 as? CAScrollLayer }.first }
}

extension ObjectClass {
    static let scrollLayer: ObjectClass = ObjectClass(
        "CAScrollLayer", .layer, inheriting: .layer, properties: [Property("scrollMode", \CAScrollLayer.scrollMode)]
    ) { CAScrollLayer() }
}
