@preconcurrency internal import CEpoxy

/// A frame's vertices, and the indices that make each four of them a quad.
final class QuadBuffers {
    /// The most quads in one call. llvmpipe cuts longer lists of indices at odd places, and then no longer sees the
    /// rectangles in them.
    private static let longestRun: Int = 170
    /// After this many, a software driver's other threads can start while the rest is still being set up.
    private static let quadsBetweenFlushes: Int = 2048
    /// llvmpipe holds about half a kilobyte for each quad until it is waited for.
    private static let quadsBetweenWaits: Int = 8 * quadsBetweenFlushes

    private let indices: GLuint = GL.generate(epoxy_glGenBuffers)
    /// For the triangle that needs no attributes.
    private let emptyArray: GLuint = GL.generate(epoxy_glGenVertexArrays)
    private let plain: VertexStream<Vertex>
    private let detailed: VertexStream<OutlineVertex>
    private let patches: VertexStream<SIMD2<Float>>
    /// The quads that this frame has drawn.
    private var drawn: Int = 0

    init() {
        let base: [Attribute.Field] = [
            .init(.position, \Vertex.position, count: 3), .init(.coverage, \Vertex.coverage, count: 4),
            .init(.color, \Vertex.color, count: 4), .init(.point, \Vertex.point, count: 2),
            .init(.region, \Vertex.region, count: 4, type: GL_UNSIGNED_SHORT),
        ]
        let detail: [Attribute.Field] = [
            .init(.inset, \OutlineVertex.inset, count: 4), .init(.radii, \OutlineVertex.outline.radii, count: 4),
            .init(.odds, \OutlineVertex.outline.odds, count: 4),
            .init(.cornerOdds, \OutlineVertex.outline.cornerOdds, count: 1),
            .init(.borderWidth, \OutlineVertex.outline.borderWidth, count: 1),
        ]
        plain = VertexStream(base, indices: indices)
        // An `OutlineVertex` begins with a `Vertex`.
        detailed = VertexStream(base + detail, indices: indices)
        patches = VertexStream([.init(.position, \SIMD2<Float>.self, count: 2)], indices: indices)

        let pattern: [GLushort] = [0, 1, 2, 0, 2, 3]
        let all: [GLushort] = (0..<6 * QuadBuffers.longestRun).map { GLushort($0 / 6 * 4) + pattern[$0 % 6] }
        epoxy_glBufferData(GLenum(GL_ELEMENT_ARRAY_BUFFER), 2 * all.count, all, GLenum(GL_STATIC_DRAW))
    }

    /// Sets the plan whose quads are drawn from now on, or lets go of it.
    func use(_ plan: FramePlan?) {
        drawn = 0
        plain.use(plan?.vertices ?? [])
        detailed.use(plan?.outlineVertices ?? [])
        patches.use(plan?.patchCorners ?? [])
    }

    /// From the vertices that the program takes.
    func draw(_ quads: Range<Int>, for program: Program) {
        for first in stride(from: quads.lowerBound, to: quads.upperBound, by: QuadBuffers.longestRun) {
            let run: Range<Int> = 4 * first..<4 * min(first + QuadBuffers.longestRun, quads.upperBound)
            let base: Int =
                program.geometry == .patches
                ? patches.bind(run) : program.needsOutlineDetail ? detailed.bind(run) : plain.bind(run)
            epoxy_glDrawElementsBaseVertex(
                GLenum(GL_TRIANGLES), GLsizei(run.count / 4 * 6), GLenum(GL_UNSIGNED_SHORT), nil, GLint(base))
            pace(after: run.count / 4)
        }
    }

    private func pace(after count: Int) {
        drawn += count
        if drawn % QuadBuffers.quadsBetweenFlushes < count { epoxy_glFlush() }
        if drawn % QuadBuffers.quadsBetweenWaits < count { epoxy_glFinish() }
    }

    /// For screen.vert.
    func fillViewport() {
        epoxy_glBindVertexArray(emptyArray)
        epoxy_glDrawArrays(GLenum(GL_TRIANGLES), 0, 3)
    }

    func delete() {
        epoxy_glDeleteVertexArrays(4, [plain.array, detailed.array, patches.array, emptyArray])
        epoxy_glDeleteBuffers(4, [plain.buffer, detailed.buffer, patches.buffer, indices])
    }
}
