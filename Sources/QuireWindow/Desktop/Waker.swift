internal import CDesktop
import Foundation

/// Wakes a sleeping window from any thread.
package final class Waker: Sendable {
    let descriptor: Int32 = eventfd(0, Int32(EFD_CLOEXEC | EFD_NONBLOCK))

    package init() {}

    deinit { close(descriptor) }

    package func wake() {
        eventfd_write(descriptor, 1)
    }

    /// Whether `wake()` was called since the last call.
    func takeWakeUp() -> Bool {
        var count: eventfd_t = 0
        return eventfd_read(descriptor, &count) == 0
    }
}
