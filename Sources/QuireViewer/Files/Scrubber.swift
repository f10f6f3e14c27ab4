import Quire
import QuireViews

/// A bar along the window's foot that shows how far a file has played.
final class Scrubber {
    private static let height: CGFloat = 5
    /// How far above it a click still counts.
    private static let reach: CGFloat = 20

    let layer: CALayer = CALayer()
    private let played: CALayer = CALayer()

    init() {
        layer.backgroundColor = CGColor(gray: 0, alpha: 0.45)
        layer.isHidden = true
        played.backgroundColor = Theme.accent
        layer.addSublayer(played)
    }

    func layOut(in window: CGRect) {
        layer.frame = window.divided(atDistance: Self.height, from: .maxYEdge).slice
    }

    func contains(_ point: CGPoint) -> Bool { !layer.isHidden && point.y >= layer.frame.minY - Self.reach }

    /// Nil hides it.
    func show(progress: Double?) {
        CATransaction.begin()
        CATransaction.setDisableActions(true)
        layer.isHidden = progress == nil
        played.frame = CGRect(x: 0, y: 0, width: (layer.bounds.width * (progress ?? 0)).rounded(), height: Self.height)
        CATransaction.commit()
    }
}
