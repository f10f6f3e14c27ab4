/// Says all that a texture's pixels depend on. Serials stand for objects, since addresses are reused.
enum TextureKey: Hashable {
    /// `part` is the whole image unless that is larger than the driver's largest texture.
    case image(Serial, part: PixelRect, isMipmapped: Bool)
    case shape(Shape, RasterGrid)
    case drawing(Serial, RasterGrid, isMipmapped: Bool)
    case ramp([Gradient.Stop])
    case surface(Subject, SurfaceReason, RasterGrid, isMoving: Bool)
    /// Colour, opacity, offset and position are left out: they are applied when the shadow is drawn.
    case shadow(Subject, sigma: Double, RasterGrid)
    /// A shadow in its colour, as it lies on a target.
    indirect case shrunken(TextureKey, color: PremultipliedColor, window: Box, RasterGrid)
}

/// What an offscreen picture shows.
enum Subject: Hashable {
    case node(Serial)
    /// A node under a transform of its own, as a mask or a bent layer is.
    case placed(Serial, Matrix4, color: RGBA, isMoving: Bool)
    case path(CGPath)
    case roundedRect(size: SIMD2<Double>, Corners)
    /// Holds a mirror, so it can change while its nodes do not, and is good for one frame.
    indirect case reflecting(Subject, frame: Int)
}

/// Where a picture lies in a texture.
struct TextureSlot {
    struct Place: Hashable {
        let texture: Int
        let x: UInt16
        let y: UInt16
    }

    var texture: Texture
    /// The picture's origin and size, if the texture is a page of the atlas. Otherwise zero.
    var region: SIMD4<UInt16> = SIMD4(0, 0, 0, 0)
    var isOpaque: Bool = false

    var place: Place { Place(texture: texture.id, x: region.x, y: region.y) }
    var isInAtlas: Bool { region.z > 0 }

    /// What the shader takes for one texel: in the atlas it counts texels, elsewhere whole textures.
    var unit: SIMD2<Double> { isInAtlas ? SIMD2(1, 1) : 1 / texture.size.vector }
}
