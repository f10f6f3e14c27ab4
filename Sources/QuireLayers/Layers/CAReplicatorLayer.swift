import QuireRenderTree

/// Shows its sublayers many times, each copy moved, delayed and tinted one step further than the last.
open class CAReplicatorLayer: CALayer {
    /// How many copies there are, the original included.
    open var instanceCount: Int {
        get { values.style.replicator.instanceCount }
        set { write(newValue, to: ReplicatorRows.shared.instanceCount) }
    }

    /// How much later each copy's animations run than the last one's.
    open var instanceDelay: CFTimeInterval {
        get { values.style.replicator.instanceDelay }
        set { write(newValue, to: ReplicatorRows.shared.instanceDelay) }
    }

    /// Takes each copy to the next, about the centre of the bounds.
    open var instanceTransform: CATransform3D {
        get { CATransform3D(values.style.replicator.instanceTransform.matrix) }
        set { write(Transform(Matrix4(newValue)), to: ReplicatorRows.shared.instanceTransform) }
    }

    /// Multiplies the colours of the first copy.
    open var instanceColor: CGColor? {
        get { values.style.replicator.instanceColor }
        set { write(newValue, to: ReplicatorRows.shared.instanceColor) }
    }

    /// Added to the red of `instanceColor` for each further copy.
    open var instanceRedOffset: Float {
        get { values.style.replicator.instanceRedOffset }
        set { write(newValue, to: ReplicatorRows.shared.instanceRedOffset) }
    }

    /// Added to the green of `instanceColor` for each further copy.
    open var instanceGreenOffset: Float {
        get { values.style.replicator.instanceGreenOffset }
        set { write(newValue, to: ReplicatorRows.shared.instanceGreenOffset) }
    }

    /// Added to the blue of `instanceColor` for each further copy.
    open var instanceBlueOffset: Float {
        get { values.style.replicator.instanceBlueOffset }
        set { write(newValue, to: ReplicatorRows.shared.instanceBlueOffset) }
    }

    /// Added to the alpha of `instanceColor` for each further copy.
    open var instanceAlphaOffset: Float {
        get { values.style.replicator.instanceAlphaOffset }
        set { write(newValue, to: ReplicatorRows.shared.instanceAlphaOffset) }
    }

    /// Whether it acts as a `CATransformLayer`.
    open var preservesDepth: Bool {
        get { values.style.replicator.preservesDepth }
        set { write(newValue, to: ReplicatorRows.shared.preservesDepth) }
    }

    override class var objectClass: ObjectClass { .replicatorLayer }

    override var keepsDepth: Bool { values.style.replicator.preservesDepth }

    override var makesCopies: Bool { true }

    override func placeChildren(of frame: LayerFrame, with builder: TreeBuilder, validity: inout ValidityInterval)
        -> PlacementList
    {
        let settings: ReplicatorValues = frame.values.style.replicator
        let centre: SIMD3<Double> = SIMD3(Box(frame.values.pose.bounds).center, 0)
        let step: Matrix4 = settings.instanceTransform.matrix.between(centre, centre)

        var originals: [Placement] = []
        var originalValidity: ValidityInterval = .never
        var placements: [Placement] = []
        var transform: Matrix4 = .identity
        var population: Int = 0
        for index in 0..<(children.isEmpty ? 0 : max(settings.instanceCount, 0)) {
            guard transform.isFinite else { break }
            let delay = Double(index) * settings.instanceDelay
            let left: Int = builder.budget.copies
            guard index == 0 || population <= left else {
                warnOnce(CopyBudget.complaint)
                let kept: Int = max(CopyBudget.remnant / max(population, 1), 1) * max(originals.count, 1)
                return PlacementList(Array(placements.prefix(kept)), transform: frame.values.childTransform)
            }
            if !originalValidity.contains(frame.time - delay) {
                originalValidity = .always
                let all: PlacementList = builder.placeSublayers(
                    of: self, at: frame.time - delay, in: frame.inheritance, transform: nil, validity: &originalValidity
                )
                population = all.summary.layerCount
                originals = all.filter { $0.opacity > 0 }
            }
            // Replicators and emitters further down may have paid for a part of this copy.
            builder.budget.copies = min(builder.budget.copies, left - population)
            validity.narrow(to: originalValidity.mapped(around: frame.time) { $0 + delay })
            let tint: RGBA = settings.tint(ofCopy: index)
            for var placement in originals where tint.w > 0 {
                placement.transform = placement.transform * transform
                placement.tint = tint
                placements.append(placement)
            }
            transform = transform * step
        }
        return PlacementList(placements, transform: frame.values.childTransform)
    }
}

struct ReplicatorValues {
    var instanceCount: Int = 1
    var instanceDelay: Double = 0
    var instanceTransform: Transform = .identity
    var instanceColor: CGColor? = .white
    var instanceRedOffset: Float = 0
    var instanceGreenOffset: Float = 0
    var instanceBlueOffset: Float = 0
    var instanceAlphaOffset: Float = 0
    var preservesDepth: Bool = false

    var longestDelay: Double { max(instanceDelay, 0) * max(Double(instanceCount) - 1, 0) }

    fileprivate func tint(ofCopy index: Int) -> RGBA {
        let step = RGBA(instanceRedOffset, instanceGreenOffset, instanceBlueOffset, instanceAlphaOffset)
        return (RGBA(instanceColor ?? .white) + Float(index) * step).withinUnit
    }
}

/// The properties of `CAReplicatorLayer`.
private struct ReplicatorRows: RowSet {
    static let shared: ReplicatorRows = ReplicatorRows()

    let instanceCount: Row<Int> = Row(
        "instanceCount", \CAReplicatorLayer.instanceCount, \.style.replicator.instanceCount, isImplicit: false)
    let instanceDelay: Row<Double> = Row(
        "instanceDelay", \CAReplicatorLayer.instanceDelay, \.style.replicator.instanceDelay)
    let instanceTransform: Row<Transform> = Row(
        "instanceTransform", \CAReplicatorLayer.instanceTransform, \.style.replicator.instanceTransform,
        [.content, .sublayerMovement])
    let instanceColor: Row<CGColor?> = Row(
        "instanceColor", \CAReplicatorLayer.instanceColor, \.style.replicator.instanceColor)
    let instanceRedOffset: Row<Float> = Row(
        "instanceRedOffset", \CAReplicatorLayer.instanceRedOffset, \.style.replicator.instanceRedOffset)
    let instanceGreenOffset: Row<Float> = Row(
        "instanceGreenOffset", \CAReplicatorLayer.instanceGreenOffset, \.style.replicator.instanceGreenOffset)
    let instanceBlueOffset: Row<Float> = Row(
        "instanceBlueOffset", \CAReplicatorLayer.instanceBlueOffset, \.style.replicator.instanceBlueOffset)
    let instanceAlphaOffset: Row<Float> = Row(
        "instanceAlphaOffset", \CAReplicatorLayer.instanceAlphaOffset, \.style.replicator.instanceAlphaOffset)
    let preservesDepth: Row<Bool> = Row(
        fixed: "preservesDepth", \CAReplicatorLayer.preservesDepth, \.style.replicator.preservesDepth)
}

extension ObjectClass {
    static let replicatorLayer: ObjectClass = ObjectClass(
        "CAReplicatorLayer", inheriting: .layer, rows: ReplicatorRows.shared
    ) { CAReplicatorLayer() }
}
