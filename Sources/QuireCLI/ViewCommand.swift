import Quire
import QuireBook
import QuireDisk
import QuireFiles
import QuireScenes
import QuireViewer

/// `quire view`: shows a source in a window.
struct ViewCommand {
    private let options: Options
    private let sketchbook: SourceName = SourceName(Book.defaultSketchbookPath())
    private let keyring: Keyring = Keyring()
    private var first: SourceName { options.source ?? sketchbook }

    init(options: Options) {
        self.options = options
    }

    func run() throws {
        try Source(first).check(options.sourceOptions)
        let everyday: [SourceName] = [sketchbook] + Source.builtInNames.map(SourceName.init)
        let start: Int? = everyday.firstIndex(of: first)
        let sources: [SourceName] = start.map { Array(everyday[$0...] + everyday[..<$0]) } ?? [first] + everyday
        var isFirst: Bool = true
        var configuration = Viewer.Configuration(sources: sources, options: options.scene) {
            var own: Source.Options = isFirst ? options.sourceOptions : laterOptions(for: $0)
            own.book.keyring = keyring
            if isFirst { isFirst = false }
            return try open($0, options: $1, with: own)
        }
        configuration.startTime = options.time ?? 0
        configuration.scale = options.scale
        configuration.opensInspector = options.opensInspector
        configuration.rendering = options.rendering
        configuration.describe = Console.describe
        configuration.label = label
        configuration.exportFormats = { (try? Source($0))?.exportFormats ?? [] }
        configuration.export = export
        if options.printsStatistics {
            var frame: Int = 0
            configuration.onFrame = { statistics in
                Console.log(statistics.jsonLine(frame: frame))
                frame += 1
            }
        }
        try Viewer.run(configuration)
    }

    /// The page and the state say where to start, and not where to come back to. A sky serves both of its scenes.
    private func laterOptions(for name: SourceName) -> Source.Options {
        var later: Source.Options = name == first ? options.sourceOptions : Source.Options()
        later.book.page = nil
        later.state = nil
        // It may have been a pipe, and the keyring has what it said.
        later.passwordFile = nil
        later.sky = options.sourceOptions.sky
        return later
    }

    /// A mistake in the file that the window starts with shows there. One in a later file leaves the scene as it is.
    private func open(_ name: SourceName, options: SceneOptions, with own: Source.Options) throws -> any Scene {
        let source = try Source(name)
        guard name == first, options.isInteractive, own.book.page == nil, let file = source.editableFile else {
            return try source.open(options, with: own)
        }
        return try MistakeScene.opening(options: options, describe: Console.describe, report: Console.complain) {
            InputFiles.note(file)
            // Each save may make it another kind of file.
            return try Source(name).open(options, with: own)
        }
    }

    private func label(_ name: SourceName) -> (title: String?, caption: String) {
        if name == sketchbook { return ("Your sketchbook", "pages to draw on, which are saved as you go") }
        let folder: String = URL(fileURLWithPath: name.paths[0]).deletingLastPathComponent().standardized.path
        return (nil, BuiltInScene(rawValue: name.paths[0])?.summary ?? "in \(folder)")
    }

    /// Another `quire` does the work, since a video needs the scene from its start, and a sketchbook a reader of its own.
    private func export(_ export: Export, to file: String) throws {
        let own: Source.Options = laterOptions(for: export.source)
        let password: Password? = keyring[export.source.paths[0]]
        var arguments: [String] = ["render", "--size", "\(export.size.width)x\(export.size.height)"]
        switch try Source(export.source) {
        case .builtIn(let scene):
            // Six faces that were dropped together lie in one folder.
            let dropped: String? = export.pictures.count > 1 ? export.pictures[0].folder : export.pictures.first
            let path: String? = dropped ?? (scene.takesSky ? own.sky : own.picture)
            arguments += path.map { [scene.takesSky ? "--sky" : "--picture", $0] } ?? []
        case .layers, .lottie:
            arguments = ["render"]
        case .book, .pictures:
            arguments = ["export"] + (password == nil ? [] : ["--password-file", "/dev/stdin"])
        }
        let child = try ChildProcess("/proc/self/exe", arguments + ["-o", file, "--"] + export.source.paths)
        // If it has ended already, `finish` says why.
        try? password.map { Data($0.text.utf8) }?.withUnsafeBytes {
            try Console.write($0, to: child.input, named: "quire")
        }
        if let failure = child.finish() { throw Failure(failure.replacingOccurrences(of: "quire: ", with: "")) }
    }
}
