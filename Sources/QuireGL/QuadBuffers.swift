@preconcurrency internal import CEpoxy

/// A frame's vertices, sent once, and the indices that make each four of them a quad.
struct QuadBuffers {
    /// The most quads in one call.
    static let longestRun: Int = 2048

    private let indices: GLuint = GL.generate(epoxy_glGenBuffers)
    private let vertices: GLuint = GL.generate(epoxy_glGenBuffers)
    private let corners: GLuint = GL.generate(epoxy_glGenBuffers)
    let quadArray: GLuint = GL.generate(epoxy_glGenVertexArrays)
    let patchArray: GLuint = GL.generate(epoxy_glGenVertexArrays)
    /// For the triangle that needs no attributes.
    let emptyArray: GLuint = GL.generate(epoxy_glGenVertexArrays)

    init() {
        bind(array: quadArray, to: vertices)
        let attributes: [(field: PartialKeyPath<Vertex>, count: GLint, type: Int32)] = [
            (\.position, 4, GL_FLOAT), (\.coverage, 4, GL_FLOAT), (\.inset, 4, GL_FLOAT), (\.radii, 4, GL_FLOAT),
            (\.color, 4, GL_FLOAT), (\.point, 2, GL_FLOAT), (\.region, 4, GL_UNSIGNED_SHORT),
        ]
        for (location, (field, count, type)) in attributes.enumerated() {
            epoxy_glEnableVertexAttribArray(GLuint(location))
            epoxy_glVertexAttribPointer(
                GLuint(location), count, GLenum(type), 0, GLsizei(MemoryLayout<Vertex>.stride),
                MemoryLayout<Vertex>.offset(of: field).flatMap(UnsafeRawPointer.init(bitPattern:)))
        }

        bind(array: patchArray, to: corners)
        epoxy_glEnableVertexAttribArray(0)
        epoxy_glVertexAttribPointer(0, 2, GLenum(GL_FLOAT), 0, 0, nil)

        let pattern: [GLushort] = [0, 1, 2, 0, 2, 3]
        let all: [GLushort] = (0..<6 * QuadBuffers.longestRun).map { GLushort($0 / 6 * 4) + pattern[$0 % 6] }
        epoxy_glBufferData(GLenum(GL_ELEMENT_ARRAY_BUFFER), 2 * all.count, all, GLenum(GL_STATIC_DRAW))
    }

    func send(_ plan: FramePlan) {
        plan.vertices.withUnsafeBytes { fill(vertices, with: $0) }
        plan.patchCorners.withUnsafeBytes { fill(corners, with: $0) }
    }

    /// From the array that is bound.
    func draw(_ quads: Range<Int>) {
        for first in stride(from: quads.lowerBound, to: quads.upperBound, by: QuadBuffers.longestRun) {
            // A software driver's other threads can start on a long run while the rest is still being set up.
            if first > quads.lowerBound { epoxy_glFlush() }
            let count: Int = min(quads.upperBound - first, QuadBuffers.longestRun)
            epoxy_glDrawElementsBaseVertex(
                GLenum(GL_TRIANGLES), GLsizei(6 * count), GLenum(GL_UNSIGNED_SHORT), nil, GLint(4 * first))
        }
    }

    func delete() {
        epoxy_glDeleteVertexArrays(3, [quadArray, patchArray, emptyArray])
        epoxy_glDeleteBuffers(3, [indices, vertices, corners])
    }

    private func bind(array: GLuint, to buffer: GLuint) {
        epoxy_glBindVertexArray(array)
        epoxy_glBindBuffer(GLenum(GL_ARRAY_BUFFER), buffer)
        epoxy_glBindBuffer(GLenum(GL_ELEMENT_ARRAY_BUFFER), indices)
    }

    private func fill(_ buffer: GLuint, with bytes: UnsafeRawBufferPointer) {
        guard !bytes.isEmpty else { return }
        epoxy_glBindBuffer(GLenum(GL_ARRAY_BUFFER), buffer)
        epoxy_glBufferData(GLenum(GL_ARRAY_BUFFER), bytes.count, bytes.baseAddress, GLenum(GL_STREAM_DRAW))
    }
}
