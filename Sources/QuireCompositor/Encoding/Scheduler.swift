/// Goes through a display list from front to back, and decides which pixels of each quad are shaded, and how.
///
/// A small quad is drawn whole. A large one is drawn in patches: upright rectangles of pixels that leave out what
/// is hidden, with a cheaper shader for those that lie wholly inside it.
struct Scheduler {
    /// Up to this many pixels, shading all of its bounds costs a slanted quad less than its triangles would.
    private static var spriteArea: Int { 24 * 24 }
    /// From this many pixels on, a draw of its own costs less than what occlusion may save.
    private static var patchedArea: Int { 96 * 96 }

    let list: DisplayList
    let surveys: [TextureSlot.Place: OpacityMap]
    /// See `PixelSize.isSmall`.
    let isFrameSmall: Bool
    let culls: Bool
    private let area: PixelRect
    private let batches: Bool
    /// Whether even small quads are drawn in patches, which spares a small picture the programs for anything else.
    private let patchesAll: Bool

    var occlusion: Occlusion
    /// Those round the current quad, outermost first.
    var clips: [Clip] = []
    /// For the current quad.
    var work: Patchwork = Patchwork()
    var result: Schedule = Schedule()

    init(list: DisplayList, area: PixelRect, isSparse: Bool, in workshop: Workshop) {
        (self.list, self.area, surveys, isFrameSmall) = (list, area, workshop.cache.surveys, workshop.plan.size.isSmall)
        (culls, batches) = (workshop.optimizations.contains(.occlusion), workshop.optimizations.contains(.batching))
        patchesAll = culls && isSparse && isFrameSmall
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

    func shows(_ bounds: PixelRect) -> Bool { !bounds.isEmpty && !occlusion.hides(bounds) }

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
        // A more special program would take longer to load than it saves in many frames.
        if isFrameSmall, state.program.geometry == .quads || state.program.geometry == .patches {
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

    @inline(__always) func geometry(of quad: Quad) -> Program.Geometry {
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
}
