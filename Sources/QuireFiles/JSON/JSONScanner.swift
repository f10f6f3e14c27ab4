/// A position in JSON text, and the ways to step over its tokens. Comments count as white space.
struct JSONScanner {
    let bytes: UnsafeBufferPointer<UInt8>
    var offset: Int

    var isAtEnd: Bool { offset >= bytes.count }

    /// Zero at the end.
    var current: UInt8 { byte(at: offset) }

    func byte(at index: Int) -> UInt8 { index < bytes.count ? bytes[index] : 0 }

    func isAt(_ character: Unicode.Scalar) -> Bool { current == UInt8(truncatingIfNeeded: character.value) }

    /// Steps over the character if it is next.
    mutating func take(_ character: Unicode.Scalar) -> Bool {
        guard isAt(character) else { return false }
        offset += 1
        return true
    }

    mutating func skipSpace() {
        while true {
            switch current {
            case 0x20, 0x09, 0x0A, 0x0D:
                offset += 1
            case 0xC2 where byte(at: offset + 1) == 0xA0:
                // A no-break space, which comes along when text is pasted from a web page.
                offset += 2
            case UInt8(ascii: "/") where byte(at: offset + 1) == UInt8(ascii: "/"):
                while !isAtEnd, !isAt("\n"), !isAt("\r") { offset += 1 }
            case UInt8(ascii: "/") where byte(at: offset + 1) == UInt8(ascii: "*"):
                offset += 2
                while !isAtEnd, !(isAt("*") && byte(at: offset + 1) == UInt8(ascii: "/")) { offset += 1 }
                offset = min(offset + 2, bytes.count)
            default:
                return
            }
        }
    }

    /// From an opening quote to just past the closing one. False when the line or the text ends first.
    mutating func skipString() -> Bool {
        offset += 1
        while offset < bytes.count {
            let byte: UInt8 = bytes[offset]
            if byte == 0x0A || byte == 0x0D { return false }
            offset += byte == UInt8(ascii: "\\") ? 2 : 1
            if byte == UInt8(ascii: "\"") { return true }
        }
        offset = bytes.count
        return false
    }

    /// Steps over a number, `true`, `null` or any other bare word, and returns it.
    mutating func takeWord() -> UnsafeBufferPointer<UInt8> {
        let start: Int = offset
        while JSONScanner.isInWord(current) { offset += 1 }
        return UnsafeBufferPointer(rebasing: bytes[start..<offset])
    }

    private static func isInWord(_ byte: UInt8) -> Bool {
        byte &- 0x30 < 10 || (byte | 0x20) &- 0x61 < 26 || byte == 0x2E || byte == 0x2D || byte == 0x2B
    }
}

extension UnsafeBufferPointer<UInt8> {
    func spells(_ word: StaticString) -> Bool {
        count == word.utf8CodeUnitCount && word.withUTF8Buffer { elementsEqual($0) }
    }

    /// The number that these ASCII bytes spell, whatever the locale. `NaN` and `Infinity` count, as Python writes them.
    var number: Double? {
        var digits: Int = 0
        var count: Int = 0
        var fraction: Int? = nil
        let isNegative: Bool = first == UInt8(ascii: "-")
        for index in (isNegative ? 1 : 0)..<self.count {
            let byte: UInt8 = self[index]
            if byte &- 0x30 < 10, count < 15 {
                digits = digits * 10 + Int(byte - 0x30)
                count += 1
                fraction = fraction.map { $0 * 10 }
            } else if byte == UInt8(ascii: "."), fraction == nil {
                fraction = 1
            } else {
                return Double(String(decoding: self, as: UTF8.self))
            }
        }
        // Both operands are exact at fifteen digits, so one division rounds correctly.
        return count == 0 ? nil : Double(isNegative ? -digits : digits) / Double(fraction ?? 1)
    }
}
