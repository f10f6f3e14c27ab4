extension Siblings {
    /// Neighbours of one slice that are painted one after another, or a part of one that others have cut off.
    struct Piece: Equatable {
        let slice: Int32
        fileprivate let first: Int16
        fileprivate var end: Int16
        /// A range of the run's lines.
        let cuts: Range<Int32>

        /// Places in the slice's chunk.
        @inline(__always) var offsets: Range<Int> { Int(first)..<Int(end) }
    }

    /// A stretch of the painting order: worth a core's while, and cheap enough to paint again for one of its layers.
    struct Run: Equatable {
        fileprivate(set) var pieces: [Piece] = []
        fileprivate var lines: [Line] = []
        /// About how many it holds.
        fileprivate(set) var layerCount: Int = 0

        func cuts(of piece: Piece) -> ArraySlice<Line> {
            lines[Int(piece.cuts.lowerBound)..<Int(piece.cuts.upperBound)]
        }
    }

    /// Breaks the painting order into runs. They tend to begin where slices do, so a change in one moves no other.
    struct RunBuilder {
        private static var mostLayers: Int { 256 }

        /// For each slice: its first place in its chunk, and the layers that each of its planes holds on average.
        private let slices: [(first: Int, weight: Int)]
        private var runs: [Run] = []
        private var run: Run = Run()

        init(for siblings: Siblings) {
            slices = siblings.slices.map { ($0.identity.range.lowerBound, $0.layerCount / $0.identity.range.count) }
        }

        @inline(__always) mutating func add(_ offsets: Range<Int>, ofSlice slice: Int, cuts: [Line]? = nil) {
            let weight: Int = slices[slice].weight
            var rest: Range<Int> = offsets
            while !rest.isEmpty {
                let limit: Int =
                    rest.lowerBound == slices[slice].first ? RunBuilder.mostLayers / 4 : RunBuilder.mostLayers
                if run.layerCount >= limit { endRun() }
                let count: Int =
                    rest.count == 1 ? 1 : min(max((RunBuilder.mostLayers - run.layerCount) / weight, 1), rest.count)
                append(rest.lowerBound..<rest.lowerBound + count, ofSlice: Int32(slice), cuts: cuts)
                run.layerCount += weight * count
                rest = rest.lowerBound + count..<rest.upperBound
            }
        }

        mutating func finish() -> [Run] {
            endRun()
            return runs
        }

        @inline(__always) private mutating func append(_ offsets: Range<Int>, ofSlice slice: Int32, cuts: [Line]?) {
            if cuts == nil, let last = run.pieces.last, last.slice == slice, last.end == offsets.lowerBound,
                last.cuts.isEmpty
            {
                run.pieces[run.pieces.count - 1].end = Int16(offsets.upperBound)
                return
            }
            let start = Int32(run.lines.count)
            if let cuts { run.lines += cuts }
            run.pieces.append(
                Piece(
                    slice: slice, first: Int16(offsets.lowerBound), end: Int16(offsets.upperBound),
                    cuts: start..<Int32(run.lines.count)))
        }

        private mutating func endRun() {
            if !run.pieces.isEmpty { runs.append(exchange(&run, with: Run())) }
        }
    }
}
