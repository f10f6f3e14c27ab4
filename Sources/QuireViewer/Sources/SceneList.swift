import Quire
import QuireDisk
import QuireViews

/// The sources of a window as a grid of small pictures, and the one that is picked out among them.
struct SceneList {
    struct Entry {
        let title: String
        let caption: String
        /// Nil until it has been drawn.
        let preview: CGImage?
    }

    enum Outcome {
        case choose(Int)
        /// The last cell, which follows the entries.
        case openFile
        case dismiss
    }

    static let previewSize: CGSize = CGSize(width: 208, height: 156)
    private static let cell: CGSize = CGSize(width: previewSize.width + 20, height: previewSize.height + 78)
    private static let margin: CGFloat = 14
    /// More than these are shown a page at a time.
    private static let pageSize: Int = 12

    var entries: [Entry]
    var selection: Int
    var room: CGSize
    /// Whether a preview is being made.
    var isPreviewing: Bool = false

    private var cellCount: Int { entries.count + 1 }
    /// The cells on show.
    var page: Range<Int> {
        let first: Int = selection / Self.pageSize * Self.pageSize
        return first..<min(first + Self.pageSize, cellCount)
    }

    /// As many as leave the card largest, once it is scaled to fit the room.
    private var columns: Int {
        func fit(_ columns: Int) -> CGFloat {
            min(room.width / size(columns: columns).width, room.height / size(columns: columns).height, 1)
        }
        return [4, 3, 2, 1].max { fit($0) < fit($1) } ?? 4
    }

    /// - Parameter point: Takes a point of the window to the card's coordinates.
    mutating func handle(_ event: InputEvent, point: (CGPoint) -> CGPoint) -> Outcome? {
        switch event {
        case .hover(let position):
            selection = cell(at: point(position)) ?? selection
        case .pointerDown(let pointer):
            let isOnCard: Bool = CGRect(origin: .zero, size: size(columns: columns)).contains(point(pointer.position))
            return isOnCard ? cell(at: point(pointer.position)).map(outcome) : .dismiss
        case .scroll(let scroll) where scroll.phase == nil && scroll.translation.y != 0:
            move(by: scroll.translation.y < 0 ? 1 : -1)
        case .key(let key) where key.name == .escape:
            return .dismiss
        case .key(let key) where key.name == .enter || key.name == .space:
            return outcome(of: selection)
        case .key(let key):
            let steps: [InputEvent.Key.Name: Int] = [
                .left: -1, .right: 1, .up: -columns, .down: columns, .pageUp: -Self.pageSize, .pageDown: Self.pageSize,
                .home: -cellCount, .end: cellCount,
            ]
            move(by: steps[key.name] ?? 0)
        default:
            break
        }
        return nil
    }

    func card() -> CALayer {
        let card: CALayer = Theme.card(Theme.bar, radius: 16)
        let size: CGSize = size(columns: columns)
        card.setCardSize(width: size.width, height: size.height)
        for index in page {
            let open = Entry(title: "Open a file…", caption: "a PDF, pictures, a scene or a Lottie file", preview: nil)
            let layer: CALayer = Self.cell(
                entries.indices.contains(index) ? entries[index] : open, isOpen: index == entries.count)
            layer.frame = frame(ofCell: index)
            layer.backgroundColor = index == selection ? Theme.accent.copy(alpha: 0.16) : nil
            layer.borderWidth = index == selection ? 2 : 0
            card.addSublayer(layer)
        }
        if cellCount > Self.pageSize {
            let place: String =
                "\(page.lowerBound + 1) to \(page.upperBound) of \(cellCount). Page Up and Page Down show the others."
            let note: CALayer = Theme.caption(place)
            card.add(note, x: (size.width - note.bounds.width) / 2, middle: size.height - Self.margin - 6)
        }
        return card
    }

    private static func cell(_ entry: Entry, isOpen: Bool) -> CALayer {
        let layer = CALayer()
        layer.cornerRadius = 12
        layer.borderColor = Theme.accent
        let picture = CALayer()
        picture.frame = CGRect(origin: CGPoint(x: 10, y: 10), size: previewSize)
        picture.backgroundColor = Theme.white(0.06)
        picture.cornerRadius = 6
        picture.masksToBounds = true
        picture.contents = entry.preview
        picture.contentsGravity = .resizeAspect
        layer.addSublayer(picture)
        if isOpen, case let key = Theme.cap("Ctrl+O") {
            picture.add(key, x: (previewSize.width - key.bounds.width) / 2, middle: picture.bounds.midY)
        }
        let title = Label(entry.title.legible, .bold, size: 13)
        title.truncationMode = .middle
        layer.add(title, x: 11, middle: picture.frame.maxY + 17, limit: previewSize.width - 2)
        let caption: Label = Theme.caption(entry.caption.legible, wrappingAt: previewSize.width - 2)
        caption.bounds.size.height = 30
        layer.add(caption, x: 11, top: picture.frame.maxY + 28)
        return layer
    }

    private func size(columns: Int) -> CGSize {
        let rows: Int = (min(cellCount, Self.pageSize) + columns - 1) / columns
        return CGSize(
            width: CGFloat(columns) * Self.cell.width + 2 * Self.margin,
            height: CGFloat(rows) * Self.cell.height + 2 * Self.margin + (cellCount > Self.pageSize ? 20 : 0))
    }

    private func frame(ofCell index: Int) -> CGRect {
        let (row, column): (Int, Int) = (index - page.lowerBound).quotientAndRemainder(dividingBy: columns)
        return CGRect(origin: CGPoint(x: Self.margin, y: Self.margin), size: Self.cell)
            .offsetBy(dx: CGFloat(column) * Self.cell.width, dy: CGFloat(row) * Self.cell.height)
    }

    private func cell(at point: CGPoint) -> Int? { page.first { frame(ofCell: $0).contains(point) } }

    private func outcome(of cell: Int) -> Outcome { cell == entries.count ? .openFile : .choose(cell) }

    private mutating func move(by step: Int) {
        selection = min(max(selection + step, 0), cellCount - 1)
    }
}
