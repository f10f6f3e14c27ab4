import QuireGeometry

extension PlacementList {
    /// How much sorting siblings need.
    package enum Arrangement: Comparable {
        /// All lie in one plane, so they keep their order.
        case flat
        /// Each lies at one depth.
        case parallel
        case tilted
    }

    /// What the compositor needs to know to pass over some siblings without looking at each.
    package struct Summary {
        /// In the parent's plane.
        package var extent: Extent = .empty
        package var arrangement: Arrangement = .flat
        package var holdsTransformLayer: Bool = false
        /// The siblings and all that they hold.
        package var layerCount: Int = 0
        /// Those of them that an animation is moving.
        package var movingCount: Int = 0

        init() {}

        init(of placements: [Placement], under transform: Matrix4?) {
            let context: Matrix4 = transform ?? .identity
            let hasContext: Bool = transform != nil
            // Through a pointer, since copying each placement out of the array takes as long as all the rest.
            placements.withUnsafeBufferPointer { placements in
                guard let first = placements.baseAddress else { return }
                for placement in first..<first + placements.count {
                    let node: RenderNode = placement.pointee.node
                    let own: Matrix4 = placement.pointee.transform
                    extent.include(Extent(of: node, under: hasContext ? own * context : own))
                    layerCount = Summary.sum(layerCount, node.layerCount)
                    movingCount = Summary.sum(
                        movingCount, placement.pointee.isMoving ? node.layerCount : node.movingCount)
                    holdsTransformLayer = holdsTransformLayer || node.content.preservesDepth
                    if arrangement != .tilted { arrangement = Swift.max(arrangement, node.arrangement(under: own)) }
                }
            }
            if arrangement == .parallel, let transform, transform.tiltsPlanes { arrangement = .tilted }
        }

        mutating func include(_ other: Summary) {
            extent.include(other.extent)
            arrangement = Swift.max(arrangement, other.arrangement)
            holdsTransformLayer = holdsTransformLayer || other.holdsTransformLayer
            layerCount = Summary.sum(layerCount, other.layerCount)
            movingCount = Summary.sum(movingCount, other.movingCount)
        }

        /// Replicas share their nodes, so a small tree can stand for more layers than an `Int` holds.
        static func sum(_ first: Int, _ second: Int) -> Int { Swift.min(first + second, 1 << 40) }
    }
}

extension RenderNode {
    @inline(__always) fileprivate func arrangement(under transform: Matrix4) -> PlacementList.Arrangement {
        let isPlane: Bool = !content.preservesDepth && content.effects?.value.deformation == nil
        guard isPlane, transform.keepsPlaneParallel else { return .tilted }
        return transform.w.z == 0 ? .flat : .parallel
    }
}

extension Matrix4 {
    /// Whether the plane z = 0 comes out at one depth.
    @inlinable package var keepsPlaneParallel: Bool {
        x.z == 0 && y.z == 0 && (w.z == 0 || (x.w == 0 && y.w == 0))
    }

    /// Whether some plane that is parallel to z = 0 comes out at more than one depth.
    fileprivate var tiltsPlanes: Bool { x.z != 0 || y.z != 0 || x.w != 0 || y.w != 0 }
}
