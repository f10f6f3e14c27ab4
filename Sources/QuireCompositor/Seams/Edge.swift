import QuireGeometry
import QuireRenderTree

/// A side of a quad, or its corners, filed under a key that it shares with whatever may lie on it.
struct Edge {
    /// In place of a side, for all four corners together.
    static var corners: UInt8 { 4 }

    /// The same for edges on one line and in one cell of it.
    let key: UInt32
    /// A place in the segment's `quads`.
    let quad: UInt16
    /// In the order minX, maxX, minY, maxY, or else `corners`.
    let side: UInt8
    /// An edge is filed under each cell that it passes, so that a long row of tiles is not one long list.
    let cell: UInt8

    /// The length of a cell, in pixels.
    static var cellLength: Int { 64 }

    /// The edges of a segment that cover pixels in part, in the order of its quads.
    static func all(in segment: Segment) -> [Edge] {
        var edges: [Edge] = []
        segment.quads.withUnsafeBufferPointer { quads in
            for index in quads.indices {
                add(sides: quads[index].outline.smoothEdges, of: quads[index], at: index, to: &edges)
                if edges.count > 0, edges.capacity < 4 * quads.count { edges.reserveCapacity(5 * quads.count) }
            }
        }
        return edges
    }

    /// The edges of a clip as its content sees them. Hard ones count too, since the content ends at them.
    static func all(inside clip: Quad) -> [Edge] {
        var edges: [Edge] = []
        add(sides: .all, of: clip, at: 0, to: &edges)
        return edges
    }

    /// The cells that a side passes through, for a quad with these bounds.
    @inline(__always) static func cells(along line: Line, in bounds: PixelRect) -> ClosedRange<Int> {
        // An odd ratio, so that no usual angle is on the border between the two cases.
        let isSteep: Bool = abs(line.a) > 0.754_877 * abs(line.b)
        let first: Int = isSteep ? bounds.minY : bounds.minX
        let last: Int = isSteep ? bounds.maxY : bounds.maxX
        return min(first / cellLength, 255)...min(last / cellLength, 255)
    }

    @inline(__always) private static func add(sides: Edges, of quad: Quad, at index: Int, to edges: inout [Edge]) {
        func add(_ place: Int, side: UInt8, cell: Int) {
            let mixed = UInt64(truncatingIfNeeded: place &+ cell &* 0x1000_0000_01B3)
            let key = UInt32(truncatingIfNeeded: ((mixed ^ mixed >> 29) &* 0x9E37_79B9_7F4A_7C15) >> 32)
            edges.append(Edge(key: key, quad: UInt16(index), side: side, cell: UInt8(cell)))
        }
        if !sides.isEmpty {
            let lines: Lines = quad.outline.sides
            for side in 0..<4 where sides.rawValue & (1 << side) != 0 && !lines[side].isOnGrid {
                let place: Int = place(of: lines[side])
                for cell in cells(along: lines[side], in: quad.bounds) { add(place, side: UInt8(side), cell: cell) }
            }
        }
        guard !quad.outline.isSquare, let center = quad.outline.projection.map.project(quad.outline.box.center) else {
            return
        }
        add(place(8 * center.x, 8 * center.y), side: Edge.corners, cell: 0)
    }

    /// The same for a line and its negation. The odd offsets keep round numbers away from where the steps are.
    @inline(__always) private static func place(of line: Line) -> Int {
        let sign: Double = line.a + 0.381_966 * line.b > 0 ? 1 : -1
        return place(sign * (line.b - 0.381_966 * line.a) * 4096, sign * line.c * 512)
    }

    @inline(__always) private static func place(_ first: Double, _ second: Double) -> Int {
        func step(_ value: Double) -> Int { abs(value) < 1e15 ? Box.floor(value + 0.437) : 0 }
        return step(second) &+ step(first) << 24
    }
}

/// A segment as it was painted, before its seams are settled.
struct DraftSegment {
    let segment: Segment
    /// Nil until the segment is kept for later frames, or its list is finished.
    private var knownEdges: [Edge]?

    init(_ segment: Segment) {
        self.segment = segment
    }

    var edges: [Edge] { knownEdges ?? Edge.all(in: segment) }
    var isSealed: Bool { knownEdges != nil }

    /// With its edges found once and for all.
    var sealed: DraftSegment {
        var draft: DraftSegment = self
        draft.knownEdges = edges
        return draft
    }
}
