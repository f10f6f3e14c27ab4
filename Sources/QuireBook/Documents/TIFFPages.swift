/// The pages of one TIFF file, as scanners and fax programs write it.
///
/// A page is the same file with its header pointing at that page's directory, which any TIFF decoder can read.
final class TIFFPages: ImageFiles {
    private let data: Data
    /// The four bytes that point at each page's directory.
    private let pointers: [Data]

    private init(data: Data, pointers: [Data]) {
        (self.data, self.pointers) = (data, pointers)
    }

    /// Nil unless it is a TIFF with several pages.
    convenience init?(_ data: Data) {
        let file: ByteReader = ByteReader(data, isBigEndian: data.first == UInt8(ascii: "M"))
        guard file.has("II*\0", at: 0) || file.has("MM\0*", at: 0) else { return nil }
        var (pointers, visited, link): ([Data], Set<Int>, Int) = ([], [0], 4)
        while let directory = file.integer(at: link, size: 4), visited.insert(directory).inserted,
            let entries = file.integer(at: directory, size: 2), let pointer = file.bytes(at: link, count: 4)
        {
            // A first entry of NewSubfileType with its lowest bit set marks a thumbnail.
            let isThumbnail: Bool =
                file.integer(at: directory + 2, size: 2) == 254
                && file.integer(at: directory + 10, size: 4).map { $0 & 1 } == 1
            if !isThumbnail { pointers.append(pointer) }
            link = directory + 2 + 12 * entries
        }
        guard pointers.count > 1 else { return nil }
        self.init(data: data, pointers: pointers)
    }

    var names: [String] { pointers.indices.map { "image \($0 + 1)" } }
    var storageOrder: [Int] { Array(pointers.indices) }

    private lazy var patched: Data = data

    func read<Value>(_ page: Int, lengths: [Int], parse: (Data) throws -> Value) throws -> Value {
        patched.replaceSubrange(4..<8, with: pointers[page])
        return try parse(patched)
    }

    func copy() -> any ImageFiles { TIFFPages(data: data, pointers: pointers) }
}
