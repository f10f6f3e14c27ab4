import QuireRenderTree

/// What painting makes of a render tree: a display list for the frame, whose fills lead to the surfaces that it
/// samples, and theirs to further ones. It says what the picture is, and nothing about how a driver is to draw it.
struct SurfaceGraph {
    let size: PixelSize
    let list: DisplayList
}

/// A picture that is drawn offscreen, and then sampled.
final class Surface {
    /// What is done to the picture once it is drawn. Sigmas are in texels.
    enum Filter {
        case blur(sigma: SIMD2<Double>)
        /// Only alpha counts, and the result is for a `Fill.Kind.shadow`.
        case shadowBlur(sigma: SIMD2<Double>)
        case recolor(ColorMatrix)
    }

    let key: TextureKey
    let reason: SurfaceReason
    let size: PixelSize
    let list: DisplayList
    let filters: [Filter]

    init(key: TextureKey, reason: SurfaceReason, size: PixelSize, list: DisplayList, filters: [Filter]) {
        self.key = key
        self.reason = reason
        self.size = size
        self.list = list
        self.filters = filters
    }
}

/// Why something is drawn offscreen first.
package enum SurfaceReason: Hashable, Sendable {
    case groupOpacity, mask, shadow, rasterization, filter, blendMode, deformation, deepClip
}
