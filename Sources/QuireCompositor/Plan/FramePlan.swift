/// Everything that OpenGL has to do for one frame, as data. The lists run in the order in which they stand here.
package struct FramePlan {
    package var size: PixelSize
    /// The parts of the frame that are repainted. They do not overlap.
    package var damage: [PixelRect] = []

    package var allocations: [Texture] = []
    package var uploads: [Upload] = []
    /// Textures whose smaller levels are to be made from the first.
    package var mipmaps: [Texture] = []
    /// A surface comes before every pass that samples it.
    package var passes: [Pass] = []
    package var releases: [Texture] = []

    /// Four for each quad.
    package var vertices: [Vertex] = []
    package var outlineVertices: [OutlineVertex] = []
    /// Four corners for each patch, in the pixels of its target.
    package var patchCorners: [SIMD2<Float>] = []
    package var statistics: FrameStatistics = FrameStatistics()
}

/// A handle on premultiplied 8-bit colour in the driver's memory, first row at the top.
package struct Texture: Hashable, Sendable {
    package var id: Int
    package var size: PixelSize
}

package struct Upload {
    package var image: CGImage
    package var part: PixelRect
    package var texture: Texture
    /// Where the first pixel of `part` goes.
    package var origin: SIMD2<Int>
}

/// A run of work on one target.
package enum Pass: Equatable {
    case layers(LayerPass)
    case blur(BlurPass)
    case recolor(source: Texture, target: Texture, ColorMatrix)
}

package struct LayerPass: Equatable {
    package enum Target: Equatable {
        case frame
        case surface(Texture, reason: SurfaceReason)
    }

    package var target: Target
    /// Nothing outside it is touched.
    package var area: PixelRect
    /// Nil when opaque layers cover the area.
    package var clearColor: PremultipliedColor?
    package var steps: [Step]
}

/// Why something is drawn offscreen first.
package enum SurfaceReason: Hashable, Sendable {
    case groupOpacity, mask, shadow, rasterization, filter, blendMode, deformation, deepClip
}

package enum Step: Equatable {
    case draw(Draw)
    /// Copies parts of the target to the same places in the backdrop texture of that level.
    case saveBackdrop(level: Int, [PixelRect])
}

package struct BlurPass: Equatable {
    package var source: Texture
    package var target: Texture
    package var isHorizontal: Bool
    /// Whether only alpha is blurred, and packed as `Program.Source.shadow` reads it.
    package var isShadow: Bool
    package var kernel: BlurKernel
}

package typealias PremultipliedColor = SIMD4<Float>

extension RGBA {
    var premultiplied: PremultipliedColor { PremultipliedColor(x * w, y * w, z * w, w) }
}
