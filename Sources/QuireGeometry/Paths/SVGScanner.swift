/// Reads the letters and numbers of SVG path data, which need no space between them where none is needed to tell
/// them apart: `M.5.5-1e1 2` is a letter and four numbers.
struct SVGScanner {
    private let bytes: [UInt8]
    private var place: Int = 0

    init(_ text: String) {
        bytes = Array(text.utf8)
    }

    /// Nil at the end of the text.
    mutating func command(among letters: String) throws(SVGPathError) -> Character? {
        skipSeparators()
        guard place < bytes.count else { return nil }
        guard take(letters) else { throw expected(letters == "Mm" ? "M or m to begin the path" : "a path command") }
        return Character(Unicode.Scalar(bytes[place - 1]))
    }

    mutating func isAtNumber() -> Bool {
        skipSeparators()
        return place < bytes.count && "+-.0123456789".utf8.contains(bytes[place])
    }

    mutating func number() throws(SVGPathError) -> Double {
        skipSeparators()
        let start: Int = place
        take("+-")
        skipDigits()
        if take(".") { skipDigits() }
        if take("eE") {
            take("+-")
            skipDigits()
        }
        guard let value = Double(String(decoding: bytes[start..<place], as: UTF8.self)), value.isFinite else {
            place = start
            throw expected("a number")
        }
        return value
    }

    mutating func pair() throws(SVGPathError) -> SIMD2<Double> { SIMD2(try number(), try number()) }

    mutating func flag() throws(SVGPathError) -> Bool {
        skipSeparators()
        guard take("01") else { throw expected("an arc's flag, 0 or 1,") }
        return bytes[place - 1] == UInt8(ascii: "1")
    }

    @discardableResult private mutating func take(_ choices: String) -> Bool {
        guard place < bytes.count, choices.utf8.contains(bytes[place]) else { return false }
        place += 1
        return true
    }

    private mutating func skipDigits() {
        while place < bytes.count, bytes[place] &- UInt8(ascii: "0") < 10 { place += 1 }
    }

    private mutating func skipSeparators() {
        while take(" ,\n\r\t\u{C}") {}
    }

    private func expected(_ thing: String) -> SVGPathError {
        let rest: Substring = String(decoding: bytes[place...].prefix(12), as: UTF8.self).prefix { !$0.isNewline }
        let found: String = place < bytes.count ? "'\(rest)'" : "the end"
        return SVGPathError(description: "expected \(thing) at character \(place + 1) of the path, but found \(found)")
    }
}
