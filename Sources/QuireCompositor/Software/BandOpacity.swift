import QuireGeometry

/// The opacity map of a quad's picture as it falls on the target, one band of pixels at a time.
///
/// What it allows to be left out or filled in would have come out the same to the last bit.
struct BandOpacity {
    enum Shading {
        case nothing, solidColor, picture
    }

    /// The colour that stands in for sampling, where that is exact.
    let solidColor: PremultipliedColor?

    private static var blockWidth: Int { 8 }

    private let map: OpacityMap
    private let toTexels: Homography
    private let isMipmapped: Bool
    /// A gap costs more patches, so it has to be this many blocks long.
    private let shortestGap: Int
    private var firstBlock: Int = 0
    private var blocks: [OpacityMap.Traits] = []

    /// `isCheap` says that the picture is on llvmpipe's fast path anyway.
    init?(_ map: OpacityMap, of picture: ShadedQuad.Picture, under quad: Quad, isCheap: Bool) {
        guard map.isUseful, !quad.isNearHorizon, !(isCheap && quad.isOpaque) else { return nil }
        self.map = map
        toTexels = quad.outline.projection.inverse * picture.mapping.homography
        isMipmapped = picture.sampling.minification == .trilinear
        shortestGap = isCheap ? 16 : 6
        func channel(_ shift: UInt32) -> Float { Float(map.solidColor >> shift & 255) / 255 }
        let color = PremultipliedColor(channel(16), channel(8), channel(0), channel(24))
        // A product of two colours might round another way.
        solidColor = quad.color == .white ? color : color == .white && quad.color.w >= 1 ? quad.color : nil
    }

    /// Looks under a span of one band. The other methods take parts of that span.
    mutating func examine(_ span: PixelRect) {
        blocks.removeAll(keepingCapacity: true)
        guard !span.isEmpty else { return }
        firstBlock = span.minX / BandOpacity.blockWidth
        func edge(at x: Int) -> Box {
            let column = Double(min(max(x, span.minX), span.maxX))
            let top: SIMD3<Double> = SIMD2(column, Double(span.minY) + 0.5) * toTexels
            let bottom: SIMD3<Double> = SIMD2(column, Double(span.maxY) - 0.5) * toTexels
            let a: SIMD2<Double> = SIMD2(top.x, top.y) / top.z
            let b: SIMD2<Double> = SIMD2(bottom.x, bottom.y) / bottom.z
            var box = Box(min: a, max: a)
            box.include(b)
            return box
        }
        var left: Box = edge(at: span.minX)
        for block in firstBlock...(span.maxX - 1) / BandOpacity.blockWidth {
            let right: Box = edge(at: (block + 1) * BandOpacity.blockWidth)
            left.include(right.min)
            left.include(right.max)
            let margin: Double = isMipmapped ? mipmapReach(at: span, block: block) : 0.51
            blocks.append(map.traits(in: Box(min: left.min - margin, max: left.max + margin)))
            left = right
        }
    }

    /// For any rectangle, examined or not.
    func isClear(under rect: PixelRect) -> Bool {
        !isMipmapped && map.traits(in: Box(rect).mapped(by: toTexels).grown(by: 0.51)).contains(.clear)
    }

    /// The solid colour counts only `inInterior`, where no outline thins it.
    func forEachRun(in span: PixelRect, inInterior: Bool, _ visit: (PixelRect, Shading) -> Void) {
        let wanted: OpacityMap.Traits = inInterior && solidColor != nil ? [.clear, .solidColor] : .clear
        var rest: PixelRect = span
        forEachRun(in: span, of: wanted) { run, traits in
            let isAtEnd: Bool = run.minX == span.minX || run.maxX == span.maxX
            let shortest: Int = !isAtEnd ? shortestGap : traits == .clear ? 0 : shortestGap / 2
            guard run.width >= shortest * BandOpacity.blockWidth else { return }
            visit(PixelRect(minX: rest.minX, minY: span.minY, maxX: run.minX, maxY: span.maxY), .picture)
            visit(run, traits == .clear ? .nothing : .solidColor)
            rest.minX = run.maxX
        }
        visit(rest, .picture)
    }

    /// Visits the parts of a span that have some of the `wanted` traits, with those that they have.
    func forEachRun(in span: PixelRect, of wanted: OpacityMap.Traits, _ visit: (PixelRect, OpacityMap.Traits) -> Void) {
        guard !span.isEmpty else { return }
        var block: Int = span.minX / BandOpacity.blockWidth
        let end: Int = (span.maxX - 1) / BandOpacity.blockWidth + 1
        while block < end {
            let start: Int = block
            let traits: OpacityMap.Traits = blocks[block - firstBlock].intersection(wanted)
            while block < end, blocks[block - firstBlock].intersection(wanted) == traits { block += 1 }
            guard !traits.isEmpty else { continue }
            var run: PixelRect = span
            run.minX = max(start * BandOpacity.blockWidth, span.minX)
            run.maxX = min(block * BandOpacity.blockWidth, span.maxX)
            visit(run, traits)
        }
    }

    /// How many texels away a sample may read. The coarser of its two levels has texels up to two pixels wide.
    private func mipmapReach(at span: PixelRect, block: Int) -> Double {
        let pixel: SIMD2<Double> = SIMD2(Double(max(block * BandOpacity.blockWidth, span.minX)), Double(span.minY))
        guard let here = toTexels.project(pixel), let right = toTexels.project(pixel + SIMD2(1, 0)),
            let below = toTexels.project(pixel + SIMD2(0, 1))
        else { return .infinity }
        let across: SIMD2<Double> = right - here
        let down: SIMD2<Double> = below - here
        return 1 + 6 * max((across * across).sum(), (down * down).sum()).squareRoot()
    }
}
