import Foundation

/// Reads text files as editors save them.
package enum TextFile {
    /// The file's text as UTF-8, without a byte-order mark.
    package static func read(_ path: String) throws(ReadError) -> [UInt8] {
        utf8(from: try bytes(of: path))
    }

    /// The file as it is, unless it is over the limit. Pipes are read to their end.
    static func bytes(of path: String, limit: Limits.Size = .scene) throws(ReadError) -> [UInt8] {
        // Opened so, a pipe that nobody writes to is empty, and is not waited for.
        let descriptor: Int32 = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
        guard descriptor >= 0 else { throw ReadError(file: path, cause: String(cString: strerror(errno))) }
        defer { close(descriptor) }
        _ = fcntl(descriptor, F_SETFL, 0)
        var status = stat()
        fstat(descriptor, &status)
        let tooLarge = ReadError(file: path, cause: limit.complaint, isOverLimit: true)
        guard status.st_size <= limit.bytes else { throw tooLarge }

        var bytes: [UInt8] = []
        bytes.reserveCapacity(status.st_size)
        var chunk: [UInt8] = [UInt8](repeating: 0, count: 1 << 16)
        while true {
            let count: Int = Glibc.read(descriptor, &chunk, chunk.count)
            if count == 0 { return bytes }
            if count < 0 {
                if errno == EINTR { continue }
                throw ReadError(file: path, cause: String(cString: strerror(errno)))
            }
            guard bytes.count + count <= limit.bytes else { throw tooLarge }
            bytes += chunk[..<count]
        }
    }

    /// Recodes UTF-16 and UTF-32, which show by their mark or by the zeros in their first, ASCII, character.
    static func utf8(from bytes: [UInt8]) -> [UInt8] {
        let mark: [UInt8] = [0xEF, 0xBB, 0xBF]
        var text: [UInt8] = bytes
        if bytes.count >= 4 {
            switch (bytes[0], bytes[1], bytes[2], bytes[3]) {
            case (0xFF, 0xFE, 0, 0), (1..., 0, 0, 0): text = recode(bytes, from: UTF32.self, isBigEndian: false)
            case (0, 0, 0xFE, 0xFF), (0, 0, 0, 1...): text = recode(bytes, from: UTF32.self, isBigEndian: true)
            case (0xFF, 0xFE, _, _), (1..., 0, _, _): text = recode(bytes, from: UTF16.self, isBigEndian: false)
            case (0xFE, 0xFF, _, _), (0, 1..., _, _): text = recode(bytes, from: UTF16.self, isBigEndian: true)
            default: break
            }
        }
        while text.starts(with: mark) { text.removeFirst(mark.count) }
        return text
    }

    /// Text that is not valid UTF-8 is taken for Windows-1252, which older Windows editors save.
    static func string(from bytes: some Collection<UInt8>) -> String {
        String(validating: bytes, as: UTF8.self) ?? String(bytes: bytes, encoding: .windowsCP1252)
            ?? String(decoding: bytes, as: UTF8.self)
    }

    /// The same text as valid UTF-8.
    static func repaired(_ bytes: [UInt8]) -> [UInt8] {
        (try? UTF8Span(validating: bytes.span)) == nil ? Array(string(from: bytes).utf8) : bytes
    }

    private static func recode<Encoding: Unicode.Encoding>(
        _ bytes: [UInt8], from encoding: Encoding.Type, isBigEndian: Bool
    ) -> [UInt8] {
        var text: [UInt8] = []
        bytes.withUnsafeBytes { raw in
            let size: Int = MemoryLayout<Encoding.CodeUnit>.size
            var offset: Int = 0
            let units: AnyIterator<Encoding.CodeUnit> = AnyIterator {
                guard offset + size <= raw.count else { return nil }
                defer { offset += size }
                let unit: Encoding.CodeUnit = raw.loadUnaligned(fromByteOffset: offset, as: Encoding.CodeUnit.self)
                return isBigEndian ? unit.bigEndian : unit.littleEndian
            }
            _ = transcode(units, from: encoding, to: UTF8.self, stoppingOnError: false) { text.append($0) }
        }
        return text
    }
}
