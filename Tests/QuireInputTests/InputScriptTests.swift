import Quire
import Testing

@Suite struct InputScriptTests {
    private let centre: CGPoint = CGPoint(x: 50, y: 40)

    private func events(_ text: String) throws -> [InputEvent] {
        try InputScript(parsing: text, pointer: centre).entries.map(\.event)
    }

    @Test func aDragIsDownMovesAndUpWhereItStopped() throws {
        let start = CGPoint(x: 1, y: 2.5)
        let end = CGPoint(x: -3, y: 4)
        #expect(
            try events("down 1 2.5; move -3 4\r\n  UP ;; move 1 2.5 # a comment; up") == [
                .pointerDown(.init(position: start)), .pointerMove(.init(position: end)),
                .pointerUp(.init(position: end)), .hover(start),
            ])
    }

    @Test func theFirstPinchStepBeginsAGestureAtScaleOne() throws {
        let steps: [(InputEvent.Phase, Double)] = [(.began, 1), (.changed, 0.8), (.changed, 0.6), (.ended, 0.6)]
        #expect(
            try events("pinch 0.8; pinch 0.6; release")
                == steps.map { .pinch(InputEvent.Pinch(phase: $0, scale: $1, position: centre)) })
    }

    @Test func onlyWaitTakesTime() throws {
        let script = try InputScript(parsing: "key a; wait 0.5; key b; key c; wait 1", pointer: centre)
        #expect(script.entries.map(\.time) == [0, 0.5, 0.5])
        #expect(script.duration == 1.5)
    }

    @Test(arguments: [
        ("Right", InputEvent.Key(.right)), ("ctrl+z", InputEvent.Key("z", modifiers: .control)),
        ("Ctrl+Shift+Z", InputEvent.Key("z", modifiers: [.control, .shift])), ("Page_Down", InputEvent.Key(.pageDown)),
        ("ctrl++", InputEvent.Key("+", modifiers: .control)), ("G", InputEvent.Key("g", modifiers: .shift)),
        ("F3", InputEvent.Key(.function(3))), ("minus", InputEvent.Key("-")),
    ])
    func keysAreSpelledAsPeopleWriteThem(text: String, key: InputEvent.Key) throws {
        #expect(try events("key \(text)") == [.key(key)])
    }

    @Test(arguments: [
        ("jump 1 2", "unknown step"), ("down 1", "X Y"), ("up", "not down"), ("pinch 0", "above 0"),
        ("release", "no pinch"), ("wait -1", "negative"), ("tap nan 1", "'nan'"), ("key hyper+x", "one key"),
    ])
    func aMistakeNamesItsLineAndCause(step: String, cause: String) {
        let mistake: InputScript.Mistake? = #expect(throws: InputScript.Mistake.self) { try events("wait 1\n\(step)") }
        #expect(mistake?.line == 2)
        #expect(mistake?.description.contains(cause) == true)
    }
}
