/// Large quads, which are drawn in upright rectangles of pixels.
extension Scheduler {
    /// A quad's patches, by the way that they are shaded.
    struct Patchwork {
        /// Those that an outline or a clip may reach.
        var rim: [PixelRect] = []
        var interior: [PixelRect] = []
        /// Those of the interior where the picture is blank.
        var paper: [PixelRect] = []
        /// Spans of single bands that the quad hides.
        var covers: [PixelRect] = []

        mutating func removeAll() {
            rim.removeAll(keepingCapacity: true)
            interior.removeAll(keepingCapacity: true)
            paper.removeAll(keepingCapacity: true)
            covers.removeAll(keepingCapacity: true)
        }
    }

    /// From this many pixels on, the interior of a picture is worth a second draw. That of a plain colour always is.
    static var splitArea: Int { 256 * 256 }

    mutating func paintInPatches(_ index: Int, in bounds: PixelRect, state: DrawState) {
        let quad: Quad = list.quads[index]
        let cuts: ArraySlice<Line> = list.cuts(in: quad.cuts)
        let (outer, hole): (Lines, Interior?) = (quad.contour.outer, quad.hole)
        let isSolidWithin: Bool = !quad.isRing && clips.allSatisfy { $0.interior != nil }
        let inner: Interior? = isSolidWithin ? Interior(of: quad.contour) : nil
        let isPlain: Bool =
            clips.isEmpty && !quad.isRing
            && (quad.contour.isAligned || (quad.fill?.fadesOut == true && !quad.isNearHorizon))
        let splits: Bool =
            !isFrameSmall && state.program.output == .color
            && (quad.fill == nil || quad.bounds.area >= Scheduler.splitArea)
        let isInCells: Bool = culls && !isFrameSmall && quad.isStretchedUpright
        let interiorState: DrawState = quad.interiorState(from: state, isInCells: isInCells)
        var survey: BandOpacity? = quad.fill.flatMap { culls ? surveys[$0.slot.place] : nil }.flatMap {
            BandOpacity($0, under: quad, isCheap: interiorState.program.source == .uprightImage)
        }
        work.removeAll()

        // Bands are classified over the quad's own bounds, so that the area has no say in how a pixel is shaded.
        quad.bounds.forEachBand { band in
            guard band.minY < bounds.maxY, band.maxY > bounds.minY else { return }
            var reach: PixelRect = band.touching(outer)
            var whole: PixelRect = inner?.span(in: band) ?? .empty
            for clip in clips {
                reach = reach.touching(clip.outer)
                whole = whole.intersection(clip.interior?.span(in: band) ?? .empty)
            }
            guard isInCells || shows(reach.intersection(bounds)) else { return }
            survey?.examine(reach.intersection(bounds))
            let plain: PixelRect = isPlain ? reach : splits ? whole.snappedInward(in: band) : .empty
            if isInCells {
                work.interior.addPatch(plain)
            } else {
                add(plain.intersection(bounds), cutBy: cuts, isInterior: true, survey: survey)
            }
            reach.forEachFlank(of: hole?.span(in: band) ?? plain) {
                add($0.intersection(bounds), cutBy: cuts, isInterior: false, survey: survey)
            }
            guard culls, quad.isOpaque || (survey != nil && quad.color.w >= 1) else { return }
            for cut in cuts { whole.narrow(to: cut, inEveryRow: true) }
            whole = whole.intersection(reach).intersection(bounds)
            guard !quad.isOpaque else { return work.covers.append(whole) }
            survey?.forEachRun(in: whole, of: .opaque) { run, _ in work.covers.append(run) }
        }
        if isInCells { work.interior = work.interior.flatMap(\.cells).filter { needs($0, in: bounds, survey: survey) } }
        for cover in work.covers { occlusion.cover(cover) }

        addJob(index, patches: work.rim, state: state, bounds: bounds)
        addJob(index, patches: work.interior, state: interiorState, bounds: bounds)
        if let paper = survey?.paper {
            let program: Program = Program(geometry: .patches, outline: .none, source: .color)
            let fill: DrawState = DrawState(program: program, blending: .replace)
            addJob(index, patches: work.paper, state: fill, bounds: bounds, color: paper)
        }
        if state.program.output == .blend {
            result.jobs.append(Schedule.Job(work: .saveBackdrop, quad: index, state: state, bounds: bounds))
        }
    }

    /// `color` stands in for the quad's own.
    mutating func addJob(
        _ quad: Int, patches: [PixelRect], state: DrawState, bounds: PixelRect, color: PremultipliedColor? = nil
    ) {
        guard !patches.isEmpty else { return }
        if let color { result.colors[result.patches.count] = color }
        let range: Range<Int> = result.patches.count..<result.patches.count + patches.count
        result.patches += patches
        result.jobs.append(Schedule.Job(work: .patches(range), quad: quad, state: state, bounds: bounds))
    }

    private func needs(_ cell: PixelRect, in bounds: PixelRect, survey: BandOpacity?) -> Bool {
        shows(cell.intersection(bounds)) && survey?.isClear(under: cell) != true
    }

    /// Where a cut crosses a band, each row becomes a patch of its own.
    private mutating func add(_ span: PixelRect, cutBy cuts: ArraySlice<Line>, isInterior: Bool, survey: BandOpacity?) {
        guard !span.isEmpty else { return }
        var (some, all): (PixelRect, PixelRect) = (span, span)
        for cut in cuts {
            some.narrow(to: cut, inEveryRow: false)
            all.narrow(to: cut, inEveryRow: true)
        }
        guard !some.isEmpty else { return }
        occlusion.forEachGap(in: all) { gap in
            guard let survey else { return isInterior ? work.interior.addPatch(gap) : work.rim.addPatch(gap) }
            survey.forEachRun(in: gap, inInterior: isInterior) { run, shading in
                switch shading {
                case .nothing: break
                case .paper: work.paper.addPatch(run)
                case .picture: isInterior ? work.interior.addPatch(run) : work.rim.addPatch(run)
                }
            }
        }
        guard some != all, span.height > 1 else { return }
        some.forEachFlank(of: all) { flank in
            for y in flank.minY..<flank.maxY {
                let row: PixelRect = PixelRect(minX: flank.minX, minY: y, maxX: flank.maxX, maxY: y + 1)
                add(row, cutBy: cuts, isInterior: isInterior, survey: survey)
            }
        }
    }
}

extension PixelRect {
    /// llvmpipe shades blocks of 4x4 pixels, so patches that meet inside one would both pay for it.
    fileprivate func snappedInward(in band: PixelRect) -> PixelRect {
        PixelRect(
            minX: minX == band.minX ? minX : (minX + 3) & ~3, minY: minY, maxX: maxX == band.maxX ? maxX : maxX & ~3,
            maxY: maxY)
    }
}
