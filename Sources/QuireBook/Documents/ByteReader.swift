/// Reads numbers from a file's bytes. Whatever lies past the end is nil, so a damaged header cannot trap.
struct ByteReader {
    let data: Data
    let isBigEndian: Bool

    init(_ data: Data, isBigEndian: Bool) {
        (self.data, self.isBigEndian) = (data, isBigEndian)
    }

    /// An unsigned number of up to four bytes.
    func integer(at offset: Int, size: Int) -> Int? {
        guard let field = bytes(at: offset, count: size) else { return nil }
        return (isBigEndian ? Array(field) : field.reversed()).reduce(0) { $0 << 8 | Int($1) }
    }

    func bytes(at offset: Int, count: Int) -> Data? {
        guard offset >= 0, count >= 0, offset <= data.count - count else { return nil }
        return data[(data.startIndex + offset)..<(data.startIndex + offset + count)]
    }

    func has(_ text: String, at offset: Int) -> Bool {
        bytes(at: offset, count: text.utf8.count)?.elementsEqual(text.utf8) ?? false
    }
}
