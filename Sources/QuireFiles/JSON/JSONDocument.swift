/// JSON text that has been checked, with an index of its objects and lists so that any value is skipped in one step.
///
/// No tree of values is built: a `JSONValue` is a position in the text. Comments and trailing commas are allowed.
final class JSONDocument {
    /// An object or a list. They are indexed in the order in which they open.
    struct Container {
        /// The offset just past the closing bracket.
        var end: UInt32 = 0
        /// The index of the first container after it.
        var next: UInt32 = 0
    }

    let file: String
    let bytes: UnsafeBufferPointer<UInt8>
    private(set) var containers: [Container] = []

    /// The text is not copied, so neither the document nor its values may be used once the text is gone.
    init(_ bytes: UnsafeBufferPointer<UInt8>, file: String) throws(ReadError) {
        self.file = file
        self.bytes = bytes
        var validator = JSONValidator(scanner: JSONScanner(bytes: bytes, offset: 0))
        do {
            containers = try validator.validate()
        } catch {
            throw ReadError(file: file, line: line(at: validator.scanner.offset), cause: error.description)
        }
    }

    var root: JSONValue {
        var scanner = JSONScanner(bytes: bytes, offset: 0)
        scanner.skipSpace()
        return JSONValue(document: self, offset: scanner.offset, container: 0)
    }

    /// Says where a value is and what is wrong with it. This takes linear time, so it is for mistakes only.
    func error(at value: JSONValue, _ cause: String) -> ReadError {
        var place: String = ""
        var ancestor: JSONValue = root
        while ancestor.offset < value.offset {
            var step: (name: String, value: JSONValue)?
            for (index, child) in ancestor.children.enumerated() {
                guard child.value.offset <= value.offset else { break }
                let key: String? = child.key?.string.map { String($0.quoted.dropFirst().dropLast()) }
                step = (key.map { place.isEmpty ? $0 : ".\($0)" } ?? "[\(index)]", child.value)
            }
            guard let step else { break }
            place += step.name
            ancestor = step.value
        }
        return ReadError(file: file, line: line(at: value.offset), place: place, cause: cause)
    }

    private func line(at offset: Int) -> Int {
        var line: Int = 1
        var previous: UInt8 = 0
        for byte in bytes.prefix(offset) {
            if byte == 0x0D || (byte == 0x0A && previous != 0x0D) { line += 1 }
            previous = byte
        }
        return line
    }
}

/// One pass over the text that finds the first mistake in its syntax.
private struct JSONValidator {
    var scanner: JSONScanner
    private var containers: [JSONDocument.Container] = []

    init(scanner: JSONScanner) {
        self.scanner = scanner
    }

    mutating func validate() throws(ValueError) -> [JSONDocument.Container] {
        scanner.skipSpace()
        guard !scanner.isAtEnd else { throw ValueError("the file is empty") }
        guard scanner.isAt("{") || scanner.isAt("[") else { throw unexpected("JSON that starts with '{'") }
        try value(depth: 0)
        scanner.skipSpace()
        guard scanner.isAtEnd else { throw unexpected("the end of the file after the root layer") }
        return containers
    }

    private mutating func value(depth: Int) throws(ValueError) {
        if scanner.isAt("{") || scanner.isAt("[") { return try container(depth: depth) }
        if scanner.isAt("\"") { return try string() }
        let word: UnsafeBufferPointer<UInt8> = scanner.takeWord()
        guard !word.isEmpty else { throw unexpected("a value") }
        guard word.spells("true") || word.spells("false") || word.spells("null") || word.number != nil else {
            if scanner.isAtEnd { throw unexpected("a value") }
            throw ValueError("\(TextFile.string(from: word.prefix(50)).quoted) is not a number; text needs quotes")
        }
    }

    private mutating func container(depth: Int) throws(ValueError) {
        guard depth < Limits.nesting else { throw ValueError(Limits.tooDeep) }
        let index: Int = containers.count
        let isObject: Bool = scanner.isAt("{")
        let closer: Unicode.Scalar = isObject ? "}" : "]"
        containers.append(JSONDocument.Container())
        scanner.offset += 1
        scanner.skipSpace()
        var count: Int = 0
        while !scanner.take(closer) {
            count += 1
            guard count <= Limits.layers else { throw ValueError(Limits.listTooLong) }
            if isObject { try key() }
            try value(depth: depth + 1)
            scanner.skipSpace()
            guard scanner.take(",") || scanner.isAt(closer) else { throw unexpected("',' or '\(closer)'") }
            scanner.skipSpace()
        }
        containers[index] = JSONDocument.Container(end: UInt32(scanner.offset), next: UInt32(containers.count))
    }

    private mutating func key() throws(ValueError) {
        guard scanner.isAt("\"") else { throw unexpected("a key in straight double quotes, or '}'") }
        try string()
        scanner.skipSpace()
        guard scanner.take(":") else { throw unexpected("':' after the key") }
        scanner.skipSpace()
    }

    private mutating func string() throws(ValueError) {
        guard scanner.skipString() else { throw unexpected("a closing '\"'") }
    }

    private func unexpected(_ expectation: String) -> ValueError {
        guard !scanner.isAtEnd else { return ValueError("the file ends too soon: expected \(expectation)") }
        let found: Substring = String(decoding: scanner.bytes[scanner.offset...].prefix(4), as: UTF8.self).prefix(1)
        return ValueError("expected \(expectation), found \(String(found).quoted)")
    }
}
