extension PlacementList {
    /// What the compositor needs to know to pass over a chunk without looking inside.
    package struct Summary {
        /// In the parent's plane, before its `childTransform`.
        package var extent: Extent = .empty
        /// Whether every placement is parallel to the parent's plane and flattens its own children.
        package var isParallel: Bool = true
        /// Whether, besides, all lie in that plane.
        package var isFlat: Bool = true
        package var holdsTransformLayer: Bool = false

        init(of placements: [Placement]) {
            for placement in placements {
                extent.include(Extent(of: placement))
                let node: RenderNode = placement.node
                holdsTransformLayer = holdsTransformLayer || node.content.preservesDepth
                guard isParallel else { continue }
                let isPlane: Bool = !node.content.preservesDepth && node.content.effects?.value.deformation == nil
                isParallel = isParallel && isPlane && placement.transform.keepsPlaneParallel
                isFlat = isFlat && isParallel && placement.transform.w.z == 0
            }
        }
    }
}

extension Matrix4 {
    /// Whether the plane z = 0 comes out at one depth.
    package var keepsPlaneParallel: Bool {
        x.z == 0 && y.z == 0 && (w.z == 0 || (x.w == 0 && y.w == 0))
    }
}
