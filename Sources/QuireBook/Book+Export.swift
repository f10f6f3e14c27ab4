import QuireDisk

extension Book {
    /// Writes a sketchbook, or one page of it. A `%d` in the output's name makes a file of each page. A document is
    /// written whole, as a PDF with the user's marks.
    ///
    /// - Parameter begin: Begins each file, for a caller that removes it if the program is interrupted.
    package static func export(
        _ path: String, to output: String, page: Int?, scale: Double, password: () throws -> Password? = { nil },
        warn: (String) -> Void = { _ in }, begin: (String) throws -> Draft = { try Draft(replacing: $0) }
    ) throws {
        let file = URL(fileURLWithPath: path.absolutePath)
        try BookError.naming(path) { if FileType(at: path) == nil { throw BookError(errno: ENOENT) } }
        guard !isSketchbook(file) else {
            return try exportSketchbook(path, to: output, page: page, scale: scale, warn: warn, begin: begin)
        }
        try exportDocument(named: path, to: output, page: page, scale: scale, warn: warn, begin: begin) {
            (try Document(file: file, password: password()), try BookIdentity(of: file.path))
        }
    }

    /// Writes image files as the pages of one PDF, with the marks that they were given as one book.
    package static func export(
        pictures paths: [String], to output: String, page: Int?, scale: Double, warn: (String) -> Void,
        begin: (String) throws -> Draft
    ) throws {
        let name: String = "\(paths.count) pictures"
        try exportDocument(named: name, to: output, page: page, scale: scale, warn: warn, begin: begin) {
            let pictures = LooseImages(images: paths.map(\.absolutePath))
            return (try Document(reader: ImageReader(files: pictures)), BookIdentity(of: pictures))
        }
    }

    static func export(
        _ marks: Marks, named name: String, to output: String, warn: (String) -> Void, begin: (String) throws -> Draft
    ) throws {
        try BookError.naming(name) { if let failure = marks.failure { throw failure } }
        var gaps: [BookError] = marks.traits.gaps + marks.gaps
        if !marks.earlier.isEmpty {
            gaps.append(.unreadable("it has changed since it was drawn on; to keep those marks, open it and press K"))
        }
        let draft: Draft = try begin(output)
        try BookError.naming(output) {
            try DocumentExport(marks: marks).write(to: draft) { if !gaps.contains($0) { gaps.append($0) } }
        }
        try draft.commit(durable: true)
        for gap in gaps { warn("\(name): \(gap)") }
    }

    private static func exportDocument(
        named name: String, to output: String, page: Int?, scale: Double, warn: (String) -> Void,
        begin: (String) throws -> Draft, open: () throws -> (Document, BookIdentity)
    ) throws {
        guard output.lowercased().hasSuffix(".pdf"), page == nil, scale == 1 else {
            let reason: String = "a document is exported whole, as .pdf; for a picture of a page, use quire render"
            throw BookError.within(name, .unwritable(reason))
        }
        let inputs = InputFiles()
        let marks: Marks = try BookError.naming(name) {
            try inputs.record {
                let (document, identity) = try open()
                return Marks(on: document, known: identity, shelf: MarksShelf(), keeping: nil)
            }
        }
        defer { marks.close() }
        try inputs.checkNotReplaced(by: [output])
        try export(marks, named: name, to: output, warn: warn, begin: begin)
    }

    private static func exportSketchbook(
        _ path: String, to output: String, page: Int?, scale: Double, warn: (String) -> Void,
        begin: (String) throws -> Draft
    ) throws {
        let ending: String = URL(fileURLWithPath: output).pathExtension.lowercased()
        guard let format = SketchbookExport.Format(rawValue: ending) else {
            throw BookError.within(output, .unwritable("a sketchbook is exported as .pdf, .svg or .png"))
        }
        let inputs = InputFiles()
        let pages: [SketchPage] = try BookError.naming(path) {
            let pages: [SketchPage] = try inputs.record {
                try SketchbookFile.pages(of: URL(fileURLWithPath: path.absolutePath))
            }
            try check(page: page, among: pages.count)
            return pages
        }
        let lastUsed: Int =
            pages.lastIndex { $0.damage != nil || $0.strokes.contains { $0.brush.tool != .eraser } } ?? 0
        let numbers: [Int] = page.map { [$0] } ?? Array(1...lastUsed + 1)
        let pattern: Range<String.Index>? = output.range(of: "%0[0-9]d|%d(?!\\p{L})", options: .regularExpression)
        let groups: [[Int]] = pattern == nil ? [numbers] : numbers.map { [$0] }
        let files: [(name: String, export: SketchbookExport)] = try groups.map { group in
            let name: String =
                pattern.map { output.replacingCharacters(in: $0, with: String(format: String(output[$0]), group[0])) }
                ?? output
            return try BookError.naming(name) {
                (name, try SketchbookExport(group.map { pages[$0 - 1] }, as: format, scale: scale))
            }
        }
        try inputs.checkNotReplaced(by: files.map(\.name))
        for gap in pages.gaps { warn("\(path): \(gap)") }
        for (name, export) in files {
            let draft: Draft = try begin(name)
            try BookError.naming(name) { try export.write(to: draft) }
            try draft.commit(durable: true)
        }
    }
}
