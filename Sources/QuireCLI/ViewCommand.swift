import QuireBook
import QuireWindow

/// `quire view`: shows a source in a window.
struct ViewCommand {
    let options: Options

    func run() throws {
        let sketchbook: String = Book.defaultSketchbookPath()
        let first: String = options.source ?? sketchbook
        try Source(first).check(options.scene)

        let everyday: [String] = [sketchbook] + Source.builtInNames
        let start: Int? = everyday.firstIndex(of: first)
        let sources: [String] = start.map { Array(everyday[$0...] + everyday[..<$0]) } ?? [first] + everyday
        var configuration = Viewer.Configuration(sources: sources, options: options.scene) {
            try Source($0).open($1, layout: $0 == first ? options.layout : Book.Layout())
        }
        configuration.scale = options.scale
        configuration.optimizations = options.optimizations
        configuration.describe = Console.describe
        if options.printsStatistics {
            var frame: Int = 0
            configuration.onFrame = { statistics in
                Console.log(statistics.jsonLine(frame: frame))
                frame += 1
            }
        }
        try Viewer.run(configuration)
    }
}
