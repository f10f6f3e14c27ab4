import QuireDisk

/// A path as the system has it. A `String` cannot name a file from an old archive whose name is not UTF-8.
struct RawPath {
    private let bytes: [UInt8]

    init(_ url: URL) {
        bytes = Array(url.path.utf8)
    }

    private init(bytes: [UInt8]) {
        self.bytes = bytes
    }

    var cString: [CChar] { bytes.map(CChar.init(truncatingIfNeeded:)) + [0] }

    /// The same for all paths to one folder. Nil for anything but a folder or a link to one.
    var folderIdentity: [UInt64]? {
        var status = stat()
        guard stat(cString, &status) == 0, status.st_mode & S_IFMT == S_IFDIR else { return nil }
        return [UInt64(status.st_dev), UInt64(status.st_ino)]
    }

    /// What a folder holds, `.` and `..` included, in the order of the names' bytes.
    func children() throws -> [(name: String, path: RawPath)] {
        guard let listing = opendir(cString) else { throw BookError(errno: errno) }
        defer { closedir(listing) }
        var names: [[UInt8]] = []
        while let entry = readdir(listing), let field = UnsafeRawPointer(entry.pointer(to: \.d_name)) {
            let length: Int = strlen(field.assumingMemoryBound(to: CChar.self))
            names.append(Array(UnsafeRawBufferPointer(start: field, count: length)))
        }
        return names.sorted { $0.lexicographicallyPrecedes($1) }.map { name in
            (String(decoding: name, as: UTF8.self), RawPath(bytes: bytes + "/".utf8 + name))
        }
    }
}

extension URL {
    /// Whether it is a folder, or a link to one.
    var isFolder: Bool { FileType(at: path) == .folder }
}
