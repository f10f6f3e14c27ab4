internal import CDesktop
import Quire

/// Reads a window's pointer, pen, touchpad and keys from the X server.
final class InputReader {
    enum Report {
        case input(InputEvent)
        case controlIsUp
        case desktopChanged
    }

    private static let wheelButtons: [Int32: SIMD2<Double>] = [4: [0, -1], 5: [0, 1], 6: [-1, 0], 7: [1, 0]]

    private let desktop: Desktop
    private var devices: DeviceTable
    private var keyboard: Keyboard = Keyboard()
    private var slide: SlideTracker = SlideTracker()
    private var isDown: Bool = false
    private var pinchScale: Double = 1

    init(window: XID, on desktop: Desktop) {
        self.desktop = desktop
        devices = DeviceTable(connection: desktop.connection)
        // Asking for only some of a pinch's three events is a fatal error.
        let pinch: [Int32] = [XI_GesturePinchBegin, XI_GesturePinchUpdate, XI_GesturePinchEnd]
        var bits: [UInt8] = [UInt8](repeating: 0, count: 5)
        for type in [XI_ButtonPress, XI_ButtonRelease, XI_Motion, XI_Enter] + (desktop.knowsGestures ? pinch : []) {
            bits[Int(type) / 8] |= 1 << (type % 8)
        }
        bits.withUnsafeMutableBufferPointer { bits in
            var mask = XIEventMask(
                deviceid: XIAllMasterDevices, mask_len: Int32(bits.count), mask: bits.baseAddress)
            XISelectEvents(desktop.connection, window, &mask, 1)
        }
        XSelectInput(desktop.connection, window, KeyPressMask | KeyReleaseMask | FocusChangeMask)
        XkbSetDetectableAutoRepeat(desktop.connection, 1, nil)
        XSync(desktop.connection, 0)
    }

    var hasTouchpad: Bool { desktop.knowsGestures && devices.hasTouchpad }

    /// When `read` has something to report even if the server does not.
    var deadline: Double? { slide.deadline }

    /// Everything that has arrived. `scale` is the window's pixels a point.
    func read(at time: Double, scale: Double) -> [Report] {
        var reports: [Report] = []
        while XPending(desktop.connection) > 0 {
            var event = XEvent()
            XNextEvent(desktop.connection, &event)
            switch event.type {
            case KeyPress:
                if let key = keyboard.press(event.xkey) { reports.append(.input(.key(key))) }
            case KeyRelease:
                if keyboard.release(event.xkey) { reports.append(.controlIsUp) }
            case FocusOut:
                keyboard.loseFocus()
                reports.append(.controlIsUp)
            case MappingNotify:
                XRefreshKeyboardMapping(&event.xmapping)
            case PropertyNotify where event.xproperty.atom == desktop.resourcesAtom:
                reports.append(.desktopChanged)
            case GenericEvent where event.xcookie.extension == desktop.inputOpcode:
                guard XGetEventData(desktop.connection, &event.xcookie) != 0 else { break }
                reports += read(event.xcookie, at: time, scale: scale)
                XFreeEventData(desktop.connection, &event.xcookie)
            default:
                break
            }
        }
        return reports + slide.expire(at: time).map(Report.input)
    }

    private func read(_ cookie: XGenericEventCookie, at time: Double, scale: Double) -> [Report] {
        switch cookie.evtype {
        case XI_Enter:
            devices = DeviceTable(connection: desktop.connection)
            return []
        case XI_GesturePinchBegin, XI_GesturePinchUpdate, XI_GesturePinchEnd:
            let step: InputEvent = pinch(cookie.data.load(as: XIGesturePinchEvent.self), scale: scale)
            return (slide.end() + [step]).map(Report.input)
        default:
            let event: XIDeviceEvent = cookie.data.load(as: XIDeviceEvent.self)
            // A window without the focus gets the wheel, but never hears of Ctrl itself.
            let control: [Report] = event.mods.effective & ControlMask == 0 ? [.controlIsUp] : []
            return control + pointerEvents(event, at: time, scale: scale).map(Report.input)
        }
    }

    private func pinch(_ event: XIGesturePinchEvent, scale: Double) -> InputEvent {
        let phase: InputEvent.Phase =
            switch event.evtype {
            case XI_GesturePinchBegin: .began
            case XI_GesturePinchUpdate: .changed
            default: event.flags & XIGesturePinchEventCancelled == 0 ? .ended : .cancelled
            }
        // XWayland reports no useful scale with the last event.
        if phase == .began { pinchScale = 1 } else if phase == .changed, event.scale > 0 { pinchScale = event.scale }
        let position = CGPoint(x: event.event_x / scale, y: event.event_y / scale)
        return .pinch(InputEvent.Pinch(phase: phase, scale: pinchScale, position: position))
    }

    private func pointerEvents(_ event: XIDeviceEvent, at time: Double, scale: Double) -> [InputEvent] {
        if !devices.knows(event.sourceid) { devices = DeviceTable(connection: desktop.connection) }
        var (pressure, notches): (Double?, SIMD2<Double>) = devices.read(event)
        let position = CGPoint(x: event.event_x / scale, y: event.event_y / scale)
        let pointer = InputEvent.Pointer(position: position, pressure: pressure)
        switch (event.evtype, event.detail) {
        case (XI_Motion, _) where notches == .zero:
            return [isDown ? .pointerMove(pointer) : .hover(position)]
        case (XI_ButtonPress, Button1) where !isDown:
            isDown = true
            return slide.end() + [.pointerDown(pointer)]
        case (XI_ButtonRelease, Button1) where isDown:
            isDown = false
            return [.pointerUp(pointer)]
        case (XI_ButtonPress, Button3):
            return [.twoFingerTap(position)]
        case (XI_ButtonPress, let button):
            notches = Self.wheelButtons[button] ?? .zero
        default:
            break
        }
        // The server repeats a scroll axis as a button, and a button as an axis, for clients that know only one.
        guard notches != .zero, event.flags & XIPointerEmulated == 0 else { return [] }
        return slide.scroll(by: notches, at: position, modifiers: .init(xState: event.mods.effective), time: time)
    }
}
