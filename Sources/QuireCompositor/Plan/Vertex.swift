/// A corner of a quad. Sides are in the order minX, maxX, minY, maxY.
package struct Vertex: Equatable {
    /// x, y and w. For a sprite the last is 1/w, and `point` and `inset` have been multiplied by it.
    package var position: SIMD3<Float>
    /// For each side, a ramp that is the pixel's coverage between 0 and 1. Linear on screen.
    package var coverage: SIMD4<Float>
    package var color: PremultipliedColor
    /// Where the source is sampled.
    package var point: SIMD2<Float>
    /// The image's origin and size in its atlas.
    package var region: SIMD4<UInt16>
}

/// A corner of a quad that has round corners, a border or seams. Most have none, and do with half the bytes.
package struct OutlineVertex: Equatable {
    package var base: Vertex
    /// The distance inside each side, in the layer's units.
    package var inset: SIMD4<Float>
    package var outline: OutlineDetail
}

/// What is the same all over a quad's outline.
package struct OutlineDetail: Equatable {
    package var radii: SIMD4<Float>
    /// Factors on the odds of the coverage, for each side and for the corners.
    package var odds: SIMD4<Float>
    package var cornerOdds: Float
    package var borderWidth: Float
}

/// What an `OutlineVertex` holds, as functions of the pixel. A patch's colours therefore do not depend on how its
/// layer was cut up, and a frame has the same bytes whether it is repainted in part or whole.
package struct PatchConstants: Equatable {
    package var coverage: Lines
    /// To be divided by the last component of the pixel's image under `toSource`.
    package var inset: Lines
    package var toSource: Homography
    package var outline: OutlineDetail
    package var color: PremultipliedColor
    package var region: SIMD4<Float>
    package var blendMode: BlendMode
}
