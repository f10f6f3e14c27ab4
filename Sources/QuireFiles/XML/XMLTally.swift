import Foundation

/// Counts the layers in CAML text, with the replicas that attributes ask for, at the speed of a search.
///
/// A large file is so found to be over the limit before it is parsed. Text that is not XML gets some count or other.
struct XMLTally {
    /// An element that is open, and the layers in it so far.
    private struct Level {
        var own: Double = 0
        var copies: Double = 1
        var inside: Double = 0
    }

    private let text: UnsafeBufferPointer<UInt8>
    private var offset: Int = 0
    private var levels: [Level] = [Level()]
    private var depth: Int = 0

    /// Throws if the layers nest too deeply.
    static func layers(in bytes: [UInt8]) throws(ValueError) -> Double {
        try bytes.withUnsafeBufferPointer { text throws(ValueError) in
            var tally = XMLTally(text: text)
            return try tally.count()
        }
    }

    private mutating func count() throws(ValueError) -> Double {
        while skip(past: "<"), offset < text.count {
            switch Unicode.Scalar(text[offset]) {
            case "/": close()
            case "?": _ = skip(past: "?>")
            case "!": _ = skip(past: text[offset...].starts(with: "!--".utf8) ? "-->" : ">")
            default: try open()
            }
        }
        while levels.count > 1 { close() }
        return levels[0].inside
    }

    private mutating func open() throws(ValueError) {
        let start: Int = offset
        while offset < text.count, text[offset] > UInt8(ascii: ">") { offset += 1 }
        let name: Range<Int> = start..<offset
        var quote: UInt8 = 0
        while offset < text.count, quote != 0 || text[offset] != UInt8(ascii: ">") {
            let byte: UInt8 = text[offset]
            if byte == quote { quote = 0 } else if quote == 0, byte == 0x22 || byte == 0x27 { quote = byte }
            offset += 1
        }
        var level = Level()
        if name.count > 5, find("Layer", in: name.suffix(5)) != nil {
            level.own = 1
            depth = depth + 1
            if find("CAReplicatorLayer", in: name) != nil { level.copies = instanceCount(in: start..<offset) }
        }
        levels.append(level)
        guard depth <= Limits.depth, levels.count <= Limits.nesting else { throw ValueError(Limits.tooDeep) }
        if text[offset - 1] == UInt8(ascii: "/") { close() }
    }

    private mutating func close() {
        guard levels.count > 1, let level = levels.popLast() else { return }
        if level.own > 0 { depth -= 1 }
        if level.own + level.inside > 0 { levels[levels.count - 1].inside += level.own + level.copies * level.inside }
    }

    private func instanceCount(in tag: Range<Int>) -> Double {
        guard let end = find(" instanceCount=", in: tag) else { return 1 }
        let digits: Slice<UnsafeBufferPointer<UInt8>> = text[end..<tag.upperBound].dropFirst().prefix(15)
        return max(UnsafeBufferPointer(rebasing: digits.prefix { $0 &- 0x30 < 10 }).number ?? 1, 1)
    }

    private mutating func skip(past word: StaticString) -> Bool {
        let end: Int? = find(word, in: offset..<text.count)
        offset = end ?? text.count
        return end != nil
    }

    /// Where the first `word` in a range ends.
    private func find(_ word: StaticString, in range: Range<Int>) -> Int? {
        guard let base = text.baseAddress else { return nil }
        let length: Int = word.utf8CodeUnitCount
        var start: Int = range.lowerBound
        while start + length <= range.upperBound,
            let found = memchr(base + start, Int32(word.utf8Start[0]), range.upperBound - length - start + 1)
        {
            start = UnsafeRawPointer(found) - UnsafeRawPointer(base) + 1
            if memcmp(found, word.utf8Start, length) == 0 { return start - 1 + length }
        }
        return nil
    }
}
