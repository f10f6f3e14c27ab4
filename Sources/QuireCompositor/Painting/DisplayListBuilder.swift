/// Gathers the segments of a display list: those that are painted now, and between them those that were kept.
struct DisplayListBuilder {
    /// Takes new items.
    var segment: SegmentBuilder = SegmentBuilder()
    private var drafts: [DraftSegment] = []

    /// Adds what another builder gave. One loose segment joins the open one, so small things do not break a list up.
    mutating func append(_ more: [DraftSegment]) {
        if more.count == 1, !more[0].isSealed {
            segment.add(contentsOf: more[0].segment)
        } else if !more.isEmpty {
            endSegment()
            drafts += more
        }
    }

    mutating func endSegment() {
        if !segment.isEmpty { drafts.append(DraftSegment(segment.finish())) }
    }

    /// Leaves the builder empty.
    mutating func finish() -> [DraftSegment] {
        endSegment()
        return exchange(&drafts, with: [])
    }
}
