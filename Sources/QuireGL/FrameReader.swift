@preconcurrency internal import CEpoxy
import QuireCompositor
import QuireGraphics

/// A copy of a device's frame in the processor's memory, of which only the damage is brought up to date.
///
/// A GPU reads the frame into a buffer while the next one is being drawn. Its context has to be current throughout.
package final class FrameReader {
    private let device: Device
    private let size: PixelSize
    private let pixels: UnsafeMutablePointer<UInt32>
    /// Nil suits a software driver, which copies on the cores that it draws with, and would copy twice.
    private let buffer: GLuint?
    private var pending: [PixelRect] = []
    private var isWhole: Bool = false

    package init(_ device: Device, isBuffered: Bool) throws(RenderError) {
        guard let size = device.frameSize else { throw .nothingDrawn }
        guard let memory = malloc(4 * size.rect.area) else { throw .outOfMemory(size) }
        self.device = device
        self.size = size
        pixels = memory.bindMemory(to: UInt32.self, capacity: size.rect.area)
        buffer = isBuffered ? GL.generate(epoxy_glGenBuffers) : nil
        withBufferBound {
            epoxy_glBufferData(GLenum(GL_PIXEL_PACK_BUFFER), 4 * size.rect.area, nil, GLenum(GL_STREAM_READ))
        }
    }

    deinit {
        free(pixels)
        if let buffer { epoxy_glDeleteBuffers(1, [buffer]) }
    }

    /// Asks for the parts of the frame that have changed. The device is then free to draw the next one.
    package func begin(damage: [PixelRect]) throws(RenderError) {
        let parts: [PixelRect] = isWhole ? damage : [size.rect]
        isWhole = true
        guard let buffer else {
            for part in parts { try readAtOnce(part) }
            return
        }
        pending = parts
        epoxy_glBindBuffer(GLenum(GL_PIXEL_PACK_BUFFER), buffer)
        defer { epoxy_glBindBuffer(GLenum(GL_PIXEL_PACK_BUFFER), 0) }
        try device.read(parts, at: 0)
    }

    /// The frame that `begin` asked for, as straight RGBA, top row first.
    package func finish() throws(RenderError) -> UnsafeRawBufferPointer {
        if buffer != nil {
            let mapped: UnsafeMutableRawPointer?? = withBufferBound {
                epoxy_glMapBuffer(GLenum(GL_PIXEL_PACK_BUFFER), GLenum(GL_READ_ONLY))
            }
            guard let source = mapped??.assumingMemoryBound(to: UInt32.self) else { throw .outOfMemory(size) }
            for part in exchange(&pending, with: []) { convert(part, from: source) }
            withBufferBound { _ = epoxy_glUnmapBuffer(GLenum(GL_PIXEL_PACK_BUFFER)) }
        }
        return UnsafeRawBufferPointer(start: pixels, count: 4 * size.rect.area)
    }

    /// In bands, each of which is converted while it is still in the processor's cache.
    private func readAtOnce(_ part: PixelRect) throws(RenderError) {
        let rows: Int = max(32_768 / max(part.width, 1), 1)
        let bands: [PixelRect] = stride(from: part.minY, to: part.maxY, by: rows).map {
            PixelRect(minX: part.minX, minY: $0, maxX: part.maxX, maxY: min($0 + rows, part.maxY))
        }
        try device.read(bands, at: Int(bitPattern: pixels)) { convert($0, from: nil) }
    }

    private func convert(_ part: PixelRect, from source: UnsafePointer<UInt32>?) {
        for start in stride(from: part.minY * size.width + part.minX, to: part.maxY * size.width, by: size.width) {
            if let source { (pixels + start).update(from: source + start, count: part.width) }
            StraightRGBA.convert(pixels + start, count: part.width)
        }
    }

    /// Does nothing if there is no buffer.
    @discardableResult private func withBufferBound<Value>(_ body: () -> Value) -> Value? {
        guard let buffer else { return nil }
        epoxy_glBindBuffer(GLenum(GL_PIXEL_PACK_BUFFER), buffer)
        defer { epoxy_glBindBuffer(GLenum(GL_PIXEL_PACK_BUFFER), 0) }
        return device.lock.hold(body)
    }
}
