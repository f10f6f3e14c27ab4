import Quire
import QuireRenderTree
import QuireViews

/// All that a row of the tree shows.
struct TreeRow: Equatable {
    private let depth: Int
    /// Nil for a layer that holds none.
    let isFolded: Bool?
    private let title: String
    private let subtitle: String
    private let swatch: RGBA?
    private let badges: [Badge]
    private let isUnseen: Bool
    private let highlight: CGColor?

    private struct Badge: Equatable {
        let text: String
        let color: CGColor
    }

    init(_ layer: InspectedLayer, depth: Int, isFolded: Bool?, in session: Session) {
        self.depth = depth
        self.isFolded = isFolded
        let type: String = layer.viewType ?? layer.type
        title = layer.caption
        let notes: [String?] = [
            layer.isSublayer ? nil : layer.reading.link.key, layer.name == nil ? nil : type,
            layer.words.map { "“\($0)”" },
        ]
        subtitle = notes.compactMap(\.self).joined(separator: "  ").onOneLine
        swatch = layer.reading.node?.content.leadingColor
        let unseen: Unseen? = layer.unseen
        isUnseen = unseen != nil
        badges = [
            unseen.map { Badge(text: $0.reason.rawValue, color: Theme.amber) },
            layer.faults.isEmpty ? nil : Badge(text: "layout", color: Theme.mistake),
            layer.costs.first.map { Badge(text: $0.reason, color: Theme.violet) },
        ].compactMap(\.self)
        highlight = layer.index == session.selection ? Theme.chosen : layer.index == session.hovered ? Theme.hover : nil
    }

    /// The middle of its triangle. Deep rows move closer together, to leave room for their names.
    func indent(in width: CGFloat) -> CGFloat {
        (14 + min(12 * CGFloat(min(depth, 8)) + 4 * CGFloat(max(depth - 8, 0)), width / 2)).rounded()
    }

    func draw(in row: CALayer) {
        let middle: CGFloat = row.bounds.midY
        let x: CGFloat = indent(in: row.bounds.width)
        if let highlight { row.addBox(row.bounds.insetBy(dx: 4, dy: 0), highlight, radius: 5) }
        if let isFolded {
            let corners: [(CGFloat, CGFloat)] = isFolded ? [(-2, -4), (3, 0), (-2, 4)] : [(-4, -2), (4, -2), (0, 3)]
            row.addGlyph([corners], Theme.dimLabel, x: x, y: middle)
        }
        let color: CGColor? = swatch.map { CGColor(rgba: SIMD4<Double>($0)) }
        let chip: CALayer = row.addBox(CGRect(x: x + 9, y: middle - 5, width: 10, height: 10), color, radius: 2)
        chip.borderWidth = 1
        chip.borderColor = Theme.label.faded(to: 0.35)

        var end: CGFloat = row.bounds.width - 12
        for badge in badges.reversed() {
            let label = Label(badge.text, size: 10.5, color: badge.color)
            let width: CGFloat = label.bounds.width + 12
            let pill = CGRect(x: end - width, y: middle - 8, width: width, height: 16)
            row.addBox(pill, highlight == Theme.chosen ? Theme.bar : badge.color.faded(to: 0.15), radius: 8)
            row.add(label, x: pill.minX + 6, middle: middle)
            end = pill.minX - 4
        }
        let isDim: Bool = isUnseen && highlight != Theme.chosen
        let next: CGFloat = row.add(
            Label(title, color: isDim ? Theme.dimLabel : Theme.label), x: x + 25, middle: middle, limit: end - x - 25
        ).maxX
        guard !subtitle.isEmpty, end - next > 36 else { return }
        row.add(
            Label(subtitle, size: 11, color: Theme.label.faded(to: highlight == Theme.chosen ? 0.7 : 0.42)),
            x: next + 5, middle: middle, limit: end - next - 5)
    }
}

extension InspectedLayer {
    var hasDependents: Bool { reading.end > index + 1 }

    /// What the panes call it.
    var caption: String { (name ?? viewType ?? type).onOneLine }

    /// The text that it shows, which tells one label from the next.
    var words: String? {
        let string: Any? = (layer as? CATextLayer)?.string
        let spelt: Substring? = view?.values.first { $0.key == "text" }?.spelling.dropFirst().dropLast()
        return string as? String ?? (string as? NSAttributedString)?.string ?? spelt.map(String.init)
    }
}

extension NodeContent {
    /// The colour that a layer is best known by.
    fileprivate var leadingColor: RGBA? {
        guard background.w == 0 else { return background }
        switch paints.first {
        case .shape(_, let color), .text(_, let color, _): return color
        case .gradient(let gradient): return gradient.stops.first?.color
        case .image: return RGBA(Theme.dimLabel.faded(to: 0.6).rgba)
        case nil: return nil
        }
    }
}

extension String {
    /// Short enough to be laid out quickly, and with spaces for its line breaks.
    var onOneLine: String { String(prefix(200).map { $0.isNewline ? " " : $0 }) }
}
