/// The edges of a display list that may lie on one another, found in near-linear time by hashing their lines.
struct EdgeIndex {
    struct Edge {
        /// The same for edges on one line, in one cell of it, and under the same clip.
        let key: UInt32
        let quad: Int32
        /// A side, or `corners`.
        let side: Int8
        /// Whether it is a clip's edge as what the clip holds sees it, from inside.
        let isInward: Bool
        /// An edge is filed under each cell that it passes, so that a long row of tiles is not one long list.
        let cell: Int16
        /// The edge before it with a like key, or -1.
        fileprivate(set) var previous: Int32 = -1

        /// In place of a side, for all four corners together.
        static var corners: Int8 { 4 }
    }

    /// How many earlier edges on its line an edge is compared with.
    private static var lookBack: Int { 256 }

    /// In the order of the quads. Nearly all that are alone on their line are left out.
    private(set) var edges: [Edge] = []

    init(_ quads: UnsafeMutableBufferPointer<Quad>) {
        edges.reserveCapacity(5 * quads.count)
        // What a clip encloses may be cut off, so it meets only what else is in there, and the clip itself.
        var scopes: [Int] = []
        for index in quads.indices {
            if case .beginClip = quads[index].role {
                scopes.append(index + 1)
                continue
            }
            let inner: Int? = if case .endClip = quads[index].role { scopes.popLast() } else { nil }
            if let inner { addEdges(of: index, in: quads, scope: inner, isInward: true) }
            addEdges(of: index, in: quads, scope: scopes.last ?? 0, isInward: false)
        }
        dropLoneEdges()
        link()
    }

    /// Visits the earlier edges with the same key, the latest first.
    func forEachEdge(before edge: Edge, _ visit: (Edge) -> Void) {
        var next: Int32 = edge.previous
        for _ in 0..<EdgeIndex.lookBack {
            guard next >= 0 else { return }
            let other: Edge = edges[Int(next)]
            if other.key == edge.key, !other.isInward { visit(other) }
            next = other.previous
        }
    }

    /// The cells that a side passes through, for a quad with these bounds.
    @inline(__always) static func cells(along line: Line, in bounds: PixelRect) -> ClosedRange<Int> {
        let isSteep: Bool = abs(line.a) > 0.754_877 * abs(line.b)
        return isSteep ? bounds.minY >> 6...bounds.maxY >> 6 : bounds.minX >> 6...bounds.maxX >> 6
    }

    @inline(__always) private mutating func addEdges(
        of index: Int, in quads: UnsafeMutableBufferPointer<Quad>, scope: Int, isInward: Bool
    ) {
        func add(_ place: Int, side: Int8, cell: Int) {
            let mixed = UInt64(truncatingIfNeeded: place &+ (scope << 9 + cell) &* 0x1000_0000_01B3)
            let key = UInt32(truncatingIfNeeded: ((mixed ^ mixed >> 29) &* 0x9E37_79B9_7F4A_7C15) >> 32)
            edges.append(Edge(key: key, quad: Int32(index), side: side, isInward: isInward, cell: Int16(cell)))
        }
        let isClip: Bool = if case .endClip = quads[index].role { true } else { false }
        for side in 0..<4 {
            guard isClip || quads[index].contour.isSmooth(side: side), !quads[index].contour.isAligned(side: side)
            else { continue }
            let line: Line = quads[index].contour.sides[side]
            let place: Int = EdgeIndex.place(of: line)
            for cell in EdgeIndex.cells(along: line, in: quads[index].bounds) {
                add(place, side: Int8(side), cell: cell)
            }
        }
        guard !quads[index].contour.corners.isSquare,
            let center = quads[index].contour.projection.map.project(quads[index].contour.box.center)
        else { return }
        add(EdgeIndex.place(8 * center.x, 8 * center.y), side: Edge.corners, cell: 0)
    }

    /// Two bits for each of some keys say whether it came up once or more often. Unlike a table of the edges, they
    /// fit in the processor's cache.
    private mutating func dropLoneEdges() {
        let words: Int = 1 << (Int.bitWidth - (edges.count / 4).leadingZeroBitCount)
        var tally: [UInt64] = Array(repeating: 0, count: words)
        tally.withUnsafeMutableBufferPointer { tally in
            for edge in edges {
                let word = Int(edge.key >> 5) & (words - 1)
                let once: UInt64 = 1 << UInt64(2 * (edge.key & 31))
                tally[word] |= once | (tally[word] & once) << 1
            }
            edges = edges.filter { tally[Int($0.key >> 5) & (words - 1)] & 2 << UInt64(2 * ($0.key & 31)) != 0 }
        }
    }

    private mutating func link() {
        var latest: [Int32] = Array(repeating: -1, count: 2 << (Int.bitWidth - edges.count.leadingZeroBitCount))
        for index in edges.indices {
            let bucket = Int(edges[index].key) & (latest.count - 1)
            edges[index].previous = latest[bucket]
            latest[bucket] = Int32(index)
        }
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
