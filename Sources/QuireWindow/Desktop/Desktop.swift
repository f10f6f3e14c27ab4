internal import CDesktop
import Foundation

/// The connection to the display, and what is known of its screens before there is a window.
///
/// GLFW makes the window and its OpenGL context. It has no pinch, pen pressure or smooth scrolling, and its own
/// connection is fixed at XInput 2.0, so all input comes through a second connection, in the order it happened.
package final class Desktop {
    /// Quire's own connection to the X server.
    let connection: OpaquePointer
    /// The code that marks XInput's events.
    let inputOpcode: Int32
    /// Whether the server speaks XInput 2.4, which brought touchpad gestures.
    let knowsGestures: Bool

    package init() throws(WindowError) {
        let name: String? = ProcessInfo.processInfo.environment["DISPLAY"].flatMap { $0.isEmpty ? nil : $0 }
        var major: Int32 = 0
        var minor: Int32 = 0
        glfwGetVersion(&major, &minor, nil)
        // From 3.4 on, GLFW would choose Wayland. The headers of 3.3 lack GLFW_PLATFORM and GLFW_PLATFORM_X11.
        if (major, minor) >= (3, 4) { glfwInitHint(0x0005_0003, 0x0006_0004) }
        guard name != nil, glfwInit() == GLFW_TRUE, let connection = XOpenDisplay(nil) else { throw .noDisplay(name) }

        var opcode: Int32 = 0
        var firstEvent: Int32 = 0
        var firstError: Int32 = 0
        major = 2
        minor = 4
        guard XQueryExtension(connection, "XInputExtension", &opcode, &firstEvent, &firstError) != 0,
            XIQueryVersion(connection, &major, &minor) == Success
        else {
            XCloseDisplay(connection)
            throw .noXInput
        }
        self.connection = connection
        inputOpcode = opcode
        knowsGestures = (major, minor) >= (2, 4)
        // Desktops announce a new scale by rewriting the root window's resources.
        XSelectInput(connection, XDefaultRootWindow(connection), PropertyChangeMask)
    }

    deinit { XCloseDisplay(connection) }

    /// Pixels a point, from `Xft.dpi`. GLFW reads that only once, so it would miss a change.
    package var scale: Double {
        var type: Atom = 0
        var format: Int32 = 0
        var count: UInt = 0
        var remaining: UInt = 0
        var bytes: UnsafeMutablePointer<UInt8>?
        XGetWindowProperty(
            connection, XDefaultRootWindow(connection), resourcesAtom, 0, 1 << 20, 0, Atom(AnyPropertyType), &type,
            &format, &count, &remaining, &bytes)
        guard let bytes else { return 1 }
        defer { XFree(bytes) }
        return Self.scale(inResources: String(cString: bytes))
    }

    var resourcesAtom: Atom { XInternAtom(connection, "RESOURCE_MANAGER", 0) }

    /// The pixels of the main screen that panels leave free. Nil where the server does not say.
    package var workArea: CGSize? {
        var width: Int32 = 0
        var height: Int32 = 0
        if let monitor = glfwGetPrimaryMonitor() { glfwGetMonitorWorkarea(monitor, nil, nil, &width, &height) }
        return width > 0 && height > 0 ? CGSize(width: Int(width), height: Int(height)) : nil
    }

    /// The seconds between refreshes of the fastest screen.
    var refreshPeriod: Double {
        1 / Double(monitors.map(\.mode.refreshRate).filter { $0 > 0 }.max() ?? 60)
    }

    var monitors: [(handle: OpaquePointer, mode: GLFWvidmode)] {
        var count: Int32 = 0
        let handles: UnsafeMutablePointer<OpaquePointer?>? = glfwGetMonitors(&count)
        return UnsafeBufferPointer(start: handles, count: Int(count)).compactMap { handle in
            guard let handle, let mode = glfwGetVideoMode(handle) else { return nil }
            return (handle, mode.pointee)
        }
    }

    static func scale(inResources text: String) -> Double {
        let key: String = "Xft.dpi:"
        let line: Substring? = text.split(separator: "\n").last { $0.hasPrefix(key) }
        guard let dots = line.flatMap({ Double($0.dropFirst(key.count).filter { !$0.isWhitespace }) }),
            (48...960).contains(dots)
        else { return 1 }
        return dots / 96
    }
}
