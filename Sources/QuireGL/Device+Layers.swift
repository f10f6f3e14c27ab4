@preconcurrency internal import CEpoxy

/// Running a pass of layers.
extension Device {
    func run(_ pass: LayerPass) throws(RenderError) {
        let size: PixelSize
        switch pass.target {
        case .frame: size = try attachFrame()
        case .surface(let texture, _):
            size = texture.size
            try framebuffers.attach(textures[texture], size: size)
        }
        GL.set(GL_SCISSOR_TEST, true)
        GL.scissor(pass.area)
        if let color = pass.clearColor {
            epoxy_glClearColor(color.x, color.y, color.z, color.w)
            epoxy_glClear(GLbitfield(GL_COLOR_BUFFER_BIT))
        }

        // Row 0 is the top one, so that pixels, texels and `gl_FragCoord` all count the same way.
        let toClipSpace: Homography = Homography(
            scale: SIMD2(2 / Double(size.width), 2 / Double(size.height)), translation: SIMD2(-1, -1))
        var bound: (state: DrawState, program: ShaderProgram)?
        for step in pass.steps {
            switch step {
            case .saveBackdrop(let level, let rects):
                try saveBackdrop(level: level, rects)
                bound = nil
            case .draw(let draw):
                let program: ShaderProgram = try apply(draw.state, after: bound)
                GL.scissor(draw.scissor ?? pass.area)
                bound = (draw.state, program)
                let isIsolated: Bool = shaders.isLLVMPipe && draw.state.needsIsolation
                if isIsolated { epoxy_glFlush() }
                issue(draw, with: program, toClipSpace: toClipSpace)
                if isIsolated { epoxy_glFlush() }
            }
        }
        for capability in [GL_SCISSOR_TEST, GL_STENCIL_TEST, GL_BLEND] { GL.set(capability, false) }
    }

    private func saveBackdrop(level: Int, _ rects: [PixelRect]) throws(RenderError) {
        GL.bind(texture: try framebuffers.backdrop(level: level))
        for rect in rects {
            let (x, y): (GLint, GLint) = (GLint(rect.minX), GLint(rect.minY))
            epoxy_glCopyTexSubImage2D(GLenum(GL_TEXTURE_2D), 0, x, y, x, y, GLsizei(rect.width), GLsizei(rect.height))
        }
    }

    private func apply(
        _ state: DrawState, after old: (state: DrawState, program: ShaderProgram)?
    ) throws(RenderError) -> ShaderProgram {
        if let old, old.state == state { return old.program }
        if state.usesStencil != old?.state.usesStencil { try framebuffers.bind(withStencil: state.usesStencil) }
        state.applyStencil()
        state.blending.apply()
        if state.program.output == .restore || state.program.output == .blend {
            GL.bind(texture: try framebuffers.backdrop(level: state.clipDepth), unit: 1)
        }
        if let texture = state.texture {
            textures.bind(textures[texture], minification: state.minification, magnification: state.magnification)
        }
        return try shaders.use(.layer(state.program))
    }

    private func issue(_ draw: Draw, with program: ShaderProgram, toClipSpace: Homography) {
        switch draw.geometry {
        case .quads(let quads, let transform):
            program.transform.set(Matrix4(transform * toClipSpace))
            buffers.draw(quads, for: draw.state.program)
        case .patches(let patches, let constants):
            program.transform.set(Matrix4(toClipSpace))
            program.set(constants)
            buffers.draw(patches, for: draw.state.program)
        }
    }
}

extension DrawState {
    /// llvmpipe's fast path rounds a filtered or tinted image differently, and a tile loses that path to any triangle that is
    /// drawn in it between the same two flushes. Alone, the draw has the same bytes whatever else is repainted.
    fileprivate var needsIsolation: Bool { program.source == .uprightImage && !isCopy }

    fileprivate var usesStencil: Bool { clipDepth > 0 || program.output == .exclude || program.output == .restore }

    /// A pixel passes if none of the clips round the draw has excluded it.
    fileprivate func applyStencil() {
        GL.set(GL_STENCIL_TEST, usesStencil)
        GL.writesColor(program.output != .exclude)
        guard usesStencil else { return }
        let ownBit: GLuint = 1 << clipDepth
        epoxy_glStencilFunc(GLenum(GL_EQUAL), GLint(ownBit), ownBit - 1)
        epoxy_glStencilMask(program.output == .exclude || program.output == .restore ? ownBit : 0)
        let change: GLenum = GLenum(program.output == .exclude ? GL_REPLACE : GL_ZERO)
        epoxy_glStencilOp(GLenum(GL_KEEP), GLenum(GL_KEEP), change)
    }
}

extension DrawState.Blending {
    func apply() {
        GL.set(GL_BLEND, self != .replace)
        switch self {
        case .replace: break
        case .over: epoxy_glBlendFunc(GLenum(GL_ONE), GLenum(GL_ONE_MINUS_SRC_ALPHA))
        case .add: epoxy_glBlendFunc(GLenum(GL_ONE), GLenum(GL_ONE))
        case .mix: epoxy_glBlendFunc(GLenum(GL_ONE), GLenum(GL_SRC1_ALPHA))
        }
    }
}

extension Matrix4 {
    /// Puts the plane at depth 0, so that only w clips it.
    fileprivate init(_ map: Homography) {
        func row(_ row: SIMD3<Double>) -> SIMD4<Double> { SIMD4(row.x, row.y, 0, row.z) }
        self.init(x: row(map.x), y: row(map.y), z: SIMD4(0, 0, 0, 0), w: row(map.w))
    }
}
