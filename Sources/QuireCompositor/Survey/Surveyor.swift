import QuireGeometry
import QuireRenderTree

/// Has the painter paint one layer at a time, in the depth sorter's order, and keeps each quad as a `Mark`.
///
/// Nothing is culled, clipped or put on a surface. Each such step becomes an `Enclosure` instead, so that it is known
/// afterwards what was taken away, and by whom.
struct Surveyor {
    /// Where the walk stands.
    struct Place {
        var layer: Int
        var context: PaintContext
        var enclosure: Enclosure?
        var plane: SortedPlane?
        /// A mark that every layer here has a part in, whatever it draws.
        var whole: Int?
    }

    var painter: Painter
    var marks: [Mark] = []
    var records: [LayerRecord]
    /// The marks that blur what lies behind them, and from how many pixels away.
    var backdrops: [(mark: Int, reach: Int)] = []
    /// The front and the back of each bent layer, by the mark of its sheet.
    var bentSides: [Int: [Enclosure]] = [:]
    private let layers: [Serial: Int]
    private var siblingSets: Int = 0

    init(_ tree: RenderTree, layers: [Serial: Int]) {
        self.layers = layers
        records = Array(repeating: LayerRecord(), count: layers.count)
        let frame = Painter.Frame(
            tree, optimizations: [], longestSide: .max, allowance: Allowance(forPixels: 0), memo: PaintMemo())
        painter = Painter(frame: frame, previous: PaintMemo.Parts())
        guard let root = tree.root, let stage = Projection(Homography(scale: SIMD2(tree.scale, tree.scale))) else {
            return
        }
        let crop = PixelRect(width: tree.pixelWidth, height: tree.pixelHeight)
        visit(PlacementList([root]), on: stage, at: Place(layer: 0, context: PaintContext(crop: crop)))
    }

    mutating func visit(_ children: PlacementList, on plane: Projection, at place: Place) {
        var inner: Place = place
        inner.context = painter.inFront(of: plane, context: place.context)
        visit(
            Siblings(children) { _ in true }, holders: transformLayers(among: children),
            in: painter.scope(on: plane, fade: 1, context: inner.context), at: inner)
    }

    private mutating func visit(_ siblings: Siblings, holders: [Serial: Int], in scope: SiblingScope, at place: Place) {
        var isPending: [Bool] = Array(repeating: true, count: siblings.slices.count * PlacementList.chunkSize)
        siblingSets += 1
        let set: Int = siblingSets
        func visitPlanes(at offsets: Range<Int>, ofSlice index: Int, context: PaintContext) {
            let slice: Siblings.Slice = siblings.slices[index]
            slice.forEachPlane(at: offsets) { offset, node, pose in
                let rank: Int = Siblings.rank(slice: index, offset: offset)
                isPending[rank] = false
                var inner: Place = place
                // A particle is no layer, and counts for its emitter.
                inner.layer = layers[node.content.layer] ?? holders[slice.identity.chunk] ?? place.layer
                inner.context = context
                if siblings.arrangement == .tilted, let own = Projection(pose.transform.flattened * scope.plane.map) {
                    let depth: Line = Facet.depth(under: pose.transform, on: own)
                    inner.plane = SortedPlane(depth: depth, rank: rank, among: set, in: place.plane)
                }
                visit(node, at: pose, on: scope.plane, place: inner)
            }
        }
        for run in siblings.order(in: scope, optimizations: []) {
            for piece in run.pieces {
                let context: PaintContext = painter.cutting(place.context, by: run.cuts(of: piece))
                visitPlanes(at: piece.offsets, ofSlice: Int(piece.slice), context: context)
            }
        }
        guard scope.limit == nil else { return }
        // The sorter passes over those that cannot show, and a visit finds why.
        for (index, slice) in siblings.slices.enumerated() {
            for offset in slice.identity.range where isPending[Siblings.rank(slice: index, offset: offset)] {
                visitPlanes(at: offset..<offset + 1, ofSlice: index, context: place.context)
            }
        }
    }

    private mutating func visit(_ node: RenderNode, at pose: Pose, on parent: Projection, place: Place) {
        guard pose.opacity > 0 else { return }
        var place: Place = place
        place.context.tint *= pose.tint.premultiplied
        if let whole = place.whole { records[place.layer].marks.append(whole) }
        if let deformation = node.content.effects?.value.deformation {
            return visit(Placement(node, at: pose), bentBy: deformation, on: parent, at: place)
        }
        let map: Homography = pose.transform.flattened * parent.map
        let isReflected: Bool = place.context.mirrorDepth > 0
        if !isReflected, records[place.layer].mishap == nil, layers[node.content.layer] != nil {
            records[place.layer].mishap = Survey.Mishap(of: node, at: pose, under: map)
        }
        guard node.isShown(under: pose.transform), let projection = Projection(map),
            !isReflected || place.context.shows(node.extent.ink.mapped(by: map))
        else { return }
        if !node.content.fadesAsGroup { place.context.tint *= pose.opacity }
        let projected = ProjectedNode(
            node: node, mirrorTransform: node.content.isMirror ? Indirect(pose.transform) : nil, projection: projection)
        visitEffects(of: projected, fade: node.content.fadesAsGroup ? pose.opacity : 1, at: place)
    }

    /// Background, reflection, paints, children and border, as in `Painter.paintContent`.
    mutating func visitContent(of projected: ProjectedNode, at place: Place) {
        let node: RenderNode = projected.node
        let context: PaintContext = place.context
        let bounds = Box(node.content.bounds)
        let fillsBounds: Bool = node.content.background.w > 0 || node.content.hasBorder
        if fillsBounds && !bounds.isEmpty || node.content.paints.contains(where: { !$0.box(in: bounds).isEmpty }) {
            records[place.layer].hasBody = true
        }
        if node.content.background.w > 0 {
            let color: PremultipliedColor = context.tint * node.content.background.premultiplied
            collect(.body, at: place) { $0.paintBackground(of: projected, color: color, context: context) }
        }
        var inner: Place = place
        if node.content.clipsToBounds {
            let outline: ProjectedRoundedRect = painter.innerOutline(of: projected, context: context) ?? .init(.empty)
            enter(.clip(Mark(solid: outline, in: context.crop)), at: &inner)
        }
        if node.content.isMirror { visitReflection(in: projected, at: inner) }
        for item in node.content.paints {
            collect(.body, at: inner) { $0.paint(item, of: projected, context: context) }
        }
        if !node.content.children.isEmpty { visit(node.content.children, on: projected.projection, at: inner) }
        leave(inner, for: place)
        if node.content.hasBorder {
            collect(.border, at: place) { $0.paintBorder(of: projected, tint: context.tint, context: context) }
        }
    }

    func enter(_ kind: Enclosure.Kind, at place: inout Place) {
        place.enclosure = Enclosure(kind, of: place.layer, in: place.enclosure, from: marks.count)
    }

    /// Closes the enclosures that were entered between two places.
    func leave(_ inner: Place, for outer: Place) {
        for enclosure in Enclosure.chain(from: inner.enclosure, below: outer.enclosure) { enclosure.end = marks.count }
    }

    /// Returns its place.
    @discardableResult mutating func add(_ mark: Mark, at place: Place, isOwned: Bool = true) -> Int {
        marks.append(mark)
        let index: Int = marks.count - 1
        mark.enclosure = place.enclosure
        mark.plane = place.plane
        guard isOwned else { return index }
        mark.layer = place.layer
        records[place.layer].marks.append(index)
        return index
    }

    private mutating func collect(_ role: Mark.Role, at place: Place, _ paint: (inout Painter) -> Void) {
        for draft in painter.record(paint) {
            for quad in draft.segment.quads {
                let mark = Mark(quad, of: draft.segment)
                mark.role = role
                add(mark, at: place)
            }
        }
    }

    private mutating func visitReflection(in projected: ProjectedNode, at place: Place) {
        guard let reflection = painter.reflection(in: projected, context: place.context) else { return }
        let face = Mark(solid: reflection.face, in: place.context.crop)
        records[place.layer].hasBody = records[place.layer].hasBody || face.bounds.isEmpty
        guard !face.bounds.isEmpty else { return }
        var inner: Place = place
        enter(.face(face), at: &inner)
        inner.context.crop = face.bounds
        inner.context.mirrorDepth += 1
        let first: Int = marks.count
        let scope: SiblingScope = painter.scope(
            on: reflection.plane, fade: 1, context: inner.context, limit: reflection.beyond)
        visit(
            Siblings(reflection.source), holders: transformLayers(among: PlacementList([reflection.source])), in: scope,
            at: inner)
        leave(inner, for: place)
        records[place.layer].marks += (first..<marks.count).filter { marks[$0].layer != nil }
    }

    /// The layers that keep their children's depth, by the chunks of those children. `Siblings` leaves them out.
    private func transformLayers(among children: PlacementList) -> [Serial: Int] {
        var holders: [Serial: Int] = [:]
        var chunks: [PlacementList.Chunk] = children.chunks
        while let chunk = chunks.popLast() {
            guard chunk.summary.holdsTransformLayer else { continue }
            for child in chunk.placements where child.node.content.preservesDepth {
                for inner in child.node.content.children.chunks where holders[inner.serial] == nil {
                    holders[inner.serial] = layers[child.node.content.layer]
                    chunks.append(inner)
                }
            }
        }
        return holders
    }
}

/// What the walk has found of one layer.
struct LayerRecord {
    /// In all the places where it is drawn. For a mirror, also those of its reflection.
    var marks: [Int] = []
    /// Whether it has a background, a border or a paint, in the picture or not.
    var hasBody: Bool = false
    var mishap: Survey.Mishap?

    var hasInk: Bool { hasBody || !marks.isEmpty }
}

extension Survey.Mishap {
    /// `map` leads from the node to pixels. Nil if the pose lets it show.
    fileprivate init?(of node: RenderNode, at pose: Pose, under map: Homography) {
        let own: Homography = pose.transform.flattened
        let reach: Box = node.extent.ink.isEmpty ? Box(node.content.bounds) : node.extent.ink
        if abs(own.determinant) < 1e-12 {
            self = .collapsed
        } else if !reach.isEmpty, reach.mapped(by: own).isEmpty || reach.mapped(by: map).isEmpty {
            self = .behindEye
        } else if !node.isShown(under: pose.transform) {
            self = .backFacing
        } else {
            return nil
        }
    }
}
