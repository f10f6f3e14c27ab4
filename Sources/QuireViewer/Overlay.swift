import Quire
import QuireRenderTree
import QuireViews

/// The hint, the help and messages. They live on a stage of their own, so a scene never meets them.
final class Overlay {
    enum Slot: CaseIterable {
        /// At the top, one below the other.
        case notice, message, hint
        /// In the middle, over a veil.
        case help, list

        var hasVeil: Bool { self == .help || self == .list }
    }

    private struct Showing {
        let make: (CGSize) -> CALayer
        var layer: CALayer
        let expiry: Double?
    }

    private static let margin: CGFloat = 16
    private static let fadeIn: Double = 0.15
    private static let fadeOut: Double = 0.4

    private let stage: Stage
    private let veil: CALayer = CALayer()
    private var showing: [Slot: Showing] = [:]

    init(size: CGSize, scale: CGFloat) {
        stage = Stage(size: size, scale: scale)
        veil.backgroundColor = CGColor(rgba: SIMD4(0, 0, 0, 0.45))
    }

    var nextChange: Double? { (showing.values.map(\.expiry) + [stage.nextChange]).compactMap { $0 }.min() }

    func isShowing(_ slot: Slot) -> Bool { showing[slot] != nil }

    /// From the window's coordinates to those of what shows in a slot.
    func convert(_ point: CGPoint, to slot: Slot) -> CGPoint {
        showing[slot]?.layer.convert(point, from: stage.layer) ?? point
    }

    /// `make` gets the room that there is, and is called again when that changes.
    func show(_ slot: Slot, at time: Double, for seconds: Double? = nil, make: @escaping (CGSize) -> CALayer) {
        change(at: time) {
            let old: CALayer? = showing[slot]?.layer
            let layer: CALayer = make(room)
            showing[slot] = Showing(make: make, layer: layer, expiry: seconds.map { time + $0 })
            old?.removeFromSuperlayer()
            for part in parts(of: slot, layer) {
                stage.layer.addSublayer(part)
                if old == nil { fade(part, to: 1, over: Self.fadeIn) }
            }
        }
    }

    func hide(_ slot: Slot, at time: Double) {
        guard let old = showing.removeValue(forKey: slot) else { return }
        change(at: time) {
            CATransaction.setCompletionBlock { old.layer.removeFromSuperlayer() }
            for part in parts(of: slot, old.layer) {
                fade(part, to: 0, over: slot.hasVeil ? Self.fadeIn : Self.fadeOut)
            }
        }
    }

    func resize(to size: CGSize, scale: CGFloat) {
        stage.size = size
        stage.scale = scale
        change(at: stage.time) {
            for (slot, old) in showing {
                let layer: CALayer = old.make(room)
                stage.layer.replaceSublayer(old.layer, with: layer)
                showing[slot]?.layer = layer
            }
        }
    }

    /// Whatever shows at `time`.
    func cards(at time: Double) -> Placement? {
        for (slot, item) in showing where item.expiry ?? .infinity <= time { hide(slot, at: time) }
        stage.advance(to: max(time, stage.time))
        return stage.renderTree().root
    }

    private var room: CGSize {
        CGSize(width: max(stage.size.width - 2 * Self.margin, 1), height: max(stage.size.height - 2 * Self.margin, 1))
    }

    private func parts(of slot: Slot, _ layer: CALayer) -> [CALayer] {
        slot.hasVeil ? [veil, layer] : [layer]
    }

    private func change(at time: Double, _ body: () -> Void) {
        stage.advance(to: max(time, stage.time))
        stage.perform {
            CATransaction.begin()
            CATransaction.setDisableActions(true)
            body()
            arrange()
            CATransaction.commit()
        }
    }

    private func arrange() {
        veil.frame = CGRect(origin: .zero, size: stage.size)
        var top: CGFloat = Self.margin
        for slot in Slot.allCases {
            guard let layer = showing[slot]?.layer else { continue }
            let size: CGSize = layer.bounds.size
            let fit: CGFloat = min(1, room.width / size.width, room.height / size.height)
            let y: CGFloat = slot.hasVeil ? (stage.size.height - fit * size.height) / 2 : top
            layer.anchorPoint = .zero
            layer.position = CGPoint(x: ((stage.size.width - fit * size.width) / 2).rounded(), y: y.rounded())
            layer.transform = CATransform3DMakeScale(fit, fit, 1)
            top += fit * size.height + 8
        }
    }

    private func fade(_ layer: CALayer, to opacity: Float, over seconds: Double) {
        let animation = CABasicAnimation(keyPath: "opacity")
        animation.fromValue = 1 - opacity
        animation.toValue = opacity
        animation.duration = seconds
        animation.timingFunction = CAMediaTimingFunction(name: .easeInEaseOut)
        layer.opacity = opacity
        layer.add(animation, forKey: "fade")
    }
}

extension RenderTree {
    /// Names the node that holds a frame and what lies over it.
    private static let holder: Serial = Serial()

    func under(_ top: Placement?, on backdrop: RGBA) -> RenderTree {
        var content = NodeContent(layer: Self.holder, bounds: CGRect(origin: .zero, size: size))
        content.background = backdrop
        content.children = PlacementList([root, top].compactMap(\.self))
        var tree: RenderTree = self
        tree.root = Placement(RenderNode(content), transform: .identity)
        return tree
    }
}
