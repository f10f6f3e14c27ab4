@preconcurrency internal import CEpoxy
internal import CShaders

/// Compiles each program when it is first needed.
struct ShaderLibrary {
    enum Key: Hashable {
        case layer(Program)
        case blur, gather, recolor, present
    }

    private var programs: [Key: ShaderProgram] = [:]

    mutating func use(_ key: Key) throws(RenderError) -> ShaderProgram {
        if let program = programs[key] {
            epoxy_glUseProgram(program.name)
            return program
        }
        let program: ShaderProgram =
            switch key {
            case .layer(let variant): try compile(variant)
            case .blur: try ShaderProgram(vertex: [quire_screen_vert], fragment: [quire_blur_frag])
            case .gather: try ShaderProgram(vertex: [quire_screen_vert], fragment: [quire_gather_frag])
            case .recolor: try ShaderProgram(vertex: [quire_screen_vert], fragment: [quire_recolor_frag])
            case .present: try ShaderProgram(vertex: [quire_screen_vert], fragment: [quire_present_frag])
            }
        programs[key] = program
        return program
    }

    func delete() {
        for program in programs.values { epoxy_glDeleteProgram(program.name) }
    }

    private func compile(_ variant: Program) throws(RenderError) -> ShaderProgram {
        let driver: String = epoxy_glGetString(GLenum(GL_RENDERER)).map { String(cString: $0) } ?? ""
        let blending: [UnsafePointer<CChar>] = variant.output == .blend ? [quire_blend_glsl] : []
        return try ShaderProgram(
            preamble: variant.macros + (driver.hasPrefix("llvmpipe") ? "#define LLVMPIPE\n" : ""),
            vertex: [quire_varyings_glsl, quire_layer_vert],
            fragment: [quire_varyings_glsl, quire_outline_glsl] + blending + [quire_layer_frag])
    }
}

extension Program {
    fileprivate var macros: String {
        let names: [String] =
            ["GEOMETRY_\(geometry)", "OUTLINE_\(outline)", "SOURCE_\(source)", "OUTPUT_\(output)"]
            + (isRing ? ["RING"] : []) + (hasSeams ? ["SEAMS"] : []) + (isTinted ? ["TINTED"] : [])
        return names.map { "#define \($0.uppercased())\n" }.joined()
            + "#define ATLAS_SIZE vec2(\(PixelSize.atlasPage.width), \(PixelSize.atlasPage.height))\n"
    }
}
