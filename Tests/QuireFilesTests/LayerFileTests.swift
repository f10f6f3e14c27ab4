import Quire
import QuireFiles
import Testing

/// What a user of the library gets, whatever the format.
@Suite struct LayerFileTests {
    private let files: Workspace = Workspace()

    private func read(_ text: String, named name: String = "a.json") throws -> LayerFile {
        try LayerFile(contentsOf: URL(fileURLWithPath: files.write(text, to: name)))
    }

    @Test func thePictureStartsAtTheOriginAtItsOwnSize() throws {
        let json: LayerFile = try read(#"{"bounds": [5, 5, 30, 20], "position": [70, 80]}"#)
        let caml: LayerFile = try read(#"<caml><CALayer bounds="5 5 30 20" position="70 80"/></caml>"#, named: "a.caml")
        for file in [json, caml] {
            #expect(file.size == CGSize(width: 30, height: 20) && file.states == [] && file.state == nil)
            #expect(file.layer.frame == CGRect(x: 0, y: 0, width: 30, height: 20))
            file.fit(in: CGRect(x: 10, y: 10, width: 60, height: 100))
            #expect(file.layer.frame == CGRect(x: 10, y: 40, width: 60, height: 40))
        }
    }

    @Test func aRootWithoutBoundsFillsWhatItIsFittedIn() throws {
        let file: LayerFile = try read("{}")
        let area = CGRect(x: 10, y: 10, width: 60, height: 100)
        file.fit(in: area)
        #expect(file.size == nil && file.layer.frame == area && file.layer.sublayers?.first?.bounds.size == area.size)
    }

    @Test func theLayersBeginTimeStartsTheAnimations() throws {
        let json: String = #"{"name": "a", "animations": {"keyPath": "opacity", "fromValue": 0, "duration": 2}}"#
        let staged: StagedFile = try files.open(files.write(json, to: "a.json"))
        staged.stage.perform { staged.file.layer.beginTime = 10 }
        #expect(try staged.shown("a", at: 10.5).opacity == 0.25)
    }

    @Test func warningsAreKept() throws {
        let warnings: [String] = try read(#"{"opacty": 1}"#).warnings
        #expect(warnings.count == 1 && warnings[0].contains("a.json:1: opacty"), "\(warnings)")
    }

    @Test func anErrorHasItsFileLineAndCause() {
        let wrong: ReadError? = #expect(throws: ReadError.self) { try read("{\n\"opacity\": []}") }
        #expect(wrong?.file == files.path("a.json") && wrong?.line == 2)
        #expect(wrong?.cause == "expected a number, found a list of 0")
        let other: ReadError? = #expect(throws: ReadError.self) { try read("words", named: "a.txt") }
        #expect(other?.cause == "it is neither a scene file nor an Apple layer file")
        let missing: ReadError? = #expect(throws: ReadError.self) {
            try LayerFile(contentsOf: URL(fileURLWithPath: files.path("gone")))
        }
        #expect(missing?.localizedDescription == files.path("gone") + ": No such file or directory")
    }
}
