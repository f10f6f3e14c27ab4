import Quire
import QuireRenderTree
import QuireViews

/// The scene's own frame with outlines over it, or its layers drawn apart.
final class PicturePane: Pane {
    private struct State: Equatable {
        let focus: Session.Focus
        let frames: Int
        let size: CGSize
        let view: Homography
        let orbit: SIMD2<Double>?
        let showsOutlines: Bool
    }

    static var margin: CGFloat { 24 }
    /// More would be a grey wash.
    private static var mostOutlines: Int { 4000 }

    /// The scene's last frame.
    var image: CGImage? { didSet { frames += 1 } }

    private let picture: CALayer = CALayer()
    private let planes: NodeLayer = NodeLayer()
    private let overlay: CALayer = CALayer()
    private var frames: Int = 0
    /// On top of the size that fits.
    private var zoom: Double = 1
    private var shift: SIMD2<Double> = .zero
    /// The turns about the vertical and the horizontal, in radians.
    private var orbit: SIMD2<Double> = SIMD2(0.62, 0.2)
    private var explosion: Explosion?
    private var explosionEdition: Shown<[Int?]> = Shown()
    private var state: Shown<State> = Shown()
    private var lastPick: CGPoint?

    init(_ session: Session) {
        super.init(session, color: Theme.field)
        picture.backgroundColor = Theme.hover
        layer.sublayers = [picture, planes, overlay]
    }

    /// From the scene's points to the pane's.
    var view: Homography {
        let whole: SIMD2<Double> = session.inspection.picture.size
        let scale: Double = zoom * fittingScale
        let corner: SIMD2<Double> = (SIMD2(size.width.native, size.height.native) - scale * whole) / 2 + shift
        return Homography(scale: SIMD2(scale, scale), translation: corner.rounded(.down))
    }

    func scenePoint(at point: CGPoint) -> CGPoint { CGPoint(view.inverse?.project(point.vector) ?? point.vector) }

    func fit() {
        zoom = 1
        shift = .zero
    }

    override func refresh(at time: Double) {
        let isExploded: Bool = session.mode == .exploded
        if !isExploded {
            explosion = nil
        } else if explosionEdition.update(to: [session.edition, session.selection]) || explosion == nil {
            explosion = Explosion(of: session.inspection, around: session.selection)
        }
        let new = State(
            focus: session.focus, frames: frames, size: size, view: view, orbit: isExploded ? orbit : nil,
            showsOutlines: session.showsOutlines)
        guard state.update(to: new) else { return }
        picture.isHidden = isExploded
        overlay.sublayers = nil
        explosion?.arrange(orbit: orbit, zoom: zoom, in: Box(layer.bounds).grown(by: -Self.margin.native), shift: shift)
        planes.placements = explosion?.placements(for: session.focus, blaming: culprits) ?? []
        if let explosion {
            for index in [session.selection, session.hovered].compactMap(\.self) {
                if let map = explosion.map(of: index) {
                    addTag(for: index, at: corners(of: session.inspection.readings[index].bounds, under: map))
                }
            }
            return
        }
        picture.contents = image
        picture.frame = session.inspection.picture.mapped(by: view).rect
        picture.magnificationFilter = view.x.x >= 2 ? .nearest : .linear
        picture.minificationFilter = view.x.x < 0.5 ? .trilinear : .linear
        drawOutlines()
    }

    /// A second click in one place goes on to the layer behind.
    override func tap(at point: CGPoint) {
        if explosion == nil { session.inspect() }
        let stack: [Int] = layers(at: point)
        let isAgain: Bool = exchange(&lastPick, with: point).map { ($0.vector - point.vector).length < 4 } == true
        let current: Int? = isAgain ? stack.firstIndex { $0 == session.selection } : nil
        session.select(stack.isEmpty ? nil : stack[current.map { ($0 + 1) % stack.count } ?? 0])
        session.hovered = nil
    }

    override func layer(at point: CGPoint) -> Int? { session.mode == .use ? nil : layers(at: point).first }

    override func drag(to point: CGPoint, by step: SIMD2<Double>, _ phase: InputEvent.Phase) {
        guard session.mode == .exploded else { return shift += step }
        // Short of a quarter turn, so that the planes keep their order.
        orbit = (orbit + step / 160).clamped(lowerBound: SIMD2(-1.45, -1.45), upperBound: SIMD2(1.45, 1.45))
    }

    override func swipe(by step: SIMD2<Double>) { shift += step }

    override func zoom(by factor: Double, at point: CGPoint) {
        let old: Double = exchange(&zoom, with: min(max(zoom * factor, 0.1), 64))
        let pivot: SIMD2<Double> = point.vector - Box(layer.bounds).center
        shift = pivot + (shift - pivot) * zoom / old
    }

    /// A picture is not enlarged to fit, so that its pixels stay the scene's own.
    private var fittingScale: Double {
        let room = SIMD2(size.width.native, size.height.native) - 2 * Self.margin.native
        return max(min((room / session.inspection.picture.size).min(), 1), 0.01)
    }

    private var culprits: [Int] {
        session.selected?.unseen?.culprits.map(\.layer.index).filter { $0 != session.selection } ?? []
    }

    private func layers(at point: CGPoint) -> [Int] {
        explosion?.layers(at: point.vector) ?? session.inspection.hits(at: scenePoint(at: point)).map(\.layer)
    }

    private func drawOutlines() {
        let inspection: Inspection = session.inspection
        if session.showsOutlines {
            let readings: ArraySlice<LayerReading> = inspection.readings[inspection.listed].prefix(Self.mostOutlines)
            // A dark rim keeps them legible on light and on dark.
            let all: [[CGPoint]] = readings.map { corners(of: $0.bounds, under: $0.map * view) }
            addOutline(all, CGColor(gray: 0, alpha: 0.35), width: 2.5)
            addOutline(all, Theme.accent.faded(to: 0.9), width: 1)
        }
        for index in culprits { addOutline([liveCorners(of: index)], Theme.mistake, isDashed: true) }
        if let selected = session.selected {
            let color: CGColor = selected.unseen == nil ? Theme.accent : Theme.amber
            addOutline([liveCorners(of: selected.index)], color, fill: 0.16)
        }
        if let hovered = session.hovered, hovered != session.selection {
            addOutline([liveCorners(of: hovered)], Theme.accent, width: 1, fill: 0.22)
        }
        if let index = session.hovered ?? session.selection { addTag(for: index, at: liveCorners(of: index)) }
    }

    /// Where a layer is in this very frame, which may be later than the inspection.
    private func liveCorners(of index: Int) -> [CGPoint] {
        let known: LayerReading = session.inspection.readings[index]
        let reading: LayerReading =
            session.isStale ? session.host.atShownTime { LayerReading(of: known.layer) } ?? known : known
        return corners(of: reading.bounds, under: reading.map * view)
    }

    /// The image of a rectangle, cut to just beyond the pane. That also takes off what is behind the eye.
    private func corners(of rect: CGRect, under map: Homography) -> [CGPoint] {
        let (box, limit): (Box, Box) = (Box(rect), Box(layer.bounds).grown(by: 8))
        let corners: [SIMD2<Double>] = [box.min, SIMD2(box.max.x, box.min.y), box.max, SIMD2(box.min.x, box.max.y)]
        return limit.part(of: corners.map { $0 * map }).map { CGPoint(x: $0.x / $0.z, y: $0.y / $0.z) }
    }

    private func addOutline(
        _ polygons: [[CGPoint]], _ color: CGColor, width: CGFloat = 2, fill: Double = 0, isDashed: Bool = false
    ) {
        let outline: CAShapeLayer = overlay.addPolygons(polygons, color.faded(to: fill))
        outline.strokeColor = color
        outline.lineWidth = width
        outline.lineJoin = .round
        outline.lineDashPattern = isDashed ? [6, 4] : nil
    }

    /// A layer's name and size, under its outline.
    private func addTag(for index: Int, at corners: [CGPoint]) {
        guard let left = corners.map(\.x).min(), let bottom = corners.map(\.y).max() else { return }
        let subject: InspectedLayer = session.inspection[at: index]
        let bounds: CGRect = subject.reading.bounds
        let label = Label("\(subject.caption)   \(bounds.width.native.brief) × \(bounds.height.native.brief)", size: 11)
        let width: CGFloat = min(label.bounds.width + 14, 320)
        let frame = CGRect(
            x: max(min(left, size.width - width - 4), 4).rounded(),
            y: max(min(bottom + 6, size.height - 24), 4).rounded(),
            width: width, height: 20)
        overlay.addBox(frame, Theme.field.faded(to: 0.92), radius: 5)
        overlay.add(label, x: frame.minX + 7, middle: frame.midY, limit: width - 12)
    }
}
