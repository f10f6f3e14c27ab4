/// One call that draws.
package struct Draw: Equatable {
    package enum Geometry: Equatable {
        /// A range of quads in the vertices that the program takes, and the matrix from their positions to pixels.
        case quads(Range<Int>, transform: Homography)
        /// A range of patches in `FramePlan.patchCorners`, all of one layer.
        case patches(Range<Int>, PatchConstants)
    }

    package var state: DrawState
    package var geometry: Geometry
    /// For a mesh, whose triangles are not cut to its bounds beforehand.
    package var scissor: PixelRect?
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
    /// Whether each pixel takes one texel as it is.
    package var isCopy: Bool = false
    /// How many clips enclose the draw. Each marks the pixels that it excludes in a stencil bit of its own.
    package var clipDepth: Int = 0
}

/// A variant of the layer shader. Many small ones run faster than one that can do everything.
package struct Program: Hashable, Sendable {
    package enum Geometry: Sendable {
        /// Triangles that follow a quad's outline, and keep its w.
        case quads
        /// The upright rectangle round each of some small quads, with homogeneous attributes.
        /// llvmpipe draws one of those in 60% of the time of two triangles.
        case sprites
        /// Upright rectangles that are parts of one large quad.
        case patches
        case mesh
    }

    package enum Outline: Sendable {
        /// Every pixel is covered.
        case none
        case straight, circular, continuous
    }

    package enum Source: Sendable {
        case color
        case image
        /// An image whose rows and columns run along the target's, which llvmpipe has a fast path for.
        case uprightImage
        case atlas
        case shadow
        case axialGradient, radialGradient, conicGradient
    }

    package enum Output: Sendable {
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
    /// Whether the coverage of some side is corrected for a neighbour's.
    package var hasSeams: Bool = false
    package var source: Source
    /// Whether a texture is multiplied by a colour other than white.
    package var isTinted: Bool = false
    package var output: Output = .color

    /// Whether its quads are made of `OutlineVertex`.
    package var needsOutlineDetail: Bool { outline == .circular || outline == .continuous || isRing || hasSeams }

    package init(geometry: Geometry, outline: Outline, source: Source) {
        self.geometry = geometry
        self.outline = outline
        self.source = source
    }
}
