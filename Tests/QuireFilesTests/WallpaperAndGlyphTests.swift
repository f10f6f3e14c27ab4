import Quire
import Testing

private let samples: URL = URL(fileURLWithPath: #filePath + "/../../../../shared/caml/samples").standardized

/// Real files, which belong to their authors and so lie beside the project.
@Suite(.enabled(if: FileManager.default.fileExists(atPath: samples.path), "../shared/caml/samples is absent"))
struct WallpaperAndGlyphTests {
    private let files: Workspace = Workspace()

    private func open(_ name: String, state: String? = nil) throws -> StagedFile {
        try files.open(samples.appendingPathComponent(name).path, state: state, scale: 0.25)
    }

    @Test func everySampleOpensAndWarnsOnlyOfWhatItLacks() throws {
        let names: [String] = try FileManager.default.contentsOfDirectory(atPath: samples.path)
            .filter { !["LICENSES", "SOURCES.txt"].contains($0) }
        #expect(names.count >= 15)
        for name in names { #expect(try open(name).stage.snapshot().width > 0, "\(name)") }
        let expected: [String] = ["is not in the bundle", "no layer has the id", "CAMatchMoveAnimation"]
        #expect(files.warnings.filter { warning in !expected.contains { warning.contains($0) } } == [])
    }

    @Test func aPackedWallpaperDrawsAsItsFolderDoes() throws {
        let pictures: [[UInt8]] = try ["spinning-squares", "spinning-squares.tendies"].map {
            try open($0, state: "Unlock").stage.snapshot().straightRGBA()
        }
        #expect(pictures[0] == pictures[1])
        #expect(Set(pictures[0]).count > 10)
    }

    /// On the phone, the tongue is 69% of the way down the screen.
    @Test func theMonstersTongueIsWhereThePhoneShowsIt() throws {
        let staged: StagedFile = try open("monster-mouth")
        let tongue: CALayer = try staged.layer(named: "Tounge.png")
        let middle: CGPoint = tongue.convert(
            CGPoint(x: tongue.bounds.midX, y: tongue.bounds.midY), to: staged.stage.layer)
        #expect(abs(middle.y / staged.stage.size.height - 0.69) < 0.01)
    }
}
