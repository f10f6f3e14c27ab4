@preconcurrency internal import CEpoxy
import QuireCompositor
import QuireGeometry

/// The unit quad, and the instances that make layers of it.
///
/// Frames take turns with three buffers, so none is written while a GPU still reads it. A block that a buffer holds
/// already, in the right place, is not sent again.
struct InstanceBuffers {
    private struct Buffer {
        let name: GLuint = GL.generate(epoxy_glGenBuffers)
        var capacity: Int = 0
        /// The serial of the block that begins at each offset.
        var contents: [Int: Serial] = [:]
    }

    private var array: GLuint = 0
    private var unitQuad: GLuint = 0
    /// The last is this frame's.
    private var buffers: [Buffer] = []
    private var layout: VertexLayout?

    /// Makes the blocks, end to end, the instances that `draw` counts in.
    mutating func load(_ blocks: [VertexBlock]) {
        guard let layout = blocks.first?.layout else { return }
        if self.layout == nil { makeArray(for: layout) }
        var buffer: Buffer = buffers.count < 3 ? Buffer() : buffers.removeFirst()
        epoxy_glBindBuffer(GLenum(GL_ARRAY_BUFFER), buffer.name)
        let size: Int = blocks.reduce(0) { $0 + $1.count } * layout.stride
        if size > buffer.capacity {
            buffer.capacity = size + size / 4
            buffer.contents = [:]
            epoxy_glBufferData(GLenum(GL_ARRAY_BUFFER), buffer.capacity, nil, GLenum(GL_DYNAMIC_DRAW))
        }
        let held: [Int: Serial] = exchange(&buffer.contents, with: Dictionary(minimumCapacity: blocks.count))
        var offset: Int = 0
        for block in blocks {
            if held[offset] != block.serial {
                block.withBytes { epoxy_glBufferSubData(GLenum(GL_ARRAY_BUFFER), offset, $0.count, $0.baseAddress) }
            }
            buffer.contents[offset] = block.serial
            offset += block.count * layout.stride
        }
        buffers.append(buffer)
    }

    func draw(_ instances: Range<Int>) {
        guard let layout, let buffer = buffers.last else { return }
        epoxy_glBindVertexArray(array)
        epoxy_glBindBuffer(GLenum(GL_ARRAY_BUFFER), buffer.name)
        // OpenGL 3.3 cannot begin a draw at a later instance, so the attributes begin there.
        layout.point(at: instances.lowerBound)
        epoxy_glDrawArraysInstanced(GLenum(GL_TRIANGLE_STRIP), 0, 4, GLsizei(instances.count))
    }

    func delete() {
        epoxy_glDeleteVertexArrays(1, [array])
        epoxy_glDeleteBuffers(GLsizei(1 + buffers.count), [unitQuad] + buffers.map(\.name))
    }

    private mutating func makeArray(for layout: VertexLayout) {
        self.layout = layout
        array = GL.generate(epoxy_glGenVertexArrays)
        unitQuad = GL.generate(epoxy_glGenBuffers)
        epoxy_glBindVertexArray(array)
        epoxy_glBindBuffer(GLenum(GL_ARRAY_BUFFER), unitQuad)
        let corners: [GLfloat] = [0, 0, 1, 0, 0, 1, 1, 1]
        epoxy_glBufferData(GLenum(GL_ARRAY_BUFFER), 4 * corners.count, corners, GLenum(GL_STATIC_DRAW))
        epoxy_glEnableVertexAttribArray(0)
        epoxy_glVertexAttribPointer(0, 2, GLenum(GL_FLOAT), 0, 0, nil)
        for attribute in layout.attributes {
            epoxy_glEnableVertexAttribArray(GLuint(attribute.location))
            epoxy_glVertexAttribDivisor(GLuint(attribute.location), 1)
        }
    }
}
