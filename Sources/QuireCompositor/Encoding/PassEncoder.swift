import QuireGeometry

/// A profile's part in making a plan: it turns display lists into draws.
protocol PassEncoder: AnyObject {
    /// How the alpha of a silhouette is blurred, and how that program reads it.
    var shadowBlur: (program: Program, sampling: ImageSampling) { get }

    /// The rectangles to repaint. They hold the damage, and do not overlap.
    func areas(for damage: [PixelRect], in graph: SurfaceGraph) -> [PixelRect]

    /// A list that looks the same in an area, and is cheaper to draw there.
    func cheaperList(for list: DisplayList, in area: PixelRect) -> DisplayList

    /// Is told of each bitmap before the passes that use it are encoded.
    func note(_ upload: Upload)

    /// The steps of a pass. Their vertices go into the plan.
    func encode(_ pass: PassInput, into plan: inout FramePlan) -> [Step]

    /// Is called once all of a frame's passes are encoded, and its releases are known.
    func finish(_ plan: inout FramePlan)
}

extension PassEncoder {
    var shadowBlur: (program: Program, sampling: ImageSampling) { (.blur, .linear) }
    func areas(for damage: [PixelRect], in graph: SurfaceGraph) -> [PixelRect] { damage }
    func cheaperList(for list: DisplayList, in area: PixelRect) -> DisplayList { list }
    func note(_ upload: Upload) {}
}

/// What a pass is to draw.
struct PassInput {
    let list: DisplayList
    /// Of the whole target.
    let size: PixelSize
    /// Nothing outside it is touched.
    let area: PixelRect
    /// Where the pictures of each segment's fills are, for the segments that touch the area.
    let slots: [Serial: [TextureSlot]]
    let showsOverdraw: Bool

    func slots(of segment: Segment) -> [TextureSlot] { segment.fills.isEmpty ? [] : slots[segment.serial] ?? [] }

    /// What the overdraw view begins with.
    static var coldColor: PremultipliedColor { PremultipliedColor(0, 0, 0, 1) }
}
