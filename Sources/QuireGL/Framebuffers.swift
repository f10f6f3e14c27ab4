@preconcurrency internal import CEpoxy

/// What passes draw into. A target has two framebuffers, since one with a stencil loses llvmpipe's fast path.
struct Framebuffers {
    private struct Scratch {
        let name: GLuint
        let size: PixelSize
    }

    private let plain: GLuint = GL.generate(epoxy_glGenFramebuffers)
    private let stenciled: GLuint = GL.generate(epoxy_glGenFramebuffers)
    /// Shared by all targets, and all zeros between passes: each clip clears what it set.
    private var stencil: Scratch?
    /// One for each level of clips.
    private var backdrops: [Int: Scratch] = [:]

    private var target: Scratch = Scratch(name: 0, size: PixelSize(width: 0, height: 0))
    private var isStenciledAttached: Bool = false

    /// Makes a texture the target, without the stencil.
    mutating func attach(_ texture: GLuint, size: PixelSize) throws(RenderError) {
        (target, isStenciledAttached) = (Scratch(name: texture, size: size), false)
        try attachTarget(to: plain)
        GL.viewport(size)
    }

    mutating func bind(withStencil: Bool) throws(RenderError) {
        epoxy_glBindFramebuffer(GLenum(GL_FRAMEBUFFER), withStencil ? stenciled : plain)
        guard withStencil, !isStenciledAttached else { return }
        if let size = grownSize(of: stencil) { try replaceStencil(size: size) }
        try attachTarget(to: stenciled)
        isStenciledAttached = true
    }

    /// A texture at least as large as the target.
    mutating func backdrop(level: Int) throws(RenderError) -> GLuint {
        if let size = grownSize(of: backdrops[level]) {
            epoxy_glDeleteTextures(1, [backdrops.removeValue(forKey: level)?.name ?? 0])
            backdrops[level] = Scratch(name: try GL.makeTexture(size), size: size)
        }
        return backdrops[level]?.name ?? 0
    }

    func delete() {
        epoxy_glDeleteFramebuffers(2, [plain, stenciled])
        epoxy_glDeleteRenderbuffers(1, [stencil?.name ?? 0])
        epoxy_glDeleteTextures(GLsizei(backdrops.count), backdrops.values.map(\.name))
    }

    /// Nil if the target fits already.
    private func grownSize(of scratch: Scratch?) -> PixelSize? {
        guard let size = scratch?.size else { return target.size }
        guard !size.rect.contains(target.size.rect) else { return nil }
        return PixelSize(width: max(size.width, target.size.width), height: max(size.height, target.size.height))
    }

    private func attachTarget(to framebuffer: GLuint) throws(RenderError) {
        epoxy_glBindFramebuffer(GLenum(GL_FRAMEBUFFER), framebuffer)
        attachColor(target.name)
        try checkCompleteness()
    }

    private func attachColor(_ texture: GLuint) {
        epoxy_glFramebufferTexture2D(
            GLenum(GL_FRAMEBUFFER), GLenum(GL_COLOR_ATTACHMENT0), GLenum(GL_TEXTURE_2D), texture, 0)
    }

    private mutating func replaceStencil(size: PixelSize) throws(RenderError) {
        epoxy_glDeleteRenderbuffers(1, [stencil?.name ?? 0])
        let name: GLuint = GL.generate(epoxy_glGenRenderbuffers)
        stencil = Scratch(name: name, size: size)
        epoxy_glBindRenderbuffer(GLenum(GL_RENDERBUFFER), name)
        epoxy_glFramebufferRenderbuffer(
            GLenum(GL_FRAMEBUFFER), GLenum(GL_STENCIL_ATTACHMENT), GLenum(GL_RENDERBUFFER), name)
        // With no colour attached, a clear reaches all of the stencil, however small the target is.
        attachColor(0)
        // A stencil by itself is cheaper, but drivers need not offer one before OpenGL 4.3.
        for format in [GL_STENCIL_INDEX8, GL_DEPTH24_STENCIL8] {
            epoxy_glRenderbufferStorage(
                GLenum(GL_RENDERBUFFER), GLenum(format), GLsizei(size.width), GLsizei(size.height))
            if isComplete { break }
        }
        try checkCompleteness()
        GL.set(GL_SCISSOR_TEST, false)
        epoxy_glStencilMask(0xFF)
        epoxy_glClearBufferiv(GLenum(GL_STENCIL), 0, [0])
        GL.set(GL_SCISSOR_TEST, true)
    }

    private var isComplete: Bool { epoxy_glCheckFramebufferStatus(GLenum(GL_FRAMEBUFFER)) == GL_FRAMEBUFFER_COMPLETE }

    /// A renderbuffer that found no memory raises no error, and shows only here.
    private func checkCompleteness() throws(RenderError) {
        guard isComplete else { throw .outOfMemory(target.size) }
    }
}
