/// The pages and strokes of a `.quire` file. Each change is one transaction, on the disk when its call returns.
///
/// Any thread may use it, and other processes may have the same file open.
final class SketchbookStore: @unchecked Sendable {
    typealias PageID = Int64
    typealias StrokeID = Int64

    struct Page: Equatable, Sendable {
        var id: PageID
        var size: CGSize
        /// Grows with each change to the page's strokes, whoever makes it.
        var revision: Int64
    }

    enum Access {
        /// Changes go to the file, unless it is read-only: then they are refused.
        case file
        /// Changes go to a copy in memory.
        case copy
    }

    let isReadOnly: Bool
    private let database: Database
    private let lock: NSLock = NSLock()

    init(file: URL, access: Access) throws {
        isReadOnly = access == .file && SketchbookStore.isProtected(file)
        database = try access == .copy || isReadOnly ? SketchbookFormat.copy(file) : SketchbookFormat.open(file)
    }

    /// The permission bits count even for the superuser, whom the system would let write.
    private static func isProtected(_ file: URL) -> Bool {
        var status = stat()
        guard stat(file.path, &status) == 0 else { return false }
        let folder: String = file.resolvingSymlinksInPath().deletingLastPathComponent().path
        return status.st_mode & 0o222 == 0 || access(file.path, W_OK) != 0 || access(folder, W_OK) != 0
    }

    // MARK: Reading

    /// A number that changes when another connection has written to the file. Nil while one is writing, so that
    /// asking with every event never holds a window up.
    var foreignChanges: Int64? {
        lock.withLock { database.withoutWaiting { try? database.integer("PRAGMA data_version") } }
    }

    /// In the book's order. There is always one.
    func pages() throws -> [Page] {
        let pages: [Page] = try lock.withLock {
            try database.query(
                "SELECT id, width, height, revision FROM pages WHERE deleted_at IS NULL ORDER BY position, id"
            ) { Page(id: $0.integer(0), size: CGSize(width: $0.real(1), height: $0.real(2)), revision: $0.integer(3)) }
        }
        let sides: ClosedRange<CGFloat> = 1...CGFloat(Stroke.coordinateLimit)
        guard !pages.isEmpty, pages.allSatisfy({ sides.contains($0.size.width) && sides.contains($0.size.height) })
        else { throw BookError.unreadable("the sketchbook is damaged (its list of pages is not valid)") }
        return pages
    }

    func size(of page: PageID) throws -> CGSize? {
        try lock.withLock {
            try database.query("SELECT width, height FROM pages WHERE id = ?", [.integer(page)]) {
                CGSize(width: $0.real(0), height: $0.real(1))
            }.first
        }
    }

    /// Oldest first. A damaged stroke is left out and stays in the file, so that it costs nothing but itself.
    func strokes(on page: PageID) throws -> [Stroke] {
        let rows: [(brush: Brush?, samples: [UInt8])] = try lock.withLock {
            try database.query(
                "SELECT tool, color, width, samples FROM strokes WHERE page = ? ORDER BY id", [.integer(page)]
            ) { row in
                let color = UInt32(truncatingIfNeeded: row.integer(1)) & 0xff_ffff
                let tool: Brush.Tool? = Brush.Tool(rawValue: row.text(0))
                return (tool.map { Brush(tool: $0, color: color, width: row.real(2)) }, row.blob(3))
            }
        }
        return rows.compactMap { row in row.brush.flatMap { Stroke(brush: $0, encodedSamples: row.samples) } }
    }

    func isBlank(_ page: PageID) throws -> Bool {
        try lock.withLock {
            try database.integer("SELECT 1 FROM strokes WHERE page = ? LIMIT 1", .integer(page)) == nil
        }
    }

    // MARK: Writing

    /// Adds a stroke on top or, given the id it had before it was removed, back in its old place. A page that
    /// another window has deleted meanwhile comes back, so that the stroke is not lost.
    @discardableResult func add(_ stroke: Stroke, to page: PageID, as id: StrokeID? = nil) throws -> StrokeID {
        try write {
            try database.execute(
                "INSERT INTO strokes (id, page, tool, color, width, samples) VALUES (?, ?, ?, ?, ?, ?)",
                id.map(Database.Value.integer) ?? .null, .integer(page), .text(stroke.brush.tool.rawValue),
                .integer(Int64(stroke.brush.color)), .real(stroke.brush.width), .blob(stroke.encodedSamples))
            let added: StrokeID = database.lastInsertedID
            try touch(page)
            return added
        }
    }

    func removeStroke(_ id: StrokeID, from page: PageID) throws {
        try write {
            try database.execute("DELETE FROM strokes WHERE id = ?", .integer(id))
            try touch(page)
        }
    }

    /// Adds a blank page after the given one.
    func insertPage(after page: PageID) throws -> PageID {
        try write {
            let position: Int64 = try position(of: page) &+ 1
            try database.execute("UPDATE pages SET position = position + 1 WHERE position >= ?", .integer(position))
            return try insertPage(at: position)
        }
    }

    /// Takes a page out of the book and keeps its strokes. The only page is replaced by a blank one, which is returned.
    @discardableResult func deletePage(_ page: PageID) throws -> PageID? {
        try write {
            try database.execute("UPDATE pages SET deleted_at = unixepoch() WHERE id = ?", .integer(page))
            guard try database.integer("SELECT 1 FROM pages WHERE deleted_at IS NULL") == nil else { return nil }
            return try insertPage(at: (try database.integer("SELECT max(position) FROM pages") ?? 0) &+ 1)
        }
    }

    func restorePage(_ page: PageID) throws {
        try write { try database.execute("UPDATE pages SET deleted_at = NULL WHERE id = ?", .integer(page)) }
    }

    func swapPages(_ first: PageID, _ second: PageID) throws {
        try write {
            for (page, position) in [(first, try position(of: second)), (second, try position(of: first))] {
                try database.execute("UPDATE pages SET position = ? WHERE id = ?", .integer(position), .integer(page))
            }
        }
    }

    private func write<Result>(_ body: () throws -> Result) throws -> Result {
        guard !isReadOnly else { throw BookError.readOnly }
        return try lock.withLock {
            try database.transaction {
                // A newer Quire may have upgraded the file since it was opened.
                try SketchbookFormat.checkVersion(of: database)
                return try body()
            }
        }
    }

    private func touch(_ page: PageID) throws {
        try database.execute("UPDATE pages SET revision = revision + 1, deleted_at = NULL WHERE id = ?", .integer(page))
    }

    private func position(of page: PageID) throws -> Int64 {
        try database.integer("SELECT position FROM pages WHERE id = ?", .integer(page)) ?? 0
    }

    private func insertPage(at position: Int64) throws -> PageID {
        try database.execute(
            "INSERT INTO pages (position, width, height) VALUES (?, ?, ?)", .integer(position),
            .real(SketchbookFormat.pageSize.width), .real(SketchbookFormat.pageSize.height))
        return database.lastInsertedID
    }
}
