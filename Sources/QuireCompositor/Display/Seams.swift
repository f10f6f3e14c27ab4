/// Settles the smooth edges that lie on one line.
///
/// Blending takes coverage for opacity. Two layers that each cover half of a pixel therefore let a quarter of the
/// background through, and a layer under another with the same outline bleeds round it.
///
/// Both have an exact cure. Say a layer covers the share c of a pixel, and what is drawn later lets T through on the
/// layer's side of the line and U on the other. The layer should count for c·T, and blending will scale it by
/// c·T + (1 - c)·U. So it has to be drawn with the ratio of the two, whose odds are those of c times T / U.
struct Seams {
    private typealias Edge = EdgeIndex.Edge

    /// Lines that are closer than this, in pixels, count as one.
    private static var slack: Double { 1.0 / 512 }
    /// Stands for what an opaque layer lets through, so that odds stay finite.
    static var leastTransmittance: Float { 0x1p-14 }

    private let quads: UnsafeMutableBufferPointer<Quad>
    private let cuts: [Line]
    private let index: EdgeIndex

    /// A strip that extends part of an edge, with the index of the quad that it follows.
    private typealias Filler = (after: Int, quad: Quad)

    static func close(in list: inout DisplayList) {
        guard list.quads.count > 1 else { return }
        let cuts: [Line] = list.cuts
        let fillers: [Filler] = list.quads.withUnsafeMutableBufferPointer {
            Seams(quads: $0, cuts: cuts, index: EdgeIndex($0)).settle()
        }
        insert(fillers, into: &list.quads)
    }

    private func settle() -> [Filler] {
        var fillers: [Filler] = []
        for edge in index.edges where edge.previous >= 0 {
            if edge.side == Edge.corners {
                meetEarlierCorners(edge)
            } else if edge.isInward {
                index.forEachEdge(before: edge) { extend($0, under: line(of: edge)) }
            } else {
                meetEarlierEdges(edge, fillers: &fillers)
            }
        }
        return fillers
    }

    private func line(of edge: Edge) -> Line { quads[Int(edge.quad)].contour.sides[Int(edge.side)] }

    /// Round corners are settled only between quads whose whole outline is the same.
    private func meetEarlierCorners(_ edge: Edge) {
        let later = Int(edge.quad)
        index.forEachEdge(before: edge) { other in
            let twin = Int(other.quad)
            guard other.side == Edge.corners, quads[twin].contour.hasCorners(of: quads[later].contour) else { return }
            if edge.isInward {
                quads[twin].contour.cornerOdds = 1 / Seams.leastTransmittance
            } else if let alpha = quads[later].edgeAlpha, quads[later].cuts.isEmpty {
                Seams.reckon(with: alpha, beside: false, odds: &quads[twin].contour.cornerOdds)
            }
        }
    }

    /// Allows for something drawn later, over the same side of the edge or beside it.
    private static func reckon(with alpha: Float, beside: Bool, odds: inout Float) {
        let transmittance: Float = max(1 - alpha, leastTransmittance)
        odds = min(
            max(beside ? odds / transmittance : odds * transmittance, leastTransmittance), 1 / leastTransmittance)
    }

    /// The clip's own coverage finishes an edge that lies on it.
    private func extend(_ edge: Edge, under clip: Line) {
        guard edge.side != Edge.corners else { return }
        let line: Line = line(of: edge)
        guard line.a * clip.a + line.b * clip.b > 0, abs(line.c - clip.c) < Seams.slack else { return }
        quads[Int(edge.quad)].contour.odds[Int(edge.side)] = 1 / Seams.leastTransmittance
    }

    private func meetEarlierEdges(_ edge: Edge, fillers: inout [Filler]) {
        let (quad, side, line): (Int, Int, Line) = (Int(edge.quad), Int(edge.side), line(of: edge))
        var later: EdgeInterval?
        index.forEachEdge(before: edge) { other in
            let earlierQuad = Int(other.quad)
            let earlierSide = Int(other.side)
            guard earlierQuad != quad, other.side != Edge.corners, meetFirst(edge, other) else { return }
            let earlierLine: Line = self.line(of: other)
            let facing: Double = line.a * earlierLine.a + line.b * earlierLine.b
            guard abs(facing) > 0.999_999, abs(line.c - facing * earlierLine.c) < Seams.slack else { return }
            later = later ?? EdgeInterval(of: quads[quad], side: side, along: line, cuts: cuts)
            guard let later, later.isThick else { return }
            let earlier = EdgeInterval(of: quads[earlierQuad], side: earlierSide, along: line, cuts: cuts)

            guard later.contains(earlier) else {
                guard facing < 0, quads[quad].edgeAlpha == 1,
                    let strip = earlier.strip(of: quads[earlierQuad], side: earlierSide, beside: later)
                else { return }
                return fillers.append((earlierQuad, strip))
            }
            if let alpha = quads[quad].edgeAlpha {
                Seams.reckon(with: alpha, beside: facing < 0, odds: &quads[earlierQuad].contour.odds[earlierSide])
            } else if facing < 0, earlier.contains(later) {
                // With no one alpha to reckon with, each pixel goes to one of the two.
                quads[earlierQuad].contour.harden(side: earlierSide)
                quads[quad].contour.harden(side: side)
            }
        }
    }

    /// Whether the bounds of two edges touch, and this is the first of the cells that they share.
    private func meetFirst(_ edge: Edge, _ other: Edge) -> Bool {
        let common: PixelRect = quads[Int(edge.quad)].bounds.intersection(quads[Int(other.quad)].bounds)
        guard common.width >= 0, common.height >= 0 else { return false }
        return EdgeIndex.cells(along: line(of: edge), in: common).lowerBound == Int(edge.cell)
    }

    private static func insert(_ fillers: [Filler], into quads: inout [Quad]) {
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
}

extension Quad {
    /// The alpha just inside the outline, if that is the same all along it.
    fileprivate var edgeAlpha: Float? {
        if isOpaque { return 1 }
        return (role == .paint || isRing) && fill?.slot.isOpaque != false ? min(color.w, 1) : nil
    }
}
