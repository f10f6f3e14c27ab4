import Quire

/// Rows of one height that scroll. Only those in sight have layers, so their number does not matter.
///
/// A `Row` is all that decides how one looks.
package final class ListView<Row: Equatable>: ScrollView {
    /// The room under the last row.
    private static var foot: CGFloat { 8 }

    package let rowHeight: CGFloat
    package var count: Int = 0 { didSet { contentHeight = CGFloat(count) * rowHeight + Self.foot } }

    private var shown: [Int: (row: Row, layer: CALayer)] = [:]

    package init(rowHeight: CGFloat) {
        self.rowHeight = rowHeight
    }

    /// How many rows the frame holds.
    package var windowful: Int { Int(frame.height / rowHeight) }

    /// Nil beside the rows, and where a drag would take the bar.
    package func row(at point: CGPoint) -> Int? {
        guard let row = place(of: point).map({ Int($0.y / rowHeight) }), row < count else { return nil }
        return point.x < frame.maxX - Self.barWidth ? row : nil
    }

    /// Glides until a row and its neighbours show. One that is far off is brought to the middle at once.
    package func reveal(row: Int, at time: Double) {
        let top: CGFloat = CGFloat(row) * rowHeight
        guard abs(top - content.bounds.midY) < 1.5 * frame.height else { return center(on: top) }
        reveal(from: top - rowHeight, to: top + 2 * rowHeight, at: time)
    }

    /// Has every row drawn again.
    package func forgetRows() {
        shown = [:]
        content.sublayers = nil
    }

    /// - Parameters:
    ///   - isStale: Whether the rows that are in sight already may have changed.
    ///   - draw: Fills an empty layer. It is called only for a row that is new, or differs.
    package func show(at time: Double, isStale: Bool = true, row: (Int) -> Row, draw: (Row, CALayer) -> Void) {
        show(at: time)
        let inSight: Range<Int> = (Int(content.bounds.minY / rowHeight)..<Int(content.bounds.maxY / rowHeight) + 1)
            .clamped(to: 0..<count)
        for (index, old) in shown
        where !inSight.contains(index) || old.layer.bounds.width != frame.width || (isStale && row(index) != old.row) {
            old.layer.removeFromSuperlayer()
            shown[index] = nil
        }
        for index in inSight where shown[index] == nil {
            let place = CGRect(x: 0, y: CGFloat(index) * rowHeight, width: frame.width, height: rowHeight)
            let new: (row: Row, layer: CALayer) = (row(index), content.addBox(place, nil))
            draw(new.row, new.layer)
            shown[index] = new
        }
    }
}
