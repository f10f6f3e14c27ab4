import QuireRenderTree

/// Gives birth to particles, from its `beginTime` on.
///
/// Each particle is worked out from `seed` and its time of birth, so any frame can be drawn without those before it.
/// A change to the layer or its cells reaches only the particles that are born afterwards.
open class CAEmitterLayer: CALayer {
    /// The kinds of particle.
    open var emitterCells: [CAEmitterCell]? {
        get { values.style.emitter.emitterCells.items as? [CAEmitterCell] }
        set { write(Parts(newValue), to: EmitterRows.shared.emitterCells) }
    }

    /// The centre of the shape that particles are born in.
    open var emitterPosition: CGPoint {
        get { values.style.emitter.emitterPosition }
        set { write(newValue, to: EmitterRows.shared.emitterPosition) }
    }

    /// The depth of that centre.
    open var emitterZPosition: CGFloat {
        get { values.style.emitter.emitterZPosition }
        set { write(newValue, to: EmitterRows.shared.emitterZPosition) }
    }

    /// The size of that shape.
    open var emitterSize: CGSize {
        get { values.style.emitter.emitterSize }
        set { write(newValue, to: EmitterRows.shared.emitterSize) }
    }

    /// The depth of a cuboid.
    open var emitterDepth: CGFloat {
        get { values.style.emitter.emitterDepth }
        set { write(newValue, to: EmitterRows.shared.emitterDepth) }
    }

    /// The shape that particles are born in.
    open var emitterShape: CAEmitterLayerEmitterShape {
        get { values.style.emitter.emitterShape }
        set { write(newValue, to: EmitterRows.shared.emitterShape) }
    }

    /// The part of the shape that they are born on.
    open var emitterMode: CAEmitterLayerEmitterMode {
        get { values.style.emitter.emitterMode }
        set { write(newValue, to: EmitterRows.shared.emitterMode) }
    }

    /// How the particles are stacked.
    open var renderMode: CAEmitterLayerRenderMode {
        get { values.style.emitter.renderMode }
        set { write(newValue, to: EmitterRows.shared.renderMode) }
    }

    /// Multiplies each cell's `birthRate`.
    open var birthRate: Float {
        get { values.style.emitter.birthRate }
        set { write(newValue, to: EmitterRows.shared.birthRate) }
    }

    /// Multiplies each cell's `lifetime`.
    open var lifetime: Float {
        get { values.style.emitter.lifetime }
        set { write(newValue, to: EmitterRows.shared.lifetime) }
    }

    /// Multiplies each cell's `velocity`.
    open var velocity: Float {
        get { values.style.emitter.velocity }
        set { write(newValue, to: EmitterRows.shared.velocity) }
    }

    /// Multiplies each cell's `scale`.
    open var scale: Float {
        get { values.style.emitter.scale }
        set { write(newValue, to: EmitterRows.shared.scale) }
    }

    /// Multiplies each cell's `spin`.
    open var spin: Float {
        get { values.style.emitter.spin }
        set { write(newValue, to: EmitterRows.shared.spin) }
    }

    /// Whether the particles keep their depth, as in a `CATransformLayer`.
    open var preservesDepth: Bool {
        get { values.style.emitter.preservesDepth }
        set { write(newValue, to: EmitterRows.shared.preservesDepth) }
    }

    /// Chooses the random numbers.
    open var seed: UInt32 {
        get { values.style.emitter.seed }
        set { write(newValue, to: EmitterRows.shared.seed) }
    }

    private let system: ParticleSystem = ParticleSystem()

    override class var objectClass: ObjectClass { .emitterLayer }

    override var keepsDepth: Bool { values.style.emitter.preservesDepth }

    override func didCommit() {
        system.record(values, motions: Array(motions), from: localTime)
        invalidate(.content)
    }

    override var makesCopies: Bool { true }

    override func placeChildren(of frame: LayerFrame, with builder: TreeBuilder, validity: inout ValidityInterval)
        -> PlacementList
    {
        let particles: [Placement] = system.placements(
            at: frame.time, of: frame, budget: &builder.budget, validity: &validity)
        if system.isOverBudget { warnOnce(CopyBudget.complaint) }
        let sublayers: PlacementList = super.placeChildren(of: frame, with: builder, validity: &validity)
        return PlacementList(particles + sublayers, transform: frame.values.childTransform)
    }
}

struct EmitterValues {
    var emitterCells: Parts = Parts()
    var emitterPosition: CGPoint = .zero
    var emitterZPosition: CGFloat = 0
    var emitterSize: CGSize = .zero
    var emitterDepth: CGFloat = 0
    var emitterShape: CAEmitterLayerEmitterShape = .point
    var emitterMode: CAEmitterLayerEmitterMode = .volume
    var renderMode: CAEmitterLayerRenderMode = .unordered
    var birthRate: Float = 1
    var lifetime: Float = 1
    var velocity: Float = 1
    var scale: Float = 1
    var spin: Float = 1
    var preservesDepth: Bool = false
    var seed: UInt32 = 0

    var cells: [CAEmitterCell] { emitterCells.items?.compactMap { $0 as? CAEmitterCell } ?? [] }
}

/// The properties of `CAEmitterLayer`.
private struct EmitterRows: RowSet {
    static let shared: EmitterRows = EmitterRows()

    let emitterCells: Row<Parts> = Row(
        "emitterCells", \CAEmitterLayer.emitterCells, \.style.emitter.emitterCells, isImplicit: false)
    let emitterPosition: Row<CGPoint> = Row(
        "emitterPosition", \CAEmitterLayer.emitterPosition, \.style.emitter.emitterPosition, isImplicit: false)
    let emitterZPosition: Row<CGFloat> = Row(
        "emitterZPosition", \CAEmitterLayer.emitterZPosition, \.style.emitter.emitterZPosition, isImplicit: false)
    let emitterSize: Row<CGSize> = Row(
        "emitterSize", \CAEmitterLayer.emitterSize, \.style.emitter.emitterSize, isImplicit: false)
    let emitterDepth: Row<CGFloat> = Row(
        "emitterDepth", \CAEmitterLayer.emitterDepth, \.style.emitter.emitterDepth, isImplicit: false)
    let emitterShape: Row<CAEmitterLayerEmitterShape> = Row(
        fixed: "emitterShape", \CAEmitterLayer.emitterShape, \.style.emitter.emitterShape)
    let emitterMode: Row<CAEmitterLayerEmitterMode> = Row(
        fixed: "emitterMode", \CAEmitterLayer.emitterMode, \.style.emitter.emitterMode)
    let renderMode: Row<CAEmitterLayerRenderMode> = Row(
        fixed: "renderMode", \CAEmitterLayer.renderMode, \.style.emitter.renderMode)
    let birthRate: Row<Float> = Row(
        "birthRate", \CAEmitterLayer.birthRate, \.style.emitter.birthRate, isImplicit: false)
    let lifetime: Row<Float> = Row("lifetime", \CAEmitterLayer.lifetime, \.style.emitter.lifetime, isImplicit: false)
    let velocity: Row<Float> = Row("velocity", \CAEmitterLayer.velocity, \.style.emitter.velocity, isImplicit: false)
    let scale: Row<Float> = Row("scale", \CAEmitterLayer.scale, \.style.emitter.scale, isImplicit: false)
    let spin: Row<Float> = Row("spin", \CAEmitterLayer.spin, \.style.emitter.spin, isImplicit: false)
    let preservesDepth: Row<Bool> = Row(
        fixed: "preservesDepth", \CAEmitterLayer.preservesDepth, \.style.emitter.preservesDepth)
    let seed: Row<UInt32> = Row(fixed: "seed", \CAEmitterLayer.seed, \.style.emitter.seed)
}

extension ObjectClass {
    static let emitterLayer: ObjectClass = ObjectClass("CAEmitterLayer", inheriting: .layer, rows: EmitterRows.shared) {
        CAEmitterLayer()
    }
}
