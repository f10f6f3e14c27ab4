import Quire

/// Shows a line that is being typed, in a box. A long line slides so that its caret shows.
package final class FieldView {
    private static let padding: CGFloat = 10

    package let layer: CALayer = CALayer()
    private let prompt: String
    private let fontSize: CGFloat
    private let isSecret: Bool

    /// - Parameter prompt: Shows, dimmed, while the line is empty.
    package init(prompt: String, fontSize: CGFloat = 14, isSecret: Bool = false) {
        self.prompt = prompt
        self.fontSize = fontSize
        self.isSecret = isSecret
        layer.backgroundColor = Theme.field
        layer.cornerRadius = fontSize / 2
        layer.borderWidth = 1.5
    }

    package func show(_ line: TypedLine, in frame: CGRect, hasFocus: Bool, isWrong: Bool) {
        let characters: [Character] = isSecret ? line.characters.map { _ in "•" } : line.characters
        let text: Label =
            characters.isEmpty
            ? Label(prompt, size: fontSize, color: Theme.dimLabel) : Label(String(characters), size: fontSize)
        let reach: CGFloat = line.caret == 0 ? 0 : Label(String(characters[..<line.caret]), size: fontSize).bounds.width
        let clip = CALayer()
        clip.frame = CGRect(origin: .zero, size: frame.size).insetBy(dx: FieldView.padding - 2, dy: 0)
        clip.masksToBounds = true
        let start: CGFloat = min(2, clip.bounds.width - 2 - reach)
        if hasFocus {
            let mark = CALayer()
            mark.bounds.size = CGSize(width: line.isSelected ? reach : 1, height: fontSize + 4)
            mark.backgroundColor = line.isSelected ? Theme.textSelection : Theme.label
            clip.add(mark, x: line.isSelected ? start : start + reach - (reach == 0 ? 1 : 0))
        }
        clip.add(text, x: start)
        layer.frame = frame
        layer.borderColor = isWrong ? Theme.mistake : hasFocus ? Theme.accent : Theme.selection
        layer.sublayers = [clip]
    }
}
