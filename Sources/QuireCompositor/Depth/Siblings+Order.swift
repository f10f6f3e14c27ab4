import QuireGeometry
import QuireRenderTree

/// The order in which siblings are painted.
extension Siblings {
    /// Back to front.
    ///
    /// - Parameter limit: A plane in space, as a column vector. Only what lies on its positive side is kept.
    func order(on plane: Projection, in crop: PixelRect, limit: SIMD4<Double>?, isParallel: Bool) -> [Run] {
        var builder = RunBuilder(for: self)
        if arrangement == .flat {
            for (index, slice) in slices.enumerated() { builder.add(slice.identity.range, ofSlice: index) }
        } else if limit == nil, let depths = parallelDepths() {
            for plane in depths.sorted(by: { $0.depth < $1.depth }) { builder.add(rank: plane.rank) }
        } else {
            let area = Box(crop.grown(by: 1))
            let (facets, order): ([Facet], [Int32]) = DepthSorter.sort(
                facets(on: plane, in: area, limit: limit, isParallel: isParallel), isParallel: isParallel)
            facets.withUnsafeBufferPointer { facets in
                for place in order {
                    builder.add(rank: facets[Int(place)].rank, cuts: facets[Int(place)].remainder?.cuts)
                }
            }
        }
        return builder.finish()
    }

    /// Nil unless each plane lies at one depth.
    private func parallelDepths() -> [(rank: Int, depth: Double)]? {
        var depths: [(rank: Int, depth: Double)] = []
        var areParallel: Bool = true
        for (index, slice) in slices.enumerated() where areParallel {
            slice.forEachPlane(at: slice.identity.range) { offset, _, pose in
                let origin: SIMD4<Double> = pose.transform.w
                areParallel = areParallel && pose.transform.keepsPlaneParallel
                depths.append((Siblings.rank(slice: index, offset: offset), origin.z == 0 ? 0 : origin.z / origin.w))
            }
        }
        return areParallel ? depths : nil
    }

    /// One for each plane, shown or not.
    private func facets(on plane: Projection, in area: Box, limit: SIMD4<Double>?, isParallel: Bool) -> [Facet] {
        var starts: [Int] = [0]
        for slice in slices { starts.append(starts[starts.count - 1] + slice.identity.range.count) }
        let count: Int = starts[slices.count]
        // With room for some pieces.
        return Array(unsafeUninitializedCapacity: count + count / 8) { buffer, initialized in
            let facets: UnsafeMutableBufferPointer<Facet> = buffer
            Parallel.forEach(slices.count, if: isParallel && count >= Parallel.worthwhileLayerCount) { index in
                let slice: Slice = slices[index]
                let shift: Int = starts[index] - slice.identity.range.lowerBound
                slice.forEachPlane(at: slice.identity.range) { offset, node, pose in
                    let rank: Int = Siblings.rank(slice: index, offset: offset)
                    facets.initializeElement(
                        at: shift + offset, to: Facet(node, at: pose, rank: rank, on: plane, in: area, limit: limit))
                }
            }
            initialized = count
        }
    }

    /// A plane's place among all the siblings.
    private static func rank(slice: Int, offset: Int) -> Int { slice * PlacementList.chunkSize + offset }
}

extension Siblings.RunBuilder {
    @inline(__always) fileprivate mutating func add(rank: Int, cuts: [Line]? = nil) {
        let offset: Int = rank % PlacementList.chunkSize
        add(offset..<offset + 1, ofSlice: rank / PlacementList.chunkSize, cuts: cuts?.isEmpty == false ? cuts : nil)
    }
}
