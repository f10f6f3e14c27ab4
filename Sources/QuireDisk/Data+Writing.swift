import Foundation

extension Data {
    /// Replaces a file whole or not at all. A link is followed, and a pipe or a device is simply written to.
    ///
    /// - Parameter durable: Waits for the disk, so that the file also survives a power cut.
    package func writeBesideAndRename(to url: URL, durable: Bool = false) throws(FileError) {
        var status = stat()
        let exists: Bool = stat(url.path, &status) == 0
        if exists, FileType(status) != .regular {
            guard write(closing: open(url.path, O_WRONLY | O_CLOEXEC), durable: false) else {
                throw FileError(cannot: "write", url.path)
            }
            return
        }
        let target: URL = exists ? url.resolvingSymlinksInPath() : url
        let draft: String = target.deletingLastPathComponent().path + "/.quire-\(getpid())-\(UUID()).part"
        guard !exists || access(target.path, W_OK) == 0 else { throw FileError(cannot: "write", url.path) }
        let file: Int32 = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
        if exists, file >= 0 { fchmod(file, status.st_mode & 0o777) }
        guard write(closing: file, durable: durable), rename(draft, target.path) == 0 else {
            defer { if file >= 0 { unlink(draft) } }
            throw FileError(cannot: "write", url.path)
        }
    }

    /// False, with the reason in `errno`, if the file was not open or did not take everything.
    private func write(closing file: Int32, durable: Bool) -> Bool {
        guard file >= 0 else { return false }
        let isWritten: Bool = withUnsafeBytes { (bytes: UnsafeRawBufferPointer) -> Bool in
            var done: Int = 0
            while done < bytes.count, let base = bytes.baseAddress {
                let step: Int = Glibc.write(file, base + done, bytes.count - done)
                if step < 0, errno != EINTR { return false }
                done += Swift.max(step, 0)
            }
            return !durable || fsync(file) == 0
        }
        return close(file) == 0 && isWritten
    }
}
