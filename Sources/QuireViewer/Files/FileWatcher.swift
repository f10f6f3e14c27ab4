import Foundation
import Synchronization

/// Notices when any of a set of files is saved.
///
/// It watches their folders, since most editors save by putting a new file in the old one's place.
final class FileWatcher {
    private final class Flag: Sendable {
        let isRaised: Atomic<Bool> = Atomic(false)
    }

    private let source: any DispatchSourceRead
    private let flag: Flag = Flag()

    /// Nil when the system has no watches left.
    init?(files: [String], onSave: @escaping @Sendable () -> Void) {
        let descriptor: Int32 = inotify_init1(Int32(IN_CLOEXEC | IN_NONBLOCK))
        guard descriptor >= 0 else { return nil }
        var names: [Int32: Set<String>] = [:]
        for file in files {
            let url: URL = URL(fileURLWithPath: file).resolvingSymlinksInPath()
            let events = UInt32(IN_CLOSE_WRITE | IN_MOVED_TO)
            let watch: Int32 = inotify_add_watch(descriptor, url.deletingLastPathComponent().path, events)
            names[watch, default: []].insert(url.lastPathComponent)
        }
        source = DispatchSource.makeReadSource(fileDescriptor: descriptor, queue: .global())
        source.setEventHandler { [flag, names] in
            let saves: [(watch: Int32, name: String)] = FileWatcher.readSaves(from: descriptor)
            guard saves.contains(where: { names[$0.watch]?.contains($0.name) == true }) else { return }
            flag.isRaised.store(true, ordering: .relaxed)
            onSave()
        }
        source.setCancelHandler { close(descriptor) }
        source.activate()
    }

    deinit { source.cancel() }

    /// Whether a file was saved since the last call.
    func takeSave() -> Bool {
        flag.isRaised.exchange(false, ordering: .relaxed)
    }

    private static func readSaves(from descriptor: Int32) -> [(watch: Int32, name: String)] {
        var buffer: [UInt8] = [UInt8](repeating: 0, count: 16384)
        let count: Int = read(descriptor, &buffer, buffer.count)
        var saves: [(watch: Int32, name: String)] = []
        var offset: Int = 0
        while offset < count {
            let event: inotify_event = buffer.withUnsafeBytes {
                $0.loadUnaligned(fromByteOffset: offset, as: inotify_event.self)
            }
            let start: Int = offset + MemoryLayout<inotify_event>.size
            offset = start + Int(event.len)
            saves.append((event.wd, String(decoding: buffer[start..<offset].prefix { $0 != 0 }, as: UTF8.self)))
        }
        return saves
    }
}
