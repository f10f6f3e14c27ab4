@preconcurrency internal import CEpoxy
internal import CShaders

/// Compiles each program when it is first needed.
struct ShaderLibrary {
    enum Key: Hashable {
        case layer(Program)
        case blur, recolor, present
    }

    private var programs: [Key: ShaderProgram] = [:]

    mutating func use(_ key: Key) throws(RenderError) -> ShaderProgram {
        if let program = programs[key] {
            epoxy_glUseProgram(program.name)
            return program
        }
        let program: ShaderProgram =
            switch key {
            case .layer(let variant):
                try ShaderProgram(
                    preamble: variant.macros, vertex: quire_layer_vert,
                    fragment: [quire_outline_glsl] + (variant.output == .blend ? [quire_blend_glsl] : []) + [
                        quire_layer_frag
                    ])
            case .blur: try ShaderProgram(vertex: quire_screen_vert, fragment: [quire_blur_frag])
            case .recolor: try ShaderProgram(vertex: quire_screen_vert, fragment: [quire_recolor_frag])
            case .present: try ShaderProgram(vertex: quire_screen_vert, fragment: [quire_present_frag])
            }
        programs[key] = program
        return program
    }

    func delete() {
        for program in programs.values { epoxy_glDeleteProgram(program.name) }
    }
}

extension Program {
    fileprivate var macros: String {
        let names: [String] =
            ["GEOMETRY_\(geometry)", "OUTLINE_\(outline)", "SOURCE_\(source)", "OUTPUT_\(output)"]
            + (isRing ? ["RING"] : []) + (hasSeams ? ["SEAMS"] : [])
        return names.map { "#define \($0.uppercased())\n" }.joined()
            + "#define ATLAS_SIZE vec2(\(PixelSize.atlasPage.width), \(PixelSize.atlasPage.height))\n"
    }
}
