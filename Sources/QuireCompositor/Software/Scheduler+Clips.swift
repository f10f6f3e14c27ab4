import QuireGeometry

/// A clip touches only its rim. Before the content, the rim is saved and what the clip excludes is marked in the
/// stencil. After it, the saved pixels are mixed back in by what the clip lacks of full coverage.
extension Scheduler {
    struct Clip {
        let outer: Lines
        /// Nil for a mask with partial alpha.
        let interior: Interior?
    }

    /// The jobs are added from last to first.
    mutating func clip(_ content: DisplayList, by place: Schedule.Place, in bounds: PixelRect) {
        let coverage: ShadedQuad = result[place]
        let outline: ProjectedRoundedRect = coverage.quad.outline
        let clip = Clip(outer: outline.outer, interior: coverage.isSolid ? Interior(of: outline) : nil)
        let rim: [PixelRect] = rim(of: clip, round: content, in: bounds)

        let restoring: Int = result.jobs.count
        result.addJob(place, patches: rim, state: coverage.clipState(.restore, depth: clips.count), bounds: bounds)
        clips.append(clip)
        schedule(content)
        clips.removeLast()
        guard !rim.isEmpty else { return }

        var marking: Schedule.Job = result.jobs[restoring]
        marking.state = coverage.clipState(.exclude, depth: clips.count)
        result.jobs.append(marking)
        for part in rim.gathered(in: bounds) {
            result.jobs.append(
                Schedule.Job(work: .saveBackdrop, place: place, state: marking.state, bounds: PackedRect(part)))
        }
    }

    /// The patches that the content can reach, and that the clip does not leave whole.
    private func rim(of clip: Clip, round content: DisplayList, in bounds: PixelRect) -> [PixelRect] {
        let strays: [PixelRect] = strays(in: content) ?? [content.bounds]
        var rim: [PixelRect] = []
        content.bounds.forEachBand { band in
            guard band.minY < bounds.maxY, band.maxY > bounds.minY else { return }
            var reach: PixelRect = strays.reduce(band.touching(clip.outer)) { $0.union($1.intersection(band)) }
            reach.minY = band.minY
            reach.maxY = band.maxY
            reach.forEachFlank(of: clip.interior?.span(in: band) ?? .empty) { rim.addPatch($0.intersection(bounds)) }
        }
        return rim
    }

    /// Where the content can be drawn far outside the clip's outline. Patches stop near it by themselves.
    /// Nil if there are too many such places to list.
    private func strays(in content: DisplayList) -> [PixelRect]? {
        var strays: [PixelRect] = []
        for segment in content.segments {
            for item in segment.items {
                guard case .quads(let quads, let mode) = item else { return nil }
                for quad in segment.quads[quads] where geometry(of: quad, blending: mode) != .patches {
                    guard strays.count < 8 else { return nil }
                    strays.append(quad.bounds)
                }
            }
        }
        return strays
    }
}
