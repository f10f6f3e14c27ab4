/// A type that animations can read and write.
protocol Animatable: Equatable {
    /// Nil for an operand of another kind.
    init?(operand: Operand)

    var operand: Operand { get }
    var isFinite: Bool { get }

    /// The whole value, if it is up to four `Double`s.
    static var lanes: Lanes? { get }
    /// The parts that have key paths.
    static var fields: [Field] { get }

    /// The numbers of one of those parts.
    subscript(lanes: Lanes) -> SIMD4<Double> { get set }
}

extension Animatable {
    var isFinite: Bool { operand.isFinite }

    static var lanes: Lanes? { nil }
    static var fields: [Field] { [] }

    subscript(lanes: Lanes) -> SIMD4<Double> {
        get { lanes.read(in: self) }
        set { lanes.write(newValue, in: &self) }
    }
}

/// Up to four numbers.
protocol VectorValue: Animatable {
    init(components: SIMD4<Double>)

    var components: SIMD4<Double> { get }
}

extension VectorValue {
    init?(operand: Operand) {
        guard case .vector(let vector) = operand else { return nil }
        self.init(components: vector)
    }

    var operand: Operand { .vector(components) }
}

extension Double: VectorValue {
    init(components: SIMD4<Double>) { self = components.x }
    var components: SIMD4<Double> { SIMD4(self, 0, 0, 0) }
    static var lanes: Lanes? { Lanes(0) }
}

extension CGFloat: VectorValue {
    init(components: SIMD4<Double>) { self.init(components.x) }
    var components: SIMD4<Double> { native.components }
    static var lanes: Lanes? { Lanes(0) }
}

extension Float: VectorValue {
    init(components: SIMD4<Double>) { self.init(components.x) }
    var components: SIMD4<Double> { Double(self).components }
}

extension Int: VectorValue {
    init(components: SIMD4<Double>) { self = Int(exactly: components.x.rounded(.down)) ?? 0 }
    var components: SIMD4<Double> { Double(self).components }
}

extension Bool: VectorValue {
    init(components: SIMD4<Double>) { self = components.x != 0 }
    var components: SIMD4<Double> { SIMD4(self ? 1 : 0, 0, 0, 0) }
}

extension CGPoint: VectorValue {
    init(components: SIMD4<Double>) { self.init(components.lowHalf) }
    var components: SIMD4<Double> { SIMD4(x.native, y.native, 0, 0) }
    static var lanes: Lanes? { Lanes(0, count: 2) }
    static var fields: [Field] { [Field("x", Lanes(0)), Field("y", Lanes(1))] }
}

extension CGSize: VectorValue {
    init(components: SIMD4<Double>) { self.init(width: CGFloat(components.x), height: CGFloat(components.y)) }
    var components: SIMD4<Double> { SIMD4(width.native, height.native, 0, 0) }
    static var lanes: Lanes? { Lanes(0, count: 2) }
    static var fields: [Field] { [Field("width", Lanes(0)), Field("height", Lanes(1))] }
}

extension CGRect: VectorValue {
    init(components: SIMD4<Double>) {
        self.init(x: components.x, y: components.y, width: components.z, height: components.w)
    }

    var components: SIMD4<Double> { SIMD4(origin.x.native, origin.y.native, size.width.native, size.height.native) }

    static var lanes: Lanes? { Lanes(0, count: 4) }

    static var fields: [Field] {
        [
            Field("origin", Lanes(0, count: 2), kind: .point), Field("origin.x", Lanes(0)), Field("origin.y", Lanes(1)),
            Field("size", Lanes(2, count: 2), kind: .size), Field("size.width", Lanes(2)),
            Field("size.height", Lanes(3)),
        ]
    }
}

/// A colour or a path. Classes of other modules cannot be given the initialiser that `Animatable` asks for.
protocol Operable: Equatable {
    static func taking(_ operand: Operand) -> Self?

    var operand: Operand { get }
}

extension CGColor: Operable {
    static func taking(_ operand: Operand) -> CGColor? {
        guard case .color(let rgba) = operand else { return nil }
        return CGColor(rgba: rgba)
    }

    var operand: Operand { .color(rgba) }
}

extension CGPath: Operable {
    static func taking(_ operand: Operand) -> Self? {
        guard case .path(let path) = operand else { return nil }
        return path as? Self
    }

    var operand: Operand { .path(self) }
}

extension Double: Operable {
    static func taking(_ operand: Operand) -> Double? { Double(operand: operand) }
}

extension Array: Operable where Element: Operable {
    static func taking(_ operand: Operand) -> [Element]? {
        guard case .list(let items) = operand else { return nil }
        return items.compactMap(Element.taking)
    }

    var operand: Operand { .list(map(\.operand)) }
}

extension Optional: Animatable where Wrapped: Operable {
    init?(operand: Operand) {
        if case .none = operand {
            self = .none
        } else {
            guard let value = Wrapped.taking(operand) else { return nil }
            self = .some(value)
        }
    }

    var operand: Operand { self?.operand ?? Operand.none }
}

extension Contents: Animatable {
    init?(operand: Operand) {
        switch operand {
        case .contents(let contents): self = contents
        case .none: self.init()
        default: return nil
        }
    }

    var operand: Operand { .contents(self) }
}
