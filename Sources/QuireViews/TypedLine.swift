import Quire

/// A line of text that is being typed, and its caret.
package struct TypedLine: Equatable {
    private static let longest: Int = 256

    private(set) var characters: [Character] = []
    private(set) var caret: Int = 0
    /// Whether all of it is selected, so that typing replaces it.
    private(set) var isSelected: Bool = false

    package init() {}

    package var text: String { String(characters) }

    package mutating func selectAll() {
        isSelected = !characters.isEmpty
        caret = characters.count
    }

    /// The line ends of pasted text become spaces, and those at its ends are dropped.
    package mutating func insert(_ text: String) {
        if isSelected { self = TypedLine() }
        let line: String = text.prefix(TypedLine.longest).split(whereSeparator: \.isNewline).joined(separator: " ")
        let fitting: Substring = line.prefix(TypedLine.longest - characters.count)
        characters.insert(contentsOf: fitting, at: caret)
        caret += fitting.count
    }

    /// Returns whether the key is one of those that edit or type. What it types arrives as text, afterwards.
    package mutating func press(_ key: InputEvent.Key) -> Bool {
        guard key.modifiers.isDisjoint(with: [.alt, .super]) else { return false }
        let hasControl: Bool = key.modifiers.contains(.control)
        let before: Int = isSelected ? 0 : hasControl ? wordStart : max(caret - 1, 0)
        let after: Int = hasControl ? wordEnd : min(caret + 1, characters.count)
        switch key.name {
        case .left: caret = before
        case .right: caret = after
        case .home: caret = 0
        case .end: caret = characters.count
        case .backspace: remove(before..<caret)
        case .delete: remove((isSelected ? 0 : caret)..<after)
        case "a" where hasControl:
            selectAll()
            return true
        case .character, .space: return !hasControl
        default: return false
        }
        isSelected = false
        return true
    }

    private var wordStart: Int { characters[..<max(caret - 1, 0)].lastIndex(of: " ").map { $0 + 1 } ?? 0 }
    private var wordEnd: Int { characters.dropFirst(caret + 1).firstIndex(of: " ") ?? characters.count }

    private mutating func remove(_ range: Range<Int>) {
        characters.removeSubrange(range)
        caret = range.lowerBound
    }
}
