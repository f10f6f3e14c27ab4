@preconcurrency internal import CEpoxy
import Foundation
import Synchronization

/// Finds a driver that gives OpenGL 3.3 with no window system.
enum HeadlessDisplay {
    private typealias Candidate = (platform: Int32, device: EGLDeviceEXT?)

    /// The address of the display that gave the last context. It is never closed, since that would end them all.
    private static let chosen: Mutex<Int> = Mutex(0)

    /// On the first display that can make one. A GPU may start and yet be too old, and then llvmpipe still serves.
    static func makeContext() throws(RenderError) -> (display: EGLDisplay, context: EGLContext) {
        guard epoxy_has_egl() else { throw .noDriver("libEGL was not found") }
        var found: (display: EGLDisplay, context: EGLContext)?
        var hasStarted: Bool = false
        chosen.withLock { chosen in
            if let display = EGLDisplay(bitPattern: chosen), let context = makeContext(on: display) {
                return found = (display, context)
            }
            for (platform, device) in candidateLists.lazy.flatMap({ $0() }) {
                // Without the EXT, epoxy aborts.
                guard let display = epoxy_eglGetPlatformDisplayEXT(EGLenum(platform), device, nil),
                    epoxy_eglInitialize(display, nil, nil) != 0
                else { continue }
                hasStarted = true
                guard let context = makeContext(on: display) else { continue }
                chosen = Int(bitPattern: display)
                return found = (display, context)
            }
        }
        guard let found else {
            throw .noDriver(
                hasStarted ? "no driver has a core profile of that version" : "EGL has no driver that starts")
        }
        return found
    }

    /// The context is one that reports resets, where the driver has such.
    private static func makeContext(on display: EGLDisplay) -> EGLContext? {
        let previousAPI: EGLenum = epoxy_eglQueryAPI()
        defer { _ = epoxy_eglBindAPI(previousAPI) }
        guard epoxy_eglBindAPI(EGLenum(EGL_OPENGL_API)) != 0 else { return nil }
        let version: [EGLint] = [
            EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
            EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
        ]
        var reports: [EGLint] = [EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY, EGL_LOSE_CONTEXT_ON_RESET]
        if epoxy_has_egl_extension(display, "EGL_NV_robustness_video_memory_purge") {
            reports += [EGL_GENERATE_RESET_ON_VIDEO_MEMORY_PURGE_NV, EGL_TRUE]
        }
        return DriverLock.always.hold {
            epoxy_eglCreateContext(display, nil, nil, version + reports + [EGL_NONE])
                ?? epoxy_eglCreateContext(display, nil, nil, version + [EGL_NONE])
        }
    }

    /// Mesa's surfaceless platform picks a GPU if it has one. NVIDIA's driver is reached only through its device.
    /// Listing devices takes time, so without that driver it comes last.
    private static var candidateLists: [() -> [Candidate]] {
        access("/dev/nvidiactl", F_OK) == 0 ? [devices, surfaceless] : [surfaceless, devices]
    }

    private static func surfaceless() -> [Candidate] {
        epoxy_has_egl_extension(nil, "EGL_MESA_platform_surfaceless") ? [(EGL_PLATFORM_SURFACELESS_MESA, nil)] : []
    }

    private static func devices() -> [Candidate] {
        var devices = [EGLDeviceEXT?](repeating: nil, count: 16)
        var count: EGLint = 0
        guard epoxy_has_egl_extension(nil, "EGL_EXT_platform_device"),
            epoxy_has_egl_extension(nil, "EGL_EXT_device_enumeration"),
            epoxy_eglQueryDevicesEXT(16, &devices, &count) != 0
        else { return [] }
        return devices.prefix(Int(count)).map { (EGL_PLATFORM_DEVICE_EXT, $0) }
    }
}
