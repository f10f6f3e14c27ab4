import Quire
import QuireRenderTree
import QuireViews

extension Theme {
    static let backdrop: RGBA = RGBA(0.11, 0.11, 0.125, 1)
    static let panel: CGColor = bar.faded(to: 0.96)
    static let problem: CGColor = CGColor(rgba: SIMD4(0.56, 0.11, 0.12, 0.96))

    static func white(_ alpha: Double) -> CGColor {
        CGColor(rgba: SIMD4(1, 1, 1, alpha))
    }

    /// Small print.
    static func caption(_ text: String, wrappingAt width: CGFloat? = nil) -> Label {
        Label(text, size: 11, color: dimLabel, wrappingAt: width)
    }

    /// What the user presses or does, on a cap like a key's.
    static func cap(_ text: String) -> CALayer {
        let name = Label(text, .bold, color: white(1))
        let cap = CALayer()
        cap.frame = CGRect(x: 0, y: 0, width: max(name.bounds.width + 14, 22), height: 22)
        cap.backgroundColor = white(0.15)
        cap.cornerRadius = 6
        cap.add(name, x: (cap.bounds.width - name.bounds.width) / 2)
        return cap
    }

    /// A floating panel, without a size yet.
    static func card(_ color: CGColor = panel, radius: CGFloat) -> CALayer {
        let card = CALayer()
        card.backgroundColor = color
        card.cornerRadius = radius
        card.borderColor = white(0.14)
        card.borderWidth = 1
        card.shadowOpacity = 0.3
        card.shadowRadius = 10
        card.shadowOffset = CGSize(width: 0, height: 4)
        return card
    }
}

extension CALayer {
    /// Gives a card its size, and its shadow the same outline.
    func setCardSize(width: CGFloat, height: CGFloat) {
        frame = CGRect(x: 0, y: 0, width: width.rounded(.up), height: height.rounded(.up))
        shadowPath = CGPath(roundedRect: bounds, cornerWidth: cornerRadius, cornerHeight: cornerRadius, transform: nil)
    }
}
