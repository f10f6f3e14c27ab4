import Quire
import QuireCompositor
import QuireRenderTree
import QuireViews

/// The layers drawn apart in depth. Each shows what it draws itself, with nothing clipped, so the unseen ones show too.
struct Explosion {
    private struct Plane {
        let layer: Int
        /// One more than that of any layer that it lies over.
        let level: Int
        let node: RenderNode?
        let isUnseen: Bool
    }

    /// Finding the levels takes the square of this.
    private static var mostPlanes: Int { 1200 }

    private let inspection: Inspection
    /// From the back.
    private var planes: [Plane] = []
    /// From the scene's points on the lowest level to the pane's.
    private var base: Homography = .identity
    /// What each level adds to that.
    private var step: SIMD2<Double> = .zero

    /// Of a larger tree it takes the layers that are nearest to the selection in the tree's order.
    init(of inspection: Inspection, around selection: Int?) {
        self.inspection = inspection
        let listed: Range<Int> = inspection.listed
        let first: Int = max(
            min((selection ?? 0) - Self.mostPlanes / 2, listed.upperBound - Self.mostPlanes), listed.lowerBound)
        let reach: Box = inspection.picture.grown(by: 20 * inspection.picture.size.max())
        var turn: Int = 0
        let painted: [(layer: Int, turn: Int)] = (first..<listed.upperBound).prefix(Self.mostPlanes).compactMap {
            index in
            let box: Box = inspection.readings[index].box
            guard inspection[at: index].isSublayer, box.isEmpty || reach.contains(box) else { return nil }
            turn = inspection.diagnosis.survey.turn(of: index) ?? turn
            return (index, turn)
        }
        var boxes: [Box] = []
        for (index, _) in painted.sorted(by: { $0.turn < $1.turn }) {
            let reading: LayerReading = inspection.readings[index]
            let node: RenderNode? =
                reading.absence == nil ? reading.node.map { Self.own($0, keepsChildren: reading.makesCopies) } : nil
            let box: Box = node.map { $0.extent.body.mapped(by: reading.map).union(reading.box) } ?? reading.box
            guard !box.isEmpty, reach.contains(box) else { continue }
            let under: Int = zip(planes, boxes).reduce(-1) {
                $1.1.intersects(box) || $1.0.layer == reading.parent ? max($0, $1.0.level) : $0
            }
            planes.append(
                Plane(layer: index, level: under + 1, node: node, isUnseen: inspection[at: index].unseen != nil))
            boxes.append(box.grown(by: -0.5))
        }
        planes.sort { $0.level < $1.level }
    }

    /// Turns the stack, and fits it in a box.
    mutating func arrange(orbit: SIMD2<Double>, zoom: Double, in room: Box, shift: SIMD2<Double>) {
        let picture: Box = inspection.picture
        let levels = Double(planes.last?.level ?? 0)
        let spacing: Double = picture.size.max() * min(0.16, 1.1 / max(levels, 1))
        let (yaw, pitch): (Double, Double) = (orbit.x, orbit.y)
        let turned = Homography(
            x: SIMD3(cos(yaw), -sin(yaw) * sin(pitch), 0), y: SIMD3(0, cos(pitch), 0), w: SIMD3(0, 0, 1))
        let rise: SIMD2<Double> = spacing * SIMD2(sin(yaw), cos(yaw) * sin(pitch))
        let whole: Box = planes.reduce(picture.mapped(by: turned)) { whole, plane in
            let box: Box = inspection.readings[plane.layer].box.intersection(picture)
            return whole.union(box.mapped(by: turned * Homography(translation: Double(plane.level) * rise)))
        }
        let scale: Double = zoom * max(min((room.size / whole.size).min(), 1.5), 0.001)
        base = turned * Homography(scale: SIMD2(scale, scale), translation: room.center + shift - scale * whole.center)
        step = scale * rise
    }

    /// From a layer's coordinates to the pane's. Nil for one that has no plane.
    func map(of layer: Int) -> Homography? { planes.first { $0.layer == layer }.map(map) }

    /// Front first. A layer that draws something comes before the empty frames in front of it.
    func layers(at point: SIMD2<Double>) -> [Int] {
        let hit: [Plane] = planes.reversed().filter { plane in
            let local: SIMD2<Double>? = map(of: plane).inverse?.project(point)
            return local.map { inspection.readings[plane.layer].bounds.contains(CGPoint($0)) } == true
        }
        func isInked(_ plane: Plane) -> Bool { plane.node?.extent.ink.isEmpty == false }
        return (hit.filter(isInked) + hit.filter { !isInked($0) }).map(\.layer)
    }

    func placements(for focus: Session.Focus, blaming culprits: [Int]) -> [Placement] {
        // The selection shows again through all that lies before it.
        let ghosts: [(plane: Plane, opacity: Float)] = planes.filter { $0.layer == focus.selection }.map { ($0, 0.7) }
        return (planes.map { ($0, 1) } + ghosts).flatMap { plane, opacity -> [Placement] in
            let map: Homography = map(of: plane)
            func row(_ row: SIMD3<Double>) -> SIMD4<Double> { SIMD4(row.x, row.y, 0, row.z) }
            let transform = Matrix4(x: row(map.x), y: row(map.y), z: SIMD4(0, 0, 1, 0), w: row(map.w))
            let isChosen: Bool = plane.layer == focus.selection || plane.layer == focus.hovered
            let isBlamed: Bool = culprits.contains(plane.layer)
            let color: CGColor =
                isBlamed ? Theme.mistake : plane.isUnseen ? Theme.amber : isChosen ? Theme.accent : Theme.dimLabel
            let reading: LayerReading = inspection.readings[plane.layer]
            var frame = NodeContent(layer: reading.serial, bounds: reading.bounds)
            frame.borderColor = RGBA(color.rgba)
            frame.background = isChosen ? RGBA(color.faded(to: 0.25).rgba) : .zero
            let stretch: Double = (Box(reading.bounds).mapped(by: map).area / Box(reading.bounds).area).squareRoot()
            frame.borderWidth = stretch.isNormal ? (isChosen || isBlamed ? 2.5 : 1) / stretch : 0
            return [plane.node, RenderNode(frame)].compactMap {
                $0.map { Placement($0, transform: transform, opacity: opacity) }
            }
        }
    }

    private func map(of plane: Plane) -> Homography {
        inspection.readings[plane.layer].map * base * Homography(translation: Double(plane.level) * step)
    }

    /// A layer without its sublayers and its effects. A mask stays where it shapes the layer's own picture.
    private static func own(_ node: RenderNode, keepsChildren: Bool) -> RenderNode {
        var content: NodeContent = node.content
        var effects = Effects()
        if !node.extent.ink.isEmpty { effects.mask = content.effects?.value.mask }
        content.effects = effects.mask == nil ? nil : Indirect(effects)
        if !keepsChildren { content.children = PlacementList() }
        content.preservesDepth = false
        content.isDoubleSided = true
        content.isMirror = false
        return RenderNode(content)
    }
}
