/// A type that animations can read and write.
protocol Animatable: Equatable {
    /// Nil for an operand of another kind.
    init?(operand: Operand)

    var operand: Operand { get }
    var isFinite: Bool { get }

    /// The parts that have key paths.
    static var fields: [Field<Self>] { get }
}

extension Animatable {
    var isFinite: Bool { operand.isFinite }

    static var fields: [Field<Self>] { [] }
}

/// A part of a value: `x` of a point, or `rotation.z` of a transform.
struct Field<Whole> {
    let name: String
    let kind: ValueKind
    /// How many components one number stands for.
    private let evenAxes: Int
    let get: (Whole) -> SIMD4<Double>
    let set: (inout Whole, SIMD4<Double>) -> Void

    init(
        _ name: String, kind: ValueKind, evenAxes: Int = 1, get: @escaping (Whole) -> SIMD4<Double>,
        set: @escaping (inout Whole, SIMD4<Double>) -> Void
    ) {
        (self.name, self.kind, self.evenAxes, self.get, self.set) = (name, kind, evenAxes, get, set)
    }

    @inline(__always) init(
        _ name: String, get: @escaping (Whole) -> Double, set: @escaping (inout Whole, Double) -> Void
    ) {
        self.init(name, kind: .number, get: { SIMD4(get($0), 0, 0, 0) }, set: { set(&$0, $1.x) })
    }

    func boxed(from whole: Whole) -> Any? {
        let vector: SIMD4<Double> = get(whole)
        guard evenAxes > 1 else { return Operand.vector(vector).boxed(as: kind) }
        return NSNumber(value: (0..<evenAxes).reduce(0) { $0 + vector[$1] } / Double(evenAxes))
    }

    func vector(from value: Any?) -> SIMD4<Double>? {
        if let number = Double(loosely: value) { return SIMD4(repeating: number) }
        // Code in the wild gives whole matrices to `transform.scale`, and Apple's player takes them.
        if let matrix = CATransform3D.converting(value) { return (Transform(Matrix4(matrix)) as? Whole).map(get) }
        guard var vector = SIMD4<Double>(loosely: value) else { return nil }
        if evenAxes > 1, vector.z == 0 { vector.z = 1 }
        return vector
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

    /// A field for each name, for the components in turn.
    static func numberFields(_ names: String...) -> [Field<Self>] {
        names.enumerated().map { index, name in
            Field(
                name, get: { $0.components[index] },
                set: { whole, number in
                    var components: SIMD4<Double> = whole.components
                    components[index] = number
                    whole = Self(components: components)
                })
        }
    }
}

extension Double: VectorValue {
    init(components: SIMD4<Double>) { self = components.x }
    var components: SIMD4<Double> { SIMD4(self, 0, 0, 0) }
}

extension CGFloat: VectorValue {
    init(components: SIMD4<Double>) { self.init(components.x) }
    var components: SIMD4<Double> { native.components }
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
    static var fields: [Field<CGPoint>] { numberFields("x", "y") }
}

extension CGSize: VectorValue {
    init(components: SIMD4<Double>) { self.init(width: CGFloat(components.x), height: CGFloat(components.y)) }
    var components: SIMD4<Double> { SIMD4(width.native, height.native, 0, 0) }
    static var fields: [Field<CGSize>] { numberFields("width", "height") }
}

extension CGRect: VectorValue {
    init(components: SIMD4<Double>) {
        self.init(x: components.x, y: components.y, width: components.z, height: components.w)
    }

    var components: SIMD4<Double> { SIMD4(origin.x.native, origin.y.native, size.width.native, size.height.native) }

    static var fields: [Field<CGRect>] {
        numberFields("origin.x", "origin.y", "size.width", "size.height") + [
            Field("origin", kind: .point, get: { $0.origin.components }, set: { $0.origin = CGPoint(components: $1) }),
            Field("size", kind: .size, get: { $0.size.components }, set: { $0.size = CGSize(components: $1) }),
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
