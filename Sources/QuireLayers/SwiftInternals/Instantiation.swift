// Core Animation makes instances of a user's subclass through `init()` and `init(layer:)`. Swift calls an initialiser
// on a class that is known only at run time if it is `required`, and that would break every `override init` in iOS
// code. But a convenience initialiser reaches the overrides of whatever class it is called on, and Swift lets any
// initialiser be called on the type of a final class. So the class is passed off as a final one, with optimisation
// off so that it is not replaced by that.
extension CALayer {
    private final class Disguise: CALayer {}

    private convenience init(copyingIfGiven layer: CALayer?) {
        if let layer { self.init(layer: layer) } else { self.init() }
    }

    /// Makes a layer of this very class: with `init(layer:)` if a layer is given, and otherwise with `init()`.
    @_optimize(none) package static func instantiate(copying layer: CALayer? = nil) -> CALayer {
        unsafeBitCast(self, to: Disguise.Type.self).init(copyingIfGiven: layer)
    }
}

extension CAAnimation {
    private final class Disguise: CAAnimation {}

    private convenience init(throughOverride: Void) {
        self.init()
    }

    /// Makes an animation of this very class.
    @_optimize(none) static func instantiate() -> CAAnimation {
        unsafeBitCast(self, to: Disguise.Type.self).init(throughOverride: ())
    }
}
