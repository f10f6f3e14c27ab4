import Testing
import UIKit

struct WarningTests {
    private func warnings(from mistake: () -> Void) -> [String] {
        var lines: [String] = []
        let stage = Stage(size: CGSize(width: 10, height: 10))
        stage.warningHandler = { lines.append($0) }
        stage.perform(mistake)
        return lines
    }

    @Test func mistakesWithViewsGoToTheStagesHandler() {
        let lines: [String] = warnings {
            let view = UIView()
            view.addSubview(view)
            _ = UIViewController(nibName: "Main", bundle: nil)
        }
        #expect(
            lines == ["a view cannot hold itself or its superview", "nibs are not read, so 'Main' gives an empty view"])
    }

    @Test func aDamagedNamedImageGoesToTheStagesHandler() throws {
        let folder: URL = FileManager.default.temporaryDirectory.appendingPathComponent("quire-\(UUID())")
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: folder) }
        try Data("words".utf8).write(to: folder.appendingPathComponent("torn.png"))
        let bundle: Bundle = try #require(Bundle(url: folder))
        let lines: [String] = warnings { #expect(UIImage(named: "torn", in: bundle, compatibleWith: nil) == nil) }
        #expect(lines.count == 1 && lines[0].hasPrefix("torn.png: this is not a PNG"), "\(lines)")
    }
}
