/// A row of buttons on a rounded bar at the foot of the window.
final class Toolbar {
    struct Item: Equatable {
        enum Look: Equatable {
            case icon(Icon)
            case swatch(UInt32)
            /// A dot of that diameter.
            case dot(CGFloat)
            case text(String)
            case divider
        }

        static let divider: Item = Item(.divider)

        var look: Look
        var command: Command?
        /// Shown while the pointer rests on it.
        var tip: String
        var isSelected: Bool
        var isEnabled: Bool
        /// For a text that changes: it takes at least the room of this one, so that the buttons beside it stay put.
        var widestText: String = ""

        init(
            _ look: Look, _ command: Command? = nil, tip: String = "", isSelected: Bool = false, isEnabled: Bool = true
        ) {
            self.look = look
            self.command = command
            self.tip = tip
            self.isSelected = isSelected
            self.isEnabled = isEnabled
        }
    }

    private static let padding: CGFloat = 6

    let layer: CALayer = CALayer()
    private let bar: CALayer = CALayer()
    private let tip: Bubble = Bubble(fontSize: 12)
    private let height: CGFloat
    private var window: CGRect = .zero
    private var buttons: [(item: Item, layer: CALayer)] = []
    private var hovered: Int?

    init(height: CGFloat) {
        self.height = height
        bar.backgroundColor = Theme.bar
        bar.cornerRadius = height / 2
        bar.anchorPoint = .zero
        layer.sublayers = [bar, tip.layer]
    }

    /// How much of the window's height it takes, with its margins.
    var reservedHeight: CGFloat { height + 20 }

    func layOut(in window: CGRect) {
        self.window = window
        buttons = []
    }

    func show(_ items: [Item]) {
        guard items != buttons.map(\.item) || items.isEmpty else { return }
        if items.count != buttons.count { hovered = nil }
        var x: CGFloat = Toolbar.padding
        buttons = items.enumerated().map { index, item in
            let button: CALayer =
                index < buttons.count && buttons[index].item == item ? buttons[index].layer : makeButton(item)
            button.frame.origin = CGPoint(x: x, y: 4)
            x += button.bounds.width
            return (item, button)
        }
        let width: CGFloat = x + Toolbar.padding
        let shrink: CGFloat = ((window.width - 16) / width).limited(to: 0.1...1)
        bar.setSublayers(buttons.map(\.layer))
        bar.isHidden = items.isEmpty
        bar.bounds = CGRect(x: 0, y: 0, width: width, height: height)
        bar.setAffineTransform(CGAffineTransform(scaleX: shrink, y: shrink))
        bar.position = CGPoint(
            x: (window.midX - width * shrink / 2).rounded(), y: (window.maxY - 10 - height * (1 + shrink) / 2).rounded()
        )
        showHover()
    }

    func contains(_ point: CGPoint) -> Bool { !bar.isHidden && bar.frame.contains(point) }

    func command(at point: CGPoint) -> Command? {
        index(at: point).flatMap { buttons[$0].item.isEnabled ? buttons[$0].item.command : nil }
    }

    /// Nil when the pointer is nowhere, or busy.
    func hover(at point: CGPoint?) {
        let index: Int? = point.flatMap(index(at:))
        guard index != hovered else { return }
        hovered = index
        showHover()
    }

    private func index(at point: CGPoint) -> Int? {
        guard contains(point) else { return nil }
        let x: CGFloat = bar.convert(point, from: layer).x
        return buttons.firstIndex { $0.item.command != nil && ($0.layer.frame.minX..<$0.layer.frame.maxX).contains(x) }
    }

    private func showHover() {
        for (index, (item, button)) in buttons.enumerated() {
            var color: CGColor? = index == hovered && item.isEnabled ? Theme.hover : nil
            if case .swatch = item.look { color = nil } else if item.isSelected { color = Theme.selection }
            if button.backgroundColor != color { button.backgroundColor = color }
        }
        guard let hovered, !buttons[hovered].item.tip.isEmpty else { return tip.hide() }
        let x: CGFloat = layer.convert(buttons[hovered].layer.position, from: bar).x
        tip.show(buttons[hovered].item.tip, above: CGPoint(x: x, y: bar.frame.minY - 6), in: window)
    }

    private func makeButton(_ item: Item) -> CALayer {
        let button = CALayer()
        let side: CGFloat = height - 8
        let color: CGColor = item.isEnabled ? Theme.label : Theme.disabledLabel
        func disc(_ diameter: CGFloat, _ fill: CGColor?, ring: CGColor? = nil, ringWidth: CGFloat = 0) -> CALayer {
            let disc = CALayer()
            disc.bounds.size = CGSize(width: diameter, height: diameter)
            disc.cornerRadius = diameter / 2
            disc.backgroundColor = fill
            disc.borderColor = ring
            disc.borderWidth = ringWidth
            return disc
        }
        var parts: [CALayer] = []
        var width: CGFloat = side
        switch item.look {
        case .icon(let icon):
            parts = [icon.layer(side: Icon.side * min(side / 32, 0.9), color: color)]
            width = side + 2
        case .swatch(let rgb):
            parts = [disc(18, Theme.color(rgb), ring: CGColor(gray: 1, alpha: 0.25), ringWidth: 1)]
            if item.isSelected { parts.append(disc(26, nil, ring: Theme.label, ringWidth: 2)) }
            width = 28
        case .dot(let diameter):
            parts = [disc(diameter, color)]
        case .text(let text):
            parts = [Label(text, size: 13, color: color)]
            let widest = Label(item.widestText, size: 13, color: color)
            // In steps, so that the bar does not twitch as the page number changes.
            width = max(((max(parts[0].bounds.width, widest.bounds.width) + 20) / 24).rounded(.up) * 24, 72)
        case .divider:
            let line = CALayer()
            line.bounds.size = CGSize(width: 1, height: side - 12)
            line.backgroundColor = Theme.selection
            parts = [line]
            width = 13
        }
        for part in parts { part.position = CGPoint(x: width / 2, y: side / 2) }
        button.bounds.size = CGSize(width: width, height: side)
        button.cornerRadius = side / 2
        button.sublayers = parts
        return button
    }
}
