@preconcurrency internal import CEpoxy

/// An OpenGL 3.3 core context that needs no display. Any thread may use it, one at a time.
package final class HeadlessContext {
    private typealias Candidate = (platform: Int32, device: EGLDeviceEXT?)

    /// Shared by all contexts and never closed, since closing it would end them all.
    nonisolated(unsafe) private static let sharedDisplay: Result<EGLDisplay, RenderError> = openDisplay()

    private let display: EGLDisplay
    private let context: EGLContext

    package init() throws(RenderError) {
        display = try HeadlessContext.sharedDisplay.get()
        let attributes: [EGLint] = [
            EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
            EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE,
        ]
        let previousAPI: EGLenum = epoxy_eglQueryAPI()
        defer { _ = epoxy_eglBindAPI(previousAPI) }
        guard epoxy_eglBindAPI(EGLenum(EGL_OPENGL_API)) != 0,
            let context = epoxy_eglCreateContext(display, nil, nil, attributes)
        else { throw .noDriver("the driver has no core profile of that version") }
        self.context = context
    }

    deinit { _ = epoxy_eglDestroyContext(display, context) }

    /// Runs `body` with the context current, and leaves the thread as it found it.
    package func perform<Value>(_ body: () throws -> Value) throws -> Value {
        let previous: EGLContext? = epoxy_eglGetCurrentContext()
        guard previous != context else { return try body() }
        // Another context is not disturbed. One of GLX, as a window has, makes EGL refuse this thread.
        guard previous == nil, makeCurrent() else { return try performOnAnotherThread(body) }
        defer { release() }
        return try body()
    }

    private func makeCurrent() -> Bool { epoxy_eglMakeCurrent(display, nil, nil, context) != 0 }

    private func release() { _ = epoxy_eglMakeCurrent(display, nil, nil, nil) }

    private func performOnAnotherThread<Value>(_ body: () throws -> Value) throws -> Value {
        var result: Result<Value, any Error> = .failure(RenderError.noDriver("its context cannot be made current"))
        Thread.join(stackSize: 8 << 20) {
            guard makeCurrent() else { return }
            result = Result(catching: body)
            release()
        }
        return try result.get()
    }

    /// Mesa's surfaceless platform, which picks a GPU if it has one, or else the devices of other drivers.
    private static func openDisplay() -> Result<EGLDisplay, RenderError> {
        guard epoxy_has_egl() else { return .failure(.noDriver("libEGL was not found")) }
        let surfaceless: [Candidate] =
            epoxy_has_egl_extension(nil, "EGL_MESA_platform_surfaceless") ? [(EGL_PLATFORM_SURFACELESS_MESA, nil)] : []
        // NVIDIA's driver is reached only through its device. Listing devices takes time, so otherwise it comes last.
        let hasNvidia: Bool = access("/dev/nvidiactl", F_OK) == 0
        let lists: [() -> [Candidate]] = hasNvidia ? [devices, { surfaceless }] : [{ surfaceless }, devices]
        for list in lists {
            for (platform, device) in list() {
                // Without the EXT, epoxy aborts.
                guard let display = epoxy_eglGetPlatformDisplayEXT(EGLenum(platform), device, nil) else { continue }
                if epoxy_eglInitialize(display, nil, nil) != 0 { return .success(display) }
            }
        }
        return .failure(.noDriver("EGL has no driver that starts"))
    }

    private static func devices() -> [Candidate] {
        var (devices, count): ([EGLDeviceEXT?], EGLint) = (Array(repeating: nil, count: 16), 0)
        guard epoxy_has_egl_extension(nil, "EGL_EXT_platform_device"),
            epoxy_has_egl_extension(nil, "EGL_EXT_device_enumeration"),
            epoxy_eglQueryDevicesEXT(16, &devices, &count) != 0
        else { return [] }
        return devices.prefix(Int(count)).map { (EGL_PLATFORM_DEVICE_EXT, $0) }
    }
}

extension Thread {
    /// Runs `body` on a new thread and waits for it. It is not run if the thread cannot be started.
    fileprivate static func join(stackSize: Int, _ body: () -> Void) {
        withoutActuallyEscaping(body) { body in
            var work: () -> Void = body
            withUnsafeMutablePointer(to: &work) { work in
                var (thread, attributes): (pthread_t, pthread_attr_t) = (pthread_t(), pthread_attr_t())
                pthread_attr_init(&attributes)
                pthread_attr_setstacksize(&attributes, stackSize)
                defer { pthread_attr_destroy(&attributes) }
                let status: Int32 = pthread_create(
                    &thread, &attributes,
                    { work in
                        work?.assumingMemoryBound(to: (() -> Void).self).pointee()
                        return nil
                    }, work)
                if status == 0 { pthread_join(thread, nil) }
            }
        }
    }
}
