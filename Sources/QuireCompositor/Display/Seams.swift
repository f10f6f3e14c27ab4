/// Settles the smooth edges that lie on one line.
///
/// Blending takes coverage for opacity. Two layers that each cover half of a pixel therefore let a quarter of the
/// background through, and a layer under another with the same outline bleeds round it. So of the edges on a line,
/// only the last opaque one stays smooth.
struct Seams {
    private struct Entry {
        var key: UInt32
        var quad: Int32
        var side: Int32
        /// The entry before it in the same bucket, or -1.
        var previous: Int32
    }

    /// How many earlier edges on its line an edge is compared with.
    private static var lookBack: Int { 512 }

    private var buckets: [Int32]
    private var entries: [Entry] = []
    /// Strips that extend part of an edge, each with the index of the quad that it follows.
    private var fillers: [(after: Int, quad: Quad)] = []

    static func close(in quads: inout [Quad]) {
        guard quads.count > 1 else { return }
        var seams: Seams = Seams(quadCount: quads.count)
        quads.withUnsafeMutableBufferPointer { seams.settle($0) }
        seams.insertFillers(into: &quads)
    }

    private init(quadCount: Int) {
        buckets = Array(repeating: -1, count: 1 << (Int.bitWidth - (4 * quadCount).leadingZeroBitCount))
        entries.reserveCapacity(4 * quadCount)
    }

    private mutating func settle(_ quads: UnsafeMutableBufferPointer<Quad>) {
        // What a clip encloses may be cut off, so it meets only what else is in there, and the clip itself.
        var scopes: [Int] = []
        for index in quads.indices {
            if quads[index].role == .beginClip {
                scopes.append(index + 1)
                continue
            }
            let inner: Int? = quads[index].role == .endClip ? scopes.popLast() : nil
            for side in 0..<4 {
                guard quads[index].contour[edge: side] == .smooth || inner != nil else { continue }
                guard !quads[index].contour.isAligned(side: side) else { continue }
                let line: Line = quads[index].contour.sides[side]
                if let inner {
                    forEachEntry(key: Seams.key(of: line, scope: inner)) { extend($0, under: line, in: quads) }
                }
                let key: UInt32 = Seams.key(of: line, scope: scopes.last ?? 0)
                let bucket: Int = Int(key) & (buckets.count - 1)
                let entry: Entry = Entry(key: key, quad: Int32(index), side: Int32(side), previous: buckets[bucket])
                if entry.previous >= 0 { meetEarlierEdges(entry, in: quads) }
                buckets[bucket] = Int32(entries.count)
                entries.append(entry)
            }
        }
    }

    private func forEachEntry(key: UInt32, _ visit: (Entry) -> Void) {
        var next: Int32 = buckets[Int(key) & (buckets.count - 1)]
        for _ in 0..<Seams.lookBack {
            guard next >= 0 else { return }
            if entries[Int(next)].key == key { visit(entries[Int(next)]) }
            next = entries[Int(next)].previous
        }
    }

    /// The clip's own coverage finishes an edge that lies on it.
    private func extend(_ entry: Entry, under clip: Line, in quads: UnsafeMutableBufferPointer<Quad>) {
        let line: Line = quads[Int(entry.quad)].contour.sides[Int(entry.side)]
        guard line.a * clip.a + line.b * clip.b > 0, abs(line.c - clip.c) < 0.05 else { return }
        quads[Int(entry.quad)].contour[edge: Int(entry.side)] = .extended
    }

    private mutating func meetEarlierEdges(_ entry: Entry, in quads: UnsafeMutableBufferPointer<Quad>) {
        let (index, side): (Int, Int) = (Int(entry.quad), Int(entry.side))
        let line: Line = quads[index].contour.sides[side]
        var later: Stretch?
        var strips: [(after: Int, quad: Quad)] = []
        forEachEntry(key: entry.key) { other in
            let (earlierIndex, earlierSide): (Int, Int) = (Int(other.quad), Int(other.side))
            guard earlierIndex != index, quads[earlierIndex].bounds.grown(by: 1).intersects(quads[index].bounds) else {
                return
            }
            let earlierLine: Line = quads[earlierIndex].contour.sides[earlierSide]
            let facing: Double = line.a * earlierLine.a + line.b * earlierLine.b
            guard abs(facing) > 0.999_999, abs(line.c - facing * earlierLine.c) < 0.05 else { return }
            later = later ?? Stretch(of: quads[index], side: side, along: line)
            guard let later, later.isThick else { return }
            let earlier: Stretch = Stretch(of: quads[earlierIndex], side: earlierSide, along: line)
            let edge: Contour.Edge = quads[earlierIndex].contour[edge: earlierSide]
            let isOpaque: Bool = quads[index].isOpaque || (quads[index].isRing && quads[index].isSolid)

            if !isOpaque {
                guard facing < 0, edge == .smooth, later.contains(earlier), earlier.contains(later) else { return }
                quads[earlierIndex].contour[edge: earlierSide] = .hard
                quads[index].contour[edge: side] = .hard
            } else if later.contains(earlier) {
                guard edge != .extended else { return }
                quads[earlierIndex].contour[edge: earlierSide] = facing < 0 ? .extended : .retracted
            } else if facing < 0, let strip = earlier.strip(of: quads[earlierIndex], side: earlierSide, beside: later) {
                strips.append((earlierIndex, strip))
            }
        }
        fillers += strips
    }

    private func insertFillers(into quads: inout [Quad]) {
        guard !fillers.isEmpty else { return }
        var merged: [Quad] = []
        merged.reserveCapacity(quads.count + fillers.count)
        var copied: Int = 0
        for filler in fillers.sorted(by: { $0.after < $1.after }) {
            merged += quads[copied..<filler.after + 1]
            merged.append(filler.quad)
            copied = filler.after + 1
        }
        quads = merged + quads[copied...]
    }

    /// The same for a line and its negation. The odd offsets keep round numbers away from where the steps are.
    private static func key(of line: Line, scope: Int) -> UInt32 {
        let sign: Double = line.a + 0.381_966 * line.b > 0 ? 1 : -1
        let direction: Int = Box.floor(sign * (line.b - 0.381_966 * line.a) * 4096 + 0.414)
        let offset: Int = Box.floor(sign * line.c * 8 + 0.437)
        let mixed: UInt64 = UInt64(truncatingIfNeeded: offset &+ direction << 24 &+ scope << 40)
        return UInt32(truncatingIfNeeded: ((mixed ^ mixed >> 29) &* 0x9E37_79B9_7F4A_7C15) >> 32)
    }
}
