@preconcurrency internal import CEpoxy
import Foundation

/// What the current context says of itself.
package struct Driver {
    /// What has become of a context's objects.
    package enum Reset {
        /// The contents of textures and buffers are gone, as NVIDIA's driver may do over a suspend. The context lives.
        case purged
        /// The context is of no more use, as after the GPU has hung.
        case lost
    }

    /// `GL_RENDERER`.
    package let name: String
    /// `GL_VERSION`.
    package let version: String
    package let largestTextureSide: Int
    /// Whether the driver is one that may purge, and in a context that did not ask for it would not say so.
    package let mayPurgeSilently: Bool

    private let resetStatus: PFNGLGETGRAPHICSRESETSTATUSPROC?

    /// The driver's own `glGetString`, which answers nil when no context is current.
    private static let getString: PFNGLGETSTRINGPROC? =
        (dlopen("libOpenGL.so.0", RTLD_LAZY) ?? dlopen("libGL.so.1", RTLD_LAZY))
        .flatMap { dlsym($0, "glGetString") }.map { unsafeBitCast($0, to: PFNGLGETSTRINGPROC.self) }

    package init() throws(RenderError) {
        try Driver.requireContext()
        func string(_ name: Int32) -> String { epoxy_glGetString(GLenum(name)).map { String(cString: $0) } ?? "" }
        name = string(GL_RENDERER)
        version = string(GL_VERSION)
        largestTextureSide = Int(GL.integer(GL_MAX_TEXTURE_SIZE))
        mayPurgeSilently = epoxy_has_gl_extension("GL_NV_robustness_video_memory_purge")
        resetStatus = epoxy_has_gl_extension("GL_ARB_robustness") ? { epoxy_glGetGraphicsResetStatusARB() } : nil
    }

    static func requireContext() throws(RenderError) {
        // Any other call would abort inside epoxy.
        guard let getString, getString(GLenum(GL_VERSION)) != nil else { throw .noContext }
        guard epoxy_is_desktop_gl(), epoxy_gl_version() >= 33 else {
            throw .oldDriver(version: Int(epoxy_gl_version()))
        }
    }

    /// A reset that has happened since the last call. Only a context that asked to be told of them has any.
    package func takeReset() -> Reset? {
        guard let status = resetStatus?(), status != GL_NO_ERROR else { return nil }
        return status == GL_PURGED_CONTEXT_RESET_NV ? .purged : .lost
    }
}
