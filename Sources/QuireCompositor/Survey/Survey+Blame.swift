import QuireGeometry

/// What keeps a mark from being seen.
extension Survey {
    /// How many marks back the ground of a camouflaged one is looked for.
    private static var longestLookBack: Int { 512 }

    /// What would have to go for one pixel of a mark to show. Nil if it has none in the picture.
    func obstacles(before index: Int) -> [Obstacle]? {
        obstacles(before: index, onWholePixels: true) ?? obstacles(before: index, onWholePixels: false)
    }

    /// The mark of the same colour that a mark lies on, all over and with nothing else between them.
    func ground(under index: Int) -> Int? {
        let area: PixelRect = marks[index].bounds
        for earlier in (max(index - Self.longestLookBack, 0)..<index).reversed()
        where marks[earlier].bounds.intersects(area) {
            let common: Enclosure? = Enclosure.common(marks[earlier].enclosure, marks[index].enclosure)
            guard let color = marks[earlier].flatColor, marks[index].isAll(color),
                keepsColor(marks[index], below: common), keepsColor(marks[earlier], below: common)
            else { return nil }
            guard isSolid(earlier, in: area, below: common) else { continue }
            // Of two like layers of which one covers the other, only the one behind is said to add nothing.
            return reachesPicture(probe(for: earlier)) ? earlier : nil
        }
        return nil
    }

    private func keepsColor(_ mark: Mark, below ceiling: Enclosure?) -> Bool {
        Enclosure.chain(from: mark.enclosure, below: ceiling).allSatisfy { enclosure in
            switch enclosure.kind {
            case .clip, .face, .cut, .mask, .fade: !enclosure.holdsBlend
            case .erase, .recolor, .mix, .spread, .shadow, .bent, .stencil: false
            }
        }
    }

    /// Tries a pixel in each ninth of the mark, and takes the one that has least in its way.
    private func obstacles(before index: Int, onWholePixels: Bool) -> [Obstacle]? {
        let mark: Mark = marks[index]
        let isBent: Bool = Enclosure.chain(from: mark.enclosure).contains(where: \.isBent)
        let area: PixelRect = isBent ? mark.bounds : mark.bounds.intersection(picture)
        var best: [Obstacle]?
        // A shadow fades towards its rim.
        for ninth in mark.role == .haze ? [4] : [4, 0, 2, 6, 8, 1, 3, 5, 7] {
            // Under a deep pile, one place is as good as another.
            if let best, best.count == 1 || best.count >= Self.mostObstacles { break }
            let (row, column): (Int, Int) = ninth.quotientAndRemainder(dividingBy: 3)
            let part = PixelRect(
                minX: area.minX + area.width * column / 3, minY: area.minY + area.height * row / 3,
                maxX: area.minX + area.width * (column + 1) / 3, maxY: area.minY + area.height * (row + 1) / 3)
            guard let pixel = pixel(of: mark, in: part, isWhole: onWholePixels),
                let found = obstacles(before: index, from: pixel), found.contains(where: { $0.kind != .eraser })
            else { continue }
            if found.count < best?.count ?? .max { best = found }
        }
        return best
    }

    /// Follows one pixel of a mark out to the picture. Nil if it would not get there with everything out of its way.
    private func obstacles(before index: Int, from start: PixelRect) -> [Obstacle]? {
        var (probe, pixel): (Probe, PixelRect) = (probe(for: index), start)
        var found: [Obstacle] = []
        for enclosure in Enclosure.chain(from: marks[index].enclosure) {
            switch enclosure.kind {
            case .clip where shuts(enclosure, at: pixel): found.append(Obstacle(kind: .clip, layer: enclosure.layer))
            case .mask where shuts(enclosure, at: pixel): found.append(Obstacle(kind: .mask, layer: enclosure.layer))
            case .erase where enclosure.layer != marks[index].layer:
                found.append(Obstacle(kind: .eraser, layer: enclosure.layer))
            case .cut, .face: guard passage(through: enclosure, in: pixel) != .absent else { return nil }
            case .bent(let bend):
                guard let point = bend.target(of: Box(pixel).center), let image = image(of: probe, outside: enclosure)
                else { return nil }
                found += covers(of: probe, at: pixel, below: enclosure)
                (probe, pixel) = (image, PixelRect(holding: point))
                guard marks[bend.sheet].shape(in: pixel) != .absent else { return nil }
            case .stencil: return nil
            case .clip, .mask, .erase, .fade, .recolor, .mix, .spread, .shadow: break
            }
        }
        return picture.contains(pixel) ? found + covers(of: probe, at: pixel, below: nil) : nil
    }

    /// Whether a clip or a mask shuts a pixel out, or has its soft edge there, where next to nothing may get through.
    private func shuts(_ enclosure: Enclosure, at pixel: PixelRect) -> Bool {
        let passage: Presence = passage(through: enclosure, in: pixel)
        guard passage == .partial else { return passage == .absent }
        return pixel.withNeighbors.contains { self.passage(through: enclosure, in: $0) == .absent }
    }

    /// The layers that would lie over a probe at a pixel, if it were drawn there.
    private func covers(of probe: Probe, at pixel: PixelRect, below ceiling: Enclosure?) -> [Obstacle] {
        let later: Range<Int> = rivals(of: probe, below: ceiling)
        func isOver(_ index: Int) -> Bool {
            guard let own = probe.mark.plane,
                let isNearer = marks[index].plane?.isInFront(of: own, at: Box(pixel).center)
            else { return later.contains(index) }
            // A shadow takes no part in the sorting.
            return isNearer || (probe.mark.role == .haze && later.contains(index))
        }
        var over: [Int] = []
        let candidates: Range<Int> = probe.mark.plane == nil ? later : (ceiling?.start ?? 0)..<later.upperBound
        _ = firstCover(of: probe, at: pixel, among: candidates) { index in
            if isOver(index), hides(index, probe, in: pixel) || nearlyHides(index, probe, at: pixel) {
                over.append(index)
            }
            return over.count == Self.mostObstacles
        }
        var found: [Obstacle] = []
        for index in over.sorted() {
            guard let layer = marks[index].layer ?? bentSides[index]?.first?.layer else { continue }
            let common: Enclosure? = Enclosure.common(marks[index].enclosure, probe.mark.enclosure)
            // What a reflection hides, its mirror does.
            let mirror: Enclosure? = Array(Enclosure.chain(from: marks[index].enclosure, below: common))
                .last(where: \.isFace)
            let obstacle = Obstacle(
                kind: mirror == nil && marks[index].role == .border ? .border : .cover, layer: mirror?.layer ?? layer)
            if !found.contains(obstacle) { found.append(obstacle) }
        }
        return found
    }

    /// Whether a pixel is under a cover that is bent or blurred, or on its soft edge. Next to nothing may get through.
    private func nearlyHides(_ index: Int, _ probe: Probe, at pixel: PixelRect) -> Bool {
        let cover: Mark = marks[index]
        guard alpha.presence(of: cover, in: pixel) != .absent, staysOpaque(cover, at: pixel, over: probe) else {
            return false
        }
        guard cover.mayBeSolid else {
            return bentSides[index, default: []].contains { side in
                guard case .bent(let bend) = side.kind, let point = bend.source(at: Box(pixel).center) else {
                    return false
                }
                return (side.start..<side.end).contains { isSolid($0, in: PixelRect(holding: point), below: side) }
            }
        }
        return cover.fill?.value.isOpaque != false
            || pixel.withNeighbors.contains { alpha.presence(of: cover, in: $0) == .solid }
    }

    /// Whether the steps between a cover and a probe leave a pixel of the cover about as opaque as it was.
    private func staysOpaque(_ cover: Mark, at pixel: PixelRect, over probe: Probe) -> Bool {
        let common: Enclosure? = Enclosure.common(cover.enclosure, probe.mark.enclosure)
        return Enclosure.chain(from: cover.enclosure, below: common).allSatisfy { enclosure in
            switch enclosure.kind {
            case .fade, .erase, .mix, .bent, .stencil: false
            case .recolor, .spread, .shadow: true
            case .clip, .face, .cut, .mask:
                passage(through: enclosure, in: pixel) != .absent
                    && pixel.withNeighbors.contains { passage(through: enclosure, in: $0) == .solid }
            }
        }
    }
}

extension PixelRect {
    /// A pixel, and the four beside it.
    fileprivate var withNeighbors: [PixelRect] {
        [.zero, SIMD2(-1, 0), SIMD2(1, 0), SIMD2(0, -1), SIMD2(0, 1)].map { offset(by: $0) }
    }
}
