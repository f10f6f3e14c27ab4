@preconcurrency internal import CEpoxy

/// Runs frame plans. Its context has to be current for every call, and in OpenGL's default state.
package final class Device {
    package let largestTextureSide: Int

    var shaders: ShaderLibrary
    var textures: TextureTable = TextureTable()
    var framebuffers: Framebuffers
    let buffers: QuadBuffers
    /// Holds the last frame, since a window's buffers lose their contents and only damage is repainted.
    private var frame: (name: GLuint, size: PixelSize)?

    package init() throws(RenderError) {
        try Device.requireContext()
        largestTextureSide = Int(GL.integer(GL_MAX_TEXTURE_SIZE))
        (shaders, framebuffers, buffers) = (ShaderLibrary(), Framebuffers(), QuadBuffers())
        GL.set(GL_DITHER, false)
    }

    /// The driver's own `glGetString`, which answers nil when no context is current.
    private static let getString: PFNGLGETSTRINGPROC? =
        (dlopen("libOpenGL.so.0", RTLD_LAZY) ?? dlopen("libGL.so.1", RTLD_LAZY))
        .flatMap { dlsym($0, "glGetString") }.map { unsafeBitCast($0, to: PFNGLGETSTRINGPROC.self) }

    static func requireContext() throws(RenderError) {
        // Any other call would abort inside epoxy.
        guard let getString, getString(GLenum(GL_VERSION)) != nil else { throw .noContext }
        guard epoxy_is_desktop_gl(), epoxy_gl_version() >= 33 else {
            throw .oldDriver(version: Int(epoxy_gl_version()))
        }
    }

    package var frameSize: PixelSize? { frame?.size }

    /// Returns once the work is handed to the driver. After an error the device is good only for `delete()`.
    ///
    /// - Parameter mayBeOnly: Whether this may well be the only frame, as for a snapshot.
    package func run(_ plan: FramePlan, mayBeOnly: Bool) throws(RenderError) {
        shaders.favorsLoading = mayBeOnly && frame == nil && plan.statistics.pixels < 1 << 20
        GL.takeError()
        if frame?.size != plan.size {
            epoxy_glDeleteTextures(1, [frame?.name ?? 0])
            frame = nil
            frame = (try GL.makeTexture(plan.size), plan.size)
        }
        try textures.prepare(for: plan)
        buffers.use(plan)
        defer { buffers.use(nil) }
        for pass in plan.passes {
            switch pass {
            case .layers(let layers): try run(layers)
            case .blur(let blur): try run(blur)
            case .recolor(let source, let target, let colors):
                try filter(source, into: target, with: .recolor) { $0.matrix.set(colors.matrix) }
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
        try read(part, at: Int(bitPattern: pixels))
    }

    /// `start` is an address, or an offset into the pixel buffer that is bound.
    func read(_ part: PixelRect, at start: Int) throws(RenderError) {
        let size: PixelSize = try attachFrame()
        epoxy_glPixelStorei(GLenum(GL_PACK_ROW_LENGTH), GLint(size.width))
        epoxy_glReadPixels(
            GLint(part.minX), GLint(part.minY), GLsizei(part.width), GLsizei(part.height), GLenum(GL_BGRA),
            GLenum(GL_UNSIGNED_BYTE),
            UnsafeMutableRawPointer(bitPattern: start + 4 * (part.minY * size.width + part.minX)))
        epoxy_glPixelStorei(GLenum(GL_PACK_ROW_LENGTH), 0)
    }

    /// Puts the frame in the bottom left corner of a framebuffer, upright as a window shows it.
    package func present(toFramebuffer framebuffer: UInt32, blending: Bool) throws(RenderError) {
        let size: PixelSize = try attachFrame()
        epoxy_glBindFramebuffer(GLenum(GL_DRAW_FRAMEBUFFER), framebuffer)
        let (width, height): (GLint, GLint) = (GLint(size.width), GLint(size.height))
        guard blending else {
            return epoxy_glBlitFramebuffer(
                0, 0, width, height, 0, height, width, 0, GLbitfield(GL_COLOR_BUFFER_BIT), GLenum(GL_NEAREST))
        }
        _ = try shaders.use(.present)
        textures.bind(frame?.name ?? 0)
        DrawState.Blending.over.apply()
        buffers.fillViewport()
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
        buffers.delete()
        epoxy_glDeleteTextures(1, [frame?.name ?? 0])
    }

    @discardableResult func attachFrame() throws(RenderError) -> PixelSize {
        guard let frame else { throw .nothingDrawn }
        try framebuffers.attach(frame.name, size: frame.size)
        return frame.size
    }

    private func run(_ blur: BlurPass) throws(RenderError) {
        try filter(blur.source, into: blur.target, with: blur.isShadow ? .shadow : .blur) { program in
            program.axis.set(blur.isHorizontal ? SIMD2<Float>(1, 0) : SIMD2<Float>(0, 1))
            program.kernel.set(SIMD3(blur.kernel.centerWeight, blur.kernel.falloff, Float(blur.kernel.reach)))
        }
    }

    private func filter(
        _ source: Texture, into target: Texture, with shader: ShaderLibrary.Key, configure: (ShaderProgram) -> Void
    ) throws(RenderError) {
        try framebuffers.attach(textures[target], size: target.size)
        configure(try shaders.use(shader))
        let sampling: Sampling = shader == .blur ? .linear : .nearest
        textures.bind(textures[source], minification: sampling, magnification: sampling)
        buffers.fillViewport()
    }
}
