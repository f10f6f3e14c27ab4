/// Holds sublayers in three dimensions, without flattening them into its own plane.
///
/// It draws nothing itself, ignores masks, shadows and filters, and hands its opacity to each sublayer.
open class CATransformLayer: CALayer {
    override class var objectClass: ObjectClass { .transformLayer }

    override var keepsDepth: Bool { true }
}

extension ObjectClass {
    static let transformLayer: ObjectClass = ObjectClass("CATransformLayer", .layer, inheriting: .layer) {
        CATransformLayer()
    }
}
