/// Finds the pixels in which two render trees can differ. Unchanged subtrees are recognised by identity.
///
/// It looks inside a node only where a change in one child cannot alter how the rest is drawn, even by rounding.
/// A frame therefore has the same bytes whether it is repainted in part or whole.
struct DamageTracker {
    private var region: DamageRegion
    private let reflectionsChanged: Bool

    static func damage(from old: RenderTree?, to new: RenderTree) -> [PixelRect] {
        let frame: PixelRect = PixelRect(width: new.pixelWidth, height: new.pixelHeight)
        guard !frame.isEmpty else { return [] }
        guard let old, old.pixelWidth == new.pixelWidth, old.pixelHeight == new.pixelHeight, old.scale == new.scale
        else {
            return [frame]
        }
        let hasSameReflections: Bool =
            old.reflections.count == new.reflections.count
            && new.reflections.allSatisfy { layer, source in old.reflections[layer].map(source.isSame) == true }
        var tracker: DamageTracker = DamageTracker(
            region: DamageRegion(in: frame), reflectionsChanged: !hasSameReflections)
        tracker.compare(old.root, new.root, context: nil, on: Homography(scale: SIMD2(new.scale, new.scale)))
        return tracker.region.rects
    }

    private mutating func compare(_ old: Placement?, _ new: Placement?, context: Matrix4?, on plane: Homography) {
        if let old, let new, old.hasSamePose(as: new) {
            if old.node === new.node, !(reflectionsChanged && Extent(of: new).holdsMirror) { return }
            let map: Homography = (context.map { new.transform * $0 } ?? new.transform).flattened * plane
            if new.opacity >= 1, canLookInside(old.node, new.node, map: map),
                comparePaints(old.node, new.node, map: map)
            {
                return compareChildren(old.node, new.node, on: map)
            }
        }
        if let new { region.add(Extent(of: new, context: context).ink.mapped(by: plane)) }
        if let old, !region.isFull { region.add(Extent(of: old, context: context).ink.mapped(by: plane)) }
    }

    private func canLookInside(_ oldNode: RenderNode, _ newNode: RenderNode, map: Homography) -> Bool {
        let (old, new): (RenderNode.Look, RenderNode.Look) = (oldNode.look, newNode.look)
        guard old.hasSameFrame(as: new), !new.preservesDepth, !new.isMirror, Arrangement(of: newNode) != .tilted,
            Arrangement(of: oldNode) != .tilted
        else { return false }
        if new.clipsToBounds {
            guard let projection = Projection(map),
                Contour(Box(new.bounds), corners: new.corners, on: projection).isAligned
            else { return false }
        }
        guard old.effects != nil || new.effects != nil else { return true }
        guard let shadow = new.effects?.value.independentShadow else { return false }
        return old.effects?.value.independentShadow == shadow
    }

    /// Adds what changed in images that were drawn on. False if the paints differ in any other way.
    private mutating func comparePaints(_ old: RenderNode, _ new: RenderNode, map: Homography) -> Bool {
        guard old.look.paints.count == new.look.paints.count else { return false }
        return zip(old.look.paints, new.look.paints).allSatisfy { pair in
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
        region.add(Box(changed).grown(by: 1).mapped(by: toLayer).intersection(Box(new.destination)).mapped(by: map))
        return true
    }

    private mutating func compareChildren(_ oldNode: RenderNode, _ newNode: RenderNode, on plane: Homography) {
        let (old, new): ([PlacementList.Chunk], [PlacementList.Chunk]) = (
            oldNode.look.children.chunks, newNode.look.children.chunks
        )
        for index in 0..<max(old.count, new.count) where !region.isFull {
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
                    context: newNode.look.childTransform, on: plane)
            }
        }
    }
}

extension Placement {
    fileprivate func isSame(as other: Placement) -> Bool { node === other.node && hasSamePose(as: other) }
}

extension RenderNode.Look {
    /// Compares all but the paints, the children and the effects.
    fileprivate func hasSameFrame(as other: RenderNode.Look) -> Bool {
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
