@preconcurrency internal import CEpoxy
import QuireGeometry

/// A uniform of the program in use. Setting one that the program lacks does nothing.
///
/// The rows of a matrix for row vectors are the columns of GLSL's, which is the order that OpenGL reads.
struct Uniform {
    private let location: GLint

    init(_ name: String, in program: GLuint) {
        location = epoxy_glGetUniformLocation(program, name)
    }

    func set(_ value: Int) { if location >= 0 { epoxy_glUniform1i(location, GLint(value)) } }
    func set(_ value: SIMD2<Float>) { if location >= 0 { epoxy_glUniform2f(location, value.x, value.y) } }
    func set(_ value: SIMD3<Float>) { if location >= 0 { epoxy_glUniform3f(location, value.x, value.y, value.z) } }

    func set(_ value: SIMD4<Float>) {
        if location >= 0 { epoxy_glUniform4f(location, value.x, value.y, value.z, value.w) }
    }

    func set(_ values: [GLint]) { if location >= 0 { epoxy_glUniform1iv(location, GLsizei(values.count), values) } }

    func set(_ vectors: [SIMD4<Float>]) {
        guard location >= 0 else { return }
        vectors.withUnsafeBytes {
            epoxy_glUniform4fv(location, GLsizei(vectors.count), $0.baseAddress?.assumingMemoryBound(to: GLfloat.self))
        }
    }

    func set(_ matrix: Matrix4) {
        guard location >= 0 else { return }
        withUnsafeBytes(of: (matrix.x.single, matrix.y.single, matrix.z.single, matrix.w.single)) {
            epoxy_glUniformMatrix4fv(location, 1, 0, $0.baseAddress?.assumingMemoryBound(to: GLfloat.self))
        }
    }
}
