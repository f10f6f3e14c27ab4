internal import CDesktop
import Quire

/// What a window shows. Times are seconds on the window's clock.
package protocol WindowContent: AnyObject {
    /// When the picture may next change by itself. Nil at rest.
    var nextChange: Double? { get }

    func resize(to size: CGSize, scale: CGFloat)
    func handle(_ event: InputEvent, at time: Double)
    func releaseControl(at time: Double)
    /// Brings the picture up to `time`. Returns whether it differs from the last one.
    func draw(at time: Double) throws -> Bool
    /// Copies the picture to the window's framebuffer.
    func present() throws
}

/// Opens a window and keeps it current: it sleeps until something happens, and draws at most once a refresh.
///
/// This is the only place where Quire reads the wall clock to move a scene.
package final class EventLoop {
    package let window: NativeWindow
    private let desktop: Desktop
    private let input: InputReader
    private let waker: Waker
    private let fixedScale: Double?
    private let start: ContinuousClock.Instant = .now
    package private(set) var scale: Double
    package private(set) var size: CGSize

    /// - Parameter fixedScale: Pixels a point. Nil follows the desktop.
    package init(size: CGSize, fixedScale: Double?, title: String, on desktop: Desktop, waker: Waker)
        throws(WindowError)
    {
        self.desktop = desktop
        self.waker = waker
        self.fixedScale = fixedScale
        self.size = size
        scale = fixedScale ?? desktop.scale
        let pixels = CGSize(width: size.width * scale, height: size.height * scale)
        window = try NativeWindow(pixels: pixels, title: title, on: desktop)
        input = InputReader(window: window.id, on: desktop)
    }

    package var hasTouchpad: Bool { input.hasTouchpad }

    package var now: Double { (ContinuousClock.now - start) / .seconds(1) }

    /// Returns when the window closes.
    ///
    /// - Parameter otherWork: Becomes readable when `content.draw` has work of its own to do.
    package func run(_ content: some WindowContent, otherWork: Int32? = nil) throws {
        // A little under the period, so that where the driver does wait for the screen, that sets the pace.
        let period: Double = 0.98 * desktop.refreshPeriod
        var earliest: Double = 0
        var isStale: Bool = true
        var isExposed: Bool = true
        // The first frame is the slowest, and the window would stand empty meanwhile.
        _ = try content.draw(at: now)
        window.show()
        while true {
            let news: (drops: [[URL]], isExposed: Bool) = window.poll()
            if news.isExposed {
                isStale = true
                isExposed = true
            }
            if follow(content) { isStale = true }
            if deliver(news.drops, to: content) { isStale = true }
            if waker.takeWakeUp() { isStale = true }
            guard !window.isClosing else { return }

            let due: Double? = window.isMinimized ? nil : (isStale ? 0 : content.nextChange).map { max($0, earliest) }
            guard let due, case let time = now, due <= time else {
                let deadline: Double? = [due, input.deadline].compactMap { $0 }.min()
                let hasWork: Bool = sleep(until: deadline, orWorkOn: isStale ? nil : otherWork)
                if hasWork { isStale = true }
                continue
            }
            earliest = max(earliest + period, time + period / 2)
            window.makeCurrent()
            if try content.draw(at: time) || isExposed {
                try content.present()
                window.swapBuffers()
            }
            isStale = false
            isExposed = false
        }
    }

    /// Passes a new size or scale on. Returns whether there was one.
    private func follow(_ content: some WindowContent, isRescaled: Bool = false) -> Bool {
        let pixels: CGSize = window.pixels
        let points = CGSize(width: pixels.width / scale, height: pixels.height / scale)
        guard points != size || isRescaled else { return false }
        size = points
        content.resize(to: size, scale: scale)
        return true
    }

    /// Returns whether anything happened.
    private func deliver(_ drops: [[URL]], to content: some WindowContent) -> Bool {
        let time: Double = now
        let reports: [InputReader.Report] = input.read(at: time, scale: scale) + drops.map { .input(.drop($0)) }
        for report in reports {
            switch report {
            case .input(let event):
                content.handle(event, at: time)
            case .controlIsUp:
                content.releaseControl(at: time)
            case .desktopChanged:
                guard fixedScale == nil, case let newScale = desktop.scale, newScale != scale else { break }
                scale = newScale
                window.resize(toPixels: CGSize(width: size.width * scale, height: size.height * scale))
                _ = follow(content, isRescaled: true)
            }
        }
        return !reports.isEmpty
    }

    /// Returns whether `otherWork` became readable.
    private func sleep(until deadline: Double?, orWorkOn otherWork: Int32?) -> Bool {
        let connections: [OpaquePointer] = [window.connection, desktop.connection]
        // Xlib may have read events already while it waited for a reply, and then the socket stays silent.
        guard connections.allSatisfy({ XPending($0) == 0 }) else { return false }
        let descriptors: [Int32] = [otherWork ?? -1, waker.descriptor] + connections.map { XConnectionNumber($0) }
        var watches: [pollfd] = descriptors.map { pollfd(fd: $0, events: Int16(POLLIN), revents: 0) }
        let milliseconds: Double = deadline.map { (1000 * min(max($0 - now, 0), 86_400)).rounded(.up) } ?? -1
        poll(&watches, nfds_t(watches.count), Int32(milliseconds))
        return watches[0].revents != 0
    }
}
