/// PNG and WebP keep EXIF in a chunk, which their decoders pass over.
extension Orientation {
    /// Upright where there is no such chunk, or no orientation in it.
    init(inChunksOf bytes: UnsafeRawBufferPointer, format: ImageFormat) {
        let isPNG: Bool = format == .png
        var offset: Int = isPNG ? 8 : 12
        while offset + 8 <= bytes.count,
            let length = bytes.number(at: offset + (isPNG ? 0 : 4), size: 4, isBigEndian: isPNG)
        {
            let name: Slice<UnsafeRawBufferPointer> = bytes.dropFirst(offset + (isPNG ? 4 : 0))
            if name.starts(with: (isPNG ? "eXIf" : "EXIF").utf8) {
                let body: Slice<UnsafeRawBufferPointer> = bytes.dropFirst(offset + 8).prefix(length)
                let block: UnsafeRawBufferPointer = .init(
                    rebasing: body.dropFirst(body.starts(with: "Exif".utf8) ? 6 : 0))
                self.init(exif: Orientation.tag(inExif: block) ?? 1)
                return
            }
            // As in browsers, a PNG's orientation counts only before its pixels.
            if isPNG, name.starts(with: "IDAT".utf8) { break }
            offset += length + (isPNG ? 12 : 8 + length % 2)
        }
        self.init(exif: 1)
    }

    /// An EXIF block is laid out as a TIFF file, and the orientation is entry 274 of its first directory.
    private static func tag(inExif block: UnsafeRawBufferPointer) -> Int? {
        func number(at offset: Int, size: Int) -> Int? {
            block.number(at: offset, size: size, isBigEndian: block.first == UInt8(ascii: "M"))
        }
        guard let directory = number(at: 4, size: 4), let count = number(at: directory, size: 2) else { return nil }
        let end: Int = min(directory + 2 + 12 * count, block.count)
        let entry: Int? = stride(from: directory + 2, to: end, by: 12).first { number(at: $0, size: 2) == 274 }
        return entry.flatMap { number(at: $0 + 8, size: 2) }
    }
}

extension UnsafeRawBufferPointer {
    /// An unsigned number of up to four bytes. Nil past the end, so that a damaged header cannot trap.
    package func number(at offset: Int, size: Int, isBigEndian: Bool) -> Int? {
        guard offset >= 0, offset <= count - size else { return nil }
        return (0..<size).reduce(0) { $0 << 8 | Int(self[offset + (isBigEndian ? $1 : size - 1 - $1)]) }
    }
}
