import QuireGeometry

/// A large set of siblings as it was painted. It holds no node, only the serials by which they are known again.
struct PaintedSiblings {
    /// A stretch of the painting order, which is kept or painted again as a whole.
    struct Run {
        let order: Siblings.Run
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
        func counterparts(of runs: [Siblings.Run]) -> [Run?] {
            func start(of run: Siblings.Run) -> Int {
                Int(run.pieces[0].slice) << 16 + run.pieces[0].offsets.lowerBound
            }
            let before: [Run] = old?.runs ?? []
            var places = Dictionary(zip(before.lazy.map { start(of: $0.order) }, 0...), uniquingKeysWith: min)
            return runs.map { run in places.removeValue(forKey: start(of: run)).map { before[$0] } }
        }

        /// Whether an old run is what painting a new one would give.
        func stands(_ old: Run, for run: Siblings.Run) -> Bool {
            run.pieces.allSatisfy { isUnchanged[Int($0.slice)] } && run == old.order
        }
    }
}
