import QuireGeometry

/// Whether a mark reaches the picture.
///
/// A mark is seen if it has one pixel that no clip or mask shuts out and no later mark hides. The search for one halves
/// rectangles, and drops each as soon as a single thing accounts for all of it.
extension Survey {
    /// A mark, or what a blur or a shadow makes of one.
    struct Probe {
        let mark: Mark
        /// The marks that are drawn over it.
        var later: Range<Int>
        /// Whether the outline is a quad's own, so that `Seams` has a say at its edges.
        var isExact: Bool = true
    }

    /// Through more shadows and blurs than this, one after another, a mark is taken to be seen.
    private static var mostHops: Int { 6 }

    func probe(for index: Int) -> Probe {
        Probe(mark: marks[index], later: index + 1..<marks.count, isExact: marks[index].role != .haze)
    }

    func reachesPicture(_ probe: Probe, hops: Int = 0) -> Bool {
        guard hops < Self.mostHops else { return true }
        for enclosure in Enclosure.chain(from: probe.mark.enclosure) {
            guard let image = image(of: probe, outside: enclosure) else { continue }
            guard isSeen(probe, below: enclosure, hops: hops) else { return false }
            if reachesPicture(image, hops: hops + 1) { return true }
            guard case .shadow = enclosure.kind else { return false }
        }
        return isSeen(probe, below: nil, hops: hops)
    }

    /// What an enclosure that is drawn as one picture makes of a mark. Nil for any other.
    func image(of probe: Probe, outside enclosure: Enclosure) -> Probe? {
        func haze(_ box: Box, under first: Int) -> Probe {
            let outline = ProjectedRoundedRect(box.isEmpty ? Box(PixelRect.empty) : box, on: Projection())
            let mark = Mark(vague: outline, in: PixelRect.empty.grown(by: 1 << 20), role: .haze)
            mark.enclosure = enclosure.parent
            mark.plane = probe.mark.plane
            return Probe(mark: mark, later: first..<marks.count, isExact: false)
        }
        let box = Box(probe.mark.bounds)
        switch enclosure.kind {
        case .spread(let reach): return haze(box.grown(by: Double(reach)), under: enclosure.end)
        case .shadow(let cast, let reach):
            return haze(box.mapped(by: cast).grown(by: Double(reach)), under: enclosure.start)
        case .bent(let bend): return haze(Box(marks[bend.sheet].bounds), under: enclosure.end)
        // A mask's own marks are never drawn.
        case .stencil: return haze(.empty, under: enclosure.end)
        case .clip, .face, .cut, .mask, .fade, .erase, .recolor, .mix: return nil
        }
    }

    /// What a clip, a mirror's face or a mask lets through. Any other enclosure lets all through.
    func passage(through enclosure: Enclosure, in area: PixelRect) -> Presence {
        switch enclosure.kind {
        case .clip(let outline), .face(let outline), .cut(let outline): return outline.shape(in: area)
        case .mask(let stencil):
            var most: Presence = .absent
            for index in stencil.start..<stencil.end where marks[index].bounds.intersects(area) {
                if !stencil.holdsBlend, isSolid(index, in: area, below: stencil) { return .solid }
                if most == .absent, mayShow(marks[index], in: area, below: stencil) { most = .partial }
            }
            return most
        default: return .solid
        }
    }

    /// Whether a later mark lets nothing of a probe through, all over an area.
    func hides(_ index: Int, _ probe: Probe, in area: PixelRect) -> Bool {
        guard marks[index].bounds.contains(area) else { return false }
        let common: Enclosure? = Enclosure.common(marks[index].enclosure, probe.mark.enclosure)
        if Enclosure.chain(from: probe.mark.enclosure, below: common).contains(where: \.isBent) { return false }
        let isInOneList: Bool = probe.isExact && marks[index].enclosure === common
        return isSolid(index, in: area, below: common, over: isInOneList ? edge(of: probe, under: marks[index]) : nil)
    }

    /// The outline that `Seams` settles against a later mark of the same list: the probe's own, or that of its clip.
    private func edge(of probe: Probe, under cover: Mark) -> ProjectedRoundedRect? {
        guard probe.mark.enclosure !== cover.enclosure else {
            // Glyphs are quads of their own, which come after `Seams`.
            return !probe.mark.isText && cover.mayBeFlush(with: probe.mark) ? probe.mark.outline : nil
        }
        let outermost: Enclosure? = Enclosure.chain(from: probe.mark.enclosure).first { $0.parent === cover.enclosure }
        // A faded layer's mask goes on its surface, where no seam is settled.
        let isFaded: Bool = Enclosure.chain(from: probe.mark.enclosure).contains {
            if case .fade = $0.kind { $0.layer == outermost?.layer } else { false }
        }
        let clip: Mark? =
            switch outermost?.kind {
            case .clip(let outline): outline
            case .mask(let stencil) where stencil.end == stencil.start + 1 && !isFaded: marks[stencil.start]
            default: nil
            }
        guard let clip, clip.fill == nil, cover.mayBeFlush(with: clip),
            cover.outline.contains(clip.outline, in: clip.bounds)
        else { return nil }
        return clip.outline
    }

    /// Whether a mark still has full alpha all over an area, or erases all of it, once it has come up to `ceiling`.
    func isSolid(_ index: Int, in area: PixelRect, below ceiling: Enclosure?, over flush: ProjectedRoundedRect? = nil)
        -> Bool
    {
        var area: PixelRect = area
        var erases: Bool = false
        for enclosure in Enclosure.chain(from: marks[index].enclosure, below: ceiling) {
            switch enclosure.kind {
            case .clip: break
            // Any other step may have a surface of its own, and nothing behind that is erased.
            case _ where erases: return false
            case .erase where !enclosure.holdsBlend: erases = true
            case .fade, .erase, .mix, .bent, .stencil: return false
            case .spread where enclosure.holdsBlend: return false
            case .spread(let reach): area = area.grown(by: reach)
            case .face, .cut, .mask, .recolor, .shadow: break
            }
        }
        return alpha.presence(of: marks[index], in: area, over: flush) == .solid
            && Enclosure.chain(from: marks[index].enclosure, below: ceiling).allSatisfy {
                passage(through: $0, in: area) == .solid
            }
    }

    /// A pixel of an area that a mark touches, as near to the middle as is easily found.
    ///
    /// - Parameter isWhole: Passes over the pixels on its outline or on its path's, where it may be too faint to tell.
    func pixel(of mark: Mark, in area: PixelRect, isWhole: Bool) -> PixelRect? {
        search(mark.bounds.intersection(area)) {
            alpha.presence(of: mark, in: $0) == .absent
        } isFound: { pixel, _ in
            !isWhole || alpha.isWhole(mark, at: pixel)
        }
    }

    /// The marks that may lie over a probe inside `ceiling`.
    func rivals(of probe: Probe, below ceiling: Enclosure?) -> Range<Int> {
        probe.later.clamped(to: 0..<(ceiling?.end ?? marks.count))
    }

    /// The first that `isWanted` accepts, of the marks in a range that may hide a probe at a pixel.
    func firstCover(of probe: Probe, at pixel: PixelRect, among range: Range<Int>, where isWanted: (Int) -> Bool)
        -> Int?
    {
        func accepts(_ index: Int) -> Bool { marks[index].mayFill(pixel) && isWanted(index) }
        let near: Range<Int>? = probe.mark.enclosure?.smallGroup.map { range.clamped(to: $0.start..<$0.end) }
        return near?.first(where: accepts) ?? covers.first(near: pixel, among: range, where: accepts)
    }

    /// Whether a probe is seen in the picture of `ceiling`, either plainly or through a backdrop's blur.
    private func isSeen(_ probe: Probe, below ceiling: Enclosure?, hops: Int) -> Bool {
        if hasOpenPixel(probe, in: ceiling == nil ? picture : probe.mark.bounds, below: ceiling) { return true }
        return backdrops.contains { index, reach in
            let glass: Mark = marks[index]
            guard rivals(of: probe, below: ceiling).contains(index),
                glass.bounds.grown(by: reach).intersects(probe.mark.bounds)
            else { return false }
            // A backdrop reads what was drawn before it, and before the clips round both of them have acted.
            var behind: Probe = probe
            behind.later = probe.later.lowerBound..<index
            let common: Enclosure? = Enclosure.common(glass.enclosure, probe.mark.enclosure)
            let area: PixelRect = glass.bounds.grown(by: reach)
            guard hasOpenPixel(behind, in: common == nil ? area.intersection(picture) : area, below: common) else {
                return false
            }
            let part = Mark(
                vague: glass.outline, in: glass.bounds.intersection(probe.mark.bounds.grown(by: reach)), role: .backdrop
            )
            part.enclosure = glass.enclosure
            let blurred = Probe(mark: part, later: index + 1..<marks.count)
            return reachesPicture(blurred, hops: hops + 1)
        }
    }

    private func hasOpenPixel(_ probe: Probe, in area: PixelRect, below ceiling: Enclosure?) -> Bool {
        let rivals: Range<Int> = rivals(of: probe, below: ceiling)
        var cover: Int?
        let open: PixelRect? = search(probe.mark.bounds.intersection(area)) { area in
            cover.map { hides($0, probe, in: area) } == true || !mayShow(probe.mark, in: area, below: ceiling)
        } isFound: { pixel, around in
            // One that hides all round the pixel saves many more looks, so it is worth a few.
            var (found, tries): (Int?, Int) = (nil, 0)
            let whole: Int? = firstCover(of: probe, at: pixel, among: rivals) { index in
                if marks[index].mayFill(around), hides(index, probe, in: around) { return true }
                if found == nil, hides(index, probe, in: pixel) { found = index }
                if found != nil { tries += 1 }
                return tries == 32
            }
            cover = tries == 32 ? found : whole ?? found
            return cover == nil
        }
        return open != nil
    }

    /// False if the mark has nothing in the area, or a clip or a mask under `ceiling` shuts all of that out.
    func mayShow(_ mark: Mark, in area: PixelRect, below ceiling: Enclosure?) -> Bool {
        !Enclosure.chain(from: mark.enclosure, below: ceiling).contains { passage(through: $0, in: area) == .absent }
            && alpha.presence(of: mark, in: area) != .absent
    }

    /// Tries the middle pixel of an area, and then of its halves, passing over the parts that are ruled out.
    private func search(
        _ whole: PixelRect, isRuledOut: (PixelRect) -> Bool, isFound: (_ pixel: PixelRect, _ around: PixelRect) -> Bool
    )
        -> PixelRect?
    {
        guard !whole.isEmpty, !isRuledOut(whole) else { return nil }
        let middle = PixelRect(
            x: (whole.minX + whole.maxX) >> 1, y: (whole.minY + whole.maxY) >> 1, width: 1, height: 1)
        if whole == middle || !isRuledOut(middle) {
            if isFound(middle, whole) { return middle }
            // What has hidden one pixel often hides them all.
            if whole == middle || isRuledOut(whole) { return nil }
        }
        var (first, second): (PixelRect, PixelRect) = (whole, whole)
        if whole.width > whole.height {
            first.maxX = middle.minX
            second.minX = middle.minX
        } else {
            first.maxY = middle.minY
            second.minY = middle.minY
        }
        return search(first, isRuledOut: isRuledOut, isFound: isFound)
            ?? search(second, isRuledOut: isRuledOut, isFound: isFound)
    }
}
