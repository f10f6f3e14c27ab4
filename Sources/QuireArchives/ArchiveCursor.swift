internal import CArchive
import Foundation
import QuireDisk

/// One pass through a zip, RAR, 7z or tar archive. Members are read into memory; their names never reach the disk.
package final class ArchiveCursor {
    package struct Member: Sendable {
        /// Its place in the archive, from 0.
        package var index: Int
        package var path: String
        /// Unpacked, where the archive says.
        package var size: Int?
        package var isFile: Bool
        package var isEncrypted: Bool
    }

    /// libarchive gives no name at all for a non-ASCII member unless the thread's locale is UTF-8.
    private nonisolated(unsafe) static let utf8Locale: locale_t? = newlocale(1 << LC_CTYPE, "C.UTF-8", nil)
    private static let blockSize: Int = 1 << 16

    /// The index of the member that `next()` gives.
    package private(set) var nextIndex: Int = 0
    private let handle: OpaquePointer?

    /// With `isOneFile`, what the file holds, once it is unzipped, is the only member.
    package init(file: URL, isOneFile: Bool = false) throws(ArchiveError) {
        handle = archive_read_new()
        archive_read_support_filter_gzip(handle)
        if isOneFile {
            archive_read_support_format_raw(handle)
        } else {
            archive_read_support_format_zip(handle)
            archive_read_support_format_rar(handle)
            archive_read_support_format_rar5(handle)
            archive_read_support_format_7zip(handle)
            archive_read_support_format_tar(handle)
        }
        guard archive_read_open_filename(handle, file.path, ArchiveCursor.blockSize) == ARCHIVE_OK else {
            throw failure
        }
    }

    deinit { archive_read_free(handle) }

    /// `data` is the first 262 bytes or more, since that is where a tar file says what it is.
    package static func isArchive(startingWith data: Data) -> Bool {
        let signatures: [[UInt8]] = [Array("PK".utf8), Array("Rar!".utf8), [0x37, 0x7a, 0xbc, 0xaf]]
        return signatures.contains { data.starts(with: $0) } || data.dropFirst(257).starts(with: "ustar".utf8)
    }

    /// Moves to the next member. Nil at the end.
    package func next() throws(ArchiveError) -> Member? {
        let locale: locale_t? = uselocale(ArchiveCursor.utf8Locale)
        defer { uselocale(locale) }
        var entry: OpaquePointer?
        let status: Int32 = archive_read_next_header(handle, &entry)
        if status == ARCHIVE_EOF { return nil }
        guard status >= ARCHIVE_WARN else { throw failure }
        nextIndex += 1
        let name: UnsafePointer<CChar>? = archive_entry_pathname_utf8(entry) ?? archive_entry_pathname(entry)
        let kind: mode_t = archive_entry_filetype(entry)
        return Member(
            index: nextIndex - 1, path: name.map { String(cString: $0) } ?? "member \(nextIndex)",
            size: archive_entry_size_is_set(entry) == 0 ? nil : max(0, Int(archive_entry_size(entry))),
            isFile: kind == S_IFREG || kind == 0, isEncrypted: archive_entry_is_encrypted(entry) != 0)
    }

    /// The first `count` bytes of the member that `next()` gave last, or all of a shorter one.
    package func read(start count: Int, of member: Member) throws(ArchiveError) -> Data {
        var data = Data()
        try extend(&data, to: count, from: member)
        return data
    }

    /// Reads on, where `data` is all that has been read of the member so far.
    package func extend(_ data: inout Data, to count: Int, from member: Member) throws(ArchiveError) {
        if member.isEncrypted { throw .encrypted }
        if let size = member.size {
            guard size <= ByteLimit.member.bytes else { throw .memberTooLarge }
            data.reserveCapacity(min(size, count))
        }
        let end: Int = min(count, member.size ?? .max)
        var block: [UInt8] = [UInt8](repeating: 0, count: ArchiveCursor.blockSize)
        while data.count < end {
            let length: Int = archive_read_data(handle, &block, min(ArchiveCursor.blockSize, end - data.count))
            if length == 0 { return }
            guard length > 0 else { throw failure }
            guard data.count + length <= ByteLimit.member.bytes else { throw .memberTooLarge }
            data.append(block, count: length)
        }
    }

    private var failure: ArchiveError {
        let reason: String = archive_error_string(handle).map { String(cString: $0) } ?? "it is cut short"
        if reason.lowercased().contains("encrypt") { return .encrypted }
        return .damaged(reason.trimmingCharacters(in: .whitespacesAndNewlines))
    }
}
