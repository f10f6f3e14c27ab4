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

    /// First, since fields count their lanes from here.
    private var entries: Matrix4
    private var form: Form

    static var identity: Transform { Transform(.identity) }

    init(_ matrix: Matrix4) {
        entries = matrix
        form = matrix == .identity ? .identity : .whole
    }

    var isIdentity: Bool { form == .identity }

    @inline(__always) var matrix: Matrix4 {
        guard form == .parts else { return entries }
        func start(_ row: SIMD4<Double>) -> SIMD3<Double> { SIMD3(row.x, row.y, row.z) }
        let parts = TransformParts(
            scale: start(entries.x), shear: start(entries.y), translation: start(entries.w),
            perspective: SIMD4(entries.x.w, entries.y.w, entries.z.w, entries.w.w))
        return parts.matrix(turnedBy: Rotation(angles: start(entries.z)))
    }

    @inline(__always) private mutating func store(_ parts: TransformParts, angles: SIMD3<Double>) {
        entries = Matrix4(
            x: SIMD4(parts.scale, parts.perspective.x), y: SIMD4(parts.shear, parts.perspective.y),
            z: SIMD4(angles, parts.perspective.z), w: SIMD4(parts.translation, parts.perspective.w))
        form = .parts
    }

    private mutating func decompose() {
        let (parts, rotation): (TransformParts, Rotation) = TransformParts.decomposing(entries)
        store(parts, angles: rotation.angles)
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

    @inline(__always) mutating func exposeFields() {
        switch form {
        case .identity: store(TransformParts(), angles: .zero)
        case .whole: decompose()
        case .parts: break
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
