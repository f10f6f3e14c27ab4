@preconcurrency internal import CEpoxy
internal import CShaders

/// Compiles each program when it is first needed.
struct ShaderLibrary {
    enum Key: Hashable {
        case layer(Program)
        case blur, shadow, recolor, present
    }

    /// Whether programs should be quick to load, rather than quick to run. Their pictures are the same.
    var favorsLoading: Bool = false

    let isLLVMPipe: Bool =
        epoxy_glGetString(GLenum(GL_RENDERER)).map { String(cString: $0).hasPrefix("llvmpipe") } == true
    private var programs: [Key: ShaderProgram] = [:]

    mutating func use(_ key: Key) throws(RenderError) -> ShaderProgram {
        if let program = programs[key] {
            if !program.takesConstantsAsUniforms || prefersUniforms {
                epoxy_glUseProgram(program.name)
                return program
            }
            epoxy_glDeleteProgram(programs.removeValue(forKey: key)?.name ?? 0)
        }
        let program: ShaderProgram =
            switch key {
            case .layer(let variant): try compile(variant)
            case .blur: try ShaderProgram(vertex: [quire_screen_vert], fragment: [quire_blur_frag])
            case .shadow: try ShaderProgram(vertex: [quire_screen_vert], fragment: [quire_shadow_frag])
            case .recolor: try ShaderProgram(vertex: [quire_screen_vert], fragment: [quire_recolor_frag])
            case .present: try ShaderProgram(vertex: [quire_screen_vert], fragment: [quire_present_frag])
            }
        programs[key] = program
        return program
    }

    func delete() {
        for program in programs.values { epoxy_glDeleteProgram(program.name) }
    }

    /// llvmpipe spends a third of a nanosecond a pixel on each number in a uniform. Varyings cost less than that,
    /// but each different set of them takes it milliseconds to compile, which its disk cache does not spare.
    private var prefersUniforms: Bool { favorsLoading || !isLLVMPipe }

    private func compile(_ variant: Program) throws(RenderError) -> ShaderProgram {
        var macros: [String] = variant.macros
        if isLLVMPipe { macros.append("LLVMPIPE") }
        // The fast path refuses uniforms that are not colours.
        let isOnFastPath: Bool = variant.source == .uprightImage
        if prefersUniforms, variant.geometry == .patches, !isOnFastPath { macros.append("UNIFORM_CONSTANTS") }
        let blending: [UnsafePointer<CChar>] = variant.output == .blend ? [quire_blend_glsl] : []
        return try ShaderProgram(
            macros: macros, vertex: [quire_varyings_glsl, quire_layer_vert],
            fragment: [quire_varyings_glsl, quire_outline_glsl] + blending + [quire_layer_frag])
    }
}
