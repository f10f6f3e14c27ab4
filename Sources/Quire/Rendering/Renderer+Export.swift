extension Renderer {
    /// Draws a sequence of frames of one size, and delivers each as straight RGBA, top row first.
    ///
    /// While the driver draws a frame, the one before it is converted and delivered and the one after it is planned.
    package func export(
        frames: Int, tree: (Int) throws -> RenderTree,
        deliver: (Int, UnsafeRawBufferPointer, FrameStatistics) throws -> Void
    ) throws {
        try inContext {
            var pixels: FramePixels?
            var drawn: (damage: [PixelRect], statistics: FrameStatistics)?
            for index in 0...max(frames, 0) {
                let next: FramePlan? = index < frames ? try plan(tree(index)) : nil
                if let drawn {
                    if let size = try device().frameSize, pixels?.size != size { pixels = try FramePixels(size: size) }
                    try pixels?.fetch(drawn.damage, from: device())
                }
                if let next { try run(next) }
                if let drawn, let pixels { try deliver(index - 1, pixels.straighten(), drawn.statistics) }
                drawn = next.map { ($0.damage, $0.statistics) }
            }
        }
    }
}

/// A copy of the frame in the processor's memory, of which only the damage is brought up to date.
private final class FramePixels {
    let size: PixelSize
    private let pixels: UnsafeMutablePointer<UInt32>
    /// The parts that are still as the driver gave them.
    private var fetched: [PixelRect] = []
    private var isWhole: Bool = false

    init(size: PixelSize) throws(RenderError) {
        guard let memory = malloc(4 * size.rect.area) else { throw .outOfMemory(size) }
        (self.size, pixels) = (size, memory.bindMemory(to: UInt32.self, capacity: size.rect.area))
    }

    deinit { free(pixels) }

    func fetch(_ damage: [PixelRect], from device: Device) throws(RenderError) {
        (fetched, isWhole) = (isWhole ? damage : [size.rect], true)
        for part in fetched { try device.read(part, into: pixels) }
    }

    func straighten() -> UnsafeRawBufferPointer {
        for part in fetched {
            for y in part.minY..<part.maxY {
                StraightRGBA.convert(pixels + y * size.width + part.minX, count: part.width)
            }
        }
        fetched = []
        return UnsafeRawBufferPointer(start: pixels, count: 4 * size.rect.area)
    }
}
