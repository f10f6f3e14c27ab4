@preconcurrency internal import CEpoxy

/// A linked program and the places of its uniforms.
struct ShaderProgram {
    enum Uniform: Int, CaseIterable {
        case transform, color, blendMode, backdrop, texel, centerWeight, taps, tapCount, matrix
    }

    let name: GLuint
    private let locations: [GLint]

    /// Leaves the program in use.
    init(preamble: String = "", vertex: [UnsafePointer<CChar>], fragment: [UnsafePointer<CChar>]) throws(RenderError) {
        let name: GLuint = epoxy_glCreateProgram()
        for (stage, varying, sources) in [(GL_VERTEX_SHADER, "out", vertex), (GL_FRAGMENT_SHADER, "in", fragment)] {
            let shader: GLuint = epoxy_glCreateShader(GLenum(stage))
            "#version 330 core\n#define VARYING \(varying)\n\(preamble)".withCString { head in
                epoxy_glShaderSource(shader, GLsizei(sources.count + 1), [head] + sources, nil)
            }
            epoxy_glCompileShader(shader)
            epoxy_glAttachShader(name, shader)
            epoxy_glDeleteShader(shader)
        }
        epoxy_glLinkProgram(name)
        var isLinked: GLint = 0
        epoxy_glGetProgramiv(name, GLenum(GL_LINK_STATUS), &isLinked)
        guard isLinked != 0 else {
            var log: [GLchar] = Array(repeating: 0, count: 512)
            epoxy_glGetProgramInfoLog(name, GLsizei(log.count), nil, &log)
            epoxy_glDeleteProgram(name)
            throw .driver(
                "a shader did not compile: " + String(decoding: log.prefix { $0 != 0 }.map(UInt8.init), as: UTF8.self))
        }
        self.name = name
        locations = Uniform.allCases.map { epoxy_glGetUniformLocation(name, String(describing: $0)) }
        epoxy_glUseProgram(name)
        set(.backdrop, 1)
    }

    func set(_ uniform: Uniform, _ value: Int) { ifUsed(uniform) { epoxy_glUniform1i($0, GLint(value)) } }
    func set(_ uniform: Uniform, _ value: Float) { ifUsed(uniform) { epoxy_glUniform1f($0, value) } }

    func set(_ uniform: Uniform, _ value: SIMD4<Float>) {
        ifUsed(uniform) { epoxy_glUniform4f($0, value.x, value.y, value.z, value.w) }
    }

    func set(_ uniform: Uniform, _ values: [SIMD2<Float>]) {
        ifUsed(uniform) { epoxy_glUniform2fv($0, GLsizei(values.count), values.flatMap { [$0.x, $0.y] }) }
    }

    /// The rows of a matrix for row vectors are the columns of GLSL's, which is the order that OpenGL reads.
    func set(_ uniform: Uniform, _ matrix: Matrix4) {
        ifUsed(uniform) { location in
            withUnsafeBytes(of: (matrix.x.single, matrix.y.single, matrix.z.single, matrix.w.single)) {
                epoxy_glUniformMatrix4fv(location, 1, 0, $0.baseAddress?.assumingMemoryBound(to: GLfloat.self))
            }
        }
    }

    private func ifUsed(_ uniform: Uniform, _ body: (GLint) -> Void) {
        if locations[uniform.rawValue] >= 0 { body(locations[uniform.rawValue]) }
    }
}
