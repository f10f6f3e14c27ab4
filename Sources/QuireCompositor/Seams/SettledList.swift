import QuireGeometry
import QuireRenderTree

/// A display list, with what it takes to settle the next frame's seams only round the segments that have changed.
struct SettledList {
    private struct Outcome {
        let segment: Segment
        /// The drafts that had a say, this one among them, in the order of the list.
        let partners: [Serial]
    }

    let list: DisplayList
    private let clip: Quad?
    /// By the serials of the drafts.
    private var outcomes: [Serial: Outcome] = [:]

    /// `clip` is what encloses the list. `previous` saves work, and has no bearing on the result.
    init(_ unsealed: [DraftSegment], inside clip: Quad?, after previous: SettledList?, isParallel: Bool) {
        self.clip = clip
        let drafts: [DraftSegment] = unsealed.map(\.sealed)
        var outcomes: [Outcome?] =
            (previous?.clip == clip ? previous : nil)?.outcomes(standingFor: drafts)
            ?? Array(repeating: nil, count: drafts.count)
        let stale: [Int] = SettledList.spread(drafts.indices.filter { outcomes[$0] == nil }, among: drafts)
        let context: [Int] = SettledList.spread(stale, among: drafts)

        let seams = Seams(among: context.map { drafts[$0] }, inside: clip)
        let wanted: Set<Int> = stale.count == context.count ? [] : Set(stale)
        let places: [Int] = context.indices.filter { wanted.isEmpty || wanted.contains(context[$0]) }
        let isWorthwhile: Bool = isParallel && seams.workload >= 4 * Parallel.worthwhileLayerCount
        let settled: [Outcome] = Parallel.map(places.count, if: isWorthwhile) { job in
            let (segment, partners): (Segment, Set<Int>) = seams.settle(places[job])
            let others: [Int] = partners.isEmpty ? [] : partners.union([places[job]]).sorted()
            return Outcome(segment: segment, partners: others.map { drafts[context[$0]].segment.serial })
        }
        for (place, outcome) in zip(places, settled) { outcomes[context[place]] = outcome }

        list = DisplayList(outcomes.compactMap { $0?.segment })
        self.outcomes.reserveCapacity(drafts.count)
        for (draft, outcome) in zip(drafts, outcomes) { self.outcomes[draft.segment.serial] = outcome }
    }

    /// For each draft, how it was settled, if its partners are all still there and in the same order.
    private func outcomes(standingFor drafts: [DraftSegment]) -> [Outcome?] {
        var places: [Serial: Int] = [:]
        return drafts.map { draft in
            guard let outcome = outcomes[draft.segment.serial] else { return nil }
            if places.isEmpty, !outcome.partners.isEmpty {
                places = Dictionary(zip(drafts.map(\.segment.serial), 0...), uniquingKeysWith: min)
            }
            var last: Int = -1
            for partner in outcome.partners {
                guard let place = places[partner], place > last else { return nil }
                last = place
            }
            return outcome
        }
    }

    /// Some places in a list, and those of the drafts that may share an edge with them. Both are in order.
    private static func spread(_ places: [Int], among drafts: [DraftSegment]) -> [Int] {
        guard !places.isEmpty, places.count < drafts.count else { return places }
        let members: Set<Int> = Set(places)
        let tally = KeyTally(places.map { drafts[$0].edges })
        let reach: PixelRect = places.reduce(PixelRect.empty) { $0.union(drafts[$1].segment.bounds) }
            .grown(by: Edge.cellLength + 1)
        lazy var keys: Set<UInt32> = Set(places.lazy.flatMap { drafts[$0].edges }.map(\.key))
        return drafts.indices.filter { index in
            guard drafts[index].segment.bounds.intersects(reach) else { return false }
            return members.contains(index)
                || drafts[index].edges.contains { tally.mayHold($0.key) && keys.contains($0.key) }
        }
    }
}
