import QuireGeometry

/// What was painted inside a clip, and what that allows the clip to leave undone.
struct ClipContent {
    /// A quad among the drafts.
    private typealias Place = (draft: Int, quad: Int)

    private(set) var drafts: [DraftSegment]
    private let clip: Quad
    /// The last quad that hides all before it.
    private var cover: Place?

    init(_ drafts: [DraftSegment], inside clip: Quad) {
        self.drafts = drafts
        self.clip = clip
        cover = lastCover()
    }

    /// Whether opaque quads lie under some points along the outline, as the faces of a reflected room do.
    /// It is only a guess, but it only decides how a seam is closed.
    var seemsOpaque: Bool {
        guard cover == nil else { return true }
        let opaque: [Lines] = drafts.lazy.flatMap(\.segment.quads).prefix(64).filter(\.isOpaque).map(\.outline.sides)
        let polygon: ConvexPolygon = clip.outline.polygon(in: clip.bounds)
        return (0..<4 * polygon.count).allSatisfy { sample in
            let from: SIMD2<Double> = polygon[sample / 4]
            let to: SIMD2<Double> = polygon[(sample / 4 + 1) % polygon.count]
            let point: SIMD2<Double> = from + Double(sample % 4) / 4 * (to - from)
            return opaque.contains { $0.values(at: point).min() > -ProjectedRoundedRect.tolerance }
        }
    }

    mutating func dropHiddenQuads() {
        guard let (draft, quad) = cover else { return }
        drafts.removeFirst(draft)
        if quad > 0 { drafts[0] = rebuilt(drafts[0]) { $0.add(contentsOf: $1, from: quad) } }
        cover = (0, 0)
    }

    /// The content as it looks with the clip, but needing none. That is so if no quad reaches the outline, or if only
    /// one does, which covers the outline and can take it for its own.
    func fittedToOutline() -> [DraftSegment]? {
        let interior = Interior(of: clip.outline)
        func reach(of bounds: PixelRect) -> ConvexPolygon { ConvexPolygon(Box(bounds).grown(by: -0.49)) }
        var crossing: Place?
        for (draft, segment) in drafts.lazy.map(\.segment).enumerated()
        where !interior.contains(reach(of: segment.bounds)) {
            for (index, quad) in segment.quads.enumerated() {
                var polygon: ConvexPolygon = reach(of: quad.bounds)
                if interior.contains(polygon) { continue }
                polygon.clip(to: quad.outline.outer)
                if interior.contains(polygon) { continue }
                guard crossing == nil else { return nil }
                crossing = (draft, index)
            }
        }
        guard let crossing else { return drafts }
        guard let trimmed = trimmed(at: crossing) else { return nil }
        var fitted: [DraftSegment] = drafts
        fitted[crossing.draft] = rebuilt(drafts[crossing.draft]) { builder, segment in
            builder.add(contentsOf: segment) { $0 == crossing.quad ? [trimmed] : nil }
        }
        return fitted
    }

    /// A quad with the clip's outline in place of its own. Nil if it would look different.
    private func trimmed(at place: Place) -> FilledQuad? {
        let segment: Segment = drafts[place.draft].segment
        var piece = FilledQuad(segment.quads[place.quad], fill: segment.fill(of: segment.quads[place.quad]))
        guard !piece.quad.isRing, segment.isPlain(quad: place.quad), covers(piece.quad, in: piece.quad.bounds) else {
            return nil
        }
        if let fill = piece.fill {
            let relation: Homography = clip.outline.projection.map * piece.quad.outline.projection.inverse
            let size: SIMD2<Double> = clip.outline.box.size
            guard abs(relation.x.z) * size.x + abs(relation.y.z) * size.y < 1e-9 * abs(relation.w.z) else { return nil }
            piece.fill?.mapping = AffineMap(relation * fill.mapping.homography)
            piece.fill?.fadesOut = false
        }
        piece.quad.outline = clip.outline
        return piece
    }

    private func lastCover() -> Place? {
        for draft in drafts.indices.reversed() where drafts[draft].segment.bounds.contains(clip.bounds) {
            let segment: Segment = drafts[draft].segment
            let index: Int? = segment.quads.indices.last {
                let quad: Quad = segment.quads[$0]
                return quad.isOpaque && quad.cuts.isEmpty && covers(quad, in: clip.bounds) && segment.isPlain(quad: $0)
            }
            if let index { return (draft, index) }
        }
        return nil
    }

    private func covers(_ quad: Quad, in area: PixelRect) -> Bool {
        quad.bounds.contains(area) && quad.outline.contains(clip.outline, in: area)
    }

    private func rebuilt(_ draft: DraftSegment, by fill: (inout SegmentBuilder, Segment) -> Void) -> DraftSegment {
        var builder = SegmentBuilder()
        fill(&builder, draft.segment)
        return DraftSegment(builder.finish())
    }
}
