/// The tool in hand, and the colour and width that each tool was last given.
struct Palette: Equatable {
    /// In the page's units.
    static let widths: [Brush.Tool: [Double]] = [.pen: [2, 4, 10], .marker: [14, 28, 56], .eraser: [12, 36, 100]]

    private(set) var tool: Brush.Tool = .pen
    private var inks: [Brush.Tool: Int] = [.pen: 0, .marker: 4]
    private var widthChoices: [Brush.Tool: Int] = [:]
    /// The tool that picking a colour returns to from the eraser.
    private var inkingTool: Brush.Tool = .pen

    /// Nil for the eraser.
    var ink: Int? { inks[tool] }
    var width: Int { widthChoices[tool] ?? 1 }

    var brush: Brush {
        Brush(
            tool: tool, color: ink.map { Theme.inks[$0].color } ?? 0xff_ffff, width: Palette.widths[tool]?[width] ?? 1)
    }

    mutating func choose(tool: Brush.Tool) {
        self.tool = tool
        if tool != .eraser { inkingTool = tool }
    }

    mutating func choose(ink: Int) {
        tool = inkingTool
        inks[tool] = ink % Theme.inks.count
    }

    mutating func choose(width: Int) { widthChoices[tool] = width.limited(to: 0...2) }
}
