extension Toolbar.Item {
    static func reading(pageNumber: Self, isFolded: Bool, isSinglePage: Bool) -> [Self] {
        let layout = Self(
            .icon(isSinglePage ? .spread : .singlePage), .toggleSinglePage,
            tip: isSinglePage ? "Spreads (D)" : "Single pages (D)")
        return [fold(isFolded), pageNumber, layout]
    }

    /// The tools while the book lies flat, and what can be done to its pages while it is folded.
    static func sketching(pageNumber: Self, isFolded: Bool, palette: Palette, book: Sketchbook, page: Int) -> [Self] {
        let navigation: [Self] = [pageNumber, fold(isFolded)]
        if book.isReadOnly { return [Self(.text("Read-only: nothing can be drawn"))] + navigation }
        let history: [Self] = [
            Self(.icon(.undo), .sketch(.undo), tip: "Undo (Ctrl+Z)", isEnabled: book.canUndo),
            Self(.icon(.redo), .sketch(.redo), tip: "Redo (Ctrl+Shift+Z)", isEnabled: book.canRedo),
        ]
        let add = Self(.icon(.add), .sketch(.addPage), tip: "Add a page (N)")
        guard isFolded else {
            let groups: [[Self]] = [tools(palette), inks(palette), widths(palette), history, navigation + [add]]
            return Array(groups.joined(separator: [.divider]))
        }
        let isStored: Bool = page < book.storedCount
        let pages: [Self] = [
            Self(
                .icon(.moveLeft), .sketch(.movePage(.left)), tip: "Move earlier (Shift+←)",
                isEnabled: isStored && page > 0),
            Self(
                .icon(.moveRight), .sketch(.movePage(.right)), tip: "Move later (Shift+→)",
                isEnabled: page + 1 < book.storedCount),
            Self(.icon(.delete), .sketch(.deletePage), tip: "Delete this page (Delete)", isEnabled: isStored),
        ]
        return Array([pages, history, navigation + [add]].joined(separator: [.divider]))
    }

    private static func fold(_ isFolded: Bool) -> Self {
        Self(.icon(.fan), .toggleFold, tip: isFolded ? "Open the book (O)" : "Fold the book (O)", isSelected: isFolded)
    }

    private static func tools(_ palette: Palette) -> [Self] {
        let rows: [(tool: Brush.Tool, icon: Icon, tip: String)] = [
            (.pen, .pen, "Pen (P)"), (.marker, .marker, "Marker (M)"), (.eraser, .eraser, "Eraser (E)"),
        ]
        return rows.map {
            Self(.icon($0.icon), .sketch(.tool($0.tool)), tip: $0.tip, isSelected: palette.tool == $0.tool)
        }
    }

    private static func inks(_ palette: Palette) -> [Self] {
        Theme.inks.enumerated().map { index, ink in
            Self(.swatch(ink.color), .sketch(.ink(index)), tip: ink.name, isSelected: palette.ink == index)
        }
    }

    private static func widths(_ palette: Palette) -> [Self] {
        let rows: [(diameter: CGFloat, tip: String)] = [(4, "Fine"), (8, "Medium"), (14, "Broad")]
        return rows.enumerated().map { index, row in
            Self(.dot(row.diameter), .sketch(.width(index)), tip: row.tip, isSelected: palette.width == index)
        }
    }
}
