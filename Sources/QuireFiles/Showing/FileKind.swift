import Quire

/// The kinds of file that hold layers.
package enum FileKind {
    case sceneFile, appleFile

    /// Goes by the name, and by the content where the name says nothing. Nil for anything else.
    package init?(of path: String) {
        if path.suffix(isOneOf: "caml", "ca", "tendies") {
            self = .appleFile
        } else if Self.isFolder(path) {
            guard !Plane.scenes(in: FolderTree(name: path)).isEmpty else { return nil }
            self = .appleFile
        } else if path.suffix(isOneOf: "json", "jsonc")
            || (Self.fileType(of: path) == S_IFIFO && !path.fileName.contains("."))
        {
            self = .sceneFile
        } else if path.suffix(isOneOf: "zip") {
            guard let archive = try? ArchiveTree(path), !Plane.scenes(in: archive).isEmpty else { return nil }
            self = .appleFile
        } else {
            let text: ArraySlice<UInt8> = TextFile.utf8(from: Self.head(of: path)).drop { $0 <= 0x20 }
            let isCAML: Bool = text.first == UInt8(ascii: "<") && text.firstRange(of: "<caml".utf8) != nil
            guard isCAML || text.first == UInt8(ascii: "{") else { return nil }
            self = isCAML ? .appleFile : .sceneFile
        }
    }

    func read(_ path: String, options: SceneOptions) throws(ReadError) -> LayerDocument {
        let document: LayerDocument =
            switch self {
            case .sceneFile: try SceneFileReader.read(path, options: options)
            case .appleFile: try AppleFileReader.read(path, options: options)
            }
        guard document.population <= Double(Limits.layers) else {
            throw ReadError(file: path, cause: Limits.tooManyLayers)
        }
        return document
    }

    static func isFolder(_ path: String) -> Bool { fileType(of: path) == S_IFDIR }

    /// `S_IFREG` or one of its kin. Nil when there is no such file.
    package static func fileType(of path: String) -> mode_t? {
        var status = stat()
        return stat(path, &status) == 0 ? status.st_mode & S_IFMT : nil
    }

    /// The first bytes of a file. Nothing is taken from a pipe.
    static func head(of path: String) -> [UInt8] {
        let descriptor: Int32 = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
        guard descriptor >= 0 else { return [] }
        defer { close(descriptor) }
        var bytes: [UInt8] = [UInt8](repeating: 0, count: 512)
        let count: Int = pread(descriptor, &bytes, bytes.count, 0)
        return Array(bytes.prefix(max(count, 0)))
    }
}
