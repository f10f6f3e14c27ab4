@preconcurrency internal import CEpoxy
import QuireCompositor
import QuireGeometry

/// Runs frame plans. Its context has to be current for every call, and in OpenGL's default state.
///
/// It does what a plan says and decides nothing, so it is the same for both profiles.
package final class Device {
    var shaders: ShaderLibrary = ShaderLibrary()
    var textures: TextureTable = TextureTable()
    var framebuffers: Framebuffers = Framebuffers()
    var instances: InstanceBuffers = InstanceBuffers()
    var vertices: VertexBuffers = VertexBuffers()
    let lock: DriverLock
    /// Holds the last frame, since a window's buffers lose their contents and only damage is repainted.
    private var frame: (name: GLuint, size: PixelSize)?

    package init(for driver: Driver) {
        lock = DriverLock(isNeeded: driver.name.contains("llvmpipe"))
        GL.set(GL_DITHER, false)
    }

    package var frameSize: PixelSize? { frame?.size }

    /// Returns once the work is handed to the driver. After an error the device is good only for `delete()`.
    package func run(_ plan: FramePlan) throws(RenderError) {
        try lock.hold { () throws(RenderError) in try issue(plan) }
    }

    private func issue(_ plan: FramePlan) throws(RenderError) {
        GL.takeError()
        if frame?.size != plan.size {
            epoxy_glDeleteTextures(1, [frame?.name ?? 0])
            frame = nil
            frame = (try GL.makeTexture(plan.size), plan.size)
        }
        try textures.prepare(for: plan)
        instances.load(plan.instanceBlocks)
        for pass in plan.passes {
            switch pass {
            case .layers(let layers): try run(layers, vertexBlocks: plan.vertexBlocks)
            case .filter(let filter): try run(filter)
            }
        }
        textures.release(plan.releases)
        epoxy_glFlush()
        if let error = GL.takeError() {
            throw error == GL_OUT_OF_MEMORY ? .outOfMemory(plan.size) : .driver("error 0x\(String(error, radix: 16))")
        }
    }

    /// Copies part of the frame to the same place in `pixels`: premultiplied 0xAARRGGBB, top row first.
    package func read(_ part: PixelRect, into pixels: UnsafeMutablePointer<UInt32>) throws(RenderError) {
        try read([part], at: Int(bitPattern: pixels))
    }

    /// `start` is an address, or an offset into the pixel buffer that is bound. `visit` is called after each part.
    func read(_ parts: [PixelRect], at start: Int, visit: (PixelRect) -> Void = { _ in }) throws(RenderError) {
        let size: PixelSize = try attachFrame()
        epoxy_glPixelStorei(GLenum(GL_PACK_ROW_LENGTH), GLint(size.width))
        for part in parts {
            lock.hold {
                epoxy_glReadPixels(
                    GLint(part.minX), GLint(part.minY), GLsizei(part.width), GLsizei(part.height), GLenum(GL_BGRA),
                    GLenum(GL_UNSIGNED_BYTE),
                    UnsafeMutableRawPointer(bitPattern: start + 4 * (part.minY * size.width + part.minX)))
            }
            visit(part)
        }
        epoxy_glPixelStorei(GLenum(GL_PACK_ROW_LENGTH), 0)
    }

    /// Puts the frame in the bottom left corner of a framebuffer, upright as a window shows it.
    package func present(toFramebuffer framebuffer: UInt32, blending: Bool) throws(RenderError) {
        let size: PixelSize = try attachFrame()
        epoxy_glBindFramebuffer(GLenum(GL_DRAW_FRAMEBUFFER), framebuffer)
        let width = GLint(size.width)
        let height = GLint(size.height)
        guard blending else {
            return lock.hold {
                epoxy_glBlitFramebuffer(
                    0, 0, width, height, 0, height, width, 0, GLbitfield(GL_COLOR_BUFFER_BIT), GLenum(GL_NEAREST))
            }
        }
        _ = try shaders.use(.present)
        textures.bind(frame?.name ?? 0, sampling: .nearest)
        DrawState.Blending.over.apply()
        lock.hold { vertices.fill([size.rect], of: size) }
        DrawState.Blending.replace.apply()
        if GL.takeError() != nil { throw .driver("framebuffer \(framebuffer) cannot be drawn into") }
    }

    /// Waits until the driver has drawn all that it was given.
    package func finish() { epoxy_glFinish() }

    /// Frees everything that the device holds in its context.
    package func delete() {
        shaders.delete()
        textures.delete()
        framebuffers.delete()
        instances.delete()
        vertices.delete()
        epoxy_glDeleteTextures(1, [frame?.name ?? 0])
    }

    @discardableResult func attachFrame() throws(RenderError) -> PixelSize {
        guard let frame else { throw .nothingDrawn }
        try framebuffers.attach(frame.name, size: frame.size)
        return frame.size
    }
}
