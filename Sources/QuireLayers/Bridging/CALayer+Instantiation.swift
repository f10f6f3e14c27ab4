// Core Animation makes instances of a user's subclass through `init()` and `init(layer:)`. Swift allows that only
// for `required` initialisers, and declaring them so would break every `override init` in iOS code. An override
// takes its superclass's place in the class's table either way, so the call is made through a subclass in which
// they are required. Optimisation is off so that it stays a call through the table.
extension CALayer {
    private class Template: CALayer {
        required override init() { super.init() }
        required override init(layer: Any) { super.init(layer: layer) }
        required init?(coder: NSCoder) { nil }
    }

    /// Makes a layer of this very class with `init()`.
    @_optimize(none) package static func instantiate() -> CALayer {
        unsafeBitCast(self, to: Template.Type.self).init()
    }

    /// Makes a layer of this very class with `init(layer:)`.
    @_optimize(none) static func instantiate(copying layer: CALayer) -> CALayer {
        unsafeBitCast(self, to: Template.Type.self).init(layer: layer)
    }
}
