import QuireGeometry

/// What a stage looks like at one instant. Animation is already applied and every number is finite.
package struct RenderTree {
    /// How many reflections deep facing mirrors are followed.
    package static var deepestReflection: Int { 3 }

    /// Placed in the stage's points, y down. Nil when nothing shows.
    package var root: Placement?
    package var pixelWidth: Int
    package var pixelHeight: Int
    /// Pixels a point.
    package var scale: Double
    /// Of the picture, in points.
    package var size: CGSize { CGSize(width: Double(pixelWidth) / scale, height: Double(pixelHeight) / scale) }
    /// What each mirror shows, by the mirror's `NodeContent.layer`.
    ///
    /// The transform leads from the source's coordinates to the mirror's own, in three dimensions and not yet
    /// reflected. It stands here and not in the mirror's node because a source may hold the mirror itself.
    package var reflections: [Serial: Placement]

    package init(
        root: Placement?, pixelWidth: Int, pixelHeight: Int, scale: Double, reflections: [Serial: Placement] = [:]
    ) {
        self.root = root
        self.pixelWidth = pixelWidth
        self.pixelHeight = pixelHeight
        self.scale = scale
        self.reflections = reflections
    }

    /// From this many layers on a frame takes tens of megabytes, and holding two at once is avoided.
    package static var hugeLayerCount: Int { 32_768 }

    package var isHuge: Bool { root?.node.layerCount ?? 0 >= RenderTree.hugeLayerCount }
}

/// Red, green, blue and alpha: encoded sRGB in 0...1, not premultiplied.
@usableFromInline package typealias RGBA = SIMD4<Float>
