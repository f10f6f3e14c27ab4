import Quire
import QuireViews
import Testing

@Suite struct ListViewTests {
    private let list = ListView<Int>(rowHeight: 20)

    init() {
        list.frame = CGRect(x: 10, y: 30, width: 200, height: 100)
        list.count = 1_000_000
    }

    /// Returns the rows that had to be drawn.
    @discardableResult private func show(at time: Double = 0, row: (Int) -> Int = { $0 }) -> [Int] {
        var drawn: [Int] = []
        list.show(at: time, row: row) { row, _ in drawn.append(row) }
        return drawn
    }

    @Test func onlyTheRowsThatComeIntoSightOrChangeAreDrawn() {
        #expect(show() == [0, 1, 2, 3, 4, 5])
        list.center(on: 90)
        #expect(show() == [6, 7])
        #expect(show { $0 == 4 ? -4 : $0 } == [-4])
        #expect(list.content.sublayers?.count == 6)
    }

    @Test func aPointFindsItsRowButNotUnderTheBar() {
        list.center(on: 20_050)
        show()
        #expect(list.row(at: CGPoint(x: 50, y: 75)) == 1002)
        #expect(list.row(at: CGPoint(x: 205, y: 75)) == nil && list.row(at: CGPoint(x: 50, y: 25)) == nil)
    }

    @Test func aNearRowIsGlidedToAndAFarOneIsJumpedTo() {
        show()
        list.reveal(row: 6, at: 1)
        show(at: 1.05)
        #expect((1..<60).contains(list.content.bounds.minY))
        show(at: list.restTime)
        #expect(list.content.bounds.maxY == 160)
        list.reveal(row: 500, at: 2)
        show(at: 2)
        #expect(list.content.bounds.midY == 10_000)
    }

    @Test func aListThatShrinksComesBackIntoSight() {
        list.center(on: 5000)
        list.count = 3
        #expect(show() == [0, 1, 2])
    }
}

@Suite struct TypedLineTests {
    @Test(arguments: [
        ("left", "one twXo"), ("ctrl+left", "one Xtwo"), ("home", "Xone two"), ("backspace", "one twX"),
        ("ctrl+backspace", "one X"), ("ctrl+a", "X"),
    ])
    func aKeyMovesTheCaretOrErases(key: String, result: String) throws {
        var line = TypedLine()
        line.insert("one\ntwo\n")
        let stage = Stage(size: CGSize(width: 1, height: 1))
        stage.eventHandler = { if case .key(let key) = $0 { _ = line.press(key) } }
        try stage.replay("key \(key)")
        line.insert("X")
        #expect(line.text == result)
    }
}
