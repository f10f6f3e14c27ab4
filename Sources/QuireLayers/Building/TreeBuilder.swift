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
/// Each method narrows `validity` to the times for which its result stays true.
final class TreeBuilder {
    /// The builder and the compositor recurse over the tree, and a debug build takes 20 kB of stack a level.
    private static var deepest: Int { 250 }

    var budget: CopyBudget = CopyBudget()
    @exclusivity(unchecked) private var depth: Int = 0

    /// `time` and `validity` are on the parent's clock. A layer that does not show gets a placement with no opacity.
    func place(_ layer: CALayer, at time: Double, in inheritance: Inheritance, validity: inout ValidityInterval)
        -> Placement
    {
        guard let timing = layer.customTiming?.value, !inheritance.ignoresAnimations else {
            return place(layer, atOwnTime: time, in: inheritance, validity: &validity)
        }
        var own: ValidityInterval = .always
        let placement: Placement? = timing.layerTime(at: time).map {
            place(layer, atOwnTime: $0, in: inheritance, validity: &own)
        }
        validity.narrow(to: timing.parentValidity(of: own, at: time))
        return placement ?? blank(layer)
    }

    /// A layer as it shows now, wherever it is in its tree.
    func placeInTree(_ layer: CALayer, ignoringAnimations: Bool = false) -> Placement {
        var validity: ValidityInterval = .always
        let inheritance = Inheritance(
            isFlipped: layer.parent?.contentsAreFlipped() ?? false, ignoresAnimations: ignoringAnimations)
        return place(layer, atOwnTime: layer.localTime, in: inheritance, validity: &validity)
    }

    /// `time` and `validity` are on the layer's clock.
    func placeSublayers(
        of layer: CALayer, at time: Double, in inheritance: Inheritance, validity: inout ValidityInterval
    )
        -> PlacementList
    {
        let children: [CALayer] = layer.children
        guard !children.isEmpty else { return PlacementList() }
        guard let known = layer.cache.sublayers, known.inheritance == inheritance else {
            let fresh: NodeCache.Sublayers = placeAll(children, at: time, in: inheritance)
            for chunkValidity in fresh.validities { validity.narrow(to: chunkValidity) }
            layer.cache.sublayers = fresh
            return fresh.list
        }
        var list: PlacementList = known.list
        var validities: [ValidityInterval] = known.validities
        for chunk in validities.indices {
            if !validities[chunk].contains(time) {
                validities[chunk] = .always
                let old: [Placement] = list.chunks[chunk].placements
                let first: Int = chunk * PlacementList.chunkSize
                let new: [Placement]? = update(
                    old, of: children[first..<first + old.count], at: time, in: inheritance,
                    validity: &validities[chunk])
                if let new { list.replace(chunk: chunk, with: new) }
            }
            validity.narrow(to: validities[chunk])
        }
        known.list = list
        known.validities = validities
        return list
    }

    private func placeAll(_ children: [CALayer], at time: Double, in inheritance: Inheritance) -> NodeCache.Sublayers {
        var validities: [ValidityInterval] = Array(
            repeating: .always, count: (children.count - 1) / PlacementList.chunkSize + 1)
        let placements: [Placement] = children.enumerated().map { index, child in
            child.cache.index = index
            let placement: Placement = placeSublayer(child, at: time, in: inheritance)
            validities[index / PlacementList.chunkSize].narrow(to: child.cache.placementValidity)
            return placement
        }
        return NodeCache.Sublayers(list: PlacementList(placements), validities: validities, inheritance: inheritance)
    }

    /// Nil if the chunk is as it was.
    private func update(
        _ old: [Placement], of children: ArraySlice<CALayer>, at time: Double, in inheritance: Inheritance,
        validity: inout ValidityInterval
    ) -> [Placement]? {
        var new: [Placement] = old
        var scratch = Presentation(.defaults)
        new.withUnsafeMutableBufferPointer { placements in
            for offset in placements.indices {
                let child: CALayer = children[children.startIndex + offset]
                if !child.cache.placementValidity.contains(time),
                    !child.move(&placements[offset], to: time, in: inheritance, using: &scratch)
                {
                    placements[offset] = placeSublayer(child, at: time, in: inheritance)
                }
                validity.narrow(to: child.cache.placementValidity)
            }
        }
        return new.elementsEqual(old) { $0.node === $1.node && $0.hasSamePose(as: $1) } ? nil : new
    }

    private func placeSublayer(_ layer: CALayer, at time: Double, in inheritance: Inheritance) -> Placement {
        var validity: ValidityInterval = .always
        defer { layer.cache.placementValidity = validity }
        return place(layer, at: time, in: inheritance, validity: &validity)
    }

    private func place(
        _ layer: CALayer, atOwnTime time: Double, in inheritance: Inheritance, validity: inout ValidityInterval
    )
        -> Placement
    {
        var shown = Presentation(layer.values)
        if !inheritance.ignoresAnimations { layer.animate(&shown, at: time) }
        validity.narrow(to: shown.placementValidity)

        let matrix: Matrix4 = shown.values.pose.matrix
        let strength: Float = shown.values.pose.strength
        let isSound: Bool = matrix.isFinite && strength.isFinite
        if !isSound || shown.isSuspect || layer.flags.contains(.isSuspect) {
            guard checkNumbers(of: layer, &shown.values, isSound: isSound) else { return blank(layer) }
        }
        guard strength > 0 || shown.transition != nil else { return blank(layer) }

        var own: Inheritance = inheritance
        own.isFlipped = inheritance.isFlipped != shown.values.pose.isFlipped
        own.parentIsAnimating = shown.running.contains(.sublayerMovement)
        if !layer.cache.nodeValidity.contains(time) || layer.cache.inheritance != own {
            makeNode(of: layer, &shown, at: time, in: own)
        }
        validity.narrow(to: layer.cache.nodeValidity)
        guard let node = layer.cache.node else { return blank(layer) }

        let isMoving: Bool = inheritance.parentIsAnimating || shown.running.contains(.movement)
        let placement = Placement(node, transform: matrix, opacity: strength, isMoving: isMoving)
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
            layer.cache.node = nil
            layer.cache.nodeValidity = .only(time)
            layer.cache.contentValidity = .never
            return
        }
        let frame = LayerFrame(values: shown.values, time: time, inheritance: inheritance)
        let isContentCurrent: Bool =
            layer.cache.contentValidity.contains(time) && layer.cache.inheritance == inheritance
        let old: RenderNode? = isContentCurrent && !frame.values.style.contents.isFading ? layer.cache.node : nil
        var validity: ValidityInterval = old == nil ? shown.contentValidity : layer.cache.contentValidity
        var content: NodeContent = old?.content ?? self.content(of: layer, frame, validity: &validity)
        layer.cache.contentValidity = validity

        let children: PlacementList = layer.placeChildren(of: frame, with: self, validity: &validity)
        if old == nil || !children.chunks.elementsEqual(content.children.chunks, by: ===) {
            content.children = children
            if frame.values.style.contents.isFading, !content.preservesDepth { content.addCrossFade(of: frame) }
            layer.cache.node = RenderNode(content)
        }
        layer.cache.nodeValidity = validity
        layer.cache.inheritance = inheritance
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
        let node: RenderNode = layer.cache.blank ?? RenderNode(NodeContent(layer: layer.serial, bounds: .zero))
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
        let own = Inheritance(isFlipped: inheritance.isFlipped != values.pose.isFlipped)
        guard flags.intersection([.isOnlyPlaced, .isSuspect]) == .isOnlyPlaced, customTiming == nil,
            !inheritance.ignoresAnimations, cache.nodeValidity.contains(time), cache.inheritance == own,
            placement.node === cache.node
        else { return false }
        shown.values.pose = values.pose
        shown.placementValidity = cache.nodeValidity
        shown.running = []
        animate(&shown, at: time)
        placement.transform = shown.values.pose.matrix
        placement.opacity = shown.values.pose.strength
        placement.isMoving = inheritance.parentIsAnimating || shown.running.contains(.movement)
        cache.placementValidity = shown.placementValidity
        return placement.opacity > 0 && placement.transform.isFinite
    }
}
