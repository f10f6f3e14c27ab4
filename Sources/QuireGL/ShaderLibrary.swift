@preconcurrency internal import CEpoxy
import QuireCompositor

/// Compiles each program when it is first needed.
struct ShaderLibrary {
    private var programs: [Program: ShaderProgram] = [:]

    mutating func use(_ name: Program) throws(RenderError) -> ShaderProgram {
        if let program = programs[name] {
            epoxy_glUseProgram(program.name)
            return program
        }
        let program = try ShaderProgram(name.source)
        programs[name] = program
        return program
    }

    func delete() {
        for program in programs.values { epoxy_glDeleteProgram(program.name) }
    }
}
