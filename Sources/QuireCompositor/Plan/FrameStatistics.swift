/// The work that a frame took.
package struct FrameStatistics: Equatable, Sendable {
    /// Whether any pixel was repainted.
    package var isDamaged: Bool = false
    package var draws: Int = 0
    /// Masks, clips and mirror faces that were written to the stencil.
    package var stencilPasses: Int = 0
    /// One for each axis of each blur.
    package var blurPasses: Int = 0
    /// Offscreen pictures that were drawn, not counting blurs.
    package var surfaces: Int = 0
    /// Paths and texts that were turned into bitmaps.
    package var rasterizations: Int = 0
    /// Bitmaps that were sent to the driver.
    package var uploads: Int = 0
    /// Textures that an earlier frame had left ready.
    package var cacheHits: Int = 0
    /// Pixels that were shaded, offscreen ones included. A small quad counts as its bounding box.
    package var pixels: Int = 0
    /// What the caches hold after the frame.
    package var cachedBytes: Int = 0

    package init() {}
}
