import QuireBook
import QuireDisk

/// `quire export`: writes a sketchbook's pages as PDF, SVG or PNG, or a document with its marks as PDF.
struct ExportCommand {
    let options: Options

    func run() throws {
        let paths: [String] = options.source?.paths ?? [Book.defaultSketchbookPath()]
        guard let output = options.output else { throw UsageError("export needs an output, such as -o notes.pdf") }
        guard [".pdf", ".svg", ".png"].contains(output.suffix(4).lowercased()) else {
            throw UsageError("cannot tell the format of '\(output)'; end it in .pdf, .svg or .png")
        }
        guard options.source != nil || FileType(at: paths[0]) != nil else {
            throw Failure("you have no sketchbook yet; run quire to draw in one, or name a file to export")
        }
        let page: Int? = options.sourceOptions.book.page
        let scale: Double = options.scale ?? 1
        if paths.count > 1 {
            try Book.export(
                pictures: paths, to: output, page: page, scale: scale, warn: options.scene.warn,
                begin: Self.begin)
        } else {
            try Book.export(
                paths[0], to: output, page: page, scale: scale, password: options.sourceOptions.password,
                warn: options.scene.warn, begin: Self.begin)
        }
    }

    /// A draft that a signal does not leave behind.
    private static func begin(_ name: String) throws -> Draft {
        // Opening a pipe waits for its reader, and a signal has to be able to end that.
        guard FileType(at: name) ?? .regular == .regular else { return try Draft(replacing: name) }
        return try Interruption.postponed {
            let draft = try Draft(replacing: name)
            Interruption.onSignal { [path = draft.path] in _ = path.map { unlink($0.systemPath) } }
            return draft
        }
    }
}
