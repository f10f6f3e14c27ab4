/// Goes through a display list from front to back, and decides which pixels of each quad are shaded, and how.
///
/// A small quad is drawn whole. A large one is drawn in patches: upright rectangles of pixels that leave out what
/// is hidden, with a cheaper shader for those that lie wholly inside it.
struct Scheduler {
    private struct Clip {
        let quad: Int
        let outer: Lines
        /// Nil for a mask with partial alpha.
        let interior: Interior?
        /// The patches that the clip does not leave whole.
        let rim: Range<Int>
    }

    /// Up to this many pixels, shading all of its bounds costs a slanted quad less than its triangles would.
    private static var spriteArea: Int { 24 * 24 }
    /// From this many pixels on, a draw of its own costs less than what occlusion may save.
    private static var patchedArea: Int { 96 * 96 }
    /// From this many on, the interior of a picture is worth a second draw. That of a plain colour always is.
    private static var splitArea: Int { 256 * 256 }

    private let list: DisplayList
    private let area: PixelRect
    private let culls: Bool
    private let batches: Bool
    /// On a small target, a more special program takes longer to load than it saves in many frames.
    private let isLargeTarget: Bool
    /// Whether even small quads are drawn in patches, which spares a small picture the programs for anything else.
    private let patchesAll: Bool
    private var occlusion: Occlusion
    /// Those round the current quad, outermost first.
    private var clips: [Clip] = []
    private var result: Schedule = Schedule()
    private var rim: [PixelRect] = []
    private var interior: [PixelRect] = []

    init(list: DisplayList, area: PixelRect, target: PixelSize, isSparse: Bool, optimizations: Optimizations) {
        (self.list, self.area, culls) = (list, area, optimizations.contains(.occlusion))
        batches = optimizations.contains(.batching)
        isLargeTarget = !target.isSmall
        patchesAll = culls && isSparse && target.isSmall
        occlusion = Occlusion(area: area)
    }

    mutating func schedule() -> Schedule {
        let ground: PremultipliedColor? = list.quads.first.flatMap(groundColor)
        result.jobs.reserveCapacity(list.quads.count)
        var hiddenClips: Int = 0
        for index in list.quads.indices.dropFirst(ground == nil ? 0 : 1).reversed() {
            let bounds: PixelRect = list.quads[index].bounds.intersection(area)
            switch list.quads[index].role {
            case .beginClip:
                if hiddenClips > 0 { hiddenClips -= 1 } else { beginClip(in: bounds) }
            case .endClip:
                if hiddenClips > 0 || !shows(bounds) { hiddenClips += 1 } else { endClip(index, in: bounds) }
            default:
                if hiddenClips == 0, shows(bounds) { paint(index, in: bounds) }
            }
        }
        result.clearColor = shows(area) ? ground ?? .zero : nil
        result.jobs.reverse()
        return result
    }

    private func shows(_ bounds: PixelRect) -> Bool { !bounds.isEmpty && !occlusion.hides(bounds) }

    /// The colour to clear with, if that does the work of the first quad.
    private func groundColor(of quad: Quad) -> PremultipliedColor? {
        let isPlain: Bool = quad.role == .paint && quad.fill == nil && quad.cuts.isEmpty && quad.contour.isAligned
        return culls && isPlain && quad.bounds.contains(area) ? quad.color.quantized : nil
    }

    private mutating func paint(_ index: Int, in bounds: PixelRect) {
        var state: DrawState = list.quads.withUnsafeBufferPointer { quads in
            var state: DrawState = quads[index].state
            state.program.geometry = geometry(of: quads[index])
            return state
        }
        state.clipDepth = clips.count
        if !isLargeTarget, state.program.geometry == .quads || state.program.geometry == .patches {
            state.program.hasSeams = true
        }
        guard state.program.geometry != .patches else { return paintInPatches(index, in: bounds, state: state) }
        if case .mesh(let vertices) = list.quads[index].role {
            for span in culls && clips.isEmpty ? list.meshCovers[vertices.lowerBound] ?? [] : [] {
                occlusion.cover(span.intersection(area))
            }
        }
        result.jobs.append(Schedule.Job(work: .quad, quad: index, state: state, bounds: bounds))
    }

    @inline(__always) private func geometry(of quad: Quad) -> Program.Geometry {
        switch quad.role {
        case .mesh: return .mesh
        case .blend(let mode) where mode != .plusLighter: return .patches
        default: break
        }
        guard quad.cuts.isEmpty, !patchesAll else { return .patches }
        let isSmall: Bool = quad.bounds.area < Scheduler.patchedArea
        if batches, quad.bounds.area <= Scheduler.spriteArea || (isSmall && quad.contour.isUpright) { return .sprites }
        let map: Homography = quad.contour.projection.map
        guard map.isAffine else { return quad.isNearHorizon || (culls && !isSmall) ? .patches : .quads }
        // A slanted line has large bounds but few pixels.
        let area: Double = quad.contour.box.area * abs(map.x.x * map.y.y - map.x.y * map.y.x) / (map.w.z * map.w.z)
        return culls && !isSmall && area >= Double(Scheduler.patchedArea) ? .patches : .quads
    }

    private mutating func paintInPatches(_ index: Int, in bounds: PixelRect, state: DrawState) {
        let quad: Quad = list.quads[index]
        let cuts: ArraySlice<Line> = list.cuts(in: quad.cuts)
        let outer: Lines = quad.contour.outer
        let hole: Interior? = quad.hole
        let isSolidWithin: Bool = !quad.isRing && clips.allSatisfy { $0.interior != nil }
        let inner: Interior? = isSolidWithin ? Interior(of: quad.contour) : nil
        let isPlain: Bool =
            clips.isEmpty && !quad.isRing
            && (quad.contour.isAligned || (quad.fill?.fadesOut == true && !quad.isNearHorizon))
        let splits: Bool =
            isLargeTarget && state.program.output == .color
            && (quad.fill == nil || quad.bounds.area >= Scheduler.splitArea)
        rim.removeAll(keepingCapacity: true)
        interior.removeAll(keepingCapacity: true)

        // Bands are classified over the quad's own bounds, so that the area has no say in how a pixel is shaded.
        quad.bounds.forEachBand { band in
            guard band.minY < bounds.maxY, band.maxY > bounds.minY else { return }
            var reach: PixelRect = band.touching(outer)
            var whole: PixelRect = inner?.span(in: band) ?? .empty
            for clip in clips {
                reach = reach.touching(clip.outer)
                whole = whole.intersection(clip.interior?.span(in: band) ?? .empty)
            }
            let plain: PixelRect = isPlain ? reach : splits ? whole.snappedInward(in: band) : .empty
            add(plain.intersection(bounds), cutBy: cuts, isInterior: true)
            reach.forEachFlank(of: hole?.span(in: band) ?? plain) {
                add($0.intersection(bounds), cutBy: cuts, isInterior: false)
            }
            guard culls, quad.isOpaque else { return }
            for cut in cuts { whole.narrow(to: cut, inEveryRow: true) }
            occlusion.cover(whole.intersection(bounds))
        }

        addJob(index, patches: rim, state: state, bounds: bounds)
        addJob(index, patches: interior, state: quad.interiorState(from: state), bounds: bounds)
        if state.program.output == .blend {
            result.jobs.append(Schedule.Job(work: .saveBackdrop, quad: index, state: state, bounds: bounds))
        }
    }

    /// Where a cut crosses a band, each row becomes a patch of its own.
    private mutating func add(_ span: PixelRect, cutBy cuts: ArraySlice<Line>, isInterior: Bool) {
        guard !span.isEmpty else { return }
        var (some, all): (PixelRect, PixelRect) = (span, span)
        for cut in cuts {
            some.narrow(to: cut, inEveryRow: false)
            all.narrow(to: cut, inEveryRow: true)
        }
        guard !some.isEmpty else { return }
        if isInterior {
            occlusion.forEachGap(in: all) { interior.addPatch($0) }
        } else {
            occlusion.forEachGap(in: all) { rim.addPatch($0) }
        }
        guard some != all, span.height > 1 else { return }
        some.forEachFlank(of: all) { flank in
            for y in flank.minY..<flank.maxY {
                add(
                    PixelRect(minX: flank.minX, minY: y, maxX: flank.maxX, maxY: y + 1), cutBy: cuts,
                    isInterior: isInterior)
            }
        }
    }

    private mutating func addJob(_ quad: Int, patches: [PixelRect], state: DrawState, bounds: PixelRect) {
        guard !patches.isEmpty else { return }
        let range: Range<Int> = result.patches.count..<result.patches.count + patches.count
        result.patches += patches
        result.jobs.append(Schedule.Job(work: .patches(range), quad: quad, state: state, bounds: bounds))
    }

    /// A clip touches only its rim. Before the content, the rim is saved and what the clip excludes is marked in
    /// the stencil. After it, the saved pixels are mixed back in by what the clip lacks of full coverage.
    private mutating func endClip(_ index: Int, in bounds: PixelRect) {
        let quad: Quad = list.quads[index]
        let (outer, inner): (Lines, Interior?) = (quad.contour.outer, quad.isSolid ? Interior(of: quad.contour) : nil)
        // Patches stop near the outline by themselves. Other content can reach into the corners of the bounds.
        let holdsOnlyPatches: Bool =
            list.quads[..<index].last { $0.role == .beginClip || $0.role == .endClip || geometry(of: $0) != .patches }?
            .role == .beginClip
        rim.removeAll(keepingCapacity: true)
        quad.bounds.forEachBand { band in
            let reach: PixelRect = holdsOnlyPatches ? band.touching(outer) : band
            reach.forEachFlank(of: inner?.span(in: band) ?? .empty) { rim.addPatch($0.intersection(bounds)) }
        }
        let start: Int = result.patches.count
        addJob(index, patches: rim, state: quad.clipState(.restore, depth: clips.count), bounds: bounds)
        clips.append(Clip(quad: index, outer: outer, interior: inner, rim: start..<result.patches.count))
    }

    private mutating func beginClip(in bounds: PixelRect) {
        let clip: Clip = clips.removeLast()
        guard !clip.rim.isEmpty else { return }
        let state: DrawState = list.quads[clip.quad].clipState(.exclude, depth: clips.count)
        result.jobs.append(Schedule.Job(work: .patches(clip.rim), quad: clip.quad, state: state, bounds: bounds))
        for part in result.patches[clip.rim].gathered(in: bounds) {
            result.jobs.append(Schedule.Job(work: .saveBackdrop, quad: clip.quad, state: state, bounds: part))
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
