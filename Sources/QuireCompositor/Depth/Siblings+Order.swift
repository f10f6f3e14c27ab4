import QuireGeometry
import QuireRenderTree

/// The order in which siblings are painted.
extension Siblings {
    /// Neighbours of one slice that are painted one after another, or a part of one that others have cut off.
    struct Piece: Equatable {
        let slice: Int32
        /// Places in the slice's chunk.
        var range: Range<Int16>
        var cuts: [Line] = []

        @inline(__always) init(slice: Int, range: Range<Int>, cuts: [Line] = []) {
            self.slice = Int32(slice)
            self.range = Int16(range.lowerBound)..<Int16(range.upperBound)
            self.cuts = cuts
        }

        @inline(__always) var offsets: Range<Int> { Int(range.lowerBound)..<Int(range.upperBound) }
    }

    /// Back to front.
    ///
    /// - Parameter limit: A plane in space, as a column vector. Only what lies on its positive side is kept.
    func order(on plane: Projection, in crop: PixelRect, limit: SIMD4<Double>?, isParallel: Bool) -> [Piece] {
        guard arrangement != .flat else {
            return slices.enumerated().map { Piece(slice: $0, range: $1.identity.range) }
        }
        var pieces: [Piece] = []
        func emit(_ rank: Int, cuts: [Line]) {
            let (slice, offset): (Int, Int) = rank.quotientAndRemainder(dividingBy: PlacementList.chunkSize)
            let last: Int = pieces.count - 1
            if cuts.isEmpty, last >= 0, pieces[last].slice == slice, pieces[last].offsets.upperBound == offset,
                pieces[last].cuts.isEmpty
            {
                pieces[last].range = pieces[last].range.lowerBound..<Int16(offset + 1)
            } else {
                pieces.append(Piece(slice: slice, range: offset..<offset + 1, cuts: cuts))
            }
        }
        if limit == nil, let depths = parallelDepths() {
            for plane in depths.sorted(by: { $0.depth < $1.depth }) { emit(plane.rank, cuts: []) }
        } else {
            let facets: [Facet] = facets(on: plane, in: Box(crop.grown(by: 1)), limit: limit, isParallel: isParallel)
            DepthSorter.sort(facets, isParallel: isParallel, emit: emit)
        }
        return pieces
    }

    /// A plane's place among all the siblings.
    private func rank(slice: Int, offset: Int) -> Int { slice * PlacementList.chunkSize + offset }

    /// Nil unless each plane lies at one depth.
    private func parallelDepths() -> [(rank: Int, depth: Double)]? {
        var depths: [(rank: Int, depth: Double)] = []
        for (index, slice) in slices.enumerated() {
            for offset in slice.identity.range {
                let transform: Matrix4 = slice[offset].transform
                guard transform.keepsPlaneParallel else { return nil }
                depths.append(
                    (rank(slice: index, offset: offset), transform.w.z == 0 ? 0 : transform.w.z / transform.w.w))
            }
        }
        return depths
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
                for offset in slice.identity.range {
                    let facet = Facet(
                        slice[offset], rank: rank(slice: index, offset: offset), on: plane, in: area, limit: limit)
                    facets.initializeElement(at: starts[index] + offset - slice.identity.range.lowerBound, to: facet)
                }
            }
            initialized = count
        }
    }
}
