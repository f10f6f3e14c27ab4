@preconcurrency internal import CEpoxy

/// A frame's vertices, sent once, and the indices that make each four of them a quad.
struct QuadBuffers {
    /// The most quads in one call. llvmpipe cuts longer lists of indices at odd places, and then no longer sees the
    /// rectangles in them.
    static let longestRun: Int = 170
    /// After this many calls, a software driver's other threads can start while the rest is still being set up.
    private static let runsBetweenFlushes: Int = 12

    /// A buffer of one kind of vertex, with its layout.
    private struct Stream {
        let array: GLuint = GL.generate(epoxy_glGenVertexArrays)
        let buffer: GLuint = GL.generate(epoxy_glGenBuffers)

        init<Element>(_ fields: [Field<Element>], stride: Int = MemoryLayout<Element>.stride, indices: GLuint) {
            epoxy_glBindVertexArray(array)
            epoxy_glBindBuffer(GLenum(GL_ARRAY_BUFFER), buffer)
            epoxy_glBindBuffer(GLenum(GL_ELEMENT_ARRAY_BUFFER), indices)
            for (attribute, field, count, type) in fields {
                epoxy_glEnableVertexAttribArray(attribute.rawValue)
                epoxy_glVertexAttribPointer(
                    attribute.rawValue, count, GLenum(type), 0, GLsizei(stride),
                    MemoryLayout<Element>.offset(of: field).flatMap(UnsafeRawPointer.init(bitPattern:)))
            }
        }

        func fill(with bytes: UnsafeRawBufferPointer) {
            guard !bytes.isEmpty else { return }
            epoxy_glBindBuffer(GLenum(GL_ARRAY_BUFFER), buffer)
            epoxy_glBufferData(GLenum(GL_ARRAY_BUFFER), bytes.count, bytes.baseAddress, GLenum(GL_STREAM_DRAW))
        }
    }

    private typealias Field<Element> = (attribute: Attribute, field: PartialKeyPath<Element>, count: GLint, type: Int32)

    private let indices: GLuint = GL.generate(epoxy_glGenBuffers)
    /// For the triangle that needs no attributes.
    private let emptyArray: GLuint = GL.generate(epoxy_glGenVertexArrays)
    private let plain: Stream
    private let detailed: Stream
    private let patches: Stream

    init() {
        let base: [Field<OutlineVertex>] = [
            (.position, \.base.position, 3, GL_FLOAT), (.coverage, \.base.coverage, 4, GL_FLOAT),
            (.color, \.base.color, 4, GL_FLOAT), (.point, \.base.point, 2, GL_FLOAT),
            (.region, \.base.region, 4, GL_UNSIGNED_SHORT),
        ]
        let detail: [Field<OutlineVertex>] = [
            (.inset, \.inset, 4, GL_FLOAT), (.radii, \.outline.radii, 4, GL_FLOAT),
            (.odds, \.outline.odds, 4, GL_FLOAT),
            (.cornerOdds, \.outline.cornerOdds, 1, GL_FLOAT), (.borderWidth, \.outline.borderWidth, 1, GL_FLOAT),
        ]
        let corner: Field<SIMD2<Float>> = (.position, \.self, 2, GL_FLOAT)
        plain = Stream(base, stride: MemoryLayout<Vertex>.stride, indices: indices)
        detailed = Stream(base + detail, indices: indices)
        patches = Stream([corner], indices: indices)

        let pattern: [GLushort] = [0, 1, 2, 0, 2, 3]
        let all: [GLushort] = (0..<6 * QuadBuffers.longestRun).map { GLushort($0 / 6 * 4) + pattern[$0 % 6] }
        epoxy_glBufferData(GLenum(GL_ELEMENT_ARRAY_BUFFER), 2 * all.count, all, GLenum(GL_STATIC_DRAW))
    }

    func send(_ plan: FramePlan) {
        plan.vertices.withUnsafeBytes(plain.fill)
        plan.outlineVertices.withUnsafeBytes(detailed.fill)
        plan.patchCorners.withUnsafeBytes(patches.fill)
    }

    /// Binds the vertices that a layer program takes, or none.
    func bind(for program: Program?) {
        guard let program else { return epoxy_glBindVertexArray(emptyArray) }
        let stream: Stream = program.geometry == .patches ? patches : program.needsOutlineDetail ? detailed : plain
        epoxy_glBindVertexArray(stream.array)
    }

    /// From the array that is bound.
    func draw(_ quads: Range<Int>) {
        for (run, first) in stride(from: quads.lowerBound, to: quads.upperBound, by: QuadBuffers.longestRun)
            .enumerated()
        {
            if run > 0, run.isMultiple(of: QuadBuffers.runsBetweenFlushes) { epoxy_glFlush() }
            let count: Int = min(quads.upperBound - first, QuadBuffers.longestRun)
            epoxy_glDrawElementsBaseVertex(
                GLenum(GL_TRIANGLES), GLsizei(6 * count), GLenum(GL_UNSIGNED_SHORT), nil, GLint(4 * first))
        }
    }

    func delete() {
        epoxy_glDeleteVertexArrays(4, [plain.array, detailed.array, patches.array, emptyArray])
        epoxy_glDeleteBuffers(4, [plain.buffer, detailed.buffer, patches.buffer, indices])
    }
}
