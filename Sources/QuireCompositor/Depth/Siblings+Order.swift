import QuireGeometry
import QuireRenderTree

/// The order in which siblings are painted.
extension Siblings {
    /// Back to front.
    func order(in scope: SiblingScope, optimizations: Optimizations) -> [Run] {
        var builder = RunBuilder(for: self)
        if arrangement == .flat {
            for (index, slice) in slices.enumerated() { builder.add(slice.identity.range, ofSlice: index) }
        } else if scope.limit == nil, let depths = parallelDepths() {
            for plane in depths.sorted(by: { $0.depth < $1.depth }) { builder.add(rank: plane.rank) }
        } else {
            let isParallel: Bool = optimizations.contains(.parallelism)
            let area = Box(scope.context.crop.grown(by: 1))
            let view = Veil.View(crop: scope.context.crop) { footprint(ofRank: $0, in: scope) }
            DepthSorter.sort(
                facets(on: scope.plane, in: area, limit: scope.limit, isParallel: isParallel),
                cullingIn: optimizations.contains(.occlusion) && !slices.contains(where: \.holdsBackdrop) ? view : nil,
                isParallel: isParallel
            ) {
                builder.add(rank: $0.pointee.rank, cuts: $0.pointee.remainder?.cuts)
            }
        }
        return builder.finish()
    }

    /// Nil unless each plane that shows lies at one depth.
    private func parallelDepths() -> [(rank: Int, depth: Double)]? {
        var depths: [(rank: Int, depth: Double)] = []
        var areParallel: Bool = true
        for (index, slice) in slices.enumerated() where areParallel {
            slice.forEachPlane(at: slice.identity.range) { offset, node, pose in
                let origin: SIMD4<Double> = pose.transform.w
                areParallel = areParallel && (pose.transform.keepsPlaneParallel || !node.isShown(under: pose.transform))
                depths.append((Siblings.rank(slice: index, offset: offset), origin.z == 0 ? 0 : origin.z / origin.w))
            }
        }
        return areParallel ? depths : nil
    }

    /// One for each plane, shown or not.
    private func facets(on plane: Projection, in area: Box, limit: SIMD4<Double>?, isParallel: Bool) -> FacetTable {
        let count: Int = slices.reduce(0) { $0 + $1.identity.range.count }
        let pages: [FacetTable.Page] = Parallel.map(
            slices.count, if: isParallel && count >= Parallel.worthwhileLayerCount
        ) { index in
            let offsets: Range<Int> = slices[index].identity.range
            let page: FacetTable.Page = .allocate(capacity: offsets.count)
            slices[index].forEachPlane(at: offsets) { offset, node, pose in
                let rank: Int = Siblings.rank(slice: index, offset: offset)
                page.initializeElement(
                    at: offset - offsets.lowerBound,
                    to: Facet(node, at: pose, rank: rank, on: plane, in: area, limit: limit))
            }
            return page
        }
        return FacetTable(owning: pages)
    }

    private func footprint(ofRank rank: Int, in scope: SiblingScope) -> Footprint {
        let (slice, offset): (Int, Int) = rank.quotientAndRemainder(dividingBy: PlacementList.chunkSize)
        var footprint = Footprint()
        slices[slice].forEachPlane(at: offset..<offset + 1) { _, node, pose in
            footprint = Footprint(node, at: pose, on: scope.plane, fade: scope.fade * scope.context.tint.w)
        }
        return footprint
    }

    /// A plane's place among all the siblings.
    static func rank(slice: Int, offset: Int) -> Int { slice * PlacementList.chunkSize + offset }
}

extension Siblings.RunBuilder {
    @inline(__always) fileprivate mutating func add(rank: Int, cuts: [Line]? = nil) {
        let offset: Int = rank % PlacementList.chunkSize
        add(offset..<offset + 1, ofSlice: rank / PlacementList.chunkSize, cuts: cuts?.isEmpty == false ? cuts : nil)
    }
}
