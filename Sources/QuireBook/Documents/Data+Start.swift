import QuireArchives

extension Data {
    /// The first `count` bytes of a file, or all of a shorter one.
    init(start count: Int, of file: URL) throws {
        try self.init(start: count, of: RawPath(file))
    }

    /// They are read rather than mapped, since a mapped file that shrinks or goes away would end the program.
    init(start count: Int, of file: RawPath) throws {
        // Without O_NONBLOCK, opening a named pipe would wait for ever.
        let descriptor: Int32 = open(file.cString, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
        guard descriptor >= 0 else { throw BookError(errno: errno) }
        defer { close(descriptor) }
        var status = stat()
        guard fstat(descriptor, &status) == 0, status.st_mode & S_IFMT == S_IFREG else {
            throw BookError.unreadable("it is not a regular file")
        }
        let length: Int = Swift.min(count, Int(status.st_size))
        guard length <= ArchiveCursor.memberLimit else {
            throw BookError.unreadable("it is past the limit of \(ArchiveCursor.memberLimit >> 20) MB")
        }
        do {
            self = try FileHandle(fileDescriptor: descriptor).read(upToCount: length) ?? Data()
        } catch {
            throw BookError(errno: EIO)
        }
    }

    /// Whether a file that starts so is an image of a kind that pages come in. Some other kinds have signatures that
    /// a text file can begin with.
    var startsLikePage: Bool {
        guard let format = withUnsafeBytes({ try? ImageFormat(of: $0) }) else { return false }
        return ![.bmp, .pnm, .ico, .svg].contains(format)
    }
}
