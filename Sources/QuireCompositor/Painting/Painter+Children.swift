/// The order of siblings.
extension Painter {
    /// Paints a root, a mask or anything else that has no siblings but may be a transform layer.
    mutating func paintTree(_ root: Placement, on plane: Projection, context: PaintContext) {
        var siblings: [Placement] = []
        root.flatten(into: &siblings)
        paintSorted(siblings, on: plane, fade: 1, context: inFront(of: plane, context: context))
    }

    mutating func paintChildren(of projected: ProjectedNode, fade: Float, context: PaintContext) {
        let children: PlacementList = projected.node.content.children
        let outer: Matrix4? = projected.node.content.childTransform
        let context: PaintContext = inFront(of: projected.projection, context: context)
        let arrangement = Arrangement(of: projected.node)
        let flatMap: Homography = outer.map { $0.flattened * projected.projection.map } ?? projected.projection.map

        var siblings: [Placement] = []
        if arrangement == .tilted { siblings.reserveCapacity(children.count) }
        if arrangement == .tilted || isRepaintingAll {
            // Growing by halves would for a moment hold three times as much.
            if children.count > list.quads.capacity {
                list.quads.reserveCapacity(list.quads.count + children.count * 9 / 8)
            }
        }
        for chunk in children.chunks {
            if arrangement != .tilted, outer == nil || chunk.summary.isFlat,
                !isWanted(chunk.summary.extent.ink.mapped(by: flatMap), context: context)
            {
                continue
            }
            if arrangement != .flat, !chunk.summary.holdsTransformLayer {
                siblings += chunk.placements
                guard let outer else { continue }
                for index in siblings.count - chunk.placements.count..<siblings.count {
                    siblings[index].transform = siblings[index].transform * outer
                }
                continue
            }
            for var child in chunk.placements {
                if let outer { child.transform = child.transform * outer }
                if arrangement == .flat {
                    paint(child, on: projected.projection, fade: fade, context: context)
                } else {
                    child.flatten(into: &siblings)
                }
            }
        }
        paintSorted(siblings, on: projected.projection, fade: fade, context: context)
    }

    /// `limit` is a plane in space, as a column vector. Only what lies on its positive side is painted.
    mutating func paintSorted(
        _ siblings: [Placement], on plane: Projection, fade: Float, context: PaintContext, limit: SIMD4<Double>? = nil
    ) {
        if limit == nil, siblings.indices.allSatisfy({ siblings[$0].transform.keepsPlaneParallel }) {
            let depths: [Double] = siblings.map { $0.transform.w.z == 0 ? 0 : $0.transform.w.z / $0.transform.w.w }
            for index in siblings.indices.sorted(by: { depths[$0] < depths[$1] }) {
                paint(siblings[index], on: plane, fade: fade, context: context)
            }
            return
        }
        for piece in DepthSorter.sort(facets(of: siblings, on: plane, in: context.crop, limit: limit)) {
            var cut: PaintContext = context
            cut.cuts = list.addCuts(piece.cuts, to: context.cuts)
            paint(siblings[piece.index], on: plane, fade: fade, context: cut)
        }
    }

    private func facets(
        of siblings: [Placement], on plane: Projection, in crop: PixelRect, limit: SIMD4<Double>?
    ) -> [Facet] {
        var facets: [Facet] = []
        // With room for some pieces.
        facets.reserveCapacity(siblings.count + siblings.count / 8)
        let area = Box(crop.grown(by: 1))
        for index in siblings.indices {
            let transform: Matrix4 = siblings[index].transform
            let node: RenderNode = siblings[index].node
            let projection: Projection? = Projection(transform.flattened * plane.map)
            // A bent layer can show even where the flat one would not.
            let isFlatShown: Bool = projection != nil && siblings[index].opacity > 0 && node.isShown(under: transform)
            guard isFlatShown || node.content.effects?.value.deformation != nil else { continue }
            let body: Box = isFlatShown ? node.extent.body : .empty
            var facet = Facet(
                index: index, body: body, transform: transform, projection: projection ?? Projection(), in: area)
            if let limit, let projection {
                let height = Line(
                    a: (transform.x * limit).sum(), b: (transform.y * limit).sum(), c: (transform.w * limit).sum())
                guard height.range(in: node.extent.ink).high > 1e-6 else { continue }
                facet = facet.cut(by: projection.image(of: height).normalized)
            }
            facets.append(facet)
        }
        return facets
    }

    /// A point behind two nested eyes has a positive w again, and would reappear beyond the outer plane's horizon.
    private mutating func inFront(of plane: Projection, context: PaintContext) -> PaintContext {
        guard plane.horizon.range(in: Box(context.crop)).low <= 0 else { return context }
        var context: PaintContext = context
        context.cuts = list.addCuts(CollectionOfOne(plane.horizon.normalized), to: context.cuts)
        return context
    }
}

/// How much sorting a node's children need.
enum Arrangement {
    /// All lie in one plane, so they keep their order.
    case flat
    /// Each lies at one depth.
    case parallel
    case tilted

    init(of node: RenderNode) {
        self = .flat
        for chunk in node.content.children.chunks where !chunk.summary.isFlat {
            self = chunk.summary.isParallel ? .parallel : .tilted
            if self == .tilted { return }
        }
        guard self == .parallel, let outer = node.content.childTransform else { return }
        if outer.x.z != 0 || outer.y.z != 0 || outer.x.w != 0 || outer.y.w != 0 { self = .tilted }
    }
}

extension Placement {
    /// Appends the planes that this placement stands for: itself, or what a transform layer passes up.
    @inline(__always) consuming func flatten(into planes: inout [Placement]) {
        if node.content.preservesDepth { passChildren(upTo: &planes) } else { planes.append(self) }
    }

    private func passChildren(upTo planes: inout [Placement]) {
        let outer: Matrix4 = node.content.childTransform.map { $0 * transform } ?? transform
        for var child in node.content.children {
            child.transform = child.transform * outer
            child.opacity *= opacity
            child.tint *= tint
            child.isMoving = child.isMoving || isMoving
            child.flatten(into: &planes)
        }
    }
}
