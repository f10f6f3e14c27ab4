/// A node's children, in chunks that successive frames share.
///
/// Changing one of 10,000 siblings copies one chunk, and the compositor passes over the others by identity.
package struct PlacementList: RandomAccessCollection {
    /// Up to `chunkSize` neighbours. Immutable.
    package final class Chunk {
        package let placements: [Placement]
        package let summary: Summary

        init(_ placements: [Placement]) {
            self.placements = placements
            summary = Summary(of: placements)
        }
    }

    @inlinable package static var chunkSize: Int { 32 }

    /// Every chunk but the last is full.
    package private(set) var chunks: [Chunk]

    package init(_ placements: [Placement] = []) {
        chunks = stride(from: 0, to: placements.count, by: Self.chunkSize).map { start in
            Chunk(Array(placements[start..<Swift.min(start + Self.chunkSize, placements.count)]))
        }
    }

    package var startIndex: Int { 0 }
    package var endIndex: Int { chunks.last.map { (chunks.count - 1) * Self.chunkSize + $0.placements.count } ?? 0 }
    package var isEmpty: Bool { chunks.isEmpty }

    package subscript(index: Int) -> Placement {
        chunks[index / Self.chunkSize].placements[index % Self.chunkSize]
    }

    /// Replaces the placements from `index * chunkSize` on with as many new ones as that chunk held.
    package mutating func replace(chunk index: Int, with placements: [Placement]) {
        precondition(placements.count == chunks[index].placements.count, "A chunk keeps its length.")
        chunks[index] = Chunk(placements)
    }
}
