/// One thing to draw: a contour and what fills it.
struct Quad {
    enum Role: Equatable {
        case paint
        /// A border of this width, in the layer's units.
        case ring(Float)
        case blend(BlendMode)
        /// Paints these quads of `DisplayList.meshVertices`. The contour only bounds them.
        case mesh(Range<Int32>)
        /// Marks where the content of the matching `endClip` begins.
        case beginClip
        /// Lets what was drawn since the matching `beginClip` show by this quad's alpha.
        case endClip
    }

    var contour: ProjectedRoundedRect
    /// Multiplies the fill, or stands in for it.
    var color: PremultipliedColor
    var fill: Fill?
    /// No pixel outside is touched, even if the contour covers it.
    var bounds: PixelRect
    /// A range of `DisplayList.cuts`. Only pixels whose centres they all keep are touched.
    var cuts: Range<Int32> = 0..<0
    var role: Role = .paint
    /// Whether nothing shows through where the contour covers. For a clip this is a guess about its content.
    var isOpaque: Bool = false

    @inline(__always) init(
        _ contour: ProjectedRoundedRect, fill: Fill? = nil, color: PremultipliedColor, in area: PixelRect
    ) {
        self.init(contour, fill: fill, color: color, bounds: contour.pixels(in: area))
    }

    @inline(__always) init(_ contour: ProjectedRoundedRect, fill: Fill?, color: PremultipliedColor, bounds: PixelRect) {
        self.contour = contour
        self.fill = fill
        self.color = color
        self.bounds = bounds
        isOpaque = isSolid
    }

    /// Whether the quad's own alpha is full wherever its contour covers.
    @inline(__always) var isSolid: Bool { color.w >= 1 && fill?.slot.isOpaque != false }

    var isRing: Bool {
        guard case .ring = role else { return false }
        return true
    }

    @inline(__always) var borderWidth: Float {
        guard case .ring(let width) = role else { return 0 }
        return width
    }
}

/// A texture, and how it is laid over a quad.
struct Fill {
    enum Kind: Equatable {
        case image, shadow
        /// An image that is stretched upright by powers of two.
        case magnified
        case gradient(Gradient.Kind)
    }

    /// From the contour's coordinates to the image's texels, or to a gradient's own space.
    var mapping: AffineMap
    var slot: TextureSlot
    var kind: Kind = .image
    /// For a shadow: how far its middle column and row are drawn out, in sixteenths of a texel.
    var gap: SIMD2<UInt16> = SIMD2(0, 0)
    var minification: Sampling = .linear
    var magnification: Sampling = .linear
    /// Whether the picture's rim is transparent, so that it needs no outline.
    var fadesOut: Bool = false
}

/// A homography without perspective, in half the space.
struct AffineMap {
    var x: SIMD2<Double>
    var y: SIMD2<Double>
    var origin: SIMD2<Double>

    init(scale: SIMD2<Double> = SIMD2(1, 1), translation: SIMD2<Double>) {
        x = SIMD2(scale.x, 0)
        y = SIMD2(0, scale.y)
        origin = translation
    }

    /// Leaves the perspective out.
    init(_ map: Homography) {
        x = SIMD2(map.x.x, map.x.y) / map.w.z
        y = SIMD2(map.y.x, map.y.y) / map.w.z
        origin = SIMD2(map.w.x, map.w.y) / map.w.z
    }

    var homography: Homography { Homography(x: SIMD3(x, 0), y: SIMD3(y, 0), w: SIMD3(origin, 1)) }

    func apply(to point: SIMD2<Double>) -> SIMD2<Double> {
        let turned: SIMD2<Double> = point.x * x + point.y * y
        return turned + origin
    }
}

/// What is drawn on one target, back to front.
struct DisplayList {
    var quads: [Quad] = []
    var cuts: [Line] = []
    /// Four for each quad of a mesh.
    var meshVertices: [Vertex] = []
    /// The spans that an opaque mesh hides, by where the vertices of its first run start.
    var meshCovers: [Int32: [PixelRect]] = [:]

    func cuts(in range: Range<Int32>) -> ArraySlice<Line> { cuts[Int(range.lowerBound)..<Int(range.upperBound)] }

    /// A range with the lines of `range` and then `more`.
    mutating func addCuts(_ more: some Collection<Line>, to range: Range<Int32>) -> Range<Int32> {
        guard !more.isEmpty else { return range }
        let start = Int32(cuts.count)
        for index in range { cuts.append(cuts[Int(index)]) }
        cuts += more
        return start..<Int32(cuts.count)
    }

    /// Adds a quad with those of the cuts that cross it, unless nothing of it is left.
    @inline(__always) mutating func append(_ quad: consuming Quad, cutBy range: Range<Int32>) {
        guard !quad.bounds.isEmpty else { return }
        if range.isEmpty { quads.append(quad) } else { appendCut(quad, by: range) }
    }

    private mutating func appendCut(_ whole: Quad, by range: Range<Int32>) {
        var reach = ConvexPolygon(Box(whole.bounds))
        reach.clip(to: whole.contour.outer)
        var crossing: [Line] = []
        for cut in cuts(in: range) where reach.range(of: cut).low < ProjectedRoundedRect.tolerance {
            crossing.append(cut)
            reach.clip(to: cut.grown(by: 2 * ProjectedRoundedRect.tolerance))
        }
        var quad: Quad = whole
        quad.bounds = reach.bounds.pixels(in: whole.bounds)
        guard !reach.isEmpty, !quad.bounds.isEmpty else { return }
        quad.cuts = addCuts(crossing, to: 0..<0)
        quads.append(quad)
    }
}
