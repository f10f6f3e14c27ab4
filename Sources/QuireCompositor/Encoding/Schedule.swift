/// The work that a display list needs in one area of its target, back to front.
struct Schedule {
    struct Job {
        enum Work: Equatable {
            case quad
            /// A range of `patches`.
            case patches(Range<Int>)
            case saveBackdrop
        }

        var work: Work
        /// An index into the display list.
        var quad: Int
        var state: DrawState
        var bounds: PixelRect

        /// Patches have constants of their own, and a mesh its scissor.
        var isDrawnAlone: Bool {
            work != .saveBackdrop && (state.program.geometry == .patches || state.program.geometry == .mesh)
        }
    }

    var jobs: [Job] = []
    var patches: [PixelRect] = []
    /// For the jobs that do not take their quad's colour, by where their patches start.
    var colors: [Int: PremultipliedColor] = [:]
    var clearColor: PremultipliedColor?

    /// Makes every draw add heat in place of its colour.
    mutating func showOverdraw() {
        clearColor = PremultipliedColor(0, 0, 0, 1)
        jobs.removeAll { $0.work == .saveBackdrop }
        for index in jobs.indices {
            var program: Program = Program(geometry: jobs[index].state.program.geometry, outline: .none, source: .color)
            program.output = .overdraw
            jobs[index].state = DrawState(program: program, blending: .add)
        }
    }
}
