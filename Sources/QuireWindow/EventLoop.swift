internal import CDesktop
import Quire
import QuireGL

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
    /// Lets go of whatever it has in the window's OpenGL context, which is about to be replaced.
    func leaveContext()
}

/// Opens a window and keeps it current: it sleeps until something happens, and draws at most once a refresh.
///
/// This is the only place where Quire reads the wall clock to move a scene.
package final class EventLoop {
    /// It comes before the window, so that it goes while the window's OpenGL context still exists.
    package private(set) var renderer: Renderer
    package let window: NativeWindow
    package let rendering: Renderer.Options
    private let desktop: Desktop
    private var input: InputReader
    private let waker: Waker
    private let fixedScale: Double?
    private let start: ContinuousClock.Instant = .now
    /// The same moment, on a clock that stands still while the machine is suspended.
    private let startAwake: SuspendingClock.Instant = .now
    private var timeSuspended: Duration = .zero
    package private(set) var scale: Double
    package private(set) var size: CGSize

    /// - Parameter fixedScale: Pixels a point. Nil follows the desktop.
    package init(
        size: CGSize, fixedScale: Double?, title: String, on desktop: Desktop, waker: Waker, rendering: Renderer.Options
    ) throws {
        self.rendering = rendering
        self.desktop = desktop
        self.waker = waker
        self.fixedScale = fixedScale
        self.size = size
        scale = fixedScale ?? desktop.scale
        let pixels = CGSize(width: size.width * scale, height: size.height * scale)
        window = try NativeWindow(pixels: pixels, title: title, on: desktop)
        input = InputReader(window: window.id, on: desktop)
        renderer = try Renderer(forWindowWith: rendering)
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
        _ = try draw(content, at: now)
        window.show()
        while true {
            let news: (drops: [[URL]], isExposed: Bool) = window.poll()
            let isResized: Bool = follow(content)
            // The pixels of a window that keeps its size are also lost when the console is switched.
            if news.isExposed, !isResized, !isExposed { try renderer.distrustVideoMemory() }
            isExposed = isExposed || news.isExposed
            if isResized || news.isExposed { isStale = true }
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
            if try draw(content, at: time) || isExposed {
                try content.present()
                window.swapBuffers()
            }
            isStale = false
            isExposed = false
        }
    }

    /// Returns whether the picture has changed. If the GPU has been reset, the window is opened anew.
    private func draw(_ content: some WindowContent, at time: Double) throws -> Bool {
        window.makeCurrent()
        let suspended: Duration = (ContinuousClock.now - start) - (SuspendingClock.now - startAwake)
        if suspended - exchange(&timeSuspended, with: suspended) > .seconds(0.5) { try renderer.distrustVideoMemory() }
        do {
            return try content.draw(at: time)
        } catch let error as RenderError where error.isContextLost {
            content.leaveContext()
            try window.reopen()
            input = InputReader(window: window.id, on: desktop)
            renderer = try Renderer(forWindowWith: rendering)
            return try content.draw(at: time)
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
