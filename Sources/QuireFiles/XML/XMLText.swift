import Foundation

/// The text of an XML file, as valid UTF-8 that starts with a tag.
struct XMLText {
    let bytes: Data
    let file: String

    /// `bytes` are in any encoding that `TextFile` knows.
    init(_ bytes: Data, file: String) throws(ReadError) {
        self.bytes = TextFile.repaired(TextFile.utf8(from: bytes)).drop { $0 <= 0x20 }
        self.file = file
        guard let first = self.bytes.first else { throw ReadError(file: file, cause: "the file is empty") }
        guard first == UInt8(ascii: "<") else { throw ReadError(file: file, line: 1, cause: "this is not XML") }
    }
}
