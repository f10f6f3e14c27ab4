@preconcurrency internal import CEpoxy

/// A buffer of one kind of vertex, with its layout. Most frames are sent in one piece.
final class VertexStream<Element> {
    /// The most vertices that the driver is given at once, so that it holds no second copy of a huge frame.
    private static var window: Int { 16_384 }

    let array: GLuint = GL.generate(epoxy_glGenVertexArrays)
    let buffer: GLuint = GL.generate(epoxy_glGenBuffers)
    private var vertices: [Element] = []
    private var sent: Range<Int> = 0..<0

    init(_ fields: [Attribute.Field], indices: GLuint) {
        epoxy_glBindVertexArray(array)
        epoxy_glBindBuffer(GLenum(GL_ARRAY_BUFFER), buffer)
        epoxy_glBindBuffer(GLenum(GL_ELEMENT_ARRAY_BUFFER), indices)
        for field in fields {
            epoxy_glEnableVertexAttribArray(field.attribute.rawValue)
            epoxy_glVertexAttribPointer(
                field.attribute.rawValue, field.count, field.type, 0, GLsizei(MemoryLayout<Element>.stride),
                UnsafeRawPointer(bitPattern: field.offset))
        }
    }

    func use(_ vertices: [Element]) {
        (self.vertices, sent) = (vertices, 0..<0)
    }

    /// Makes a range of the vertices ready to draw, and returns where it starts in the buffer.
    func bind(_ range: Range<Int>) -> Int {
        epoxy_glBindVertexArray(array)
        if range.lowerBound < sent.lowerBound || range.upperBound > sent.upperBound {
            sent = range.lowerBound..<min(range.lowerBound + VertexStream.window, vertices.count)
            epoxy_glBindBuffer(GLenum(GL_ARRAY_BUFFER), buffer)
            vertices[sent].withUnsafeBytes {
                epoxy_glBufferData(GLenum(GL_ARRAY_BUFFER), $0.count, $0.baseAddress, GLenum(GL_STREAM_DRAW))
            }
        }
        return range.lowerBound - sent.lowerBound
    }
}
