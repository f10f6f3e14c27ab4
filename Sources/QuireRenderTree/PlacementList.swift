import QuireGeometry

/// A node's children, in chunks that successive frames share.
///
/// Changing one of 10,000 siblings copies one chunk, and the compositor passes over the others by identity.
@usableFromInline package struct PlacementList: RandomAccessCollection {
    /// Up to `chunkSize` neighbours. Immutable.
    package final class Chunk {
        package let serial: Serial = Serial()
        package let placements: [Placement]
        /// That of the list.
        package let transform: Indirect<Matrix4>?
        package let summary: Summary

        package init(_ placements: [Placement], transform: Indirect<Matrix4>?) {
            self.placements = placements
            self.transform = transform
            summary = Summary(of: placements, under: transform?.value)
        }
    }

    @inlinable @inline(__always) package static var chunkSize: Int { 128 }

    /// Every chunk but the last is full, and all have one transform.
    package let chunks: [Chunk]

    package init(chunks: [Chunk]) {
        self.chunks = chunks
    }

    package init(_ placements: [Placement] = [], transform: Matrix4? = nil) {
        let shared: Indirect<Matrix4>? = transform.map(Indirect.init)
        let count: Int = (placements.count + Self.chunkSize - 1) / Self.chunkSize
        chunks = Parallel.map(count, if: placements.count >= Parallel.worthwhileLayerCount) { index in
            Chunk(Array(placements[(index * Self.chunkSize)...].prefix(Self.chunkSize)), transform: shared)
        }
    }

    /// What follows each placement's own transform: the parent's `sublayerTransform`, with its pivot at the anchor
    /// point worked in. Nil for the identity.
    package var transform: Matrix4? { chunks.first?.transform?.value }

    /// Of all the chunks together.
    package var summary: Summary { chunks.reduce(into: Summary()) { $0.include($1.summary) } }

    @usableFromInline package var startIndex: Int { 0 }
    @usableFromInline package var endIndex: Int {
        chunks.last.map { (chunks.count - 1) * Self.chunkSize + $0.placements.count } ?? 0
    }
    @usableFromInline package var isEmpty: Bool { chunks.isEmpty }

    @usableFromInline package subscript(index: Int) -> Placement {
        chunks[index / Self.chunkSize].placements[index % Self.chunkSize]
    }
}
