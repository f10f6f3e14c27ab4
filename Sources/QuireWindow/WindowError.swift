/// Why a window cannot open. The description says what to install or to use instead.
public enum WindowError: Error, CustomStringConvertible {
    /// No X server answers. The value is what `DISPLAY` holds.
    case noDisplay(String?)
    /// The display's driver has no OpenGL 3.3. The value is the driver's own complaint.
    case noOpenGL(String)
    /// The X server lacks version 2 of the input extension.
    case noXInput

    public var description: String {
        let headless: String = "quire render draws to files without a display"
        return switch self {
        case .noDisplay(nil):
            "no display: DISPLAY is not set. A window needs X11 or XWayland (over ssh, use -X); \(headless)"
        case .noDisplay(let name?):
            "cannot open the display '\(name)'. A window needs X11 or XWayland; \(headless)"
        case .noOpenGL(let cause):
            "this display has no OpenGL 3.3 (\(cause)). Install Mesa (apt install libgl1 libglx-mesa0 "
                + "libgl1-mesa-dri) or set LIBGL_ALWAYS_SOFTWARE=1; \(headless)"
        case .noXInput:
            "this X server has no XInput 2. Use Xorg, XWayland or TigerVNC; \(headless)"
        }
    }
}
