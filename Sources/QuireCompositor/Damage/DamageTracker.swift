/// Finds the pixels in which two render trees can differ. Unchanged subtrees are recognised by identity.
///
/// It looks inside a node only where a change in one child cannot alter how the rest is drawn, even by rounding.
/// A frame therefore has the same bytes whether it is repainted in part or whole.
struct DamageTracker {
    /// The clips round the nodes that are being compared.
    private struct Scope {
        var crop: Box
        /// Where a change leaves the nearest clip that does more than crop as it was.
        var core: Box = .unbounded
        var depth: Int = 0
        var hasChangeOutsideCore: Bool = false
    }

    private var region: DamageRegion
    private var scope: Scope
    private let reflectionsChanged: Bool

    /// `aligned` puts the rectangles on the driver's tiles.
    static func damage(from old: RenderTree?, to new: RenderTree, aligned: Bool) -> [PixelRect] {
        let frame = PixelRect(width: new.pixelWidth, height: new.pixelHeight)
        guard !frame.isEmpty else { return [] }
        guard let old, old.pixelWidth == new.pixelWidth, old.pixelHeight == new.pixelHeight, old.scale == new.scale
        else {
            return [frame]
        }
        let hasSameReflections: Bool =
            old.reflections.count == new.reflections.count
            && new.reflections.allSatisfy { layer, source in old.reflections[layer].map(source.isSame) == true }
        var tracker = DamageTracker(
            region: DamageRegion(in: frame, grid: aligned ? PixelRect.tileSide : 1), scope: Scope(crop: Box(frame)),
            reflectionsChanged: !hasSameReflections)
        tracker.compare(old.root, new.root, context: nil, on: Homography(scale: SIMD2(new.scale, new.scale)))
        return tracker.region.rects
    }

    private mutating func compare(_ old: Placement?, _ new: Placement?, context: Matrix4?, on plane: Homography) {
        if let old, let new, old.hasSamePose(as: new) {
            if old.node === new.node, !(reflectionsChanged && Extent(of: new).holdsMirror) { return }
            let map: Homography = (context.map { new.transform * $0 } ?? new.transform).flattened * plane
            if new.opacity >= 1, canLookInside(old.node, new.node), compareInside(old.node, new.node, map: map) {
                return
            }
        }
        if let new { add(Extent(of: new, context: context).ink.mapped(by: plane)) }
        if let old, !region.isFull { add(Extent(of: old, context: context).ink.mapped(by: plane)) }
    }

    private mutating func add(_ box: Box) {
        // A bitmap may reach a little past its ink.
        guard box.intersects(scope.crop.grown(by: 2)) else { return }
        if !scope.core.contains(box) { scope.hasChangeOutsideCore = true }
        region.add(box.intersection(scope.crop))
    }

    /// False if all of the node has to be repainted.
    private mutating func compareInside(_ old: RenderNode, _ new: RenderNode, map: Homography) -> Bool {
        let outer: Scope = scope
        if new.content.clipsToBounds {
            guard let projection = Projection(map) else { return false }
            let bounds = Box(new.content.bounds)
            scope.crop = outer.crop.intersection(bounds.mapped(by: map))
            if !ProjectedRoundedRect(bounds, corners: new.content.corners, on: projection).isAligned {
                scope.core = outer.core.intersection(new.content.clipCore(on: projection, crop: outer.crop))
                scope.depth = outer.depth + 1
                scope.hasChangeOutsideCore = false
            }
        }
        let isOpen: Bool = !scope.core.isEmpty && scope.depth < Painter.deepestClip && comparePaints(old, new, map: map)
        if isOpen { compareChildren(old, new, on: map) }
        let inner: Scope = scope
        scope = outer
        guard inner.depth == outer.depth else { return isOpen && !inner.hasChangeOutsideCore }
        scope.hasChangeOutsideCore = inner.hasChangeOutsideCore
        return isOpen
    }

    private func canLookInside(_ oldNode: RenderNode, _ newNode: RenderNode) -> Bool {
        let old: NodeContent = oldNode.content
        let new: NodeContent = newNode.content
        guard old.hasSameFrame(as: new), !new.preservesDepth, !new.isMirror, Arrangement(of: newNode) != .tilted,
            Arrangement(of: oldNode) != .tilted
        else { return false }
        guard old.effects != nil || new.effects != nil else { return true }
        guard let shadow = new.effects?.value.independentShadow else { return false }
        return old.effects?.value.independentShadow == shadow
    }

    /// Adds what changed in images that were drawn on. False if the paints differ in any other way.
    private mutating func comparePaints(_ old: RenderNode, _ new: RenderNode, map: Homography) -> Bool {
        guard old.content.paints.count == new.content.paints.count else { return false }
        return zip(old.content.paints, new.content.paints).allSatisfy { pair in
            switch pair {
            case (.image(let old), .image(let new)): old == new || addChange(from: old, to: new, map: map)
            case (.shape(let old, let oldColor), .shape(let new, let newColor)): oldColor == newColor && old == new
            case (.drawing(let old, let wasFlipped), .drawing(let new, let isFlipped)):
                old === new && wasFlipped == isFlipped
            case (.gradient(let old), .gradient(let new)): old == new
            default: false
            }
        }
    }

    private mutating func addChange(from old: ImagePaint, to new: ImagePaint, map: Homography) -> Bool {
        var moved: ImagePaint = old
        moved.image = new.image
        guard moved == new, let (serial, changed) = new.image.predecessor, serial == old.image.serial,
            old.image.isOpaque == new.image.isOpaque, new.minification != .trilinear,
            Box(min: SIMD2(0, 0), max: SIMD2(1, 1)).contains(Box(new.source)),
            let toLayer = new.mapping.homography.inverse
        else { return false }
        add(Box(changed).grown(by: 1).mapped(by: toLayer).intersection(Box(new.destination)).mapped(by: map))
        return true
    }

    private mutating func compareChildren(_ oldNode: RenderNode, _ newNode: RenderNode, on plane: Homography) {
        let old: [PlacementList.Chunk] = oldNode.content.children.chunks
        let new: [PlacementList.Chunk] = newNode.content.children.chunks
        for index in 0..<max(old.count, new.count) where !region.isFull && !scope.hasChangeOutsideCore {
            if index < min(old.count, new.count), old[index] === new[index],
                !(reflectionsChanged && new[index].summary.extent.holdsMirror)
            {
                continue
            }
            let before: [Placement] = index < old.count ? old[index].placements : []
            let after: [Placement] = index < new.count ? new[index].placements : []
            for place in 0..<max(before.count, after.count) {
                compare(
                    place < before.count ? before[place] : nil, place < after.count ? after[place] : nil,
                    context: newNode.content.childTransform, on: plane)
            }
        }
    }
}

extension Placement {
    fileprivate func isSame(as other: Placement) -> Bool { node === other.node && hasSamePose(as: other) }
}

extension NodeContent {
    /// Compares all but the paints, the children and the effects.
    fileprivate func hasSameFrame(as other: NodeContent) -> Bool {
        let hasSameOutline: Bool =
            bounds == other.bounds && corners == other.corners && smoothEdges == other.smoothEdges
        let hasSameColors: Bool = background == other.background && borderColor == other.borderColor
        return hasSameOutline && hasSameColors && borderWidth == other.borderWidth
            && childTransform == other.childTransform
            && clipsToBounds == other.clipsToBounds && isDoubleSided == other.isDoubleSided
            && preservesDepth == other.preservesDepth && isMirror == other.isMirror
    }
}

extension Effects {
    /// The shadow, if it is the only effect and has a path, so that it does not depend on the content.
    fileprivate var independentShadow: Shadow? {
        let isAlone: Bool = mask == nil && rasterizationScale == nil && deformation == nil && filters.isEmpty
        return isAlone && blendMode == .normal && shadow?.path != nil ? shadow : nil
    }
}
