internal import CDesktop
import Foundation

/// What the numbered axes of each pointing device mean, and where they last stood.
struct DeviceTable {
    private struct ScrollAxis {
        let isVertical: Bool
        /// How far the axis runs for one notch of a wheel.
        let increment: Double
        var value: Double
    }

    private struct Device {
        var scrollAxes: [Int: ScrollAxis] = [:]
        var pressureAxis: (number: Int, low: Double, high: Double)?
        var pressure: Double?
    }

    private var devices: [Int32: Device] = [:]
    /// Whether any device makes pinches.
    private(set) var hasTouchpad: Bool = false

    /// Asks the server. Scroll axes also run while the pointer is over other windows, so ask again when it returns.
    init(connection: OpaquePointer) {
        var count: Int32 = 0
        guard let list = XIQueryDevice(connection, XIAllDevices, &count) else { return }
        defer { XIFreeDeviceInfo(list) }
        let pressureLabel: Atom = XInternAtom(connection, "Abs Pressure", 0)
        for info in UnsafeBufferPointer(start: list, count: Int(count)) {
            let classes: [UnsafeMutablePointer<XIAnyClassInfo>] =
                UnsafeBufferPointer(start: info.classes, count: Int(info.num_classes)).compactMap { $0 }
            func all<Class>(_ type: Int32) -> [Class] {
                classes.filter { $0.pointee.type == type }.map { UnsafeRawPointer($0).load(as: Class.self) }
            }
            let axes: [XIValuatorClassInfo] = all(XIValuatorClass)
            var device = Device()
            for scroll: XIScrollClassInfo in all(XIScrollClass) where scroll.increment != 0 {
                device.scrollAxes[Int(scroll.number)] = ScrollAxis(
                    isVertical: scroll.scroll_type == XIScrollTypeVertical, increment: scroll.increment,
                    value: axes.first { $0.number == scroll.number }?.value ?? 0)
            }
            device.pressureAxis = axes.first { $0.label == pressureLabel && $0.max > $0.min }.map {
                (Int($0.number), $0.min, $0.max)
            }
            devices[info.deviceid] = device
            if classes.contains(where: { $0.pointee.type == XIGestureClass }) { hasTouchpad = true }
        }
    }

    func knows(_ device: Int32) -> Bool { devices[device] != nil }

    /// Takes in the axes that an event carries. Notches are positive to the right and toward a document's end.
    mutating func read(_ event: XIDeviceEvent) -> (pressure: Double?, notches: SIMD2<Double>) {
        guard var device = devices[event.sourceid] else { return (nil, .zero) }
        defer { devices[event.sourceid] = device }
        var notches: SIMD2<Double> = .zero
        var next: Int = 0
        for number in 0..<8 * Int(event.valuators.mask_len)
        where event.valuators.mask[number / 8] & (1 << (number % 8)) != 0 {
            let value: Double = event.valuators.values[next]
            next += 1
            if let axis = device.scrollAxes[number] {
                notches[axis.isVertical ? 1 : 0] += (value - axis.value) / axis.increment
                device.scrollAxes[number]?.value = value
            } else if let axis = device.pressureAxis, axis.number == number {
                device.pressure = min(max((value - axis.low) / (axis.high - axis.low), 0), 1)
            }
        }
        return (device.pressure, notches)
    }
}
