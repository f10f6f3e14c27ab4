import QuireDisk
import Testing

@testable import QuireBook

/// Ink on documents. A page of `Scratch.makeBook` shows at 200 by 300, so a point of the window is 6 units.
struct MarksTests {
    private static let black: RGB = RGB(0x1b1c22)
    /// With the broad pen, on the page to the right of the spine.
    private static let line: String = "key p; key ]; down 250 100.5; move 380 100.5; up"

    private let scratch: Scratch

    init() throws {
        scratch = try Scratch()
    }

    private func open(_ file: URL, page: Int? = nil) throws -> Reader {
        try Reader(file, page: page, shelf: BookmarkShelf(folder: scratch["state"]))
    }

    private func copy(_ name: String, to target: String) throws -> URL {
        try Data(contentsOf: fixture(name)).write(to: scratch[target], options: .atomic)
        return scratch[target]
    }

    private func isInked(_ reader: Reader) throws -> Bool { try reader.picture()[300, 100].isNear(Self.black) }

    private func counts(_ reader: Reader) -> [Int: Int] {
        Dictionary(uniqueKeysWithValues: reader.scene.marks?.inked.map { ($0.page, $0.sheet.strokes.count) } ?? [])
    }

    @Test func aDragDrawsOnlyWhileAToolIsInHandAndReadingLeavesNoFile() throws {
        let reader: Reader = try open(scratch.makeBook(pages: 5))
        #expect(try reader.play("down 400 100; move 40 100; up; wait 1; key c; key ctrl+z").row() == "2L 2R 3L 3R")
        #expect(!FileManager.default.fileExists(atPath: scratch[".ink"].path))
        #expect(try isInked(reader.play(Self.line)) && counts(reader) == [2: 1])
        #expect(try reader.play("key Escape; down 400 100; move 40 100; up; wait 1").row() == "4L 4R 5L 5R")
        #expect(try reader.play("key ctrl+z; wait 1").row(100) == "2L 2R 3L 3R" && !isInked(reader))
        #expect(try isInked(reader.play("key ctrl+y")))
    }

    @Test(arguments: ["mixed.pdf", "three-pages.cbz", "folder"])
    func marksFollowABookThatIsRenamedAndLeaveItAsItWas(name: String) throws {
        let file: URL = try name == "folder" ? scratch.makeBook(pages: 3) : copy(name, to: "book")
        try open(file).play(Self.line)
        try FileManager.default.moveItem(at: file, to: scratch["moved"])
        #expect(try isInked(open(scratch["moved"])) && isInked(Reader(scratch["moved"])))
        #expect(try name == "folder" || Data(contentsOf: scratch["moved"]) == Data(contentsOf: fixture(name)))
    }

    @Test func anotherBookUnderTheOldNameGetsTheMarksOnlyWhenAsked() throws {
        try open(copy("mixed.pdf", to: "book")).play(Self.line)
        let reader: Reader = try open(copy("three-pages.cbz", to: "book"))
        #expect(counts(reader).isEmpty && reader.texts.contains { $0.contains("Press K") })
        #expect(try counts(reader.play("key k")) == [0: 1])
    }

    @Test func marksStayOnTheirPictureAsTheOpenFolderChanges() throws {
        let folder: URL = try scratch.makeBook(pages: 3)
        let reader: Reader = try open(folder).play(Self.line)
        for (count, name) in [(4, "0.png"), (5, "00a.png")] {
            try Data(contentsOf: folder.appendingPathComponent("2.png")).write(
                to: folder.appendingPathComponent(name), options: .atomic)
            try reader.wait { reader.scene.pageCount == count }
        }
        #expect(try counts(reader) == [2: 1] && counts(open(folder)) == [2: 1])
        let files: [String] = try FileManager.default.contentsOfDirectory(atPath: scratch[".ink"].path)
        #expect(files.count { $0.hasSuffix(".quire") } == 2, "the first version's and the latest's")
        #expect(try counts(reader.play("key ctrl+z")).isEmpty)
    }

    @Test func aVersionThatIsMovedAsideWhileOpenKeepsItsMarks() throws {
        let original: Data = try Data(contentsOf: copy("mixed.pdf", to: "a.pdf"))
        let reader: Reader = try open(scratch["a.pdf"]).play(Self.line)
        for version in 2...3 {
            let before: Document? = reader.scene.marks?.document
            try FileManager.default.moveItem(at: scratch["a.pdf"], to: scratch["\(version - 1).pdf"])
            try (original + "% \(version)\n".utf8).write(to: scratch["a.pdf"], options: .atomic)
            try reader.wait { reader.scene.marks?.document !== before }
        }
        #expect(try ["1.pdf", "2.pdf", "a.pdf"].allSatisfy { try isInked(open(scratch[$0])) })
    }

    @Test func aStrokeAcrossTheSpineIsOnBothPagesAndInkIsDraggedAcross() throws {
        let reader: Reader = try open(scratch.makeBook(pages: 3), page: 2).play("key p; down 150 100; move 280 100; up")
        #expect(try counts(reader) == [1: 1, 2: 1] && counts(reader.play("key ctrl+z")).isEmpty)
        try reader.play("tap 100 200; key l; tap 100 200; down 100 200; move 300 200; up")
        #expect(reader.scene.marks?.inked.map { $0.sheet.strokes.map(\.samples) } == [[[[504, 1104, 1]]]])
        #expect(counts(reader) == [2: 1])
    }

    @Test func theEraserCutsInkAndLeavesThePrint() throws {
        let reader: Reader = try open(scratch.makeBook(pages: 3))
        let clean: CGImage = try reader.picture()
        let image: CGImage = try reader.play("\(Self.line); key e; down 300 80; move 300 120; up").picture()
        #expect((80..<120).allSatisfy { image[300, $0] == clean[300, $0] } && counts(reader) == [0: 2])
        #expect(image[290, 100].isNear(Self.black) && image[310, 100].isNear(Self.black))
    }

    @Test func anotherWindowsMarksAppear() throws {
        let folder: URL = try scratch.makeBook(pages: 3)
        let second: Reader = try open(folder).play("key p")
        try open(folder).play(Self.line)
        #expect(try isInked(second.play("move 5 5")))
    }

    /// The fixture is named by `sha256sum` of the PDF, and has a black line at y = 500 on page 1.
    @Test func storedMarksAreFoundAndDamagedOnesCostNeitherTheBookNorThemselves() throws {
        try FileManager.default.copyItem(at: fixture("marks"), to: scratch[".ink"])
        let file: URL = try copy("mixed.pdf", to: "a.pdf")
        #expect(try open(file).scene.marks?.inked.map(\.sheet.strokes) == [[.line(y: 500)]])
        let stored: URL = try MarksShelf(folder: scratch[".ink"]).file(for: BookIdentity(of: file.path))
        try Data("damaged".utf8).write(to: stored)
        let reader: Reader = try open(file).play("key p")
        #expect(reader.warnings.count == 1 && reader.warnings[0].contains(stored.path) && !reader.scene.hasToolInHand)
        #expect(try Data(contentsOf: stored) == Data("damaged".utf8))
    }

    @Test func largeFilesThatDifferAtEitherEndOrInLengthAreDifferentBooks() throws {
        let body = Data(count: 3 << 20)
        let fingerprints: [String] = try [body + [0], [1] + body, body + [1], body].map {
            try $0.write(to: scratch["a"])
            return try BookIdentity(of: scratch["a"].path).fingerprint
        }
        #expect(Set(fingerprints).count == 4)
    }

    @Test func aComicIsExportedWithItsPicturesAndItsMarks() throws {
        let reader: Reader = try open(scratch.makeBook(sizes: [(200, 300), (200, 300)])).play(Self.line)
        try Book.export(#require(reader.scene.marks), named: "book", to: scratch["a.pdf"].path, warn: { _ in }) {
            try Draft(replacing: $0)
        }
        let pdf = try PDFReader(.file(scratch["a.pdf"]))
        let pages: [CGImage] = try (0..<2).map {
            try pdf.paint(PictureRequest(key: PageKey(id: $0), width: 400, height: 600))
        }
        #expect(pages[0][168, 169].isNear(Self.black) && pages[0][50, 200].pageName == "1L")
        #expect(pdf.pageCount == 2 && pages[1][300, 169].pageName == "2R")
    }
}
