import QuireRenderTree

// What one layer draws, but for its children.
extension TreeBuilder {
    func look(of layer: CALayer, _ frame: LayerFrame, span: inout Span) -> RenderNode.Look {
        var style: Style { _read { yield frame.values.style } }
        var look: RenderNode.Look = RenderNode.Look(layer: layer.serial, bounds: frame.values.pose.bounds.upright)
        look.childTransform = frame.values.childTransform
        if layer.keepsDepth {
            (look.preservesDepth, look.fadesAsGroup) = (true, false)
            return look
        }
        look.corners = style.corners
        (look.background, look.borderColor) = (RGBA(style.backgroundColor), RGBA(style.borderColor))
        look.borderWidth = max(style.borderWidth.native, 0)
        let edges: UInt8 = UInt8(style.edgeAntialiasingMask.rawValue & 15)
        look.smoothEdges = style.allowsEdgeAntialiasing ? Edges(rawValue: edges) : []
        (look.clipsToBounds, look.isDoubleSided) = (style.masksToBounds, style.isDoubleSided)
        look.fadesAsGroup = style.allowsGroupOpacity
        if !style.contents.isFading, let image = style.contents.dominant {
            look.paints = style.framing.paints(of: image, in: look.bounds, isFlipped: frame.inheritance.isFlipped)
        }
        layer.decorate(&look, with: frame.values, isFlipped: frame.inheritance.isFlipped)
        if layer.maskLayer != nil || frame.values.style.hasEffects {
            look.effects = effects(of: layer, frame, span: &span).map(Indirect.init)
        }
        return look
    }

    /// Nil if there are none.
    private func effects(of layer: CALayer, _ frame: LayerFrame, span: inout Span) -> Effects? {
        let values: EffectValues = frame.values.style.effects
        var inheritance: Inheritance = frame.inheritance
        inheritance.isCarried = false
        var effects: Effects = Effects()
        effects.mask = layer.maskLayer.map { place($0, at: frame.time, in: inheritance, span: &span) }
        effects.shadow = values.shadow
        if values.shouldRasterize, values.rasterizationScale > 0 {
            effects.rasterizationScale = values.rasterizationScale.native
        }
        effects.filters = filters(values, of: layer)
        effects.blendMode = blendMode(values, of: layer)
        if let mesh = values.mesh, mesh.isWellFormed {
            effects.deformation = Deformation(
                columns: mesh.columns, rows: mesh.rows, points: mesh.points, sources: mesh.sources.map(\.vector),
                frontBrightness: mesh.frontBrightness, backBrightness: mesh.backBrightness,
                back: layer.backLayer.map { place($0, at: frame.time, in: inheritance, span: &span) })
        } else if values.mesh != nil {
            layer.warnOnce("is drawn flat, since the lists of its meshDeformation do not fit the grid")
        }
        let isPlain: Bool = effects.mask == nil && effects.shadow == nil && effects.rasterizationScale == nil
        let isUnfiltered: Bool = effects.filters.isEmpty && effects.blendMode == .normal
        return isPlain && isUnfiltered && effects.deformation == nil ? nil : effects
    }

    private func filters(_ values: EffectValues, of layer: CALayer) -> [Filter] {
        (values.filters.items ?? []).compactMap { part in
            guard let given = part as? CAFilter, given.isEnabled else { return nil }
            if given.filter == nil { layer.warnOnce("is drawn without its filter \(given.type.rawValue)") }
            return given.filter == .gaussianBlur(sigma: 0) ? nil : given.filter
        }
    }

    private func blendMode(_ values: EffectValues, of layer: CALayer) -> BlendMode {
        guard let given = values.compositingFilter.value, (given as? CAFilter)?.isEnabled != false else {
            return .normal
        }
        let name: String = ((given as? CAFilter)?.type ?? given as? CAFilterType)?.rawValue ?? "\(given)"
        if CAFilterType.blendModes[name] == nil { layer.warnOnce("has the unknown compositingFilter \"\(name)\"") }
        return CAFilterType.blendModes[name] ?? .normal
    }
}

extension Style {
    fileprivate var corners: Corners {
        guard cornerRadius > 0 else { return .square }
        var radii: SIMD4<Double> = .zero
        for corner in 0..<4 where maskedCorners.rawValue & (1 << corner) != 0 { radii[corner] = cornerRadius.native }
        return Corners(radii: radii, isContinuous: cornerCurve == .continuous)
    }
}

extension EffectValues {
    fileprivate var shadow: Shadow? {
        guard shadowOpacity > 0 else { return nil }
        let color: RGBA = RGBA(shadowColor) * RGBA(1, 1, 1, min(shadowOpacity, 1))
        guard color.w > 0 else { return nil }
        let offset: SIMD2<Double> = shadowOffset.components.lowHalf
        return Shadow(color: color, offset: offset, radius: max(shadowRadius.native, 0), path: shadowPath)
    }
}

extension Contents {
    var isFading: Bool { progress > 0 && progress < 1 }
}

extension RenderNode.Look {
    /// Shows the old and the new contents under everything else that the look holds.
    mutating func addCrossFade(of frame: LayerFrame) {
        let (contents, framing): (Contents, Framing) = (frame.values.style.contents, frame.values.style.framing)
        var blank: RenderNode.Look = RenderNode.Look(layer: layer, bounds: bounds)
        (blank.corners, blank.smoothEdges) = (corners, smoothEdges)
        func piece(opacity: Double = 1, _ fill: (inout RenderNode.Look) -> Void) -> Placement {
            var look: RenderNode.Look = blank
            fill(&look)
            return Placement(RenderNode(look), transform: .identity, opacity: Float(opacity))
        }
        func picture(_ image: CGImage?) -> [Paint] {
            image.map { framing.paints(of: $0, in: bounds, isFlipped: frame.inheritance.isFlipped) } ?? []
        }
        let old: Placement = piece { $0.paints = picture(contents.outgoing) }
        // An opaque new picture can simply fade in over the old one, which needs no surface.
        let isCovered: Bool = contents.image?.isOpaque == true && framing.gravity == .resize
        let new: Placement = piece(opacity: isCovered ? contents.progress : 1) { $0.paints = picture(contents.image) }
        let under: [Paint] = paints.filter { if case .gradient = $0 { true } else { false } }
        var pieces: [Placement] = isCovered ? [old, new] : [.dissolve(from: old, to: new, progress: contents.progress)]
        pieces.append(
            piece {
                ($0.paints, $0.children, $0.childTransform) = (
                    Array(paints.dropFirst(under.count)), children, childTransform
                )
            })
        (paints, children, childTransform) = (under, PlacementList(pieces), nil)
    }
}

extension RGBA {
    /// Transparent for nil. A colour that a spring has carried out of range is brought back.
    init(_ color: CGColor?) {
        self = color.map { RGBA($0.rgba).withinUnit } ?? RGBA(0, 0, 0, 0)
    }

    /// NaN becomes 0.
    var withinUnit: RGBA {
        func unit(_ value: Float) -> Float { value > 0 ? Swift.min(value, 1) : 0 }
        return RGBA(unit(x), unit(y), unit(z), unit(w))
    }
}
