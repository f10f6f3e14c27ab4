@preconcurrency internal import CEpoxy

/// A uniform of the program in use. Setting one that the program lacks does nothing.
///
/// The rows of a matrix for row vectors are the columns of GLSL's, which is the order that OpenGL reads.
struct Uniform {
    private let location: GLint

    init(_ name: String, in program: GLuint) {
        location = epoxy_glGetUniformLocation(program, name)
    }

    func set(_ value: Int) { if location >= 0 { epoxy_glUniform1i(location, GLint(value)) } }
    func set(_ value: Float) { if location >= 0 { epoxy_glUniform1f(location, value) } }
    func set(_ value: SIMD2<Float>) { if location >= 0 { epoxy_glUniform2f(location, value.x, value.y) } }
    func set(_ value: SIMD3<Float>) { if location >= 0 { epoxy_glUniform3f(location, value.x, value.y, value.z) } }

    func set(_ value: SIMD4<Float>) {
        if location >= 0 { epoxy_glUniform4f(location, value.x, value.y, value.z, value.w) }
    }

    func set(_ matrix: Matrix4) {
        set(matrix: (matrix.x.single, matrix.y.single, matrix.z.single, matrix.w.single), by: epoxy_glUniformMatrix4fv)
    }

    /// As a `mat3x4`.
    func set(_ lines: Lines) {
        set(matrix: (lines.a.single, lines.b.single, lines.c.single), by: epoxy_glUniformMatrix3x4fv)
    }

    func set(_ map: Homography) {
        func floats(_ row: SIMD3<Double>) -> (Float, Float, Float) { (Float(row.x), Float(row.y), Float(row.z)) }
        set(matrix: (floats(map.x), floats(map.y), floats(map.w)), by: epoxy_glUniformMatrix3fv)
    }

    private func set(matrix floats: some BitwiseCopyable, by call: PFNGLUNIFORMMATRIX4FVPROC) {
        guard location >= 0 else { return }
        withUnsafeBytes(of: floats) { call(location, 1, 0, $0.baseAddress?.assumingMemoryBound(to: GLfloat.self)) }
    }
}
