/// Where a layer is in its parent, and how strongly it shows.
struct Pose {
    var bounds: CGRect = .zero
    var position: CGPoint = .zero
    var anchorPoint: CGPoint = CGPoint(x: 0.5, y: 0.5)
    var zPosition: CGFloat = 0
    var anchorPointZ: CGFloat = 0
    /// `isHidden` as a number, so that hiding can fade.
    var hiddenness: Double = 0
    var opacity: Double = 1
    var transform: Transform = .identity
    var isFlipped: Bool = false

    /// Like an assignment, but the transform keeps its storage.
    @inline(__always) mutating func copy(_ other: Pose) {
        bounds = other.bounds
        position = other.position
        anchorPoint = other.anchorPoint
        zPosition = other.zPosition
        anchorPointZ = other.anchorPointZ
        hiddenness = other.hiddenness
        opacity = other.opacity
        transform.copy(other.transform)
        isFlipped = other.isFlipped
    }

    /// The anchor point in the layer's coordinates.
    var anchor: SIMD3<Double> {
        SIMD3(
            bounds.origin.x.native + anchorPoint.x.native * bounds.size.width.native,
            bounds.origin.y.native + anchorPoint.y.native * bounds.size.height.native, anchorPointZ.native)
    }

    /// From the layer's coordinates to its parent's, before the parent's `sublayerTransform`.
    @inline(__always) var matrix: Matrix4 {
        var matrix: Matrix4 = transform.matrix.between(anchor, SIMD3(position.vector, zPosition.native))
        if isFlipped {
            matrix.w += (2 * bounds.origin.y.native + bounds.size.height.native) * matrix.y
            matrix.y = -matrix.y
        }
        return matrix
    }

    /// Opacity and hiding together, in 0...1.
    @inline(__always) var strength: Float {
        Float(min(max(opacity, 0), 1) * (1 - min(max(hiddenness, 0), 1)))
    }

    /// The box round the transformed bounds.
    var frame: CGRect {
        let size: SIMD2<Double> = SIMD2(bounds.size.width.native, bounds.size.height.native)
        let corner: SIMD2<Double> = -anchorPoint.vector * size
        guard !transform.isIdentity else { return CGRect(origin: CGPoint(position.vector + corner), size: bounds.size) }
        let map: Homography = transform.matrix.between(SIMD3(0, 0, anchorPointZ.native), .zero).flattened
        let box: CGRect = map.boundingRect(of: CGRect(origin: CGPoint(corner), size: bounds.size))
        return box.offsetBy(dx: position.x, dy: position.y)
    }

    /// The pose with the size and position that give it a frame. A turned layer keeps its shape about the centre.
    func fitting(_ frame: CGRect) -> Pose {
        var pose: Pose = self
        let target: CGRect = frame.upright
        pose.bounds.size = target.size
        guard !transform.isIdentity else {
            pose.position.x = target.origin.x + anchorPoint.x * target.size.width
            pose.position.y = target.origin.y + anchorPoint.y * target.size.height
            return pose
        }
        let m: Matrix4 = transform.matrix
        let scale: SIMD2<Double> = SIMD2(hypot(m.x.x, m.x.y), hypot(m.y.x, m.y.y))
        let isOnItsSide: Bool = abs(m.x.x) < 1e-6 * scale.x && abs(m.y.y) < 1e-6 * scale.y
        if isOnItsSide { swap(&pose.bounds.size.width, &pose.bounds.size.height) }
        if scale.x > 1e-9 { pose.bounds.size.width /= CGFloat(scale.x) }
        if scale.y > 1e-9 { pose.bounds.size.height /= CGFloat(scale.y) }
        pose.position = .zero
        let placed: CGRect = pose.frame.isNull ? .zero : pose.frame
        pose.position = CGPoint(x: target.midX - placed.midX, y: target.midY - placed.midY)
        return pose
    }
}

extension LayerValues {
    /// `sublayerTransform` about the anchor point. Nil for the identity.
    var childTransform: Matrix4? {
        style.sublayerTransform.isIdentity ? nil : style.sublayerTransform.matrix.between(pose.anchor, pose.anchor)
    }
}

extension Matrix4 {
    /// Takes `origin` to zero, applies the matrix, and then moves by `destination`.
    @inline(__always) func between(_ origin: SIMD3<Double>, _ destination: SIMD3<Double>) -> Matrix4 {
        let planar: SIMD4<Double> = origin.x * x + origin.y * y
        let last: SIMD4<Double> = w - planar - origin.z * z
        let move: SIMD4<Double> = SIMD4(destination, 0)
        return Matrix4(x: x + x.w * move, y: y + y.w * move, z: z + z.w * move, w: last + last.w * move)
    }
}

extension Homography {
    /// The box round the image of the part of a rectangle that is in front of the eye. Null if none is.
    func boundingRect(of rect: CGRect) -> CGRect {
        guard !rect.isNull else { return .null }
        let low: SIMD2<Double> = SIMD2(rect.minX.native, rect.minY.native)
        let high: SIMD2<Double> = SIMD2(rect.maxX.native, rect.maxY.native)
        let corners: [SIMD3<Double>] = [low, SIMD2(high.x, low.y), high, SIMD2(low.x, high.y)].map { $0 * self }
        let nearest: Double = 1e-6
        var points: [SIMD2<Double>] = []
        for (index, corner) in corners.enumerated() {
            let next: SIMD3<Double> = corners[(index + 1) % 4]
            if corner.z >= nearest { points.append(SIMD2(corner.x, corner.y) / corner.z) }
            guard (corner.z >= nearest) != (next.z >= nearest) else { continue }
            let share: Double = (nearest - corner.z) / (next.z - corner.z)
            let cut: SIMD3<Double> = corner + share * (next - corner)
            points.append(SIMD2(cut.x, cut.y) / nearest)
        }
        return CGRect(enclosing: points)
    }
}

extension CGRect {
    static var unit: CGRect { CGRect(x: 0, y: 0, width: 1, height: 1) }

    /// `intersection`, which traps on NaN.
    func overlap(with other: CGRect) -> CGRect {
        let common: Box = Box(self).intersection(Box(other))
        return common.isEmpty ? .null : common.rect
    }

    /// Without a negative size. Unlike `standardized`, it leaves the numbers of any other rectangle as they are.
    var upright: CGRect { size.width < 0 || size.height < 0 ? standardized : self }
}
