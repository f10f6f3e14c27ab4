import QuireGeometry

/// Cells of a bent layer that show the same side, from far to near.
struct Mesh: Equatable {
    /// A cell as it lies on the target. Edge i starts at corner i.
    struct Cell: Equatable {
        let corners: [SIMD2<Double>]
        let isClockwise: Bool
        /// The edges where the sheet ends, or rolls out of sight.
        let outlineEdges: [Int]
    }

    /// Four for each cell, and for each fringe along the sheet's outline.
    let vertices: [MeshVertex]
    /// All the cells of a sheet that hides what is behind it, on the first of its meshes. Otherwise empty.
    let opaqueSheet: [Cell]
    /// The pixels that the whole sheet may touch.
    let sheetBounds: PixelRect
}

/// A corner of a cell. Shaders/mesh.vert takes these.
struct MeshVertex: Equatable {
    /// The pixel times w, and w.
    var position: SIMD3<Float>
    /// For each side, a ramp that is the pixel's coverage between 0 and 1. Linear on screen.
    var coverage: SIMD4<Float>
    var color: PremultipliedColor
    var texel: SIMD2<Float>
}
