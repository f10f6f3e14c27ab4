/// A few rectangles that do not overlap, and hold all that was added.
struct DamageRegion {
    /// Each rectangle is a pass of its own.
    private static var capacity: Int { 4 }

    private let frame: PixelRect
    /// Rectangles begin and end on multiples of this.
    private let grid: Int
    private(set) var rects: [PixelRect] = []

    init(in frame: PixelRect, grid: Int) {
        self.frame = frame
        self.grid = grid
    }

    var isFull: Bool { rects.first == frame }

    /// `box` is in pixels. It is grown by the fringe of smooth edges and the texel that a bitmap fades out over.
    mutating func add(_ box: Box) {
        var rect: PixelRect = box.grown(by: 2).pixels(in: frame)
        guard !rect.isEmpty, !rects.contains(where: { $0.contains(rect) }) else { return }
        rect.minX = rect.minX / grid * grid
        rect.minY = rect.minY / grid * grid
        rect.maxX = min((rect.maxX + grid - 1) / grid * grid, frame.maxX)
        rect.maxY = min((rect.maxY + grid - 1) / grid * grid, frame.maxY)
        while let index = rects.firstIndex(where: rect.intersects) ?? neighbor(of: rect) {
            rect = rect.union(rects.remove(at: index))
        }
        rects.append(rect)
        // Near the whole frame, comparing trees further would cost more than it saves.
        if 4 * rect.area > 3 * frame.area { rects = [frame] }
    }

    /// The rectangle that is cheapest to merge with, if there is no room for another.
    private func neighbor(of rect: PixelRect) -> Int? {
        guard rects.count >= DamageRegion.capacity else { return nil }
        func growth(_ index: Int) -> Int { rects[index].union(rect).area - rects[index].area }
        return rects.indices.min { growth($0) < growth($1) }
    }
}
