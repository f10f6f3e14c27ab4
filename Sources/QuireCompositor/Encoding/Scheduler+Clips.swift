/// A clip touches only its rim. Before the content, the rim is saved and what the clip excludes is marked in the
/// stencil. After it, the saved pixels are mixed back in by what the clip lacks of full coverage.
extension Scheduler {
    struct Clip {
        let quad: Int
        let outer: Lines
        /// Nil for a mask with partial alpha.
        let interior: Interior?
        /// The patches that the clip does not leave whole.
        let rim: Range<Int>
    }

    mutating func endClip(_ index: Int, in bounds: PixelRect) {
        let quad: Quad = list.quads[index]
        let (outer, inner): (Lines, Interior?) = (quad.contour.outer, quad.isSolid ? Interior(of: quad.contour) : nil)
        let strays: [PixelRect] = strays(inClipEndingAt: index)
        work.removeAll()
        quad.bounds.forEachBand { band in
            var reach: PixelRect = strays.reduce(band.touching(outer)) { $0.union($1.intersection(band)) }
            (reach.minY, reach.maxY) = (band.minY, band.maxY)
            reach.forEachFlank(of: inner?.span(in: band) ?? .empty) { work.rim.addPatch($0.intersection(bounds)) }
        }
        let start: Int = result.patches.count
        addJob(index, patches: work.rim, state: quad.clipState(.restore, depth: clips.count), bounds: bounds)
        clips.append(Clip(quad: index, outer: outer, interior: inner, rim: start..<result.patches.count))
    }

    /// Where the content of a clip can be drawn far outside its outline. Patches stop near it by themselves.
    private func strays(inClipEndingAt end: Int) -> [PixelRect] {
        var strays: [PixelRect] = []
        for index in (0..<end).reversed() {
            if list.quads[index].role == .beginClip { break }
            guard list.quads[index].role != .endClip, strays.count < 8 else { return [list.quads[end].bounds] }
            if geometry(of: list.quads[index]) != .patches { strays.append(list.quads[index].bounds) }
        }
        return strays
    }

    mutating func beginClip(in bounds: PixelRect) {
        let clip: Clip = clips.removeLast()
        guard !clip.rim.isEmpty else { return }
        let state: DrawState = list.quads[clip.quad].clipState(.exclude, depth: clips.count)
        result.jobs.append(Schedule.Job(work: .patches(clip.rim), quad: clip.quad, state: state, bounds: bounds))
        for part in result.patches[clip.rim].gathered(in: bounds) {
            result.jobs.append(Schedule.Job(work: .saveBackdrop, quad: clip.quad, state: state, bounds: part))
        }
    }
}
