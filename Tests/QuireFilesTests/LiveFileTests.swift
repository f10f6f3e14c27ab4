import Quire
import Testing

/// What a scene file does in a window.
@Suite struct LiveFileTests {
    private let files: Workspace = Workspace()
    private let saves: DispatchSemaphore = DispatchSemaphore(value: 0)

    private func scene(to end: Int) -> String {
        #"{"name": "a", "animations": [{"keyPath": "position.x", "fromValue": 0, "toValue": \#(end), "duration": 2}]}"#
    }

    private func open() throws -> SceneHost {
        let options = SceneOptions(isInteractive: true, wake: { [saves] in saves.signal() })
        return try files.open(files.write(scene(to: 120), to: "a.json"), options)
    }

    /// As most editors do: into another file, which then takes the name.
    private func save(_ text: String) throws {
        #expect(rename(try files.write(text, to: "a.json~"), files.path("a.json")) == 0)
        #expect(saves.wait(timeout: .now() + 30) == .success)
    }

    @Test func spacePausesAndArrowsStep() throws {
        let host: SceneHost = try open()
        func x(at time: Double) throws -> CGFloat { (try host.shown("a", at: time).position.x * 1000).rounded() / 1000 }
        try host.press("space", at: 0.5)
        #expect(try x(at: 3) == 30)
        #expect(host.stage.nextChange == nil)
        try host.press("Right", at: 3)
        #expect(try x(at: 4) == 31)
        try host.press("space", at: 4)
        #expect(try x(at: 4.5) == 61)
        // By now the animation is over: the file's clock stands at 2.5 s and one frame.
        try host.press("shift+Left", at: 6)
        #expect(try x(at: 7) == 91)
    }

    @Test func aMistakeShowsOverTheLastGoodSceneUntilItIsMended() throws {
        let host: SceneHost = try open()
        try host.press("space", at: 1)
        try save("{\n\"opacity\": oops}")
        #expect(try host.shown("a", at: 2).position.x == 60)
        #expect(host.scene.notice?.isProblem == true && host.scene.notice?.text.contains("a.json:2") == true)
        try save(scene(to: 40))
        #expect(try host.shown("a", at: 3).position.x == 20)
        #expect(host.scene.notice?.isProblem == false)
    }
}
