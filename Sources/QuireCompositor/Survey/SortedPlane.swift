import QuireGeometry

/// One of several siblings that are tilted against each other.
///
/// The depth sorter orders two only where both are drawn. Where a clip has cut one away, only its depth tells what
/// would lie over it.
final class SortedPlane {
    /// As in `Facet`.
    private let depth: Line
    /// Tells one set of siblings from another.
    private let siblings: Int
    /// Its place among them, which settles the order of those in one plane.
    private let rank: Int
    private let parent: SortedPlane?

    init(depth: Line, rank: Int, among siblings: Int, in parent: SortedPlane?) {
        self.depth = depth
        self.rank = rank
        self.siblings = siblings
        self.parent = parent
    }

    /// Nil unless the two lie on different planes of one set.
    func isInFront(of other: SortedPlane, at point: SIMD2<Double>) -> Bool? {
        var (first, second): (SortedPlane?, SortedPlane?) = (self, other)
        // Sets are numbered from the outside in.
        while let own = first, let theirs = second, own.siblings != theirs.siblings {
            if own.siblings > theirs.siblings { first = own.parent } else { second = theirs.parent }
        }
        guard let first, let second, first.rank != second.rank else { return nil }
        let (own, theirs): (Double, Double) = (first.depth.value(at: point), second.depth.value(at: point))
        return abs(own - theirs) > 1e-6 * (1 + abs(own)) ? own > theirs : first.rank > second.rank
    }
}
