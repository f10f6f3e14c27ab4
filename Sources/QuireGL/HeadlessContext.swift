@preconcurrency internal import CEpoxy
import Foundation

/// An OpenGL 3.3 core context that needs no display. Any thread may use it, one at a time.
package final class HeadlessContext {
    private let display: EGLDisplay
    private let context: EGLContext

    package init() throws(RenderError) {
        (display, context) = try HeadlessDisplay.makeContext()
    }

    deinit { _ = DriverLock.always.hold { epoxy_eglDestroyContext(display, context) } }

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
}

extension Thread {
    /// Runs `body` on a new thread and waits for it. It is not run if the thread cannot be started.
    fileprivate static func join(stackSize: Int, _ body: () -> Void) {
        withoutActuallyEscaping(body) { body in
            var work: () -> Void = body
            withUnsafeMutablePointer(to: &work) { work in
                var thread = pthread_t()
                var attributes = pthread_attr_t()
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
