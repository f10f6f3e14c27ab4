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
            let line: Int? = error.isOverLimit ? nil : line(at: validator.scanner.offset)
            throw ReadError(file: file, line: line, cause: error.description)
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
