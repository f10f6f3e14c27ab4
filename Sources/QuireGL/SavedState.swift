@preconcurrency internal import CEpoxy

/// All the state of a caller's context that Quire changes or relies on. Quire's own contexts have none to save.
package struct SavedState {
    /// Off while Quire draws, unless it turns them on itself.
    private static let capabilities: [Int32] = [
        GL_BLEND, GL_SCISSOR_TEST, GL_STENCIL_TEST, GL_DEPTH_TEST, GL_CULL_FACE, GL_DITHER, GL_FRAMEBUFFER_SRGB,
        GL_RASTERIZER_DISCARD, GL_PRIMITIVE_RESTART, GL_COLOR_LOGIC_OP, GL_POLYGON_SMOOTH, GL_SAMPLE_ALPHA_TO_COVERAGE,
        GL_SAMPLE_COVERAGE, GL_CLIP_DISTANCE0, GL_CLIP_DISTANCE1, GL_CLIP_DISTANCE2, GL_CLIP_DISTANCE3,
    ]
    private static let pixelStore: [(name: Int32, neutral: GLint)] = [
        (GL_UNPACK_ROW_LENGTH, 0), (GL_UNPACK_SKIP_ROWS, 0), (GL_UNPACK_SKIP_PIXELS, 0), (GL_UNPACK_ALIGNMENT, 4),
        (GL_UNPACK_SWAP_BYTES, 0), (GL_PACK_ROW_LENGTH, 0), (GL_PACK_SKIP_ROWS, 0), (GL_PACK_SKIP_PIXELS, 0),
        (GL_PACK_ALIGNMENT, 4), (GL_PACK_SWAP_BYTES, 0),
    ]

    /// Each puts one piece of state back.
    private var undo: [() -> Void] = []

    /// Runs `body` in OpenGL's default state, as far as Quire relies on that.
    package static func preserving<Value>(_ body: () throws -> Value) throws -> Value {
        try Driver.requireContext()
        var saved = SavedState()
        saved.saveSwitches()
        saved.saveBindings()
        saved.saveOutputMerging()
        defer { for step in saved.undo.reversed() { step() } }
        return try body()
    }

    private mutating func saveSwitches() {
        for capability in SavedState.capabilities {
            let wasOn: Bool = epoxy_glIsEnabled(GLenum(capability)) != 0
            undo.append { GL.set(capability, wasOn) }
            GL.set(capability, false)
        }
        for (name, neutral) in SavedState.pixelStore {
            save(name) { epoxy_glPixelStorei(GLenum(name), $0[0]) }
            epoxy_glPixelStorei(GLenum(name), neutral)
        }
        save(GL_POLYGON_MODE) { epoxy_glPolygonMode(GLenum(GL_FRONT_AND_BACK), GLenum($0[0])) }
        epoxy_glPolygonMode(GLenum(GL_FRONT_AND_BACK), GLenum(GL_FILL))
        save(GL_VIEWPORT) { epoxy_glViewport($0[0], $0[1], $0[2], $0[3]) }
        save(GL_SCISSOR_BOX) { epoxy_glScissor($0[0], $0[1], $0[2], $0[3]) }
    }

    private mutating func saveBindings() {
        save(GL_CURRENT_PROGRAM) { epoxy_glUseProgram(GLuint($0[0])) }
        save(GL_VERTEX_ARRAY_BINDING) { epoxy_glBindVertexArray(GLuint($0[0])) }
        save(GL_DRAW_FRAMEBUFFER_BINDING) { epoxy_glBindFramebuffer(GLenum(GL_DRAW_FRAMEBUFFER), GLuint($0[0])) }
        save(GL_READ_FRAMEBUFFER_BINDING) { epoxy_glBindFramebuffer(GLenum(GL_READ_FRAMEBUFFER), GLuint($0[0])) }
        save(GL_RENDERBUFFER_BINDING) { epoxy_glBindRenderbuffer(GLenum(GL_RENDERBUFFER), GLuint($0[0])) }
        let buffers: [(binding: Int32, target: Int32)] = [
            (GL_ARRAY_BUFFER_BINDING, GL_ARRAY_BUFFER), (GL_PIXEL_PACK_BUFFER_BINDING, GL_PIXEL_PACK_BUFFER),
            (GL_PIXEL_UNPACK_BUFFER_BINDING, GL_PIXEL_UNPACK_BUFFER),
        ]
        for (binding, target) in buffers {
            save(binding) { epoxy_glBindBuffer(GLenum(target), GLuint($0[0])) }
            epoxy_glBindBuffer(GLenum(target), 0)
        }
        for location: GLuint in 1..<16 {
            var value: [GLfloat] = [0, 0, 0, 1]
            epoxy_glGetVertexAttribfv(location, GLenum(GL_CURRENT_VERTEX_ATTRIB), &value)
            undo.append { [value] in epoxy_glVertexAttrib4fv(location, value) }
        }
        save(GL_ACTIVE_TEXTURE) { epoxy_glActiveTexture(GLenum($0[0])) }
        for unit in 0..<TextureUnit.count {
            epoxy_glActiveTexture(GLenum(GL_TEXTURE0 + Int32(unit)))
            save(GL_TEXTURE_BINDING_2D) { GL.bind(texture: GLuint($0[0]), unit: unit) }
            save(GL_SAMPLER_BINDING) { epoxy_glBindSampler(GLuint(unit), GLuint($0[0])) }
            epoxy_glBindSampler(GLuint(unit), 0)
        }
    }

    private mutating func saveOutputMerging() {
        let factors: [GLenum] = read(GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA, GL_BLEND_DST_ALPHA)
        undo.append { epoxy_glBlendFuncSeparate(factors[0], factors[1], factors[2], factors[3]) }
        let equations: [GLenum] = read(GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA)
        undo.append { epoxy_glBlendEquationSeparate(equations[0], equations[1]) }
        epoxy_glBlendEquation(GLenum(GL_FUNC_ADD))

        save(GL_COLOR_WRITEMASK) {
            epoxy_glColorMask(GLboolean($0[0]), GLboolean($0[1]), GLboolean($0[2]), GLboolean($0[3]))
        }
        GL.writesColor(true)

        saveStencil(
            of: GL_FRONT,
            read(
                GL_STENCIL_FUNC, GL_STENCIL_REF, GL_STENCIL_VALUE_MASK, GL_STENCIL_FAIL, GL_STENCIL_PASS_DEPTH_FAIL,
                GL_STENCIL_PASS_DEPTH_PASS, GL_STENCIL_WRITEMASK))
        saveStencil(
            of: GL_BACK,
            read(
                GL_STENCIL_BACK_FUNC, GL_STENCIL_BACK_REF, GL_STENCIL_BACK_VALUE_MASK, GL_STENCIL_BACK_FAIL,
                GL_STENCIL_BACK_PASS_DEPTH_FAIL, GL_STENCIL_BACK_PASS_DEPTH_PASS, GL_STENCIL_BACK_WRITEMASK))
    }

    private mutating func saveStencil(of face: Int32, _ values: [GLenum]) {
        undo.append {
            epoxy_glStencilFuncSeparate(GLenum(face), values[0], GLint(bitPattern: values[1]), values[2])
            epoxy_glStencilOpSeparate(GLenum(face), values[3], values[4], values[5])
            epoxy_glStencilMaskSeparate(GLenum(face), values[6])
        }
    }

    private mutating func save(_ name: Int32, restore: @escaping ([GLint]) -> Void) {
        var values: [GLint] = [0, 0, 0, 0]
        epoxy_glGetIntegerv(GLenum(name), &values)
        undo.append { [values] in restore(values) }
    }

    private func read(_ names: Int32...) -> [GLenum] { names.map { GLenum(bitPattern: GL.integer($0)) } }
}
