/// What has to be done again when a property changes.
struct Effect: OptionSet {
    let rawValue: UInt8

    /// The layer's place or strength in its parent.
    static var placement: Effect { Effect(rawValue: 1) }
    /// What the layer draws, in its own coordinates.
    static var look: Effect { Effect(rawValue: 2) }
    /// The layer's matrix.
    static var movement: Effect { Effect(rawValue: 4) }
    /// The matrices of its sublayers.
    static var sublayerMovement: Effect { Effect(rawValue: 8) }
    /// The layout of the layer and of its parent.
    static var layout: Effect { Effect(rawValue: 16) }
    /// What `draw(in:)` draws.
    static var display: Effect { Effect(rawValue: 32) }
    /// A key of the user's own.
    static var custom: Effect { Effect(rawValue: 64) }

    static var geometry: Effect { [.placement, .movement] }
}

/// The way from an animation to one value of a layer. It is found once, so that a frame does no work on strings.
final class Channel {
    let effect: Effect
    /// A shorter way than `set`, for numbers of the pose.
    let slot: PoseSlot?
    /// Reads a value that was given to an animation.
    let parse: (Any) -> Operand?
    let get: (LayerValues) -> Operand
    let set: (inout LayerValues, Operand) -> Void

    init(
        effect: Effect, slot: PoseSlot? = nil, parse: @escaping (Any) -> Operand?,
        get: @escaping (LayerValues) -> Operand,
        set: @escaping (inout LayerValues, Operand) -> Void
    ) {
        (self.effect, self.slot, self.parse, self.get, self.set) = (effect, slot, parse, get, set)
    }

    /// A key that the table does not have. `fallback` reads a stored property or a class's default.
    convenience init(customKey key: String, kind: ValueKind?, effect: Effect, fallback: @escaping () -> Any?) {
        func operand(_ value: Any?) -> Operand? {
            guard let value else { return nil }
            return kind.flatMap { Operand(value, as: $0) } ?? .other(value)
        }
        self.init(
            effect: effect.union(.custom), parse: operand,
            get: { operand($0.style.custom[key] ?? fallback()) ?? .none },
            set: { $0.style.custom[key] = $1.boxed(as: kind ?? .animated) })
    }
}
