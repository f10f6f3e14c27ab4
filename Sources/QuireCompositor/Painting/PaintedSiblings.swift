import QuireGeometry

/// A large set of siblings as it was painted. It holds no node, only the serials by which they are known again.
struct PaintedSiblings {
    /// A stretch of the painting order, which is kept or painted again as a whole.
    struct Run {
        let pieces: [Siblings.Piece]
        let drafts: [DraftSegment]
        /// The large parts inside it, which may outlast it.
        let parts: PaintMemo.Parts
    }

    private let scope: SiblingScope
    private let reflections: Serial
    private let slices: [Siblings.Slice.Identity]
    private let runs: [Run]

    init(_ siblings: Siblings, in scope: SiblingScope, reflections: Serial, runs: [Run]) {
        self.scope = scope
        self.reflections = reflections
        self.runs = runs
        slices = siblings.slices.map(\.identity)
    }

    /// Tells what of the last frame's work still stands.
    struct Comparison {
        private let old: PaintedSiblings?
        /// For each of the new slices.
        private let isUnchanged: [Bool]

        init(_ old: PaintedSiblings?, with siblings: Siblings, in scope: SiblingScope, reflections: Serial) {
            self.old = old
            let before: [Siblings.Slice.Identity] = old?.scope == scope ? old?.slices ?? [] : []
            isUnchanged = siblings.slices.enumerated().map { index, slice in
                index < before.count && before[index] == slice.identity
                    && (!slice.holdsMirror || old?.reflections == reflections)
            }
        }

        /// All the runs, if nothing has changed, so that not even their order has to be found again.
        var unchangedRuns: [Run]? {
            old?.slices.count == isUnchanged.count && !isUnchanged.contains(false) ? old?.runs : nil
        }

        /// For each new run, the old one that began with the same sibling.
        func counterparts(of runs: [[Siblings.Piece]]) -> [Run?] {
            func start(of pieces: [Siblings.Piece]) -> Int { Int(pieces[0].slice) << 16 + pieces[0].offsets.lowerBound }
            let before: [Run] = old?.runs ?? []
            var places = Dictionary(zip(before.lazy.map { start(of: $0.pieces) }, 0...), uniquingKeysWith: min)
            return runs.map { pieces in places.removeValue(forKey: start(of: pieces)).map { before[$0] } }
        }

        func isUnchanged(_ run: Run, pieces: [Siblings.Piece]) -> Bool {
            pieces.allSatisfy { isUnchanged[Int($0.slice)] } && pieces == run.pieces
        }
    }
}

extension Siblings {
    /// Runs of up to about this many layers are worth a core's while, and cheap enough to paint again for one of them.
    private static var runLayerCount: Int { 256 }

    /// Breaks the painting order into runs. They tend to begin where slices do, so a change in one moves no other.
    func runs(of order: [Piece]) -> [[Piece]] {
        var runs: [[Piece]] = []
        var run: [Piece] = []
        var count: Int = 0
        for piece in order {
            let slice: Slice = slices[Int(piece.slice)]
            let each: Int = slice.layerCount / slice.identity.range.count
            var rest: Range<Int> = piece.offsets
            while !rest.isEmpty {
                let beginsSlice: Bool = rest.lowerBound == slice.identity.range.lowerBound
                if count >= (beginsSlice ? Siblings.runLayerCount / 4 : Siblings.runLayerCount) {
                    runs.append(exchange(&run, with: []))
                    count = 0
                }
                let taken: Range<Int> = rest.prefix(max((Siblings.runLayerCount - count) / each, 1))
                run.append(Piece(slice: Int(piece.slice), range: taken, cuts: piece.cuts))
                count += each * taken.count
                rest = taken.upperBound..<rest.upperBound
            }
        }
        return run.isEmpty ? runs : runs + [run]
    }

    /// About how many layers some pieces hold.
    func layerCount(of pieces: [Piece]) -> Int {
        pieces.reduce(0) {
            $0 + slices[Int($1.slice)].layerCount * $1.range.count / slices[Int($1.slice)].identity.range.count
        }
    }
}
