/// The state and the numbers that a quad is shaded with.
extension Quad {
    /// For drawing it whole. The geometry is still to be chosen.
    @inline(__always) var state: DrawState {
        let curve: Program.Outline = contour.corners.isContinuous ? .continuous : .circular
        let outline: Program.Outline = contour.corners.isSquare ? .straight : curve
        var state: DrawState = DrawState(program: Program(geometry: .quads, outline: outline, source: source))
        state.program.hasSeams = contour.odds != SIMD4(1, 1, 1, 1) || contour.cornerOdds != 1
        if let fill {
            state.texture = fill.slot.texture
            state.program.isTinted = color != PremultipliedColor(1, 1, 1, 1)
            if !isTexelAligned { (state.minification, state.magnification) = (fill.minification, fill.magnification) }
        }
        switch role {
        case .ring: state.program.isRing = true
        case .blend(.plusLighter): state.blending = .add
        case .blend: (state.program.output, state.blending) = (.blend, .replace)
        case .paint, .mesh, .beginClip, .endClip: break
        }
        return state
    }

    /// For patches that neither its own outline nor a clip reaches.
    func interiorState(from whole: DrawState, isInCells: Bool) -> DrawState {
        var state: DrawState = whole
        (state.program.outline, state.program.hasSeams) = (.none, false)
        guard state.program.output == .color else { return state }
        state.clipDepth = 0
        if isOpaque { state.blending = .replace }
        state.isCopy = isTexelAligned && !state.program.isTinted
        if state.program.source == .image, state.isCopy || isInCells || fill?.kind == .magnified {
            state.program.source = .uprightImage
        }
        return state
    }

    /// For marking or restoring the rim of a clip.
    func clipState(_ output: Program.Output, depth: Int) -> DrawState {
        var state: DrawState = state
        (state.program.geometry, state.program.output, state.clipDepth) = (.patches, output, depth)
        state.blending = output == .restore ? .mix : .replace
        if isSolid { (state.program.source, state.texture) = (.color, nil) }
        return state
    }

    /// The pixels that a border leaves untouched.
    var hole: Interior? {
        let box: Box = contour.box.grown(by: -Double(borderWidth))
        guard isRing, !box.isEmpty else { return nil }
        let radii: SIMD4<Double> = pointwiseMax(contour.corners.radii - Double(borderWidth), SIMD4(0, 0, 0, 0))
        return Interior(
            of: ProjectedRoundedRect(
                box, corners: Corners(radii: radii, isContinuous: contour.corners.isContinuous), on: contour.projection)
        )
    }

    /// Whether w runs off to infinity in or near the bounds, so that a vertex cannot be put there.
    @inline(__always) var isNearHorizon: Bool {
        let (low, high): (Double, Double) = contour.projection.horizon.range(in: Box(bounds.grown(by: 1)))
        return low < high / 1024
    }

    var patchConstants: PatchConstants {
        let projection: Projection = contour.projection
        // Scaled so that single precision holds it.
        let scale: Double = 1 / max(projection.horizon.range(in: Box(bounds)).high, .leastNormalMagnitude)
        let toSource: Homography = projection.inverse * sourceMapping.homography
        var blendMode: BlendMode = .normal
        if case .blend(let mode) = role { blendMode = mode }
        return PatchConstants(
            coverage: contour.coverage, inset: projection.insets(of: contour.box).map { scale * $0 },
            toSource: Homography(x: scale * toSource.x, y: scale * toSource.y, w: scale * toSource.w),
            outline: outlineDetail, color: fill == nil || fill?.kind == .image ? color.quantized : color,
            region: SIMD4(Float(region.x), Float(region.y), Float(region.z), Float(region.w)), blendMode: blendMode)
    }

    @inline(__always) var outlineDetail: OutlineDetail {
        OutlineDetail(
            radii: contour.corners.radii.single, odds: contour.odds, cornerOdds: contour.cornerOdds,
            borderWidth: borderWidth)
    }

    /// From the contour's coordinates to what the shader samples by.
    @inline(__always) var sourceMapping: AffineMap {
        guard let fill else { return AffineMap(scale: SIMD2(0, 0), translation: SIMD2(0, 0)) }
        guard fill.kind == .image || fill.kind == .magnified else { return fill.mapping }
        var mapping: AffineMap = fill.mapping
        let unit: SIMD2<Double> = fill.slot.unit
        (mapping.x, mapping.y, mapping.origin) = (mapping.x * unit, mapping.y * unit, mapping.origin * unit)
        return mapping
    }

    @inline(__always) private var source: Program.Source {
        switch fill?.kind {
        case nil: .color
        case .image: fill?.slot.isInAtlas == true ? .atlas : .image
        case .magnified: .image
        case .shadow: .shadow
        case .gradient(.axial): .axialGradient
        case .gradient(.radial): .radialGradient
        case .gradient(.conic): .conicGradient
        }
    }

    /// The part of the atlas that samples are kept in. For a shadow, its gap and its size.
    @inline(__always) var region: SIMD4<UInt16> {
        guard let fill else { return SIMD4(0, 0, 0, 0) }
        guard fill.kind == .shadow else { return fill.slot.region }
        return SIMD4(
            fill.gap.x, fill.gap.y, UInt16(fill.slot.texture.size.width), UInt16(fill.slot.texture.size.height))
    }

    /// Whether each pixel shows exactly one texel, so that filtering would change nothing.
    @inline(__always) var isTexelAligned: Bool {
        guard contour.projection.map.isAffine, let fill, fill.kind == .image else { return false }
        if case .mesh = role { return false }
        let map: AffineMap = AffineMap(contour.projection.inverse * fill.mapping.homography)
        let skew: Double = abs(map.x.x - 1) + abs(map.x.y) + abs(map.y.x) + abs(map.y.y - 1)
        guard skew < 1e-7, abs(map.origin.x) + abs(map.origin.y) < 1e9 else { return false }
        func isWhole(_ value: Double) -> Bool {
            abs(value - Double(Box.floor(value + 0.5))) < ProjectedRoundedRect.tolerance
        }
        return isWhole(map.origin.x) && isWhole(map.origin.y)
    }
}

extension PremultipliedColor {
    /// A little above the nearest 8-bit level, so that it comes out the same whether the driver rounds it or,
    /// as llvmpipe's fast path does, cuts it off.
    var quantized: PremultipliedColor {
        func level(_ value: Float) -> Float {
            let nearest: Int = Int(Swift.min(Swift.max(value, 0), 1) * 255 + 0.5)
            return nearest == 0 ? 0 : Swift.min((Float(nearest) + 0.125) / 255, 1)
        }
        return PremultipliedColor(level(x), level(y), level(z), level(w))
    }
}
