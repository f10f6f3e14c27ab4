import QuireDisk

extension Book {
    /// Writes a sketchbook, or one page of it. A `%d` in the output's name makes a file of each page.
    package static func export(_ path: String, to output: String, page: Int?, scale: Double) throws {
        let ending: String = URL(fileURLWithPath: output).pathExtension.lowercased()
        guard let format = SketchbookExport.Format(rawValue: ending) else {
            throw BookError.within(output, .unwritable("a sketchbook is exported as .pdf, .svg or .png"))
        }
        let (store, pages): (SketchbookStore, [SketchbookStore.Page]) = try BookError.naming(path) {
            guard FileManager.default.fileExists(atPath: path) else { throw BookError(errno: ENOENT) }
            let store = try SketchbookStore(file: URL(fileURLWithPath: path), access: .copy)
            let pages: [SketchbookStore.Page] = try store.pages()
            try check(page: page, among: pages.count)
            return (store, pages)
        }
        let numbers: [Int] = page.map { [$0] } ?? Array(1...pages.count)
        let pattern: Range<String.Index>? = output.range(of: "%(0[0-9])?d", options: .regularExpression)
        for group in pattern == nil ? [numbers] : numbers.map({ [$0] }) {
            let name: String =
                pattern.map { output.replacingCharacters(in: $0, with: String(format: String(output[$0]), group[0])) }
                ?? output
            let data: Data = try BookError.naming(name) {
                try SketchbookExport(store: store, scale: scale).data(of: group.map { pages[$0 - 1] }, as: format)
            }
            try data.writeBesideAndRename(to: URL(fileURLWithPath: name))
        }
    }
}
