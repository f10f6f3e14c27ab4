/// A kind of image file, told by its first bytes. The raw value is gdk-pixbuf's name for it.
///
/// gdk-pixbuf can tell them too, but it reads the desktop's database of file types to do so, which is slow and
/// is missing from small containers.
package enum ImageFormat: String {
    case png, jpeg, gif, bmp, tiff, webp, avif, pnm, ico, svg
    case heif = "heif/avif"
    case jxl

    static let pngSignature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]

    package init(of bytes: UnsafeRawBufferPointer) throws(ImageError) {
        guard !bytes.isEmpty else { throw .empty }
        func has(_ text: String, at offset: Int = 0) -> Bool { bytes.dropFirst(offset).starts(with: text.utf8) }
        let marks: [(ImageFormat, Bool)] = [
            (.png, bytes.starts(with: Self.pngSignature)),
            (.jpeg, bytes.starts(with: [0xFF, 0xD8, 0xFF])),
            (.gif, has("GIF8")),
            (.bmp, has("BM")),
            (.tiff, ["II*\0", "MM\0*", "II+\0", "MM\0+"].contains { has($0) }),
            (.webp, has("RIFF") && has("WEBP", at: 8)),
            (.avif, has("ftypavi", at: 4)),
            (.heif, has("ftyphei", at: 4) || has("ftypmif1", at: 4)),
            (.jxl, bytes.starts(with: [0xFF, 0x0A]) || has("JXL ", at: 4)),
            (.pnm, (1...6).contains { has("P\($0)") }),
            (.ico, has("\0\0\u{1}\0")),
            (.svg, String(decoding: bytes.prefix(1024), as: UTF8.self).contains("<svg")),
        ]
        guard let format = marks.first(where: \.1)?.0 else {
            throw ImageError(description: "this is not a PNG, a JPEG or another known kind of image")
        }
        self = format
    }

    /// What people call it.
    var title: String { self == .heif ? "HEIF" : self == .webp ? "WebP" : rawValue.uppercased() }

    /// The Debian package that teaches gdk-pixbuf this format.
    var loaderPackage: String {
        switch self {
        case .avif: "libavif-gdk-pixbuf"
        case .heif: "heif-gdk-pixbuf"
        case .jxl: "libjxl-gdk-pixbuf"
        case .svg: "librsvg2-common"
        default: "libgdk-pixbuf-2.0-0"
        }
    }

    /// Whether the file stops early. gdk-pixbuf would fill in the rest without a word.
    func isCutShort(_ bytes: UnsafeRawBufferPointer) -> Bool {
        func number(at offset: Int, size: Int) -> Int { bytes[offset..<offset + size].reduce(0) { $0 << 8 | Int($1) } }
        switch self {
        case .jpeg:
            // The segments before the first scan are stepped over, since a thumbnail in one has an end of its own.
            var offset: Int = 2
            while offset + 4 <= bytes.count, bytes[offset] == 0xFF, bytes[offset + 1] != 0xDA {
                offset += bytes[offset + 1] == 0xFF ? 1 : 2 + number(at: offset + 2, size: 2)
            }
            let ends: ReversedCollection<Range<Int>> = (min(offset, bytes.count - 1)..<bytes.count - 1).reversed()
            return !ends.contains { bytes[$0] == 0xFF && bytes[$0 + 1] == 0xD9 }
        case .bmp:
            return bytes.count < 6
                || bytes.count < UInt32(littleEndian: bytes.loadUnaligned(fromByteOffset: 2, as: UInt32.self))
        default:
            return false
        }
    }
}
