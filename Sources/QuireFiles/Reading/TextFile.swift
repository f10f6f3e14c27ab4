import Foundation
import QuireDisk

/// Reads text files as editors save them.
package enum TextFile {
    /// The file's text as UTF-8, without a byte-order mark.
    package static func read(_ path: String) throws(ReadError) -> Data {
        do {
            return utf8(from: try Data(file: path, limit: .text, takesPipes: true))
        } catch {
            throw ReadError(file: path, error.cause)
        }
    }

    /// Recodes UTF-16 and UTF-32, which show by their mark or by the zeros in their first, ASCII, character.
    /// UTF-8 is not copied.
    static func utf8(from bytes: Data) -> Data {
        let mark: [UInt8] = [0xEF, 0xBB, 0xBF]
        var text: Data = bytes
        if case let start = Array(bytes.prefix(4)), start.count == 4 {
            switch (start[0], start[1], start[2], start[3]) {
            case (0xFF, 0xFE, 0, 0), (1..., 0, 0, 0): text = recode(bytes, from: UTF32.self, isBigEndian: false)
            case (0, 0, 0xFE, 0xFF), (0, 0, 0, 1...): text = recode(bytes, from: UTF32.self, isBigEndian: true)
            case (0xFF, 0xFE, _, _), (1..., 0, _, _): text = recode(bytes, from: UTF16.self, isBigEndian: false)
            case (0xFE, 0xFF, _, _), (0, 1..., _, _): text = recode(bytes, from: UTF16.self, isBigEndian: true)
            default: break
            }
        }
        while text.starts(with: mark) { text = text.dropFirst(mark.count) }
        return text
    }

    /// Text that is not valid UTF-8 is taken for Windows-1252, which older Windows editors save.
    static func string(from bytes: some Collection<UInt8>) -> String {
        String(validating: bytes, as: UTF8.self) ?? String(bytes: bytes, encoding: .windowsCP1252)
            ?? String(decoding: bytes, as: UTF8.self)
    }

    /// The same text as valid UTF-8.
    static func repaired(_ bytes: Data) -> Data {
        let isValid: Bool = bytes.withUnsafeBytes { raw in
            let units: UnsafeBufferPointer<UInt8> = raw.assumingMemoryBound(to: UInt8.self)
            return (try? UTF8Span(validating: units.span)) != nil
        }
        return isValid ? bytes : Data(string(from: bytes).utf8)
    }

    private static func recode<Encoding: Unicode.Encoding>(
        _ bytes: Data, from encoding: Encoding.Type, isBigEndian: Bool
    ) -> Data {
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
        return Data(text)
    }
}
