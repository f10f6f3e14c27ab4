/// One call that draws.
package struct Draw: Equatable {
    package enum Geometry: Equatable {
        /// A range of quads in `FramePlan.vertices`, and the matrix that takes their positions to pixels.
        case quads(Range<Int>, transform: Homography)
        /// A range of patches in `FramePlan.patchCorners`, all of one layer.
        case patches(Range<Int>, PatchUniforms)
    }

    package var state: DrawState
    package var geometry: Geometry
}

/// What quads must have in common to be drawn together.
package struct DrawState: Equatable {
    package enum Blending: UInt8 {
        case over, replace, add
        /// The shader's second output scales the target, and its first is added.
        case mix
    }

    package var program: Program
    package var texture: Texture?
    package var minification: Sampling = .nearest
    package var magnification: Sampling = .nearest
    package var blending: Blending = .over
    /// How many clips enclose the draw. Each marks the pixels that it excludes in a stencil bit of its own.
    package var clipDepth: Int = 0
    /// For a mesh, whose triangles are not cut to its bounds beforehand.
    package var scissor: PixelRect?
}

/// A variant of the layer shader. Many small ones run faster than one that can do everything.
package struct Program: Hashable, Sendable {
    package enum Geometry: UInt8, CaseIterable, Sendable {
        case quads, patches, mesh
    }

    package enum Outline: UInt8, CaseIterable, Sendable {
        /// Every pixel is covered.
        case none
        case straight, circular, continuous
    }

    package enum Source: UInt8, CaseIterable, Sendable {
        case color
        case image
        /// An image whose texels fall on the target's pixels one to one.
        case alignedImage
        case atlas
        case axialGradient, radialGradient, conicGradient
    }

    package enum Output: UInt8, CaseIterable, Sendable {
        case color
        /// Sets the clip's stencil bit where the source has no alpha.
        case exclude
        /// Mixes the saved backdrop back in where the source lacks alpha, and clears the clip's stencil bit.
        case restore
        /// Combines the source with the saved backdrop by a blend mode.
        case blend
        /// Adds a little heat for each time that a pixel is shaded.
        case overdraw
    }

    package var geometry: Geometry
    package var outline: Outline
    /// Whether only a border is drawn.
    package var isRing: Bool = false
    package var source: Source
    package var output: Output = .color

    package init(geometry: Geometry, outline: Outline, source: Source) {
        (self.geometry, self.outline, self.source) = (geometry, outline, source)
    }
}

/// A corner of a quad. Sides are in the order minX, maxX, minY, maxY.
package struct Vertex: Equatable {
    /// x, y and w, then the border's width in the layer's units.
    package var position: SIMD4<Float>
    /// For each side, a ramp that is the pixel's coverage between 0 and 1. Linear on screen.
    package var coverage: SIMD4<Float>
    /// The distance inside each side, in the layer's units.
    package var inset: SIMD4<Float>
    package var radii: SIMD4<Float>
    package var color: PremultipliedColor
    package var point: SIMD2<Float>
    /// The image's origin and size in its atlas.
    package var region: SIMD4<UInt16>
}

/// What `Vertex` holds, as functions of the pixel. A patch's colours therefore do not depend on how its layer was
/// cut up, and a frame has the same bytes whether it is repainted in part or whole.
package struct PatchUniforms: Equatable {
    package var coverage: Lines
    /// To be divided by the last component of the pixel's image under `toSource`.
    package var inset: Lines
    package var toSource: Homography
    package var radii: SIMD4<Float>
    package var borderWidth: Float
    package var color: PremultipliedColor
    package var region: SIMD4<UInt16>
    package var blendMode: BlendMode
}
