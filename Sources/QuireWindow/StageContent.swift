import Quire

/// What a public `Window` shows: the user's stage and nothing else.
final class StageContent: WindowContent {
    let mainQueue: MainQueue? = MainQueue()
    private let running: RunningScene
    private let handlers: HandlerScene
    private let loop: EventLoop
    private var nextTimer: Double?

    init(_ window: Window, in loop: EventLoop) {
        self.loop = loop
        handlers = HandlerScene(window, mainQueue: mainQueue)
        running = RunningScene(handlers, size: loop.size, scale: loop.scale, at: loop.now)
    }

    var nextChange: Double? { [running.nextChange, nextTimer].compactMap { $0 }.min() }

    func resize(to size: CGSize, scale: CGFloat) { running.host.resize(to: size, scale: scale) }
    func handle(_ event: InputEvent, at time: Double) { running.send(event, at: time) }
    func releaseControl(at time: Double) { running.releaseControl(at: time) }
    func present() throws { try loop.renderer.present(toFramebuffer: 0) }
    func leaveContext() {}

    func draw(at time: Double) throws -> Bool {
        defer { nextTimer = handlers.timerWait.map { time + $0 } }
        return try loop.renderer.draw(running.frame(at: time)).isDamaged
    }
}

/// Passes a scene's calls on to a window's handlers.
private final class HandlerScene: Scene {
    private let window: Window
    private let mainQueue: MainQueue?
    private var recognizer: TapAndPanRecognizer = TapAndPanRecognizer()
    /// The seconds from the last frame to the main run loop's next timer.
    private(set) var timerWait: Double?

    init(_ window: Window, mainQueue: MainQueue?) {
        self.window = window
        self.mainQueue = mainQueue
    }

    var stage: Stage { window.stage }

    func layOut() {
        window.onResize?(stage.size)
    }

    func update() {
        timerWait = mainQueue?.serve()
    }

    func handle(_ event: InputEvent) {
        window.onEvent?(event)
        if case .pinch(let pinch) = event { window.onPinch?(pinch) }
        switch recognizer.recognize(event, at: stage.time) {
        case .tap(let point): window.onTap?(point)
        case .pan(let pan): window.onPan?(pan)
        case nil: break
        }
    }
}
