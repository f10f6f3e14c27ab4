import QuireGeometry

/// Settles the smooth edges that lie on one line.
///
/// Blending takes coverage for opacity. Two layers that each cover half of a pixel therefore let a quarter of the
/// background through, and a layer under another with the same outline bleeds round it.
///
/// Both have an exact cure. Say a layer covers the share c of a pixel, and what is drawn later lets T through on the
/// layer's side of the line and U on the other. The layer should count for c·T, and blending will scale it by
/// c·T + (1 - c)·U. So it has to be drawn with the ratio of the two, whose odds are those of c times T / U.
struct Seams {
    private typealias Entry = EdgeIndex.Entry

    /// What two sides on one line call for.
    private enum Remedy {
        /// The earlier one allows for the later all along its side.
        case reckon(Cover)
        /// Or only between two points.
        case reckonInPart(Cover, from: SIMD2<Double>, to: SIMD2<Double>)
        /// With no one alpha to reckon with, each pixel goes to one of the two.
        case hardenBoth
    }

    /// Lines that are closer than this, in pixels, count as one.
    private static var slack: Double { 1.0 / 512 }

    private let segments: [Segment]
    private let clip: Quad?
    private let index: EdgeIndex

    /// The drafts are in the order of their list, and `clip` is what encloses that.
    init(among drafts: [DraftSegment], inside clip: Quad?) {
        segments = drafts.map(\.segment)
        self.clip = clip
        index = EdgeIndex(drafts.map(\.edges) + [clip.map(Edge.all) ?? []])
    }

    /// About how many edges have to be compared.
    var workload: Int { index.count }

    /// One of the segments with its seams closed, and the places of the others that had a say in that.
    func settle(_ place: Int) -> (segment: Segment, partners: Set<Int>) {
        let segment: Segment = segments[place]
        var quads: [Quad] = segment.quads
        var rims: [Int: Rim] = [:]
        var partners: Set<Int> = []
        var lastPartner: Int = place
        func note(_ other: Entry) {
            guard other.list != lastPartner, other.list < segments.count else { return }
            lastPartner = Int(other.list)
            partners.insert(lastPartner)
        }
        for entry in index.entries(ofList: place) {
            let quad = Int(entry.edge.quad)
            let side = Int(entry.edge.side)
            index.forEachTwin(of: entry, later: true) { later in
                note(later)
                guard (entry.edge.side == Edge.corners) == (later.edge.side == Edge.corners) else { return }
                if later.list == segments.count {
                    guard endsAtClip(entry, later) else { return }
                    rims[quad]?.clear(side: entry.edge.side)
                    if side == Edge.corners {
                        quads[quad].seams.corners = Cover.greatestOdds
                    } else {
                        quads[quad].seams.sides[side] = Cover.greatestOdds
                    }
                } else if side == Edge.corners {
                    guard let (cover, shared) = corners(of: entry, under: later) else { return }
                    if shared.count == 4 {
                        return quads[quad].seams.corners = cover.applied(to: quads[quad].seams.corners)
                    }
                    for corner in shared { rims[quad, default: Rim()].add(cover, atCorner: corner) }
                } else {
                    switch remedy(earlier: entry, later: later) {
                    case .reckon(let cover):
                        quads[quad].seams.sides[side] = cover.applied(to: quads[quad].seams.sides[side])
                    case .reckonInPart(let cover, let from, let to):
                        rims[quad, default: Rim()].add(cover, onSide: side, from: from, to: to)
                    case .hardenBoth: quads[quad].outline.harden(side: side)
                    case nil: break
                    }
                }
            }
            guard entry.edge.side != Edge.corners, segment.quads[quad].edgeAlpha == nil else { continue }
            index.forEachTwin(of: entry, later: false) { earlier in
                note(earlier)
                guard earlier.edge.side != Edge.corners, case .hardenBoth = remedy(earlier: earlier, later: entry)
                else { return }
                quads[quad].outline.harden(side: side)
            }
        }
        return (quads == segment.quads && rims.isEmpty ? segment : segment.with(quads, rims: rims), partners)
    }

    private func quad(of entry: Entry) -> Quad { segments[Int(entry.list)].quads[Int(entry.edge.quad)] }

    private func cuts(of entry: Entry) -> ArraySlice<Line> { segments[Int(entry.list)].cuts(of: quad(of: entry)) }

    private func hasNoOtherCuts(_ entry: Entry, than other: Entry) -> Bool {
        cuts(of: entry).allSatisfy { cuts(of: other).contains($0) }
    }

    /// The corners that a later quad has in common with an earlier one.
    private func corners(of first: Entry, under second: Entry) -> (cover: Cover, shared: [Int])? {
        let earlier: Quad = quad(of: first)
        let later: Quad = quad(of: second)
        guard let alpha = later.edgeAlpha, hasNoOtherCuts(second, than: first), first.edge.cell == second.edge.cell,
            later.bounds.intersects(earlier.bounds)
        else { return nil }
        let shared: [Int] = (0..<4).filter { earlier.outline.sharesCorner($0, with: later.outline) }
        // Two that have both filed corners in common meet twice, and only the first counts.
        guard shared.first(where: { $0 == 0 || $0 == 3 }) == Int(first.edge.cell) else { return nil }
        let drawn: [Int] = shared.filter {
            let pixels: PixelRect = earlier.outline.pixels(ofCorner: $0, in: earlier.bounds)
            return pixels.isEmpty || later.bounds.contains(pixels)
        }
        return (Cover(alpha: alpha, isBeside: false), drawn)
    }

    /// The clip's own coverage finishes an edge that lies on it.
    private func endsAtClip(_ entry: Entry, _ clipEdge: Entry) -> Bool {
        guard let clip else { return false }
        guard entry.edge.side != Edge.corners else { return quad(of: entry).outline.hasCorners(of: clip.outline) }
        let limit: Line = clip.outline.sides[Int(clipEdge.edge.side)]
        let line: Line = quad(of: entry).outline.sides[Int(entry.edge.side)]
        return line.a * limit.a + line.b * limit.b > 0 && abs(line.c - limit.c) < Seams.slack
    }

    private func remedy(earlier first: Entry, later second: Entry) -> Remedy? {
        guard first.list != second.list || first.edge.quad != second.edge.quad else { return nil }
        let common: PixelRect = quad(of: first).bounds.intersection(quad(of: second).bounds)
        guard common.width >= 0, common.height >= 0 else { return nil }
        let earlier: Quad = quad(of: first)
        let later: Quad = quad(of: second)
        let line: Line = later.outline.sides[Int(second.edge.side)]
        // Two long edges meet in each cell that they share, and only the first counts.
        guard
            UInt8(truncatingIfNeeded: Edge.cells(alongA: line.a, b: line.b, in: common).lowerBound) == second.edge.cell
        else { return nil }
        let earlierLine: Line = earlier.outline.sides[Int(first.edge.side)]
        let facing: Double = line.a * earlierLine.a + line.b * earlierLine.b
        guard facing < 0 || !common.isEmpty, abs(facing) > 0.999_999, abs(line.c - facing * earlierLine.c) < Seams.slack
        else { return nil }

        // An opaque copy hides all, however thin it is, and however little of this side the cuts have left.
        if facing > 0, later.isOpaque, later.outline == earlier.outline, later.bounds.contains(earlier.bounds),
            hasNoOtherCuts(second, than: first)
        {
            return .reckon(Cover(alpha: 1, isBeside: false))
        }

        func interval(of entry: Entry, _ quad: Quad) -> EdgeInterval {
            EdgeInterval(of: quad, side: Int(entry.edge.side), along: line, cuts: cuts(of: entry))
        }
        let over: EdgeInterval = interval(of: second, later)
        guard over.isThick else { return nil }
        let under: EdgeInterval = interval(of: first, earlier)
        guard let alpha = later.edgeAlpha else {
            return facing < 0 && over.contains(under) && under.contains(over) ? .hardenBoth : nil
        }
        let cover = Cover(alpha: alpha, isBeside: facing < 0)
        guard !over.contains(under) else { return .reckon(cover) }
        return over.ends(on: line, over: under).map { .reckonInPart(cover, from: $0, to: $1) }
    }
}

extension Quad {
    /// The alpha just inside the outline, if that is the same all along it.
    fileprivate var edgeAlpha: Float? { backing == .unknown ? nil : isOpaque ? 1 : min(color.w, 1) }
}

extension Segment {
    /// With other quads in the place of its own. Those that have a rim come in pieces, if they are plain.
    fileprivate func with(_ changed: [Quad], rims: [Int: Rim]) -> Segment {
        guard !rims.isEmpty else {
            return Segment(serial: Serial(), items: items, quads: changed, fills: fills, cuts: cuts, bounds: bounds)
        }
        var quads: [Quad] = []
        quads.reserveCapacity(changed.count + 2 * rims.count)
        let items: [DisplayItem] = items.map { item in
            let start: Int = quads.count
            switch item {
            case .quads(let range, let mode):
                for index in range {
                    if mode == .normal, let rim = rims[index] {
                        quads += rim.pieces(of: changed[index])
                    } else {
                        quads.append(changed[index])
                    }
                }
                return .quads(start..<quads.count, mode)
            case .clip(let index, let content):
                quads.append(changed[index])
                return .clip(coverage: start, content: content)
            case .mesh(let index, let mesh):
                quads.append(changed[index])
                return .mesh(start, mesh)
            }
        }
        return Segment(serial: Serial(), items: items, quads: quads, fills: fills, cuts: cuts, bounds: bounds)
    }
}
