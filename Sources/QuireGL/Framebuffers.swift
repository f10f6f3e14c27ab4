@preconcurrency internal import CEpoxy
import QuireCompositor

/// What passes draw into: a framebuffer with a stencil and one without, and the textures that save backdrops.
struct Framebuffers {
    private struct Scratch {
        let name: GLuint
        let size: PixelSize
    }

    private let plain: GLuint = GL.generate(epoxy_glGenFramebuffers)
    private let stenciled: GLuint = GL.generate(epoxy_glGenFramebuffers)
    /// Shared by all targets, and as large as the largest.
    private var stencil: Scratch?
    /// One for each level of clips.
    private var backdrops: [Int: Scratch] = [:]

    private var target: Scratch = Scratch(name: 0, size: PixelSize(width: 0, height: 0))
    private var hasStencil: Bool = false
    private var isStencilReady: Bool = false

    /// Makes a texture the target, without the stencil.
    mutating func attach(_ texture: GLuint, size: PixelSize) throws(RenderError) {
        target = Scratch(name: texture, size: size)
        hasStencil = false
        isStencilReady = false
        attachTarget(to: plain)
        try checkCompleteness()
        GL.viewport(size)
    }

    /// The first time that a target gets the stencil, that is cleared inside the scissor. Drawing into a smaller target
    /// leaves the rest of it undefined, so nothing can be assumed of what it held.
    mutating func bind(withStencil: Bool) throws(RenderError) {
        hasStencil = withStencil
        epoxy_glBindFramebuffer(GLenum(GL_FRAMEBUFFER), withStencil ? stenciled : plain)
        guard withStencil, !isStencilReady else { return }
        attachTarget(to: stenciled)
        if let size = grownSize(of: stencil) { replaceStencil(size: size) }
        try checkCompleteness()
        epoxy_glStencilMask(0xFF)
        epoxy_glClearBufferiv(GLenum(GL_STENCIL), 0, [0])
        rebind()
        isStencilReady = true
    }

    /// Clears inside the scissor.
    func clear(to color: PremultipliedColor) {
        epoxy_glClearBufferfv(GLenum(GL_COLOR), 0, [color.x, color.y, color.z, color.w])
        rebind()
    }

    /// A texture at least as large as the target.
    mutating func backdrop(level: Int) throws(RenderError) -> GLuint {
        if let size = grownSize(of: backdrops[level]) {
            epoxy_glDeleteTextures(1, [backdrops.removeValue(forKey: level)?.name ?? 0])
            backdrops[level] = Scratch(name: try GL.makeTexture(size, unit: TextureUnit.backdrop), size: size)
        }
        return backdrops[level]?.name ?? 0
    }

    func delete() {
        epoxy_glDeleteFramebuffers(2, [plain, stenciled])
        epoxy_glDeleteRenderbuffers(1, [stencil?.name ?? 0])
        epoxy_glDeleteTextures(GLsizei(backdrops.count), backdrops.values.map(\.name))
    }

    /// A clear makes Mesa 22 forget that the target has changed, and `gl_FragCoord` may then count from the height of
    /// the last one. Binding the framebuffer anew reminds it.
    private func rebind() {
        epoxy_glBindFramebuffer(GLenum(GL_FRAMEBUFFER), hasStencil ? plain : stenciled)
        epoxy_glBindFramebuffer(GLenum(GL_FRAMEBUFFER), hasStencil ? stenciled : plain)
    }

    /// Nil if the target fits already.
    private func grownSize(of scratch: Scratch?) -> PixelSize? {
        guard let size = scratch?.size else { return target.size }
        guard !size.rect.contains(target.size.rect) else { return nil }
        return PixelSize(width: max(size.width, target.size.width), height: max(size.height, target.size.height))
    }

    private func attachTarget(to framebuffer: GLuint) {
        epoxy_glBindFramebuffer(GLenum(GL_FRAMEBUFFER), framebuffer)
        epoxy_glFramebufferTexture2D(
            GLenum(GL_FRAMEBUFFER), GLenum(GL_COLOR_ATTACHMENT0), GLenum(GL_TEXTURE_2D), target.name, 0)
    }

    /// The target has to be attached: before OpenGL 4.1, a framebuffer without its draw buffer is incomplete.
    private mutating func replaceStencil(size: PixelSize) {
        epoxy_glDeleteRenderbuffers(1, [stencil?.name ?? 0])
        let name: GLuint = GL.generate(epoxy_glGenRenderbuffers)
        stencil = Scratch(name: name, size: size)
        epoxy_glBindRenderbuffer(GLenum(GL_RENDERBUFFER), name)
        // A stencil by itself is cheaper, but drivers need not offer one before OpenGL 4.3.
        for (format, attachment) in [
            (GL_STENCIL_INDEX8, GL_STENCIL_ATTACHMENT), (GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT),
        ] {
            epoxy_glRenderbufferStorage(
                GLenum(GL_RENDERBUFFER), GLenum(format), GLsizei(size.width), GLsizei(size.height))
            epoxy_glFramebufferRenderbuffer(GLenum(GL_FRAMEBUFFER), GLenum(attachment), GLenum(GL_RENDERBUFFER), name)
            if isComplete { break }
        }
    }

    private var isComplete: Bool { epoxy_glCheckFramebufferStatus(GLenum(GL_FRAMEBUFFER)) == GL_FRAMEBUFFER_COMPLETE }

    /// A renderbuffer that found no memory raises no error, and shows only here.
    private func checkCompleteness() throws(RenderError) {
        guard isComplete else { throw .outOfMemory(target.size) }
    }
}
