import QuireArchives
import QuireDisk

/// The image files that make up a book, in reading order. One thread at a time may use it.
protocol ImageFiles: AnyObject {
    var names: [String] { get }
    /// The pages in the order in which they are quickest to read.
    var storageOrder: [Int] { get }

    /// Gives `parse` longer and longer starts of a page's file, until it does not throw.
    func read<Value>(_ page: Int, lengths: [Int], parse: (Data) throws -> Value) throws -> Value
    /// The same files, for another thread.
    func copy() -> any ImageFiles
}

extension ImageFiles {
    /// `start` gives the first so many bytes of a file, or all of a shorter one.
    fileprivate func attempt<Value>(_ lengths: [Int], start: (Int) throws -> Data, parse: (Data) throws -> Value)
        throws -> Value
    {
        for length in lengths.dropLast() {
            let data: Data = try start(length)
            do { return try parse(data) } catch { if data.count < length { throw error } }
        }
        return try parse(try start(lengths.last ?? .max))
    }
}

/// Images in a folder and its subfolders, or one image.
final class LooseImages: ImageFiles {
    private typealias File = (name: String, path: RawPath)

    private static let depthLimit: Int = 16

    let names: [String]
    private let files: [File]

    private init(files: [File]) {
        self.files = files
        names = files.map(\.name)
    }

    convenience init(image: URL) {
        self.init(files: [(image.lastPathComponent, RawPath(image))])
    }

    convenience init(folder: URL) throws {
        var visited: Set<[UInt64]> = Set([RawPath(folder).folderIdentity].compactMap { $0 })
        let pages: [File] = try LooseImages.files(in: RawPath(folder), depth: 0, visited: &visited).filter { file in
            switch PageNames.verdict(on: file.name) {
            case .page: true
            case .litter: false
            case .unknown: (try? Data(file: file.path.cString, first: 16).startsLikePage) ?? false
            }
        }
        self.init(files: PageNames.sorted(pages) { $0.name })
    }

    var storageOrder: [Int] { Array(names.indices) }

    func read<Value>(_ page: Int, lengths: [Int], parse: (Data) throws -> Value) throws -> Value {
        try attempt(
            lengths, start: { try Data(file: files[page].path.cString, first: $0, limit: .member) }, parse: parse)
    }

    func copy() -> any ImageFiles { LooseImages(files: files) }

    /// Follows links, but into no folder twice, since they may go round in a circle.
    private static func files(in folder: RawPath, depth: Int, visited: inout Set<[UInt64]>) throws -> [File] {
        try folder.children().filter { !PageNames.isHidden($0.name) }.flatMap { child -> [File] in
            guard let identity = child.path.folderIdentity else { return [child] }
            guard depth < depthLimit, visited.insert(identity).inserted else { return [] }
            let inside: [File] = (try? files(in: child.path, depth: depth + 1, visited: &visited)) ?? []
            return inside.map { ("\(child.name)/\($0.name)", $0.path) }
        }
    }
}

/// Images in a comic archive.
final class ArchivedImages: ImageFiles {
    let names: [String]
    private let file: URL
    private let members: [ArchiveCursor.Member]
    /// Kept between reads: in a solid archive, starting again means unpacking all that came before.
    private var cursor: ArchiveCursor?

    private init(file: URL, members: [ArchiveCursor.Member]) {
        self.file = file
        self.members = members
        self.names = members.map(\.path)
    }

    convenience init(file: URL) throws {
        let cursor = try ArchiveCursor(file: file)
        var members: [ArchiveCursor.Member] = []
        do {
            while let member = try cursor.next() {
                if ArchivedImages.isPage(member, at: cursor) { members.append(member) }
            }
        } catch {
            // A download that was cut short still has its first pages.
            if members.isEmpty { throw error }
        }
        if !members.isEmpty, members.allSatisfy(\.isEncrypted) { throw ArchiveError.encrypted }
        self.init(file: file, members: PageNames.sorted(members, by: \.path))
    }

    var storageOrder: [Int] { members.indices.sorted { members[$0].index < members[$1].index } }

    func read<Value>(_ page: Int, lengths: [Int], parse: (Data) throws -> Value) throws -> Value {
        let wanted: ArchiveCursor.Member = members[page]
        let reusable: ArchiveCursor? = cursor.take().flatMap { $0.nextIndex <= wanted.index ? $0 : nil }
        let current: ArchiveCursor = try reusable ?? ArchiveCursor(file: file)
        while let member = try current.next() {
            guard member.index == wanted.index else { continue }
            var data = Data()
            func start(_ length: Int) throws -> Data {
                cursor = nil
                try current.extend(&data, to: length, from: member)
                // Only a cursor that has not failed can go on to later members.
                cursor = current
                return data
            }
            return try attempt(lengths, start: start, parse: parse)
        }
        throw BookError.unreadable("the archive has changed since it was opened")
    }

    func copy() -> any ImageFiles { ArchivedImages(file: file, members: members) }

    private static func isPage(_ member: ArchiveCursor.Member, at cursor: ArchiveCursor) -> Bool {
        switch member.isFile ? PageNames.verdict(on: member.path) : .litter {
        case .page: true
        case .litter: false
        case .unknown:
            (try? cursor.read(start: 16, of: member).startsLikePage) ?? false
        }
    }
}
