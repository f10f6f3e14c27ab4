import Quire
import QuireInspector

/// What a window shows, if that is one scene.
package protocol InspectableContent: WindowContent {
    var host: SceneHost { get }
    /// Those that were given by other than the scene's stage.
    var outerWarnings: [String] { get }

    /// Lays what measures the content's frames over the window's framebuffer.
    func presentMeter() throws
}

extension InspectableContent {
    package var outerWarnings: [String] { [] }

    package func presentMeter() throws {}
}

/// Stands between a window and its content, and on F4 puts the inspector there.
///
/// The content then keeps its size, and draws with the window's renderer as it did. Its frames are read back for the
/// inspector, which has a renderer of its own. The window grows to make room, as far as the screen allows.
package final class InspectorSwitch: WindowContent {
    /// An inspector that is open.
    private struct Opened {
        let inspector: Inspector
        let running: RunningScene
        var renderer: Renderer?
        var needsSceneFrame: Bool = true
        /// Whether input for the inspector alone is what asks for the next frame.
        var hasOwnInput: Bool = false
    }

    /// The seconds that a desktop is given to make the window small again.
    private static let patience: Double = 0.5

    private let content: any InspectableContent
    private let loop: EventLoop
    private let isAllowed: () -> Bool
    private var opened: Opened?
    /// The content's, in points.
    private var size: CGSize
    /// After closing: when the content takes the window's size, whatever that is.
    private var fitDeadline: Double?
    private var needsPresenting: Bool = false

    package init(_ content: any InspectableContent, in loop: EventLoop, isAllowed: @escaping () -> Bool = { true }) {
        self.content = content
        self.loop = loop
        self.isAllowed = isAllowed
        size = loop.size
    }

    package var nextChange: Double? {
        [content.nextChange, opened?.running.nextChange, fitDeadline].compactMap(\.self).min()
    }
    package var nextTimer: Double? { content.nextTimer }

    package func open() {
        content.host.stage.input.cancelContacts()
        opened = Timeline.aside {
            let inspector = Inspector(of: content.host, isOfProgram: content is StageContent)
            return Opened(
                inspector: inspector, running: RunningScene(inspector, size: loop.size, scale: loop.scale, at: loop.now)
            )
        }
        fitDeadline = nil
        loop.renderer.forgetLastFrame()
        let wanted: CGSize = Inspector.size(around: size)
        let room: CGSize = loop.workArea.map { CGSize(width: $0.width, height: $0.height - 48) } ?? wanted
        loop.askForSize(
            CGSize(
                width: max(min(wanted.width, room.width), size.width),
                height: max(min(wanted.height, room.height), size.height)))
    }

    package func resize(to size: CGSize, scale: CGFloat) {
        if let opened {
            Timeline.aside { opened.running.host.resize(to: size, scale: scale) }
        } else {
            self.size = size
        }
        content.resize(to: self.size, scale: scale)
        opened?.needsSceneFrame = true
        fitDeadline = nil
    }

    package func handle(_ timed: TimedEvent) {
        if case .key(let key) = timed.event, key.name == .function(4), key.modifiers.isEmpty,
            opened != nil || isAllowed()
        {
            return key.isRepeat ? () : opened == nil ? open() : close()
        }
        guard let inspector = opened?.inspector, let running = opened?.running else { return content.handle(timed) }
        var timed: TimedEvent = timed
        if case .key(let key) = timed.event, key.name == "v", key.modifiers == .control, inspector.isTyping {
            timed = TimedEvent(.text(loop.window.clipboard), at: timed.time)
        }
        Timeline.aside { running.send(timed) }
        let (events, needsFrame): ([InputEvent], Bool) = inspector.takeForwarded()
        for event in events { content.handle(TimedEvent(event, at: timed.time)) }
        if needsFrame || !events.isEmpty { opened?.needsSceneFrame = true } else { opened?.hasOwnInput = true }
        if inspector.isDone { close() }
    }

    package func update(at time: Double) { content.update(at: time) }

    package func draw(at time: Double) throws -> Bool {
        if fitDeadline ?? .infinity <= time { resize(to: loop.size, scale: loop.scale) }
        guard var now = opened else { return try content.draw(at: time) || exchange(&needsPresenting, with: false) }
        // Even a frame in which nothing has changed takes time by the layer, and scrolling a list needs none.
        let isOwnFrame: Bool = exchange(&now.hasOwnInput, with: false) || now.running.nextChange ?? .infinity <= time
        var image: CGImage?
        if exchange(&now.needsSceneFrame, with: false) || !isOwnFrame || content.nextChange ?? .infinity <= time {
            if try content.draw(at: time) { image = try loop.renderer.image() }
        } else {
            content.update(at: time)
        }
        // A scene that has just been opened has taken the whole window.
        if content.host.stage.size != size {
            content.resize(to: size, scale: loop.scale)
            if try content.draw(at: time) { image = try loop.renderer.image() }
        }
        now.inspector.show(image, of: content.host, warnings: content.outerWarnings)
        let renderer: Renderer = try now.renderer ?? Renderer(forWindowWith: loop.rendering)
        now.renderer = renderer
        opened = now
        return try renderer.draw(Timeline.aside { now.running.frame(at: time) }).isDamaged
    }

    package func present() throws {
        guard let renderer = opened?.renderer else { return try content.present() }
        try renderer.present(toFramebuffer: 0)
        try content.presentMeter()
    }

    package func leaveContext() {
        opened?.renderer = nil
        opened?.needsSceneFrame = true
        content.leaveContext()
    }

    private func close() {
        opened?.inspector.close()
        opened = nil
        content.host.stage.input.cancelContacts()
        needsPresenting = true
        guard loop.size != size else { return }
        loop.askForSize(size)
        fitDeadline = loop.now + Self.patience
    }
}
