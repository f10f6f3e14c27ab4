import QuireRenderTree

/// A layer at one time, for the subclasses that place their own children.
struct LayerFrame {
    let values: LayerValues
    /// On the layer's clock.
    let time: Double
    /// What the layer hands down.
    let inheritance: Inheritance
}

/// Turns layers into render nodes, reusing those that still hold.
///
/// Each method narrows `span` to the times for which its result stays true.
final class TreeBuilder {
    /// The builder and the compositor recurse over the tree, and a debug build takes 20 kB of stack a level.
    private static var deepest: Int { 250 }

    var budget: CopyBudget = CopyBudget()
    @exclusivity(unchecked) private var depth: Int = 0

    /// `time` and `span` are on the parent's clock. A layer that does not show gets a placement with no opacity.
    func place(_ layer: CALayer, at time: Double, in inheritance: Inheritance, span: inout Span) -> Placement {
        guard let timing = layer.customTiming?.value, !inheritance.ignoresAnimations else {
            return place(layer, atOwnTime: time, in: inheritance, span: &span)
        }
        var own: Span = .always
        let placement: Placement? = timing.layerTime(at: time).map {
            place(layer, atOwnTime: $0, in: inheritance, span: &own)
        }
        span.narrow(to: timing.parentSpan(of: own, at: time))
        return placement ?? blank(layer)
    }

    /// A layer as it shows now, wherever it is in its tree.
    func placeInTree(_ layer: CALayer, ignoringAnimations: Bool = false) -> Placement {
        var span: Span = .always
        let inheritance: Inheritance = Inheritance(
            isFlipped: layer.parent?.contentsAreFlipped() ?? false, ignoresAnimations: ignoringAnimations)
        return place(layer, atOwnTime: layer.localTime, in: inheritance, span: &span)
    }

    /// `time` and `span` are on the layer's clock.
    func placeSublayers(of layer: CALayer, at time: Double, in inheritance: Inheritance, span: inout Span)
        -> PlacementList
    {
        let children: [CALayer] = layer.children
        guard !children.isEmpty else { return PlacementList() }
        guard let known = layer.cache.sublayers, known.inheritance == inheritance else {
            let fresh: NodeCache.Sublayers = placeAll(children, at: time, in: inheritance)
            for chunkSpan in fresh.spans { span.narrow(to: chunkSpan) }
            layer.cache.sublayers = fresh
            return fresh.list
        }
        var (list, spans): (PlacementList, [Span]) = (known.list, known.spans)
        for chunk in spans.indices {
            if !spans[chunk].contains(time) {
                spans[chunk] = .always
                let old: [Placement] = list.chunks[chunk].placements
                let first: Int = chunk * PlacementList.chunkSize
                let new: [Placement]? = update(
                    old, of: children[first..<first + old.count], at: time, in: inheritance, span: &spans[chunk])
                if let new { list.replace(chunk: chunk, with: new) }
            }
            span.narrow(to: spans[chunk])
        }
        (known.list, known.spans) = (list, spans)
        return list
    }

    private func placeAll(_ children: [CALayer], at time: Double, in inheritance: Inheritance) -> NodeCache.Sublayers {
        var spans: [Span] = Array(repeating: .always, count: (children.count - 1) / PlacementList.chunkSize + 1)
        let placements: [Placement] = children.enumerated().map { index, child in
            child.cache.index = index
            let placement: Placement = placeSublayer(child, at: time, in: inheritance)
            spans[index / PlacementList.chunkSize].narrow(to: child.cache.placementSpan)
            return placement
        }
        return NodeCache.Sublayers(list: PlacementList(placements), spans: spans, inheritance: inheritance)
    }

    /// Nil if the chunk is as it was.
    private func update(
        _ old: [Placement], of children: ArraySlice<CALayer>, at time: Double, in inheritance: Inheritance,
        span: inout Span
    ) -> [Placement]? {
        var new: [Placement] = old
        var scratch: Presentation = Presentation(.defaults)
        new.withUnsafeMutableBufferPointer { placements in
            for offset in placements.indices {
                let child: CALayer = children[children.startIndex + offset]
                if !child.cache.placementSpan.contains(time),
                    !child.move(&placements[offset], to: time, in: inheritance, using: &scratch)
                {
                    placements[offset] = placeSublayer(child, at: time, in: inheritance)
                }
                span.narrow(to: child.cache.placementSpan)
            }
        }
        return new.elementsEqual(old) { $0.node === $1.node && $0.hasSamePose(as: $1) } ? nil : new
    }

    private func placeSublayer(_ layer: CALayer, at time: Double, in inheritance: Inheritance) -> Placement {
        var span: Span = .always
        defer { layer.cache.placementSpan = span }
        return place(layer, at: time, in: inheritance, span: &span)
    }

    private func place(_ layer: CALayer, atOwnTime time: Double, in inheritance: Inheritance, span: inout Span)
        -> Placement
    {
        var shown: Presentation = Presentation(layer.values)
        if !inheritance.ignoresAnimations { layer.animate(&shown, at: time) }
        span.narrow(to: shown.placementSpan)

        let matrix: Matrix4 = shown.values.pose.matrix
        let strength: Float = shown.values.pose.strength
        let isSound: Bool = matrix.isFinite && strength.isFinite
        if !isSound || shown.isSuspect || layer.flags.contains(.isSuspect) {
            guard checkNumbers(of: layer, &shown.values, isSound: isSound) else { return blank(layer) }
        }
        guard strength > 0 || shown.transition != nil else { return blank(layer) }

        var own: Inheritance = inheritance
        own.isFlipped = inheritance.isFlipped != shown.values.pose.isFlipped
        own.isCarried = shown.running.contains(.sublayerMovement)
        if !layer.cache.nodeSpan.contains(time) || layer.cache.inheritance != own {
            makeNode(of: layer, &shown, at: time, in: own)
        }
        span.narrow(to: layer.cache.nodeSpan)
        guard let node = layer.cache.node else { return blank(layer) }

        let isMoving: Bool = inheritance.isCarried || shown.running.contains(.movement)
        let placement: Placement = Placement(node, transform: matrix, opacity: strength, isMoving: isMoving)
        guard let (motion, progress) = shown.transition else { return placement }
        return motion.blend(into: placement, progress: progress)
    }

    private func makeNode(
        of layer: CALayer, _ shown: inout Presentation, at time: Double, in inheritance: Inheritance
    ) {
        depth += 1
        defer { depth -= 1 }
        guard depth <= Self.deepest else {
            layer.warnOnce("is more than \(Self.deepest) levels deep, so it is not drawn")
            (layer.cache.node, layer.cache.nodeSpan, layer.cache.lookSpan) = (nil, .only(time), .never)
            return
        }
        let frame: LayerFrame = LayerFrame(values: shown.values, time: time, inheritance: inheritance)
        let isLookCurrent: Bool = layer.cache.lookSpan.contains(time) && layer.cache.inheritance == inheritance
        let old: RenderNode? = isLookCurrent && !frame.values.style.contents.isFading ? layer.cache.node : nil
        var span: Span = old == nil ? shown.lookSpan : layer.cache.lookSpan
        var look: RenderNode.Look = old?.look ?? self.look(of: layer, frame, span: &span)
        layer.cache.lookSpan = span

        let children: PlacementList = layer.placeChildren(of: frame, with: self, span: &span)
        if old == nil || !children.chunks.elementsEqual(look.children.chunks, by: ===) {
            look.children = children
            if frame.values.style.contents.isFading, !look.preservesDepth { look.addCrossFade(of: frame) }
            layer.cache.node = RenderNode(look)
        }
        (layer.cache.nodeSpan, layer.cache.inheritance) = (span, inheritance)
    }

    /// Whether every number is finite. If not, it says which is not.
    private func checkNumbers(of layer: CALayer, _ values: inout LayerValues, isSound: Bool) -> Bool {
        guard let culprit = layer.firstNonFiniteProperty(in: values)?.name ?? (isSound ? nil : "geometry") else {
            layer.flags[.isSuspect] = layer.firstNonFiniteProperty(in: layer.values) != nil
            return true
        }
        layer.warnOnce("has a NaN or infinite \(culprit), so it is not drawn")
        return false
    }

    private func blank(_ layer: CALayer) -> Placement {
        let node: RenderNode = layer.cache.blank ?? RenderNode(RenderNode.Look(layer: layer.serial, bounds: .zero))
        layer.cache.blank = node
        return Placement(node, transform: .identity, opacity: 0)
    }
}

extension CALayer {
    /// Brings a placement up to date for a layer whose node stands, and whose animations only place it. Returns false
    /// for any other. There may be thousands of these in a frame, so it reads nothing of a layer but its pose.
    ///
    /// - Parameter shown: Room to work in, which siblings share.
    @inline(never) fileprivate func move(
        _ placement: inout Placement, to time: Double, in inheritance: Inheritance, using shown: inout Presentation
    ) -> Bool {
        let own: Inheritance = Inheritance(isFlipped: inheritance.isFlipped != values.pose.isFlipped)
        guard flags.intersection([.isOnlyPlaced, .isSuspect]) == .isOnlyPlaced, customTiming == nil,
            !inheritance.ignoresAnimations, cache.nodeSpan.contains(time), cache.inheritance == own,
            placement.node === cache.node
        else { return false }
        (shown.values.pose, shown.placementSpan, shown.running) = (values.pose, cache.nodeSpan, [])
        animate(&shown, at: time)
        placement.transform = shown.values.pose.matrix
        placement.opacity = shown.values.pose.strength
        placement.isMoving = inheritance.isCarried || shown.running.contains(.movement)
        cache.placementSpan = shown.placementSpan
        return placement.opacity > 0 && placement.transform.isFinite
    }
}
