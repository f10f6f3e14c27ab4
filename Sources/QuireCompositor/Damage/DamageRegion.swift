import QuireGeometry

/// A few rectangles that do not overlap, and hold all that was added.
struct DamageRegion {
    /// Each rectangle is a pass of its own.
    private static var capacity: Int { 4 }

    private let frame: PixelRect
    private(set) var rects: [PixelRect] = []

    init(in frame: PixelRect) {
        self.frame = frame
    }

    func contains(_ rect: PixelRect) -> Bool { rects.contains { $0.contains(rect) } }

    mutating func add(_ pixels: PixelRect) {
        var rect: PixelRect = pixels.intersection(frame)
        guard !rect.isEmpty, !contains(rect) else { return }
        while let index = rects.firstIndex(where: rect.intersects) ?? neighbor(of: rect) {
            rect = rect.union(rects.remove(at: index))
        }
        rects.append(rect)
        // One pass over a little more costs less than several, and near the whole frame comparing further saves nothing.
        let hull: PixelRect = rects.reduce(.empty) { $0.union($1) }
        if 4 * rects.reduce(0, { $0 + $1.area }) > 3 * hull.area {
            rects = [4 * hull.area > 3 * frame.area ? frame : hull]
        }
    }

    /// The rectangle that is cheapest to merge with, if there is no room for another.
    private func neighbor(of rect: PixelRect) -> Int? {
        guard rects.count >= DamageRegion.capacity else { return nil }
        func growth(_ index: Int) -> Int { rects[index].union(rect).area - rects[index].area }
        return rects.indices.min { growth($0) < growth($1) }
    }
}
