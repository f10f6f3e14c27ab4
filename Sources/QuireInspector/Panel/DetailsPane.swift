import Quire
import QuireViews

/// All that is known of the selected layer, with the reasons first.
final class DetailsPane: Pane {
    /// A piece of the page.
    private enum Block: Equatable {
        case note(String)
        case heading(String)
        /// With the layers that it links to.
        case card(title: String, text: String, color: CGColor, links: [Link])
        /// `model` is there where an animation shows another value.
        case value(key: String, shown: String, model: String?)
    }

    private struct Link: Equatable {
        let title: String
        let layer: Int
    }

    private struct Page: Equatable {
        let title: String
        let subtitle: String
        let blocks: [Block]
        let size: CGSize
    }

    private static var margin: CGFloat { 12 }
    private static var controls: KeyValuePairs<String, String> {
        [
            "Click": "pick; again for the layer behind", "↑ ↓ ← →": "walk the tree", "U": "next unseen layer",
            "Ctrl+F": "find by name, class or text", "1  2  3": "pick, use the scene, 3D", "O": "outlines",
            "Drag": "move the picture, or orbit", "Wheel, pinch": "zoom; 0 fits", "Space": "pause",
            ",  .": "step a frame", "F4": "close",
        ]
    }

    private let scroller: ScrollView = ScrollView()
    private let bar: CALayer = CALayer()
    private var links: [(rect: CGRect, layer: Int)] = []
    private var page: Shown<Page> = Shown()
    private var subject: Shown<[Int?]> = Shown()
    private var shownSize: Shown<CGSize> = Shown()
    private var choices: Shown<Int> = Shown()

    init(_ session: Session) {
        super.init(session)
        bar.backgroundColor = Theme.header
        layer.sublayers = [scroller.layer, bar]
    }

    override var scrollView: ScrollView? { scroller }

    override func refresh(at time: Double) {
        if choices.update(to: session.choices) { scroller.center(on: 0) }
        let isResized: Bool = shownSize.update(to: size)
        if subject.update(to: [session.edition, session.selection]) || isResized {
            let new: Page = session.selected.map(page(for:)) ?? help
            if page.update(to: new) { draw(new) }
        }
        scroller.show(at: time)
    }

    override func tap(at point: CGPoint) {
        if let index = layer(at: point) { session.select(index) }
    }

    override func layer(at point: CGPoint) -> Int? {
        scroller.place(of: point).flatMap { place in links.first { $0.rect.contains(place) }?.layer }
    }

    private var help: Page {
        let blocks: [Block] = Self.controls.map { .value(key: $0, shown: $1, model: nil) }
        let note: Block = .note(
            "Pick a layer in the picture or in the tree, to see its values, why it is not seen and what it costs.")
        return Page(title: "Inspector", subtitle: "", blocks: [note, .heading("Controls")] + blocks, size: size)
    }

    private func page(for layer: InspectedLayer) -> Page {
        var blocks: [Block] = []
        if let unseen = layer.unseen {
            let links: [Link] = unseen.culprits.filter { $0.layer.index != layer.index && $0.layer.isListed }.map {
                Link(
                    title: [$0.layer.title, $0.property].compactMap(\.self).joined(separator: " · "),
                    layer: $0.layer.index)
            }
            blocks.append(
                .card(
                    title: "Not seen: \(unseen.reason.rawValue)", text: unseen.explanation, color: Theme.amber,
                    links: links))
        }
        blocks += layer.faults.map { .card(title: "Layout", text: $0, color: Theme.mistake, links: []) }
        blocks += layer.costs.map {
            .card(title: "Cost: \($0.reason)", text: $0.explanation, color: Theme.violet, links: [])
        }

        blocks += [.heading("Place"), .value(key: "box", shown: layer.box.brief, model: nil)]
        if let (file, line) = layer.origin {
            blocks.append(
                .value(key: "made at", shown: "\(URL(fileURLWithPath: file).lastPathComponent):\(line)", model: nil))
        } else if session.isOfProgram, !Inspection.recordsOrigins {
            blocks.append(.note("Run with QUIRE_ORIGINS=1 to see the line that made it."))
        }
        if let values = layer.view?.values, !values.isEmpty {
            blocks += [.heading("View")] + values.map { .value(key: $0, shown: $1, model: nil) }
        }
        let model: [String: String] = layer.modelValues
        blocks += [.heading("Values")] + layer.shownSettings.map { .value(key: $0, shown: $1, model: model[$0]) }
        if case let spans = layer.animations, !spans.isEmpty {
            blocks +=
                [.heading("Animations")] + spans.prefix(50).map { .value(key: $0.label, shown: $0.brief, model: nil) }
        }
        let type: String = layer.viewType ?? layer.type
        return Page(
            title: layer.caption, subtitle: layer.name == nil ? "" : type, blocks: blocks, size: size)
    }

    private func draw(_ page: Page) {
        bar.frame = CGRect(x: 0, y: 0, width: size.width, height: Theme.barHeight)
        bar.sublayers = nil
        let end: CGFloat = bar.add(
            Label(page.title, .bold, size: 13), x: Self.margin, middle: Theme.barHeight / 2,
            limit: size.width - 2 * Self.margin
        ).maxX
        bar.add(
            Label(page.subtitle, color: Theme.dimLabel), x: end + 6, middle: Theme.barHeight / 2,
            limit: size.width - end - 6 - Self.margin)
        scroller.frame = layer.bounds.divided(atDistance: Theme.barHeight, from: .minYEdge).remainder
        scroller.content.sublayers = nil
        links = []
        scroller.contentHeight = page.blocks.reduce(Self.margin) { draw($1, from: $0) } + Self.margin
    }

    /// Returns where the next begins.
    private func draw(_ block: Block, from top: CGFloat) -> CGFloat {
        let column: CALayer = scroller.content
        let (left, width): (CGFloat, CGFloat) = (Self.margin, size.width - 2 * Self.margin)
        switch block {
        case .note(let text):
            return column.add(Label(text, size: 11.5, color: Theme.dimLabel, wrappingAt: width), x: left, top: top).maxY
                + 8
        case .heading(let text):
            let end: CGFloat = column.add(
                Label(text.uppercased(), .bold, size: 10, color: Theme.dimLabel), x: left, middle: top + 10
            ).maxX
            column.addBox(
                CGRect(x: end + 6, y: top + 10, width: max(left + width - end - 6, 0), height: 1), Theme.hover)
            return top + 25
        case .card(let title, let text, let color, let targets):
            let card: CALayer = column.addBox(.zero, color.faded(to: 0.12), radius: 7)
            column.add(Label(title, .bold, color: color), x: left + 10, middle: top + 16, limit: width - 20)
            var y: CGFloat =
                column.add(Label(String(text.prefix(600)), wrappingAt: width - 20), x: left + 10, top: top + 29).maxY
                + 5
            for link in targets {
                let label = Label("→ \(link.title.onOneLine)", color: Theme.mistake)
                let place: CGRect = column.add(label, x: left + 10, middle: y + 10, limit: width - 20)
                links.append((place.insetBy(dx: -4, dy: -4), link.layer))
                y += 20
            }
            card.frame = CGRect(x: left, y: top, width: width, height: y + 3 - top)
            return card.frame.maxY + 8
        case .value(let key, let shown, let model):
            let name = Label(key.onOneLine, size: 11.5, color: Theme.dimLabel)
            let indent: CGFloat = (0.38 * width).rounded()
            let isLong: Bool = column.add(name, x: left, middle: top + 7, limit: width).maxX >= left + indent
            var y: CGFloat = draw(
                shown, color: model == nil ? Theme.label : Theme.green, x: left + indent, top: top + (isLong ? 16 : 0))
            if let model {
                column.add(
                    Label("in the model", size: 10.5, color: Theme.dimLabel.faded(to: 0.8)), x: left + 10, middle: y + 9
                )
                y = draw(model, color: Theme.dimLabel, x: left + indent, top: y + 3)
            }
            return y + 7
        }
    }

    /// A value, with a swatch for a colour and four lines for a matrix. Returns where it ends.
    private func draw(_ spelling: String, color: CGColor, x: CGFloat, top: CGFloat) -> CGFloat {
        var x: CGFloat = x
        var text: String = spelling.count > 240 ? spelling.prefix(240) + "…" : spelling
        if text.hasPrefix("\""), text.hasSuffix("\""), text.count > 2 { text = String(text.dropFirst().dropLast()) }
        if text.hasPrefix("#"), text.count == 7 || text.count == 9,
            let hex = UInt32((text + "ff").dropFirst().prefix(8), radix: 16)
        {
            let swatch: CALayer = scroller.content.addBox(
                CGRect(x: x, y: top, width: 12, height: 12), Theme.color(hex >> 8, alpha: Double(hex & 255) / 255),
                radius: 3)
            swatch.borderWidth = 1
            swatch.borderColor = Theme.label.faded(to: 0.35)
            x += 18
        }
        let width: CGFloat = size.width - Self.margin - x
        let numbers: [Double] = spelling.dropFirst().dropLast().split(separator: ", ").compactMap { Double($0) }
        guard spelling.hasPrefix("["), numbers.count == 16 else {
            return scroller.content.add(Label(text, size: 11.5, color: color, wrappingAt: width), x: x, top: top).maxY
        }
        for (place, number) in numbers.enumerated() {
            let cell: String = abs(number) < 0.01 && number != 0 ? String(format: "%.2g", number) : number.brief
            scroller.content.add(
                Label(cell, size: 11, color: color), x: x + width / 4 * CGFloat(place % 4),
                middle: top + 6 + 15 * CGFloat(place / 4), limit: width / 4)
        }
        return top + 58
    }
}

extension InspectedLayer {
    fileprivate var isListed: Bool { inspection.listed.contains(index) }
}
