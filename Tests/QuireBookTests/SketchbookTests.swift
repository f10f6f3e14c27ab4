import Testing

@testable import QuireBook

struct SketchbookTests {
    private let scratch: Scratch
    private var file: URL { scratch["a.quire"] }

    init() throws {
        scratch = try Scratch()
    }

    @Test func version1IsReadAndLeftAsItIs() throws {
        let before = try Data(contentsOf: fixture("version-1.quire"))
        let pen = Stroke(
            brush: Brush(tool: .pen, color: 0x1b1c22, width: 10),
            samples: [Stroke.Sample(100.25, 200.5, 0.125), Stroke.Sample(400, 200.5, 1)])
        let expected: [[Stroke]] = [
            [.line(y: 300, tool: .marker, color: 0xfbd020, width: 28)], [pen, .line(y: 210, tool: .eraser)],
        ]
        #expect(try SketchbookStore.contents(of: fixture("version-1.quire")) == expected)
        #expect(try Data(contentsOf: fixture("version-1.quire")) == before)
    }

    @Test func aFileFromANewerVersionIsRefusedUntouched() throws {
        var data = try Data(contentsOf: fixture("version-1.quire"))
        data[63] = 2
        try data.write(to: file)
        #expect(message { try Sketchbook(file: file, access: .file) }.contains("newer Quire (format 2;"))
        #expect(try Data(contentsOf: file) == data)
        #expect(try FileManager.default.contentsOfDirectory(atPath: scratch.folder.path) == ["a.quire"])
    }

    @Test func aFileThatIsCutShortIsRefusedUntouched() throws {
        let data: Data = try Data(contentsOf: fixture("version-1.quire")).dropLast(100)
        try data.write(to: file)
        #expect(message { try Sketchbook(file: file, access: .file) } == "the sketchbook is cut short")
        #expect(try Data(contentsOf: file) == data)
    }

    @Test func anotherProgramsDatabaseIsRefusedUntouched() throws {
        try Database(file: file, isWritable: true).execute(script: "CREATE TABLE accounts (name TEXT)")
        let before = try Data(contentsOf: file)
        #expect(message { try Sketchbook(file: file, access: .file) } == "it is not a Quire sketchbook")
        #expect(try Data(contentsOf: file) == before)
    }

    @Test func aDamagedStrokeCostsOnlyItself() throws {
        let book = try Sketchbook(file: file, access: .file)
        for y in [Float(1), 2, 3, 4] { _ = try book.add(.line(y: y), to: book.key(of: 0)) }
        try Database(file: file, isWritable: true).execute(
            script: """
                UPDATE strokes SET samples = x'0000c07f0000c07f0000803f' WHERE id = 1;
                UPDATE strokes SET samples = x'00' WHERE id = 2;
                UPDATE strokes SET width = -1 WHERE id = 3;
                """)
        #expect(try SketchbookStore.contents(of: file) == [[.line(y: 4)]])
    }

    @Test func everyEditCanBeUndoneAndRedone() throws {
        let book = try Sketchbook(file: file, access: .file)
        let a: Stroke = .line(y: 1)
        let b: Stroke = .line(y: 2)
        let c: Stroke = .line(y: 3)
        let steps: [(edit: () throws -> Any?, result: [[Stroke]])] = [
            ({ try book.add(a, to: book.key(of: 0)) }, [[a]]),
            ({ try book.add(b, to: book.key(of: 0)) }, [[a, b]]),
            ({ try book.deletePage(0) }, [[]]),
            ({ try book.add(c, to: book.key(of: 0)) }, [[c]]),
            ({ try book.insertPage(after: 0) }, [[c], []]),
            ({ try book.movePage(0, by: 1) }, [[], [c]]),
            ({ try book.deletePage(0) }, [[c]]),
        ]
        for step in steps {
            _ = try step.edit()
            #expect(try SketchbookStore.contents(of: file) == step.result)
        }
        for expected in ([[[]]] + steps.map(\.result)).dropLast().reversed() {
            _ = try book.undo()
            #expect(try SketchbookStore.contents(of: file) == expected)
        }
        #expect(!book.canUndo)
        for step in steps {
            _ = try book.redo()
            #expect(try SketchbookStore.contents(of: file) == step.result)
        }
    }

    @Test func theSparePageIsStoredOnlyOnceItIsDrawnOn() throws {
        let book = try Sketchbook(file: file, access: .file)
        #expect((book.count, book.storedCount) == (2, 1))
        #expect(try book.add(.line(y: 1), to: book.key(of: 1)).page == 1)
        #expect(try SketchbookStore.contents(of: file) == [[], [.line(y: 1)]])
        #expect(book.count == 3)
    }

    @Test func oneWindowsUndoAndDeletionLoseNothingOfAnothers() throws {
        let first = try Sketchbook(file: file, access: .file)
        let second = try Sketchbook(file: file, access: .file)
        _ = try first.add(.line(y: 1), to: first.key(of: 0))
        #expect(try second.add(.line(y: 2), to: second.key(of: 0)).ink == nil, "its picture lacks the first stroke")
        _ = try first.undo()
        #expect(try SketchbookStore.contents(of: file) == [[.line(y: 2)]])
        _ = try first.deletePage(0)
        _ = try second.add(.line(y: 3), to: second.key(of: 0))
        #expect(try SketchbookStore.contents(of: file)[0] == [.line(y: 2), .line(y: 3)])
        #expect(first.refresh() && first.storedCount == 2)
    }

    @Test func aReadOnlyFileIsShownButNotChanged() throws {
        try FileManager.default.copyItem(at: fixture("version-1.quire"), to: file)
        try FileManager.default.setAttributes([.posixPermissions: 0o444], ofItemAtPath: file.path)
        let book = try Sketchbook(file: file, access: .file)
        #expect(book.isReadOnly && book.count == 2)
        #expect(message { try book.add(.line(y: 1), to: book.key(of: 0)) } == "the file is read-only")
        #expect(try Data(contentsOf: file) == Data(contentsOf: fixture("version-1.quire")))
    }

    @Test func aFileThatWasDeletedMeanwhileSaysSo() throws {
        let book = try Sketchbook(file: file, access: .file)
        try FileManager.default.removeItem(at: file)
        #expect(message { try book.add(.line(y: 1), to: book.key(of: 0)) }.contains("moved or deleted"))
    }

    /// SQLite answers a limit on its pages as it does a full disk.
    @Test func aFullDiskIsNamedAndUndoesTheWholeTransaction() throws {
        let database: Database = try SketchbookFormat.open(file)
        let before = try Data(contentsOf: file)
        try database.execute("PRAGMA max_page_count = 1")
        let fill: String = "DELETE FROM pages; INSERT INTO strokes VALUES (1, 1, 'pen', 0, 1, zeroblob(100000))"
        #expect(message { try database.transaction { try database.execute(script: fill) } } == "the disk is full")
        #expect(try Data(contentsOf: file) == before)
    }

    @Test func userFoldersFollowTheXDGSpecification() {
        let set = UserFolders(environment: ["HOME": "/h", "XDG_DATA_HOME": "/d", "XDG_STATE_HOME": "s"])
        #expect(set.sketchbook.path == "/d/quire/sketchbook.quire")
        #expect(set.bookmarks.path == "/h/.local/state/quire/bookmarks")
    }
}
