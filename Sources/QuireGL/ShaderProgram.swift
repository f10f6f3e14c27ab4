@preconcurrency internal import CEpoxy

/// A linked program and its uniforms, each of which is looked up when it is first set.
final class ShaderProgram {
    let name: GLuint
    /// Whether what is the same all over a patch goes in uniforms, and not through vertex attributes.
    let takesConstantsAsUniforms: Bool

    lazy var transform: Uniform = Uniform("transform", in: name)
    lazy var color: Uniform = Uniform("color", in: name)
    lazy var blendMode: Uniform = Uniform("blendMode", in: name)
    lazy var toRamps: Uniform = Uniform("toRamps", in: name)
    lazy var toInset: Uniform = Uniform("toInset", in: name)
    lazy var toSource: Uniform = Uniform("toSource", in: name)
    lazy var region: Uniform = Uniform("region", in: name)
    lazy var radii: Uniform = Uniform("radii", in: name)
    lazy var odds: Uniform = Uniform("odds", in: name)
    lazy var cornerOdds: Uniform = Uniform("cornerOdds", in: name)
    lazy var borderWidth: Uniform = Uniform("borderWidth", in: name)
    lazy var axis: Uniform = Uniform("axis", in: name)
    lazy var kernel: Uniform = Uniform("kernel", in: name)
    lazy var matrix: Uniform = Uniform("matrix", in: name)

    /// Leaves the program in use.
    init(
        macros: [String] = [], vertex: [UnsafePointer<CChar>], fragment: [UnsafePointer<CChar>]
    ) throws(RenderError) {
        let name: GLuint = epoxy_glCreateProgram()
        for (stage, varying, sources) in [(GL_VERTEX_SHADER, "out", vertex), (GL_FRAGMENT_SHADER, "in", fragment)] {
            let shader: GLuint = epoxy_glCreateShader(GLenum(stage))
            let head: String = macros.reduce("#version 330 core\n#define VARYING \(varying)\n") {
                $0 + "#define \($1)\n"
            }
            head.withCString { epoxy_glShaderSource(shader, GLsizei(sources.count + 1), [$0] + sources, nil) }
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
        (self.name, takesConstantsAsUniforms) = (name, macros.contains("UNIFORM_CONSTANTS"))
        epoxy_glUseProgram(name)
        Uniform("backdrop", in: name).set(1)
    }

    func set(_ constants: PatchConstants) {
        color.set(constants.color)
        blendMode.set(Int(constants.blendMode.rawValue))
        guard takesConstantsAsUniforms else { return Attribute.set(constants) }
        toRamps.set(constants.coverage)
        toInset.set(constants.inset)
        toSource.set(constants.toSource)
        region.set(constants.region)
        radii.set(constants.outline.radii)
        odds.set(constants.outline.odds)
        cornerOdds.set(constants.outline.cornerOdds)
        borderWidth.set(constants.outline.borderWidth)
    }
}
