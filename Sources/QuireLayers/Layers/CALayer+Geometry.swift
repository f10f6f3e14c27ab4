// Converting points and finding what lies under one. Both follow the compositor: depth is kept through transform
// layers and dropped at every other, and what is at or behind the eye is not there.
extension CALayer {
    /// Steps between planes. Each is taken by itself, since a point behind two eyes would come out in front again.
    struct PlaneMap {
        fileprivate var steps: [Homography]

        func image(of point: CGPoint) -> CGPoint {
            let image: SIMD2<Double>? = steps.reduce(point.vector) { point, step in point.flatMap(step.project) }
            return CGPoint(image ?? SIMD2(.infinity, .infinity))
        }

        func boundingRect(of rect: CGRect) -> CGRect { steps.reduce(.identity, *).boundingRect(of: rect) }
    }

    /// Layers of different trees convert as if both roots had one parent, which nil also stands for.
    static func map(from source: CALayer?, to target: CALayer?) -> PlaneMap {
        var up: [CALayer] = source.map { Array($0.ancestry) } ?? []
        var down: [CALayer] = target.map { Array($0.ancestry) } ?? []
        // They meet in the nearest plane that both are flattened into.
        var shared: Int = zip(up.reversed(), down.reversed()).prefix { $0.serialOfModel == $1.serialOfModel }.count
        if shared == up.count, shared == down.count { return PlaneMap(steps: []) }
        while shared > 1, up[up.count - shared].keepsDepth { shared -= 1 }
        let upper: CALayer? = up.suffix(shared).first
        let lower: CALayer? = down.suffix(shared).first
        up.removeLast(shared)
        down.removeLast(shared)
        let inward: [Homography] = flatteningSteps(along: down, into: lower).reversed().map { $0.inverse ?? .identity }
        return PlaneMap(steps: flatteningSteps(along: up, into: upper) + inward)
    }

    /// `point` is in the superlayer's plane.
    final func hit(at point: CGPoint) -> CALayer? {
        var best: Hit?
        let parent: CALayer? = shownParent
        let context: Matrix4? = parent?.maskLayer === self ? nil : parent?.values.childTransform
        search(at: point.vector, context: context ?? .identity, isOverridable: false, best: &best)
        return best?.layer
    }

    private struct Hit {
        let layer: CALayer
        /// z/w where the ray meets the plane that the layer is flattened into.
        let depth: Double
    }

    private var serialOfModel: Serial { (modelLayer ?? self).serial }

    private static func flatteningSteps(along chain: [CALayer], into top: CALayer?) -> [Homography] {
        var steps: [Homography] = []
        var matrix: Matrix4 = .identity
        for (index, layer) in chain.enumerated() {
            let isLast: Bool = index == chain.count - 1
            let parent: CALayer? = isLast ? top : chain[index + 1]
            matrix = matrix * layer.values.pose.matrix
            if parent?.maskLayer !== layer, let context = parent?.values.childTransform { matrix = matrix * context }
            guard isLast || parent?.keepsDepth == false else { continue }
            steps.append(matrix.flattened)
            matrix = .identity
        }
        return steps
    }

    /// Layers come from front to back in the order of their arrays, so a later one must be nearer to win.
    ///
    /// - Parameters:
    ///   - context: From the superlayer's coordinates to the plane that `point` is in.
    ///   - isOverridable: Whether that plane is the superlayer's, so that a subclass's `hitTest` can be asked.
    private func search(at point: SIMD2<Double>, context: Matrix4, isOverridable: Bool, best: inout Hit?) {
        guard values.pose.hiddenness < 1, !flags.contains(.isSuspect) || firstNonFiniteProperty(in: values) == nil
        else { return }
        let matrix: Matrix4 = values.pose.matrix * context
        if keepsDepth {
            let inner: Matrix4 = values.childTransform.map { $0 * matrix } ?? matrix
            for child in shownChildren.reversed() {
                child.search(at: point, context: inner, isOverridable: false, best: &best)
            }
            return
        }
        let plane: Homography = matrix.flattened
        guard !plane.isEdgeOn, let local = plane.inverse?.project(point),
            values.style.isDoubleSided || !matrix.facesAway
        else { return }
        let place: SIMD4<Double> = SIMD4(local.x, local.y, 0, 1) * matrix
        let depth: Double = place.z / place.w
        if let best, depth <= best.depth + 1e-9 * max(abs(best.depth), 1) { return }
        if let layer = isOverridable ? hitTest(CGPoint(point)) : hitInOwnPlane(at: local) {
            best = Hit(layer: layer, depth: depth)
        }
    }

    private func hitInOwnPlane(at point: SIMD2<Double>) -> CALayer? {
        let isInside: Bool = contains(CGPoint(point))
        guard isInside || !values.style.masksToBounds else { return nil }
        var best: Hit?
        let context: Matrix4 = values.childTransform ?? .identity
        for child in shownChildren.reversed() {
            child.search(at: point, context: context, isOverridable: true, best: &best)
        }
        return best?.layer ?? (isInside ? self : nil)
    }
}

extension Homography {
    /// Whether the plane is squeezed to a line, but for the rounding of a quarter turn.
    fileprivate var isEdgeOn: Bool { abs(determinant) < 1e-12 }
}
