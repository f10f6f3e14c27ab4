@preconcurrency internal import CEpoxy
import QuireCompositor
import QuireGeometry

/// Small conveniences over the C calls.
enum GL {
    static func integer(_ name: Int32) -> GLint {
        var value: GLint = 0
        epoxy_glGetIntegerv(GLenum(name), &value)
        return value
    }

    static func set(_ capability: Int32, _ isOn: Bool) {
        if isOn { epoxy_glEnable(GLenum(capability)) } else { epoxy_glDisable(GLenum(capability)) }
    }

    static func generate(_ generator: (GLsizei, UnsafeMutablePointer<GLuint>?) -> Void) -> GLuint {
        var name: GLuint = 0
        generator(1, &name)
        return name
    }

    static func scissor(_ rect: PixelRect) {
        epoxy_glScissor(GLint(rect.minX), GLint(rect.minY), GLsizei(rect.width), GLsizei(rect.height))
    }

    static func viewport(_ size: PixelSize) { epoxy_glViewport(0, 0, GLsizei(size.width), GLsizei(size.height)) }

    static func writesColor(_ isOn: Bool) {
        let flag: GLboolean = isOn ? 1 : 0
        epoxy_glColorMask(flag, flag, flag, flag)
    }

    static func bind(texture: GLuint, unit: Int = 0) {
        epoxy_glActiveTexture(GLenum(GL_TEXTURE0 + Int32(unit)))
        epoxy_glBindTexture(GLenum(GL_TEXTURE_2D), texture)
    }

    /// What the compiler or the linker had to say of a shader or a program.
    static func log(of name: GLuint, by query: PFNGLGETSHADERINFOLOGPROC) -> String {
        String(unsafeUninitializedCapacity: 512) { bytes in
            var length: GLsizei = 0
            bytes.withMemoryRebound(to: GLchar.self) { query(name, GLsizei($0.count), &length, $0.baseAddress) }
            return Int(length)
        }
    }

    /// Forgets earlier errors, and returns the first.
    @discardableResult static func takeError() -> GLenum? {
        let first: GLenum = epoxy_glGetError()
        guard first != GL_NO_ERROR else { return nil }
        // A lost context reports errors for ever.
        for _ in 0..<8 where epoxy_glGetError() == GL_NO_ERROR { break }
        return first
    }

    /// Leaves the texture bound. Asked for unsized RGBA with BGRA data, Mesa stores BGRA, which is the only layout
    /// that llvmpipe's fast paths take.
    static func makeTexture(_ size: PixelSize, unit: Int = 0) throws(RenderError) -> GLuint {
        var name: GLuint = generate(epoxy_glGenTextures)
        bind(texture: name, unit: unit)
        epoxy_glTexImage2D(
            GLenum(GL_TEXTURE_2D), 0, GL_RGBA, GLsizei(size.width), GLsizei(size.height), 0, GLenum(GL_BGRA),
            GLenum(GL_UNSIGNED_BYTE), nil)
        epoxy_glTexParameteri(GLenum(GL_TEXTURE_2D), GLenum(GL_TEXTURE_MIN_FILTER), GL_NEAREST)
        guard takeError() == nil else {
            epoxy_glDeleteTextures(1, &name)
            throw .outOfMemory(size)
        }
        return name
    }
}
