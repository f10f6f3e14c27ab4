import Quire

/// Shows a scene file or an Apple layer file. In a window it follows the file as it is saved.
package final class FileScene: Scene {
    private static let frameLength: Double = 1.0 / 60

    package let stage: Stage
    private let path: String
    private let kind: FileKind
    private let options: SceneOptions
    /// Holds the root, fits it to the stage, and is the clock that pausing stops.
    private let holder: CALayer = CALayer()
    private var checkerboard: CALayer?
    private var document: LayerDocument
    private var state: String?
    private var watcher: FileWatcher?
    private var mistake: ReadError?

    /// - Parameter wanted: The state to show an Apple layer file in.
    package init(_ path: String, as kind: FileKind, state wanted: String?, options: SceneOptions) throws(ReadError) {
        self.path = path
        self.kind = kind
        self.options = options
        stage = Stage(size: options.size, scale: options.scale)
        stage.warningHandler = { [warn = options.warn] in warn("\(path): \($0)") }
        document = try Self.load(path, as: kind, options: options, on: stage)
        state = try document.state(named: wanted, file: path)
        stage.size = options.requestedSize ?? document.root.untransformedFrame?.size ?? options.size
        stage.perform {
            stage.layer.addSublayer(holder)
            install()
        }
    }

    package var title: String? {
        [URL(fileURLWithPath: path).lastPathComponent, state].compactMap { $0 }.joined(separator: ", ")
    }

    package var controls: [Control] {
        let states: [Control] = [
            Control("↑ ↓", "switch states", isInHint: true), Control("Click", "next state"),
            Control("1–9", document.stateNames.prefix(9).joined(separator: ", ")),
        ]
        return (document.stateNames.isEmpty ? [] : states) + [
            Control("Space", "pause", isInHint: true), Control("← →", "step a frame", isInHint: true),
            Control("Shift+← →", "step a second"), Control("Home", "back to the start"),
            Control("Save the file", "see the change"),
        ]
    }

    package var notice: Notice? {
        if let mistake { return Notice(mistake.description, isProblem: true) }
        return isPaused ? Notice(String(format: "Paused at %.3f s", time)) : nil
    }

    package func layOut() {
        let screen = CGRect(origin: .zero, size: stage.size)
        let picture: CGRect = document.picture(on: stage.size)
        let fit: CGFloat = min(screen.width / picture.width, screen.height / picture.height)
        holder.bounds = picture
        holder.position = CGPoint(x: screen.midX, y: screen.midY)
        holder.transform = CATransform3DMakeScale(fit, fit, 1)
        // The stage's own edge clips for nothing where the picture fills it.
        holder.masksToBounds = max(screen.width - fit * picture.width, screen.height - fit * picture.height) > 1e-6
        guard options.isInteractive else { return }
        let board: CALayer = Checkerboard.layer(frame: holder.frame)
        checkerboard?.removeFromSuperlayer()
        stage.layer.insertSublayer(board, at: 0)
        checkerboard = board
    }

    package func handle(_ event: InputEvent) {
        if case .pointerUp = event { return switchState(by: 1) }
        guard case .key(let key) = event else { return }
        let step: Double = key.modifiers.contains(.shift) ? 1 : Self.frameLength
        switch key.name {
        case .space where !key.isRepeat: setClock(to: time, isPaused: !isPaused)
        case .right: setClock(to: time + step, isPaused: true)
        case .left: setClock(to: time - step, isPaused: true)
        case .home: setClock(to: 0, isPaused: isPaused)
        case .down: switchState(by: 1)
        case .up: switchState(by: -1)
        case .character(let digit): enterState(at: (digit.wholeNumberValue ?? 0) - 1)
        default: break
        }
    }

    package func update() {
        guard watcher?.takeSave() == true else { return }
        do throws(ReadError) {
            let fresh: LayerDocument = try Self.load(path, as: kind, options: options, on: stage)
            state = try fresh.state(named: fresh.stateNames.first { $0 == state }, file: path)
            document = fresh
            mistake = nil
            // A paused scene stays at its moment, so that the change can be seen there.
            if !isPaused { setClock(to: 0, isPaused: false) }
            install()
        } catch {
            mistake = error
        }
    }

    package func close() {
        watcher = nil
    }

    private static func load(_ path: String, as kind: FileKind, options: SceneOptions, on stage: Stage)
        throws(ReadError)
        -> LayerDocument
    {
        try stage.perform { Result { () throws(ReadError) in try kind.read(path, options: options) } }.get()
    }

    private func install() {
        CATransaction.begin()
        CATransaction.setDisableActions(true)
        for states in document.states { states.enter(state, isAnimated: false) }
        holder.sublayers = [document.root]
        layOut()
        CATransaction.commit()
        if options.isInteractive { watcher = FileWatcher(files: document.files, onSave: options.wake) }
    }

    private var isPaused: Bool { holder.speed == 0 }

    /// The seconds on the file's own clock.
    private var time: Double { holder.convertTime(stage.time, from: nil) }

    private func setClock(to time: Double, isPaused: Bool) {
        holder.speed = isPaused ? 0 : 1
        holder.beginTime = stage.time
        holder.timeOffset = max(time, 0)
    }

    private func switchState(by step: Int) {
        let names: [String] = document.stateNames
        guard !names.isEmpty else { return }
        let index: Int = names.firstIndex { $0 == state } ?? (step > 0 ? -1 : 0)
        enterState(at: (index + step + names.count) % names.count)
    }

    private func enterState(at index: Int) {
        guard case let names = document.stateNames, names.indices.contains(index), names[index] != state else { return }
        state = names[index]
        for states in document.states { states.enter(state, isAnimated: !isPaused) }
    }
}
