/// A matrix without its rotation. The steps act in the order scale, shear, rotation, translation, perspective.
struct TransformParts: Equatable {
    var scale: SIMD3<Double> = SIMD3(1, 1, 1)
    /// How far y leans along x, z along x, and z along y.
    var shear: SIMD3<Double> = .zero
    var translation: SIMD3<Double> = .zero
    /// The last column of the last step.
    var perspective: SIMD4<Double> = SIMD4(0, 0, 0, 1)

    /// Splits any matrix. An axis that is scaled to nothing takes the direction that the others leave for it.
    static func decomposing(_ matrix: Matrix4) -> (TransformParts, Rotation) {
        func start(_ row: SIMD4<Double>) -> SIMD3<Double> { SIMD3(row.x, row.y, row.z) }
        let rows = Rotation(x: start(matrix.x), y: start(matrix.y), z: start(matrix.z))
        let axes: Rotation = orthonormalAxes(along: rows)
        var parts = TransformParts()
        parts.scale = SIMD3(rows[0].dot(axes[0]), rows[1].dot(axes[1]), rows[2].dot(axes[2]))
        func unscaled(_ value: Double, _ axis: Int) -> Double {
            abs(parts.scale[axis]) > 1e-12 ? value / parts.scale[axis] : 0
        }
        parts.shear = SIMD3(
            unscaled(rows[1].dot(axes[0]), 1), unscaled(rows[2].dot(axes[0]), 2), unscaled(rows[2].dot(axes[1]), 2))
        parts.translation = SIMD3(matrix.w.x, matrix.w.y, matrix.w.z)

        // The last column is the perspective after all the other steps, so undo those.
        let x: Double = unscaled(matrix.x.w, 0)
        let y: Double = unscaled(matrix.y.w, 1) - parts.shear.x * x
        let z: Double = unscaled(matrix.z.w, 2) - parts.shear.y * x - parts.shear.z * y
        let planar: SIMD3<Double> = x * axes[0] + y * axes[1]
        let eye: SIMD3<Double> = planar + z * axes[2]
        parts.perspective = SIMD4(eye, matrix.w.w - parts.translation.dot(eye))
        return (parts, axes)
    }

    @inline(__always) func matrix(turnedBy rotation: Rotation) -> Matrix4 {
        let eye: SIMD3<Double> = SIMD3(perspective.x, perspective.y, perspective.z)
        let lean: SIMD3<Double> = shear.y * rotation.x + shear.z * rotation.y
        let x: SIMD3<Double> = scale.x * rotation.x
        let y: SIMD3<Double> = scale.y * (rotation.y + shear.x * rotation.x)
        let z: SIMD3<Double> = scale.z * (rotation.z + lean)
        return Matrix4(
            x: SIMD4(x, x.dot(eye)), y: SIMD4(y, y.dot(eye)), z: SIMD4(z, z.dot(eye)),
            w: SIMD4(translation, translation.dot(eye) + perspective.w))
    }

    func interpolated(to other: TransformParts, _ fraction: Double) -> TransformParts {
        var parts: TransformParts = self
        parts.scale += fraction * (other.scale - scale)
        parts.shear += fraction * (other.shear - shear)
        parts.translation += fraction * (other.translation - translation)
        parts.perspective += fraction * (other.perspective - perspective)
        return parts
    }

    /// A right-handed frame, by Gram and Schmidt.
    private static func orthonormalAxes(along rows: Rotation) -> Rotation {
        var axes = Rotation(x: .zero, y: .zero, z: .zero)
        func direction(apartFromAxes vector: SIMD3<Double>) -> SIMD3<Double>? {
            var rest: SIMD3<Double> = vector
            for index in 0..<3 { rest -= rest.dot(axes[index]) * axes[index] }
            let square: Double = rest.dot(rest)
            return square > 1e-24 && square > 1e-18 * vector.dot(vector) ? rest / square.squareRoot() : nil
        }
        for index in 0..<3 { axes[index] = direction(apartFromAxes: rows[index]) ?? .zero }
        let units = Rotation(angles: .zero)
        var collapsed: Int?
        for index in 0..<3 where axes[index] == .zero {
            let choices: [SIMD3<Double>] = [units[index], units.x, units.y, units.z]
            axes[index] = choices.lazy.compactMap(direction(apartFromAxes:)).first ?? units[index]
            collapsed = index
        }
        guard axes.x.cross(axes.y).dot(axes.z) < 0 else { return axes }
        // A mirror is a negative scale of the axis that points most nearly backwards.
        let mirrored: Int = collapsed ?? (0..<3).min { axes[$0][$0] < axes[$1][$1] } ?? 0
        axes[mirrored] = -axes[mirrored]
        return axes
    }
}

extension SIMD3<Double> {
    @inline(__always) func dot(_ other: SIMD3<Double>) -> Double { x * other.x + y * other.y + z * other.z }

    func cross(_ other: SIMD3<Double>) -> SIMD3<Double> {
        let x: Double = self.y * other.z - self.z * other.y
        let y: Double = self.z * other.x - self.x * other.z
        let z: Double = self.x * other.y - self.y * other.x
        return SIMD3(x, y, z)
    }
}
