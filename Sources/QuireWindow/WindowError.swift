/// Why a window cannot open.
public struct WindowError: Error, CustomStringConvertible, LocalizedError {
    /// The cause, and what to install or to use instead.
    public let description: String

    /// The same as `description`.
    public var errorDescription: String? { description }

    static let noXInput: WindowError = WindowError("this X server has no XInput 2. Use Xorg, XWayland or TigerVNC")

    private init(_ cause: String) {
        description = "\(cause); quire render draws to files without a display"
    }

    /// `name` is what `DISPLAY` holds.
    static func noDisplay(_ name: String?) -> WindowError {
        WindowError(
            name.map { "cannot open the display '\($0)'. A window needs X11 or XWayland" }
                ?? "no display: DISPLAY is not set. A window needs X11 or XWayland (over ssh, use -X)")
    }

    static func noOpenGL(_ complaint: String) -> WindowError {
        WindowError(
            "this display has no OpenGL 3.3 (\(complaint)). Install Mesa (apt install libgl1 libglx-mesa0 "
                + "libgl1-mesa-dri) or set LIBGL_ALWAYS_SOFTWARE=1")
    }
}
