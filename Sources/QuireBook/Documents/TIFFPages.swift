/// The pages of one TIFF file, as scanners and fax programs write it.
///
/// A page is the same file with its header pointing at that page's directory, which any TIFF decoder can read.
final class TIFFPages: ImageFiles {
    private let data: Data
    /// The four bytes that point at each page's directory.
    private let pointers: [Data]
    private lazy var patched: Data = data

    private init(data: Data, pointers: [Data]) {
        self.data = data
        self.pointers = pointers
    }

    /// Nil unless it is a TIFF with several pages.
    convenience init?(_ data: Data) {
        guard data.starts(with: "II*\0".utf8) || data.starts(with: "MM\0*".utf8) else { return nil }
        func number(at offset: Int, size: Int) -> Int? {
            data.withUnsafeBytes { $0.number(at: offset, size: size, isBigEndian: $0[0] == UInt8(ascii: "M")) }
        }
        var pointers: [Data] = []
        var visited: Set<Int> = [0]
        var link: Int = 4
        while let directory = number(at: link, size: 4), visited.insert(directory).inserted,
            let entries = number(at: directory, size: 2)
        {
            // A first entry of NewSubfileType with its lowest bit set marks a thumbnail.
            let kind: Int? = number(at: directory + 2, size: 2) == 254 ? number(at: directory + 10, size: 4) : nil
            if (kind ?? 0) & 1 == 0 { pointers.append(data.subdata(in: link..<link + 4)) }
            link = directory + 2 + 12 * entries
        }
        guard pointers.count > 1 else { return nil }
        self.init(data: data, pointers: pointers)
    }

    var names: [String] { pointers.indices.map { "image \($0 + 1)" } }
    var storageOrder: [Int] { Array(pointers.indices) }

    func read<Value>(_ page: Int, lengths: [Int], parse: (Data) throws -> Value) throws -> Value {
        patched.replaceSubrange(4..<8, with: pointers[page])
        return try parse(patched)
    }

    func copy() -> any ImageFiles { TIFFPages(data: data, pointers: pointers) }
}
