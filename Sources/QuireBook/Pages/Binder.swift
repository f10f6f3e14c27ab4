/// One side of a leaf, where it lies when its spread is open and not zoomed.
struct Face: Equatable {
    /// Nil for blank paper.
    var page: Int?
    var frame: CGRect
    /// The whole page's, which is larger than `frame` for a page that lies across the spine.
    var pageFrame: CGRect

    /// The part of the page that it shows, in unit coordinates.
    var contentsRect: CGRect {
        CGRect(
            x: (frame.minX - pageFrame.minX) / pageFrame.width, y: 0, width: frame.width / pageFrame.width, height: 1)
    }

    /// Blank paper of the same size on the other side of the spine.
    func blankTwin(across spine: CGFloat) -> Face {
        let twin = CGRect(x: 2 * spine - frame.maxX, y: frame.minY, width: frame.width, height: frame.height)
        return Face(page: nil, frame: twin, pageFrame: twin)
    }
}

/// A spread in the stage's points. Every edge is on a whole pixel.
struct SpreadLayout: Equatable {
    var spine: CGFloat
    /// Nothing lies beside the cover, beside a last page on its own, or beside a single page.
    var faces: [Side: Face]
    /// Whether the paper is shaded where it dips into the spine. A picture that lies across it is left as it is.
    var hasGutter: Bool

    var frame: CGRect { faces.values.reduce(.null) { $0.union($1.frame) } }

    /// Each page once, with its frame.
    var pages: [(page: Int, frame: CGRect)] {
        let all: [(page: Int, frame: CGRect)] = Side.allCases.compactMap { side in
            faces[side].flatMap { face in face.page.map { ($0, face.pageFrame) } }
        }
        return all.count == 2 && all[0].page == all[1].page ? [all[0]] : all
    }

    /// The face on one side, or the blank back of a single page.
    func faceOrBlank(on side: Side) -> Face? { faces[side] ?? faces[side.opposite]?.blankTwin(across: spine) }
}

/// Lays pages out as a book of a certain size.
struct Binder {
    let pages: any Pages
    let pagination: Pagination
    /// The side that the unread pages lie on.
    let forwardSide: Side
    /// What the spreads are fitted into.
    let area: CGRect
    /// Pixels a point.
    let scale: CGFloat

    var isSketchbook: Bool { pages is Sketchbook }
    var cornerRadius: CGFloat { isSketchbook ? (min(area.width / 1.5, area.height) / 40).rounded() : 0 }

    func layout(of index: Int) -> SpreadLayout {
        let spine: CGFloat = snapped(area.midX)
        switch pagination[pagination.clamped(index)]?.arrangement ?? .across(0) {
        case .across(let page):
            let size: CGSize = pages.size(of: page)
            let half: CGSize = fitted(CGSize(width: size.width / 2, height: size.height), width: area.width / 2)
            let whole: CGRect = frame(half, on: .left, of: spine).union(frame(half, on: .right, of: spine))
            var faces: [Side: Face] = [:]
            for side in Side.allCases {
                faces[side] = Face(page: page, frame: frame(half, on: side, of: spine), pageFrame: whole)
            }
            return SpreadLayout(spine: spine, faces: faces, hasGutter: isSketchbook)
        case .single(let page):
            let size: CGSize = fitted(pages.size(of: page), width: area.width)
            let edge: CGFloat = snapped(area.midX - forwardSide.sign * size.width / 2)
            let whole: CGRect = frame(size, on: forwardSide, of: edge)
            let face = Face(page: page, frame: whole, pageFrame: whole)
            return SpreadLayout(spine: edge, faces: [forwardSide: face], hasGutter: false)
        case .facing(let earlier, let later):
            var faces: [Side: Face] = [:]
            for (page, side) in [(earlier, forwardSide.opposite), (later, forwardSide)] {
                guard let page else { continue }
                let whole: CGRect = frame(fitted(pages.size(of: page), width: area.width / 2), on: side, of: spine)
                faces[side] = Face(page: page, frame: whole, pageFrame: whole)
            }
            if let earlier, later == nil, earlier + 1 < pages.count {
                faces[forwardSide] = faces[forwardSide.opposite]?.blankTwin(across: spine)
            }
            return SpreadLayout(spine: spine, faces: faces, hasGutter: true)
        }
    }

    /// The picture that fills a frame pixel for pixel.
    func request(for page: Int, filling size: CGSize) -> PictureRequest {
        PictureRequest(
            key: pages.key(of: page), width: Int((size.width * scale).rounded()),
            height: Int((size.height * scale).rounded()))
    }

    /// The pictures that a spread shows when it lies flat. None beyond the ends of the book.
    func requests(forSpread index: Int) -> [PictureRequest] {
        guard pagination[index] != nil else { return [] }
        return layout(of: index).pages.sorted { $0.page < $1.page }.map {
            request(for: $0.page, filling: $0.frame.size)
        }
    }

    func snapped(_ length: CGFloat) -> CGFloat { (length * scale).rounded() / scale }

    private func fitted(_ size: CGSize, width: CGFloat) -> CGSize {
        let factor: CGFloat = min(width / size.width, area.height / size.height)
        return CGSize(
            width: max(snapped(size.width * factor), 1 / scale), height: max(snapped(size.height * factor), 1 / scale))
    }

    private func frame(_ size: CGSize, on side: Side, of spine: CGFloat) -> CGRect {
        let x: CGFloat = side == .left ? spine - size.width : spine
        return CGRect(origin: CGPoint(x: x, y: snapped(area.midY - size.height / 2)), size: size)
    }
}
