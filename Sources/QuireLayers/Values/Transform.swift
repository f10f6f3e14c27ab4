/// A layer's matrix, whole or in parts.
///
/// It stays in parts from one key path to the next, so that a scale of zero or a turn past 90° loses nothing for
/// the animations that follow.
struct Transform: Equatable {
    private enum Form {
        case identity
        case whole
        /// The rows of `entries` begin with the scale, the shear, the angles about x, y and z, and the translation,
        /// and its last column is the perspective.
        case parts
    }

    /// Out of line, since most layers have the identity. It is copied on writing.
    private final class Storage {
        @exclusivity(unchecked) var entries: Matrix4 = .identity
    }

    /// It has no meaning for the identity.
    private var storage: Storage?
    private var form: Form = .identity

    static var identity: Transform { Transform(.identity) }

    @inline(__always) init(_ matrix: Matrix4) {
        guard matrix != .identity else { return }
        ownStorage().entries = matrix
        form = .whole
    }

    static func == (a: Transform, b: Transform) -> Bool { a.form == b.form && a.entries == b.entries }

    var isIdentity: Bool { form == .identity }

    @inline(__always) var matrix: Matrix4 {
        let entries: Matrix4 = entries
        guard form == .parts else { return entries }
        func start(_ row: SIMD4<Double>) -> SIMD3<Double> { SIMD3(row.x, row.y, row.z) }
        let parts = TransformParts(
            scale: start(entries.x), shear: start(entries.y), translation: start(entries.w),
            perspective: SIMD4(entries.x.w, entries.y.w, entries.z.w, entries.w.w))
        return parts.matrix(turnedBy: Rotation(angles: start(entries.z)))
    }

    /// Like an assignment, but it keeps its storage, so that the next change allocates nothing.
    @inline(__always) mutating func copy(_ other: Transform) {
        if !other.isIdentity { ownStorage().entries = other.entries }
        form = other.form
    }

    @inline(__always) private var entries: Matrix4 { isIdentity ? .identity : storage?.entries ?? .identity }

    @inline(__always) private mutating func ownStorage() -> Storage {
        if isKnownUniquelyReferenced(&storage), let storage { return storage }
        let own = Storage()
        own.entries = entries
        storage = own
        return own
    }

    /// The entries in the form `parts`.
    @inline(__always) private var packedParts: Matrix4 {
        @inline(__always) func pack(_ parts: TransformParts, angles: SIMD3<Double>) -> Matrix4 {
            Matrix4(
                x: SIMD4(parts.scale, parts.perspective.x), y: SIMD4(parts.shear, parts.perspective.y),
                z: SIMD4(angles, parts.perspective.z), w: SIMD4(parts.translation, parts.perspective.w))
        }
        switch form {
        case .identity: return pack(TransformParts(), angles: .zero)
        case .parts: return entries
        case .whole:
            let (parts, rotation): (TransformParts, Rotation) = TransformParts.decomposing(entries)
            return pack(parts, angles: rotation.angles)
        }
    }
}

extension Transform: Animatable {
    init?(operand: Operand) {
        guard case .transform(let blendable) = operand else { return nil }
        self.init(blendable.matrix)
    }

    var operand: Operand { .transform(BlendableMatrix(matrix)) }
    var isFinite: Bool { matrix.isFinite }

    static var fields: [Field] {
        let scale: Int = 0
        let rotation: Int = 8
        let translation: Int = 12
        let single: [Field] = ["x", "y", "z"].enumerated().flatMap { axis, name in
            [
                Field("scale.\(name)", Lanes(scale + axis)), Field("rotation.\(name)", Lanes(rotation + axis)),
                Field("translation.\(name)", Lanes(translation + axis)),
            ]
        }
        return single + [
            Field("scale", Lanes(scale, count: 3)), Field("scale.xy", Lanes(scale, count: 2)),
            Field("rotation", Lanes(rotation + 2)), Field("translation", Lanes(translation, count: 2), kind: .size),
        ]
    }

    subscript(lanes: Lanes) -> SIMD4<Double> {
        get { lanes.read(in: packedParts) }
        @inline(__always) set {
            let parts: Matrix4 = packedParts
            let storage: Storage = ownStorage()
            storage.entries = parts
            lanes.write(newValue, in: &storage.entries)
            form = .parts
        }
    }
}

/// A matrix that is decomposed once, however many frames blend it.
final class BlendableMatrix {
    let matrix: Matrix4

    private lazy var decomposed: (parts: TransformParts, turn: Quaternion) = {
        let (parts, rotation): (TransformParts, Rotation) = TransformParts.decomposing(matrix)
        return (parts, Quaternion(rotation))
    }()

    init(_ matrix: Matrix4) {
        self.matrix = matrix
    }

    func interpolated(to other: BlendableMatrix, _ fraction: Double) -> BlendableMatrix {
        guard matrix != other.matrix else { return self }
        let turn: Quaternion = decomposed.turn.interpolated(to: other.decomposed.turn, fraction)
        let parts: TransformParts = decomposed.parts.interpolated(to: other.decomposed.parts, fraction)
        return BlendableMatrix(parts.matrix(turnedBy: turn.rotation))
    }
}

extension Matrix4 {
    /// The matrix applied `count` times. A negative count undoes it, where that can be done.
    func repeated(_ count: Int) -> Matrix4 {
        var result: Matrix4 = .identity
        var power: Matrix4 = count < 0 ? inverse ?? .identity : self
        var remaining: UInt = count.magnitude
        while remaining > 0 {
            if remaining & 1 == 1 { result = result * power }
            power = power * power
            remaining = remaining >> 1
        }
        return result
    }
}
