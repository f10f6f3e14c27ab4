/// The field that a search is typed into, with its count and its buttons, in the window's top right corner.
final class FindBar {
    private struct Look: Equatable {
        var line: TypedLine
        var status: String
        var hasFocus: Bool
        var hasFailed: Bool
        var frame: CGRect
        var hovered: StudyCommand?
    }

    private static let buttons: [(icon: Icon, command: StudyCommand)] = [
        (.up, .nextHit(isForward: false)), (.down, .nextHit(isForward: true)), (.close, .endSearch),
    ]
    private static let buttonWidth: CGFloat = 28
    private static let statusWidth: CGFloat = 96

    let layer: CALayer = CALayer()
    private let field: FieldView = FieldView(prompt: "Find")
    private var shown: Look?

    init() {
        layer.backgroundColor = Theme.bar
        layer.cornerRadius = 12
        layer.isHidden = true
    }

    func contains(_ point: CGPoint) -> Bool { !layer.isHidden && layer.frame.contains(point) }

    /// A click anywhere but on a button is for the field.
    func command(at point: CGPoint) -> StudyCommand? {
        guard contains(point) else { return nil }
        let index: Int? = FindBar.buttons.indices.first { frame(ofButton: $0).contains(point) }
        return index.map { FindBar.buttons[$0].command } ?? .find
    }

    /// It steps down rather than cover the current hit.
    func show(_ finder: Finder, in room: CGRect, clearOf hit: CGRect, pointer: CGPoint?) {
        if layer.isHidden == finder.isOpen { layer.isHidden = !finder.isOpen }
        guard finder.isOpen else { return }
        let width: CGFloat = (room.width - 20).limited(to: 240...400)
        var frame = CGRect(x: room.maxX - 10 - width, y: 10, width: width, height: 42)
        if frame.intersects(hit), hit.maxY < room.midY { frame.origin.y = hit.maxY.rounded() + 12 }
        layer.place(over: frame)
        let look = Look(
            line: finder.line, status: finder.status, hasFocus: finder.hasFocus, hasFailed: finder.hasFailed,
            frame: frame, hovered: pointer.flatMap(command(at:)))
        guard exchange(&shown, with: look) != look else { return }

        let statusEnd: CGFloat = self.frame(ofButton: 0).minX
        let box = CGRect(
            x: frame.minX + 6, y: frame.minY + 6, width: statusEnd - FindBar.statusWidth - frame.minX - 6, height: 30)
        field.show(look.line, in: box, hasFocus: look.hasFocus, isWrong: look.hasFailed)
        layer.sublayers = [field.layer]
        let status = Label(look.status, size: 12, color: look.hasFailed ? Theme.mistake : Theme.dimLabel)
        layer.add(
            status, about: CGPoint(x: statusEnd - FindBar.statusWidth / 2, y: frame.midY), limit: FindBar.statusWidth)
        for (index, (icon, command)) in FindBar.buttons.enumerated() {
            let button = CALayer()
            button.frame = self.frame(ofButton: index)
            button.cornerRadius = 7
            button.backgroundColor = command == look.hovered ? Theme.hover : nil
            button.add(icon.layer(side: 18), x: 5)
            layer.addSublayer(button)
        }
    }

    private func frame(ofButton index: Int) -> CGRect {
        let side: CGFloat = FindBar.buttonWidth
        let x: CGFloat = layer.frame.maxX - 7 - CGFloat(FindBar.buttons.count - index) * side
        return CGRect(x: x, y: layer.frame.minY + 7, width: side, height: side)
    }
}
