/// A layer's matrix, whole or in parts.
///
/// It stays in parts from one key path to the next, so that a scale of zero or a turn past 90° loses nothing for
/// the animations that follow.
enum Transform: Equatable {
    case identity
    case whole(Matrix4)
    case parts(TransformParts, angles: SIMD3<Double>)

    init(_ matrix: Matrix4) {
        self = matrix == .identity ? .identity : .whole(matrix)
    }

    var isIdentity: Bool {
        if case .identity = self { true } else { false }
    }

    var matrix: Matrix4 {
        switch self {
        case .identity: .identity
        case .whole(let matrix): matrix
        case .parts(let parts, let angles): parts.matrix(turnedBy: Rotation(angles: angles))
        }
    }

    /// The angles are about x, y and z, and act in that order.
    var decomposed: (parts: TransformParts, angles: SIMD3<Double>) {
        get {
            switch self {
            case .identity: return (TransformParts(), .zero)
            case .parts(let parts, let angles): return (parts, angles)
            case .whole(let matrix):
                let (parts, rotation): (TransformParts, Rotation) = TransformParts.decomposing(matrix)
                return (parts, rotation.angles)
            }
        }
        set { self = .parts(newValue.parts, angles: newValue.angles) }
    }
}

extension Transform: Animatable {
    init?(operand: Operand) {
        guard case .transform(let blendable) = operand else { return nil }
        self.init(blendable.matrix)
    }

    var operand: Operand { .transform(BlendableMatrix(matrix)) }
    var isFinite: Bool { matrix.isFinite }

    static var fields: [Field<Transform>] {
        let axes: [(index: Int, name: String)] = [(0, "x"), (1, "y"), (2, "z")]
        let single: [Field<Transform>] = axes.flatMap { axis, name in
            [
                rotation("rotation.\(name)", about: axis),
                Field(
                    "scale.\(name)", get: { $0.decomposed.parts.scale[axis] },
                    set: { $0.decomposed.parts.scale[axis] = $1 }),
                Field(
                    "translation.\(name)", get: { $0.decomposed.parts.translation[axis] },
                    set: { $0.decomposed.parts.translation[axis] = $1 }),
            ]
        }
        return single + [
            rotation("rotation", about: 2), scale("scale", axes: 3), scale("scale.xy", axes: 2), translation,
        ]
    }

    private static func rotation(_ name: String, about axis: Int) -> Field<Transform> {
        Field(name, get: { $0.decomposed.angles[axis] }, set: { $0.decomposed.angles[axis] = $1 })
    }

    /// One number for several axes. Each is interpolated by itself, so that an uneven scale evens out smoothly.
    private static func scale(_ name: String, axes count: Int) -> Field<Transform> {
        Field(
            name, kind: .number, evenAxes: count, get: { SIMD4($0.decomposed.parts.scale, 0) },
            set: { transform, scale in
                for axis in 0..<count { transform.decomposed.parts.scale[axis] = scale[axis] }
            })
    }

    private static var translation: Field<Transform> {
        Field(
            "translation", kind: .size, get: { SIMD4($0.decomposed.parts.translation, 0) },
            set: { transform, offset in
                transform.decomposed.parts.translation.x = offset.x
                transform.decomposed.parts.translation.y = offset.y
            })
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
        var (result, power): (Matrix4, Matrix4) = (.identity, count < 0 ? inverse ?? .identity : self)
        var remaining: UInt = count.magnitude
        while remaining > 0 {
            if remaining & 1 == 1 { result = result * power }
            (power, remaining) = (power * power, remaining >> 1)
        }
        return result
    }
}
