/// Settles the smooth edges that lie on one line.
///
/// Blending takes coverage for opacity. Two layers that each cover half of a pixel therefore let a quarter of the
/// background through, and a layer under another with the same outline bleeds round it.
///
/// Both have an exact cure. Say a layer covers the share c of a pixel, and what is drawn later lets T through on the
/// layer's side of the line and U on the other. The layer should count for c·T, and blending will scale it by
/// c·T + (1 - c)·U. So it has to be drawn with the ratio of the two, whose odds are those of c times T / U.
struct Seams: ~Copyable {
    private struct Entry {
        var key: UInt32
        var quad: Int32
        var side: Int32
        /// The entry before it in the same bucket, or -1.
        var previous: Int32
        /// The quad's bounds. Most edges on a line are far apart, and this says so without a visit to the quad.
        var bounds: SIMD4<Int16>

        static func pack(_ rect: PixelRect) -> SIMD4<Int16> {
            SIMD4(
                Int16(clamping: rect.minX), Int16(clamping: rect.minY), Int16(clamping: rect.maxX),
                Int16(clamping: rect.maxY))
        }

        func isNear(_ other: Entry) -> Bool {
            bounds.x <= other.bounds.z && other.bounds.x <= bounds.z && bounds.y <= other.bounds.w
                && other.bounds.y <= bounds.w
        }
    }

    /// How many earlier edges on its line an edge is compared with.
    private static var lookBack: Int { 256 }

    /// Lines that are closer than this, in pixels, count as one.
    private static var slack: Double { 1.0 / 512 }
    /// Stands for what an opaque layer lets through, so that odds stay finite.
    static var leastTransmittance: Float { 0x1p-14 }

    /// In place of a side, for the entry that stands for all four corners.
    private static var corners: Int32 { 4 }

    private let cuts: [Line]
    private let buckets: UnsafeMutableBufferPointer<Int32>
    /// A bit for the keys that have come up. It stays in the processor's cache, and answers for most edges.
    private let sieve: UnsafeMutableBufferPointer<UInt64>
    private var entries: [Entry] = []
    /// Strips that extend part of an edge, each with the index of the quad that it follows.
    private var fillers: [(after: Int, quad: Quad)] = []

    static func close(in list: inout DisplayList) {
        guard list.quads.count > 1 else { return }
        var seams: Seams = Seams(quadCount: list.quads.count, cuts: list.cuts)
        list.quads.withUnsafeMutableBufferPointer { seams.settle($0) }
        seams.insertFillers(into: &list.quads)
    }

    private init(quadCount: Int, cuts: [Line]) {
        self.cuts = cuts
        // Not arrays, whose check for sharing at each write shows in the profile.
        buckets = .allocate(capacity: 1 << (Int.bitWidth - (8 * quadCount).leadingZeroBitCount))
        sieve = .allocate(capacity: buckets.count / 16)
        buckets.initialize(repeating: -1)
        sieve.initialize(repeating: 0)
        entries.reserveCapacity(5 * quadCount)
    }

    deinit {
        buckets.deallocate()
        sieve.deallocate()
    }

    private mutating func settle(_ quads: UnsafeMutableBufferPointer<Quad>) {
        // What a clip encloses may be cut off, so it meets only what else is in there, and the clip itself.
        var scopes: [Int] = []
        for index in quads.indices {
            if case .beginClip = quads[index].role {
                scopes.append(index + 1)
                continue
            }
            let inner: Int? = if case .endClip = quads[index].role { scopes.popLast() } else { nil }
            let (scope, bounds): (Int, SIMD4<Int16>) = (scopes.last ?? 0, Entry.pack(quads[index].bounds))
            for side in 0..<4 {
                guard quads[index].contour.isSmooth(side: side) || inner != nil else { continue }
                guard !quads[index].contour.isAligned(side: side) else { continue }
                let line: Line = quads[index].contour.sides[side]
                // An edge is filed under each cell that it passes, so that a long row of tiles is not one long list.
                let axis: Int = abs(line.a) > 0.754_877 * abs(line.b) ? 1 : 0
                for cell in Seams.cell(of: bounds[axis])...Seams.cell(of: bounds[axis + 2]) {
                    if let inner {
                        forEachEntry(key: Seams.key(of: line, cell: cell, scope: inner)) {
                            extend($0, under: line, in: quads)
                        }
                    }
                    let key: UInt32 = Seams.key(of: line, cell: cell, scope: scope)
                    let entry: Entry = record(key, quad: index, side: side, bounds: bounds)
                    guard mayHaveSeen(key) else { continue }
                    meetEarlierEdges(entry, in: quads) { Seams.cell(of: max($0.bounds[axis], bounds[axis])) == cell }
                }
            }
            if !quads[index].contour.corners.isSquare {
                meetEarlierCorners(index, scope: scope, inner: inner, in: quads)
            }
        }
    }

    private mutating func record(_ key: UInt32, quad: Int, side: Int, bounds: SIMD4<Int16>) -> Entry {
        let bucket: Int = Int(key) & (buckets.count - 1)
        let entry: Entry = Entry(
            key: key, quad: Int32(quad), side: Int32(side), previous: buckets[bucket],
            bounds: bounds)
        buckets[bucket] = Int32(entries.count)
        entries.append(entry)
        return entry
    }

    /// Round corners are settled only between quads whose whole outline is the same.
    private mutating func meetEarlierCorners(
        _ index: Int, scope: Int, inner: Int?, in quads: UnsafeMutableBufferPointer<Quad>
    ) {
        guard let center = quads[index].contour.projection.map.project(quads[index].contour.box.center) else { return }
        func forEachTwin(in scope: Int, _ visit: (Int) -> Void) {
            forEachEntry(key: Seams.key(of: center, scope: scope)) {
                if $0.side == Seams.corners, quads[Int($0.quad)].contour.hasCorners(of: quads[index].contour) {
                    visit(Int($0.quad))
                }
            }
        }
        if let inner { forEachTwin(in: inner) { quads[$0].contour.cornerOdds = 1 / Seams.leastTransmittance } }
        let key: UInt32 = Seams.key(of: center, scope: scope)
        if mayHaveSeen(key), let alpha = quads[index].edgeAlpha, quads[index].cuts.isEmpty {
            forEachTwin(in: scope) { Seams.reckon(with: alpha, beside: false, odds: &quads[$0].contour.cornerOdds) }
        }
        _ = record(key, quad: index, side: Int(Seams.corners), bounds: .zero)
    }

    /// Allows for something drawn later, over the same side of the edge or beside it.
    private static func reckon(with alpha: Float, beside: Bool, odds: inout Float) {
        let transmittance: Float = max(1 - alpha, leastTransmittance)
        odds = min(
            max(beside ? odds / transmittance : odds * transmittance, leastTransmittance), 1 / leastTransmittance)
    }

    /// Also notes the key.
    private func mayHaveSeen(_ key: UInt32) -> Bool {
        let (word, bit): (Int, UInt64) = (Int(key >> 6) & (sieve.count - 1), 1 << UInt64(key & 63))
        defer { sieve[word] |= bit }
        return sieve[word] & bit != 0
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
        guard entry.side != Seams.corners else { return }
        let line: Line = quads[Int(entry.quad)].contour.sides[Int(entry.side)]
        guard line.a * clip.a + line.b * clip.b > 0, abs(line.c - clip.c) < Seams.slack else { return }
        quads[Int(entry.quad)].contour.odds[Int(entry.side)] = 1 / Seams.leastTransmittance
    }

    /// Two edges may share several cells. `isFirstMeeting` picks one.
    private mutating func meetEarlierEdges(
        _ entry: Entry, in quads: UnsafeMutableBufferPointer<Quad>, isFirstMeeting: (Entry) -> Bool
    ) {
        let (index, side): (Int, Int) = (Int(entry.quad), Int(entry.side))
        let line: Line = quads[index].contour.sides[side]
        var later: Stretch?
        var strips: [(after: Int, quad: Quad)] = []
        forEachEntry(key: entry.key) { other in
            let (earlierIndex, earlierSide): (Int, Int) = (Int(other.quad), Int(other.side))
            guard earlierIndex != index, other.side != Seams.corners, other.isNear(entry), isFirstMeeting(other) else {
                return
            }
            let earlierLine: Line = quads[earlierIndex].contour.sides[earlierSide]
            let facing: Double = line.a * earlierLine.a + line.b * earlierLine.b
            guard abs(facing) > 0.999_999, abs(line.c - facing * earlierLine.c) < Seams.slack else { return }
            later = later ?? Stretch(of: quads[index], side: side, along: line, cuts: cuts)
            guard let later, later.isThick else { return }
            let earlier: Stretch = Stretch(of: quads[earlierIndex], side: earlierSide, along: line, cuts: cuts)

            guard later.contains(earlier) else {
                guard facing < 0, quads[index].edgeAlpha == 1,
                    let strip = earlier.strip(of: quads[earlierIndex], side: earlierSide, beside: later)
                else { return }
                return strips.append((earlierIndex, strip))
            }
            if let alpha = quads[index].edgeAlpha {
                Seams.reckon(with: alpha, beside: facing < 0, odds: &quads[earlierIndex].contour.odds[earlierSide])
            } else if facing < 0, earlier.contains(later) {
                // With no one alpha to reckon with, each pixel goes to one of the two.
                quads[earlierIndex].contour.harden(side: earlierSide)
                quads[index].contour.harden(side: side)
            }
        }
        fillers += strips
    }

    private func insertFillers(into quads: inout [Quad]) {
        guard !fillers.isEmpty else { return }
        // From the end, so that each quad moves once.
        var end: Int = quads.count
        quads += fillers.map(\.quad)
        quads.withUnsafeMutableBufferPointer { quads in
            for (before, filler) in fillers.sorted(by: { $0.after < $1.after }).enumerated().reversed() {
                for index in (filler.after + 1..<end).reversed() { quads[index + before + 1] = quads[index] }
                quads[filler.after + 1 + before] = filler.quad
                end = filler.after + 1
            }
        }
    }

    private static func cell(of coordinate: Int16) -> Int { Int(coordinate) >> 6 }

    /// The same for a line and its negation. The odd offsets keep round numbers away from where the steps are.
    private static func key(of line: Line, cell: Int, scope: Int) -> UInt32 {
        let sign: Double = line.a + 0.381_966 * line.b > 0 ? 1 : -1
        return key(sign * (line.b - 0.381_966 * line.a) * 4096, sign * line.c * 512, scope: scope << 9 + cell)
    }

    private static func key(of point: SIMD2<Double>, scope: Int) -> UInt32 {
        key(8 * point.x, 8 * point.y, scope: scope)
    }

    private static func key(_ first: Double, _ second: Double, scope: Int) -> UInt32 {
        func step(_ value: Double) -> Int { abs(value) < 1e15 ? Box.floor(value + 0.437) : 0 }
        let mixed: UInt64 = UInt64(truncatingIfNeeded: step(second) &+ step(first) << 24 &+ scope &* 0x1000_0000_01B3)
        return UInt32(truncatingIfNeeded: ((mixed ^ mixed >> 29) &* 0x9E37_79B9_7F4A_7C15) >> 32)
    }
}

extension Quad {
    /// The alpha just inside the outline, if that is the same all along it.
    fileprivate var edgeAlpha: Float? {
        if isOpaque { return 1 }
        return (role == .paint || isRing) && fill?.slot.isOpaque != false ? min(color.w, 1) : nil
    }
}
