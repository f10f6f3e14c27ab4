import Quire
import QuireCompositor
import QuireDisk
import QuireInspector
import QuireRenderTree
import QuireViews
import QuireWindow
import Synchronization

/// The window of `quire view`: one scene at a time, with a hint, help, messages and keys of its own.
package final class Viewer {
    package struct Configuration {
        /// The sources that Tab goes through, starting with the one to show. Dropped files join them.
        package var sources: [SourceName]
        /// For the first source. The others take the window's size.
        package var options: SceneOptions
        /// What the first scene's clock reads when it comes on show.
        package var startTime: Double = 0
        package var opensInspector: Bool = false
        /// Pixels a point. Nil follows the desktop.
        package var scale: Double?
        package var rendering: Renderer.Options = Renderer.Options()
        /// Called on another thread for all but the first source.
        package var open: (SourceName, SceneOptions) throws -> any Scene
        package var describe: (any Error) -> String = { "\($0)" }
        /// What the list of scenes says of a source. With no title, it has its file's name.
        package var label: (SourceName) -> (title: String?, caption: String) = { _ in (nil, "") }
        /// The endings of the files that `export` can make of a source. The window itself makes a PNG of any.
        package var exportFormats: (SourceName) -> [String] = { _ in [] }
        /// Writes a file, on another thread.
        package var export: (Export, String) throws -> Void = { _, _ in }
        /// Called for each frame that is drawn.
        package var onFrame: (FrameStatistics) -> Void = { _ in }

        package init(
            sources: [SourceName], options: SceneOptions, open: @escaping (SourceName, SceneOptions) throws -> any Scene
        ) {
            self.sources = sources
            self.options = options
            self.open = open
        }
    }

    /// Warnings on their way from any thread to the window.
    private final class Inbox: Sendable {
        let warnings: Mutex<[String]> = Mutex([])
    }

    private static let hintSeconds: Double = 4
    private static let messageSeconds: Double = 5
    /// A scene that opens within so many seconds gets the very next key.
    private static let openingPatience: Double = 0.25

    var configuration: Configuration
    private let inbox: Inbox = Inbox()
    private let warnings: WarningLog = WarningLog()
    let overlay: Overlay
    private var meter: Meter?
    /// After the meter, which must go while the OpenGL context still exists.
    let loop: EventLoop
    let scenes: SceneShelf
    private(set) var running: RunningScene
    let chores: Chores
    private(set) var sourceIndex: Int = 0
    /// Nil while it is not on show.
    var list: SceneList?
    /// Nil for a source whose picture is being made, or cannot be.
    var previews: [SourceName: CGImage?] = [:]
    var files: FileState = FileState()
    private var shownTitle: String?
    private var shownNotice: Notice?

    /// Returns when the window closes.
    package static func run(_ configuration: Configuration) throws {
        let viewer = try Viewer(configuration)
        defer {
            // Storing the last changes may have to wait for another program.
            viewer.loop.window.hide()
            viewer.scenes.closeAll(and: viewer.running.scene)
            viewer.chores.waitForLastingWork { configuration.options.warn(configuration.describe($0)) }
        }
        viewer.showHint(at: viewer.loop.now)
        let switcher = InspectorSwitch(viewer, in: viewer.loop)
        if configuration.opensInspector { switcher.open() }
        try viewer.loop.run(switcher)
    }

    private init(_ configuration: Configuration) throws {
        let desktop = try Desktop()
        let waker = Waker()
        var options: SceneOptions = configuration.options
        options.scale = configuration.scale ?? desktop.scale
        options.isInteractive = true
        options.wake = { waker.wake() }
        options.warn = { [inbox, log = options.warn] text in
            log(text)
            inbox.warnings.withLock { $0.append(text) }
            waker.wake()
        }
        let inputs = InputFiles()
        let scene: any Scene = try inputs.record { try configuration.open(configuration.sources[0], options) }
        let size: CGSize = options.requestedSize ?? Self.fit(scene.stage.size, scale: options.scale, on: desktop)
        loop = try EventLoop(
            size: size, fixedScale: configuration.scale, title: "Quire", on: desktop, waker: waker,
            rendering: configuration.rendering)
        overlay = Overlay(size: size, scale: loop.scale)
        running = RunningScene(scene, size: size, scale: loop.scale, at: loop.now, from: configuration.startTime)
        scenes = SceneShelf(showing: configuration.sources[0], madeFrom: inputs, open: configuration.open)
        chores = Chores(wake: options.wake)
        self.configuration = configuration
        self.configuration.options = options
    }

    /// A size of the same shape that the screen has room for, title bar included.
    private static func fit(_ size: CGSize, scale: Double, on desktop: Desktop) -> CGSize {
        guard let area = desktop.workArea else { return size }
        let factor: CGFloat = min(area.width / scale / size.width, (area.height / scale - 48) / size.height)
        guard factor < 1, factor > 0 else { return size }
        return CGSize(width: (factor * size.width).rounded(.up), height: (factor * size.height).rounded(.up))
    }

    var renderer: Renderer { loop.renderer }
    /// The one on show.
    var source: SourceName { scenes.shown }
    private var title: String { running.scene.title ?? source.title }

    private func perform(_ command: ViewerCommand, at time: Double) throws {
        let wasListing: Bool = list != nil
        if wasListing { hideList(at: time) }
        switch command {
        case .list:
            if !wasListing { showList(at: time) }
        case .open:
            askForFiles()
        case .export:
            try askWhereToExport(at: time)
        case .help:
            overlay.isShowing(.help) ? overlay.hide(.help, at: time) : showHelp(at: time)
        case .meter:
            // Off, then the meter, then the meter over the overdraw view.
            let showsMeter: Bool = meter != nil
            let showsOverdraw: Bool = renderer.showsOverdraw
            meter = showsOverdraw ? nil : try meter ?? Meter(rendering: loop.rendering)
            renderer.showsOverdraw = showsMeter && !showsOverdraw
            renderer.forgetLastFrame()
        case .fullScreen:
            loop.window.toggleFullScreen()
        case .screenshot:
            let image: CGImage = try renderer.image(of: running.frame(at: time))
            chores.start(outlivesWindow: true) {
                try Screenshot.save(image)
            } then: { [unowned self] in
                say(Notice("Saved \($0.path)"), at: loop.now)
            }
        case .quit:
            loop.window.close()
        case .switchScene(let step):
            let count: Int = configuration.sources.count
            let index: Int = (sourceIndex + step + count) % count
            // Moving on even if it fails to open keeps Tab from sticking there.
            shownTitle = nil
            sourceIndex = index
            try show(configuration.sources[index])
        }
    }

    func show(_ source: SourceName) throws {
        keepPreview(of: running.frame(at: loop.now), for: self.source)
        var options: SceneOptions = configuration.options
        options.requestedSize = loop.size
        options.scale = loop.scale
        scenes.ask(for: source, options: options)
        try takeInNextScene(waitingUntil: .now() + Self.openingPatience)
    }

    private func takeInNextScene(waitingUntil deadline: DispatchTime = .now()) throws {
        guard let (source, scene) = try scenes.take(replacing: running.scene, waitingUntil: deadline) else { return }
        let time: Double = loop.now
        running = RunningScene(scene, size: loop.size, scale: loop.scale, at: time)
        if !configuration.sources.contains(source) { configuration.sources.append(source) }
        sourceIndex = configuration.sources.firstIndex(of: source) ?? 0
        overlay.hide(.message, at: time)
        overlay.isShowing(.help) ? showHelp(at: time) : showHint(at: time)
    }

    private func grant(_ request: SceneRequest) throws {
        switch request {
        case .copy(let text):
            loop.window.clipboard = text
        case .open(let address):
            try Browser.open(address, warn: configuration.options.warn)
        case .show(let scene):
            let start: Double = running.scene is MistakeScene ? configuration.startTime : 0
            scenes.close(running.scene)
            running = RunningScene(scene, size: loop.size, scale: loop.scale, at: loop.now, from: start)
            showHint(at: loop.now)
        }
    }

    /// Says what stands in for a pinch, if the scene has a use for one.
    private var pinchFootnote: String? {
        guard running.scene.controls.contains(where: { $0.input.hasPrefix("Pinch") }) else { return nil }
        let opening: String = loop.hasTouchpad ? "To pinch without the touchpad" : "No touchpad gestures here. To pinch"
        return "\(opening), hold Ctrl and turn the wheel\(running.scene.pinchesWithKeys ? ", or press − and +" : "")."
    }

    private func showHint(at time: Double) {
        // Its keys would be typed into the scene's field.
        guard !running.scene.isTyping else { return overlay.hide(.hint, at: time) }
        let controls: [Control] = (running.scene.controls + ViewerCommand.controls).filter(\.isInHint)
        let footnote: String? = loop.hasTouchpad ? nil : pinchFootnote
        overlay.show(.hint, at: time, for: Self.hintSeconds) { Cards.hint(controls, footnote: footnote, room: $0) }
    }

    private func showHelp(at time: Double) {
        let sections: [Cards.Section] = [
            Cards.Section(title: String(title.prefix(40)), controls: running.scene.controls),
            Cards.Section(title: "Window", controls: ViewerCommand.controls),
        ]
        overlay.hide(.hint, at: time)
        overlay.show(.help, at: time) { [pinchFootnote] in Cards.help(sections, footnote: pinchFootnote, room: $0) }
    }

    func say(_ notice: Notice, at time: Double) {
        overlay.show(.message, at: time, for: Self.messageSeconds) { Cards.message(notice, room: $0) }
    }

    /// Shows what the scene has to say since the last frame.
    private func catchUp(at time: Double) {
        let warnings: [String] = inbox.warnings.withLock { exchange(&$0, with: []) }
        warnings.forEach(self.warnings.add)
        self.warnings.forgetEarlierReadings(than: host.playhead.subject)
        if let first = warnings.first {
            say(Notice(warnings.count == 1 ? first : "\(first) (and \(warnings.count - 1) more)"), at: time)
        }
        if case let notice = running.scene.notice, notice != shownNotice {
            shownNotice = notice
            if let notice { overlay.show(.notice, at: time) { Cards.message(notice, room: $0) } }
            if notice == nil { overlay.hide(.notice, at: time) }
        }
        if case let title = title, title != shownTitle {
            shownTitle = title
            loop.window.setTitle("\(title) – Quire")
        }
    }
}

extension Viewer: InspectableContent {
    package var host: SceneHost { running.host }
    package var outerWarnings: [String] { warnings.lines }
    package var nextChange: Double? { [running.nextChange, overlay.nextChange].compactMap { $0 }.min() }
    package var nextTimer: Double? { running.nextTimer }

    package func resize(to size: CGSize, scale: CGFloat) {
        running.host.resize(to: size, scale: scale)
        overlay.resize(to: size, scale: scale)
    }

    package func handle(_ timed: TimedEvent) {
        let event: InputEvent = timed.event
        let time: Double = loop.now
        do {
            if case .key(let key) = event, running.scene.isTyping, !overlay.isShowing(.help), list == nil {
                if key.name == "v", key.modifiers == .control {
                    // What was copied a moment ago may not have reached the clipboard yet.
                    try running.scene.takeRequests().forEach(grant)
                    return running.send(TimedEvent(.text(loop.window.clipboard), at: timed.time))
                }
                if key.name == "?" || key.name == .escape { return running.send(timed) }
            }
            if case .key(let key) = event, let command = ViewerCommand(key) {
                return key.isRepeat ? () : try perform(command, at: time)
            }
            switch event {
            case .drop(let files):
                if list != nil { hideList(at: time) }
                try open(files.map(\.path))
            case .keyUp, .modifiers:
                running.send(timed)
            case _ where list != nil:
                try handleInList(event, at: time)
            case .key(let key) where key.name == .escape && overlay.isShowing(.help):
                overlay.hide(.help, at: time)
            case .key(let key) where key.name == .escape && loop.window.isFullScreen:
                loop.window.toggleFullScreen()
            case .pointerDown where overlay.isShowing(.help):
                // A stage takes no notice of the rest of a click whose beginning it has not had.
                overlay.hide(.help, at: time)
            default:
                running.send(timed)
            }
        } catch {
            say(Notice(configuration.describe(error), isProblem: true), at: time)
        }
    }

    package func update(at time: Double) {
        do {
            try takeInNextScene()
            try running.scene.takeRequests().forEach(grant)
        } catch {
            say(Notice(configuration.describe(error), isProblem: true), at: time)
        }
        chores.endFinished { say(Notice(configuration.describe($0), isProblem: true), at: time) }
        running.update(at: time)
        loop.window.pointerShape = list == nil ? running.scene.pointerShape : .arrow
    }

    package func draw(at time: Double) throws -> Bool {
        update(at: time)
        let frame: RenderTree = host.renderTree()
        catchUp(at: time)
        // While the meter runs it draws the cards, so that its figures are the scene's alone.
        let cards: Placement? = overlay.cards(at: time)
        let statistics: FrameStatistics = try renderer.draw(frame.under(meter == nil ? cards : nil, on: Theme.backdrop))
        if statistics.isDamaged { configuration.onFrame(statistics) }
        guard let meter else { return statistics.isDamaged }
        if statistics.isDamaged {
            // The driver draws behind the program's back, so the time is known only once it has finished.
            try renderer.finish()
            meter.record(statistics, of: frame, duration: loop.now - time, at: time)
        }
        return try meter.draw(over: cards) || statistics.isDamaged
    }

    package func present() throws {
        try renderer.present(toFramebuffer: 0)
        try presentMeter()
    }

    package func presentMeter() throws { try meter?.present() }

    package func leaveContext() {
        meter = nil
    }
}
