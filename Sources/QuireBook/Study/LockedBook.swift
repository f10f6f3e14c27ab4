import QuireDisk

/// Stands in a window for a protected book, and asks for its password until the book opens.
final class LockedBook: Scene {
    private static let cardSize: CGSize = CGSize(width: 400, height: 168)

    let stage: Stage
    private let name: String
    private let open: (Password) throws -> any Scene
    private let wake: @Sendable () -> Void
    private let field: FieldView = FieldView(prompt: "Password", isSecret: true)
    private var line: TypedLine = TypedLine()
    /// Why the last password did not open it.
    private var refusal: String?
    private var opening: Errand<any Scene>?
    private var opened: (any Scene)?

    /// `open` is called on another thread.
    init(name: String, wasRefused: Bool, options: SceneOptions, open: @escaping (Password) throws -> any Scene) {
        self.name = name
        self.open = open
        stage = Stage(size: options.size, scale: options.scale)
        wake = options.wake
        refusal = wasRefused ? "The password in the file is wrong." : nil
    }

    var title: String? { name }
    var isTyping: Bool { true }
    var controls: [Control] { [Control("Enter", "open the book"), Control("Ctrl+V", "paste")] }

    func layOut() {
        CATransaction.begin()
        CATransaction.setDisableActions(true)
        defer { CATransaction.commit() }
        let width: CGFloat = min(LockedBook.cardSize.width, max(stage.size.width - 16, 120))
        let card = CALayer()
        card.bounds.size = CGSize(width: width, height: LockedBook.cardSize.height)
        card.backgroundColor = Theme.bar
        card.cornerRadius = 14
        let advice: String = opening == nil ? "Type it and press Enter. It is not stored." : "Opening…"
        let lines: [(text: String, size: CGFloat, color: CGColor, y: CGFloat)] = [
            ("This book needs a password", 17, Theme.label, 32), (name, 13, Theme.dimLabel, 57),
            (refusal ?? advice, 13, refusal == nil ? Theme.dimLabel : Theme.mistake, 138),
        ]
        for (text, size, color, y) in lines {
            let label = Label(text, size: size, color: color)
            card.add(label, about: CGPoint(x: width / 2, y: y), limit: width - 32)
        }
        let box = CGRect(x: 28, y: 82, width: width - 56, height: 34)
        field.show(line, in: box, hasFocus: true, isWrong: refusal != nil)
        card.addSublayer(field.layer)
        stage.layer.backgroundColor = Theme.backdrop
        stage.layer.sublayers = nil
        stage.layer.add(card, x: (stage.size.width - width) / 2, middle: stage.size.height / 2)
    }

    func handle(_ event: InputEvent) {
        switch event {
        case .text(let text):
            line.insert(text)
        case .key(let key) where key.name == .enter:
            guard opening == nil, !line.text.isEmpty else { return }
            let password = Password(exchange(&line, with: TypedLine()).text)
            opening = Errand({ [open] in try open(password) }, whenDone: wake)
        case .key(let key) where key.name == .escape:
            line = TypedLine()
        case .key(let key):
            guard line.press(key) else { return }
        default:
            return
        }
        refusal = nil
        layOut()
    }

    func update() { takeOutcome(waitingUntil: .now()) }
    func finishBackgroundWork() { takeOutcome(waitingUntil: .distantFuture) }
    func takeRequests() -> [SceneRequest] { opened.take().map { [.show($0)] } ?? [] }

    func close() {
        finishBackgroundWork()
        if let scene = opened.take() { scene.stage.perform { scene.close() } }
    }

    private func takeOutcome(waitingUntil deadline: DispatchTime) {
        guard let outcome = opening?.result(waitingUntil: deadline) else { return }
        opening = nil
        switch outcome {
        case .success(let scene):
            opened = scene
            wake()
        case .failure(let error):
            refusal = BookError(error).asksForPassword ? "That password is wrong. Try again." : "\(error)"
            layOut()
        }
    }
}
