import QuireWindow
import Testing

/// `quire inspect`, and the inspector in real windows.
@Suite struct InspectTests {
    private static let broken: String = "'\(Shell.project.path)/Examples/broken.json'"

    private func flattened(_ layer: [String: Any]) -> [[String: Any]] {
        [layer] + (layer["sublayers"] as? [[String: Any]] ?? []).flatMap(flattened)
    }

    @Test func theExamplesSevenMistakesAreFoundOnTheirLines() throws {
        let output = try Shell().succeed("quire inspect \(Self.broken) --time 1 --json")
        let root = try #require(JSONSerialization.jsonObject(with: output.bytes) as? [String: Any])
        let layers = flattened(root)
        let lines = try String(
            contentsOf: Shell.project.appendingPathComponent("Examples/broken.json"), encoding: .utf8
        )
        .components(separatedBy: "\n")
        var found: [String: String] = [:]
        for layer in layers.dropFirst() {
            guard let name = layer["name"] as? String, let line = layer["line"] as? Int else { continue }
            #expect(lines[line - 1].contains("\"name\": \"\(name)\""))
            found[name] = layer["unseen"] as? String
        }
        #expect(
            found == [
                "badge": "covered", "wind": "clipped", "summary": "camouflaged", "tuesday": "back-facing",
                "wednesday": "masked", "thursday": "behind-eye", "rule": "empty",
            ])
        let degrees = try #require(layers.first { $0["name"] as? String == "degrees" })
        #expect(degrees["box"] as? [Double] == [80, 102, 200, 84])
        #expect((degrees["values"] as? [String: Any])?["opacity"] as? Double == 0.875)
        #expect((root["warnings"] as? [String])?.count == 1)
    }

    @Test func aPointListsItsLayersFrontFirst() throws {
        let shell = try Shell()
        let text = try shell.succeed("quire inspect \(Self.broken) --at 440,70 --scale 2").text
        #expect(
            text.split(separator: "\n").map { $0.split(separator: "\"")[1] } == ["header", "badge", "card", "root"])
        #expect(try shell.succeed("quire inspect \(Self.broken) --at=-1,0 --json").text == "[]\n")
        for wrong in ["inspect", "inspect fold --at 3", "inspect fold --at nan,1", "render fold --json -o a.png"] {
            let outcome = try shell.run("quire \(wrong)")
            #expect(outcome.status == 2 && outcome.isOneLine, "\(wrong)")
        }
    }

    @Test func theViewerGrowsForTheInspectorWhichAddsToNoFigureAndSleeps() throws {
        let desk = try Desk()
        try desk.shell.write(##"{"bounds": [0, 0, 300, 200], "backgroundColor": "#123456"}"##, to: "a.json")
        try desk.open("a.json --stats")
        try desk.expectPicture(of: "a.json")
        try desk.shell.succeed("xdotool key F4")
        // The picture lies in the middle of its pane, at its own size.
        try desk.wait(for: "the inspector") {
            let shown = try desk.screenshot()
            return shown.width == 1170 && shown[585, 250] == [0x12, 0x34, 0x56]
        }
        try desk.expectSleep()
        let figures = try desk.shell.text(".log/viewer.err")
        let before = try desk.screenshot().bytes
        try desk.shell.succeed("xdotool mousemove 585 250 click 1 key o key 3")
        try desk.wait(for: "the selection") { try desk.screenshot().bytes != before }
        #expect(try desk.shell.text(".log/viewer.err") == figures)
        try desk.shell.succeed("xdotool mousemove 10 10 key F4")
        try desk.expectPicture(of: "a.json")
        try desk.quit()
    }

    @Test func whileTheMeterRunsTheHelpIsNoFrameOfTheScenes() throws {
        let desk = try Desk()
        try desk.shell.write(##"{"bounds": [0, 0, 400, 300], "backgroundColor": "#ffffff"}"##, to: "a.json")
        try desk.open("a.json --stats")
        try desk.shell.succeed("xdotool key F3")
        try desk.wait(for: "the meter") { try desk.screenshot()[5, 295][0] < 40 }
        let figures = try desk.shell.text(".log/viewer.err")
        try desk.shell.succeed("xdotool key F1")
        // White under a veil of 45% black.
        try desk.wait(for: "the veil") { try abs(Int(desk.screenshot()[5, 150][0]) - 140) <= 1 }
        #expect(try desk.shell.text(".log/viewer.err") == figures)
        try desk.quit()
    }

    @Test(arguments: [true, false])
    func aProgramsStageKeepsItsSizeAndHearsNoPick(allowsInspector: Bool) async {
        await #expect(processExitsWith: .success) { [allowsInspector = allowsInspector as Bool] in
            let desk = try Desk()
            for name in Desk.variables { setenv(name, desk.shell.environment[name] ?? "", 1) }
            let window = Window(Stage(size: CGSize(width: 800, height: 600)), title: "Under test")
            window.allowsInspector = allowsInspector
            var heard: [String] = []
            window.onResize = { heard.append("size \(Int($0.width))") }
            window.onTap = { _ in heard.append("tap") }
            window.onEvent = { [unowned window] in
                if $0 == .key(InputEvent.Key(.function(4))) { heard.append("F4") }
                if case .twoFingerTap = $0 { window.close() }
            }
            let steps = "mousemove 500 300 key F4 sleep 1 click 1 key F4 sleep 1 click 3"
            _ = try desk.shell.start(
                "xdotool search --sync --onlyvisible --name 'Under test'; xdotool \(steps)", log: "user")
            alarm(120)
            try withExtendedLifetime(desk) { try window.run() }
            #expect(heard == (allowsInspector ? ["size 800"] : ["size 800", "F4", "tap", "F4"]))
        }
    }
}
