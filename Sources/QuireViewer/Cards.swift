import Quire
import QuireViews

/// The panels that float over a scene. Each is made for the room that it has.
enum Cards {
    /// A heading in the help, and the controls under it.
    struct Section {
        let title: String
        let controls: [Control]
    }

    private static let rowHeight: CGFloat = 28

    /// One row of controls. Those that do not fit are left out, but never the last.
    static func hint(_ controls: [Control], footnote: String?, room: CGSize) -> CALayer {
        let margin: CGFloat = 12
        let gap: CGFloat = 18
        var items: [(cap: CALayer, action: CALayer)] = controls.map {
            (Theme.cap($0.input), Label($0.action, size: 13))
        }
        var width: CGFloat {
            items.reduce(2 * margin - gap + 2) { $0 + $1.cap.bounds.width + 7 + $1.action.bounds.width + gap }
        }
        while width > room.width, items.count > 1 { items.remove(at: items.count - 2) }

        let card: CALayer = Theme.card(radius: 12)
        let note: CALayer? = footnote.map { Theme.caption($0, wrappingAt: max(room.width - 2 * margin, 100)) }
        let cardWidth: CGFloat = max(width, (note?.bounds.width ?? 0) + 2 * margin)
        var x: CGFloat = margin + (cardWidth - width) / 2
        for (cap, action) in items {
            card.add(cap, x: x, middle: 21)
            card.add(action, x: cap.frame.maxX + 7, middle: 21)
            x = action.frame.maxX + gap
        }
        if let note { card.add(note, x: (cardWidth - note.bounds.width) / 2, middle: 39 + note.bounds.height / 2) }
        card.setCardSize(width: cardWidth, height: note.map { $0.frame.maxY + 9 } ?? 42)
        return card
    }

    static func message(_ notice: Notice, room: CGSize) -> CALayer {
        let text = Label(notice.text, size: 13, color: Theme.white(1), wrappingAt: min(max(room.width - 32, 100), 720))
        let card: CALayer = Theme.card(notice.isProblem ? Theme.problem : Theme.panel, radius: 10)
        card.setCardSize(width: text.bounds.width + 30, height: text.bounds.height + 20)
        card.add(text, x: 15, middle: card.bounds.midY)
        return card
    }

    /// Every control. A long list takes two columns where the window is wide.
    static func help(_ sections: [Section], footnote: String?, room: CGSize) -> CALayer {
        let margin: CGFloat = 26
        let gutter: CGFloat = 36
        let rows: [Row] = sections.flatMap(Cards.rows(of:))
        let isSplit: Bool = CGFloat(rows.count) * rowHeight > 0.7 * room.height && room.width > 1.2 * room.height
        let headings: [Int] = isSplit ? rows.indices.filter { rows[$0].isHeading } : []
        let split: Int = headings.min { abs(2 * $0 - rows.count) < abs(2 * $1 - rows.count) } ?? 0

        let card: CALayer = Theme.card(Theme.bar, radius: 16)
        var x: CGFloat = margin
        var bottom: CGFloat = 0
        for part in [rows[..<split], rows[split...]] where !part.isEmpty {
            let extent: CGPoint = layOut(part, in: card, from: CGPoint(x: x, y: margin - 10))
            x = extent.x + gutter
            bottom = max(bottom, extent.y)
        }
        if let note = footnote.map({ Theme.caption($0, wrappingAt: x - gutter - margin) }) {
            card.add(note, x: margin, middle: bottom + 12 + note.bounds.height / 2)
            bottom = note.frame.maxY
        }
        card.setCardSize(width: x - gutter + margin, height: bottom + margin - 4)
        return card
    }

    private enum Row {
        case heading(String)
        case control(Control)

        var isHeading: Bool { if case .heading = self { true } else { false } }
    }

    /// Controls that have a topic stand under that, and the others under the section's title.
    private static func rows(of section: Section) -> [Row] {
        var heading: String?
        return section.controls.flatMap { control -> [Row] in
            let own: String = control.topic ?? section.title
            return (exchange(&heading, with: own) == own ? [] : [.heading(own)]) + [.control(control)]
        }
    }

    /// Returns the column's bottom right corner.
    private static func layOut(_ rows: ArraySlice<Row>, in card: CALayer, from origin: CGPoint) -> CGPoint {
        var y: CGFloat = origin.y
        var lines: [(cap: CALayer, action: CALayer, y: CGFloat)] = []
        var right: CGFloat = origin.x
        for row in rows {
            switch row {
            case .heading(let title):
                if y > origin.y { y += 10 }
                let heading = Label(title.uppercased(), .bold, size: 11, color: Theme.accent, wrappingAt: 400)
                card.add(heading, x: origin.x, middle: y + rowHeight / 2)
                right = max(right, heading.frame.maxX)
            case .control(let control):
                lines.append((Theme.cap(control.input), Label(control.action, size: 13), y + rowHeight / 2))
            }
            y += rowHeight
        }
        let capWidth: CGFloat = lines.map(\.cap.bounds.width).max() ?? 0
        for line in lines {
            card.add(line.cap, x: origin.x, middle: line.y)
            card.add(line.action, x: origin.x + capWidth + 14, middle: line.y)
            right = max(right, line.action.frame.maxX)
        }
        return CGPoint(x: right, y: y)
    }
}
