import Foundation

/// Finds the tags of XML without checking it, so that a file can be held to its limits before it is parsed.
///
/// Expat takes several times as long, which for the largest file is most of the two seconds that a refusal may take.
/// The two see the same elements for as long as the text is well formed, and there expat stops.
struct XMLSkimmer {
    typealias Bytes = UnsafeBufferPointer<UInt8>

    struct Tag {
        let name: Bytes
        fileprivate let attributes: Bytes

        /// An attribute's value as it is written.
        subscript(attribute: StaticString) -> Bytes? {
            var rest = XMLSkimmer(attributes)
            while case let key = rest.takeName(), !key.isEmpty, let value = rest.takeQuoted() {
                if key.spells(attribute) { return value }
            }
            return nil
        }
    }

    enum Event {
        case begin(Tag)
        case end
    }

    /// Room for a million layers with a few elements each.
    private static let mostElements: Int = 5 * Limits.layers

    private let text: Bytes
    private(set) var offset: Int = 0
    private var depth: Int = 0
    private var elements: Int = 0
    /// Set after a tag such as `<a/>`.
    private var owesEnd: Bool = false

    init(_ text: Bytes) {
        self.text = text
    }

    /// Nil once the root has closed, or the text is over. Throws where there are too many elements, or levels of them.
    mutating func next() throws(ValueError) -> Event? {
        if owesEnd { return end() }
        while elements == 0 || depth > 0, skip(past: "<"), offset < text.count {
            switch Unicode.Scalar(text[offset]) {
            case "/": return depth > 0 ? end() : nil
            case "?": skip(past: "?>")
            case "!" where text[offset...].starts(with: "!--".utf8):
                offset += 3
                skip(past: "-->")
            case "!" where text[offset...].starts(with: "![CDATA[".utf8): skip(past: "]]>")
            case "!": skipToEndOfTag()
            default: return try begin()
            }
        }
        return nil
    }

    private mutating func begin() throws(ValueError) -> Event {
        depth += 1
        elements += 1
        guard depth <= Limits.nesting else { throw ValueError(Limits.tooDeep) }
        guard elements <= Self.mostElements else {
            throw ValueError("over the limit of 5,000,000 XML elements", isOverLimit: true)
        }
        let name: Bytes = takeName()
        let start: Int = offset
        skipToEndOfTag()
        owesEnd = text[offset - 1] == UInt8(ascii: "/")
        return .begin(Tag(name: name, attributes: Bytes(rebasing: text[start..<offset])))
    }

    private mutating func end() -> Event {
        owesEnd = false
        depth -= 1
        return .end
    }

    /// Stops at the `>`, or at the `[` after which a document type has declarations of its own.
    private mutating func skipToEndOfTag() {
        while offset < text.count, text[offset] != UInt8(ascii: ">"), text[offset] != UInt8(ascii: "[") {
            if isAtQuote { _ = takeQuoted() } else { offset += 1 }
        }
    }

    private var isAtQuote: Bool { text[offset] == UInt8(ascii: "\"") || text[offset] == UInt8(ascii: "'") }

    private mutating func takeName() -> Bytes {
        while offset < text.count, text[offset] <= 0x20 { offset += 1 }
        let start: Int = offset
        while offset < text.count, Self.isInName(text[offset]) { offset += 1 }
        return Bytes(rebasing: text[start..<offset])
    }

    private static func isInName(_ byte: UInt8) -> Bool {
        byte > 0x20 && byte != UInt8(ascii: "/") && byte != UInt8(ascii: "=") && byte != UInt8(ascii: ">")
    }

    /// What is inside the next pair of quotes.
    private mutating func takeQuoted() -> Bytes? {
        while offset < text.count, !isAtQuote { offset += 1 }
        guard offset < text.count else { return nil }
        let quote: UInt8 = text[offset]
        let start: Int = offset + 1
        offset = start
        return skip(past: quote) ? Bytes(rebasing: text[start..<offset - 1]) : nil
    }

    /// False, at the end of the text, if the word does not come.
    @discardableResult private mutating func skip(past word: StaticString) -> Bool {
        let rest = Bytes(start: word.utf8Start + 1, count: word.utf8CodeUnitCount - 1)
        while skip(past: word.utf8Start[0]) {
            guard text[offset...].starts(with: rest) else { continue }
            offset += rest.count
            return true
        }
        return false
    }

    private mutating func skip(past byte: UInt8) -> Bool {
        guard let base = text.baseAddress, let found = memchr(base + offset, Int32(byte), text.count - offset) else {
            offset = text.count
            return false
        }
        offset = UnsafeRawPointer(found) - UnsafeRawPointer(base) + 1
        return true
    }
}
