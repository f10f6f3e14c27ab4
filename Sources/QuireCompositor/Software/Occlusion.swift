import QuireGeometry

/// The cells of a target that opaque layers cover, one bit each.
struct Occlusion {
    /// A row of cells is a band. Smaller cells would save more pixels, but llvmpipe spends as long on setting up
    /// a patch as on shading 300 of them.
    static var cellWidth: Int { 4 }
    static var bandHeight: Int { 8 }

    private let area: PixelRect
    private let firstBand: Int
    private let wordsPerBand: Int
    private var words: [UInt64]
    private var isClear: Bool = true

    init(area: PixelRect) {
        self.area = area
        firstBand = area.minY / Occlusion.bandHeight
        wordsPerBand = area.maxX / Occlusion.cellWidth / 64 + 1
        words = Array(repeating: 0, count: wordsPerBand * ((area.maxY - 1) / Occlusion.bandHeight - firstBand + 1))
    }

    /// `rect` lies in one band, and counts only if it spans all of that band that is in the area.
    mutating func cover(_ rect: PixelRect) {
        let band: Int = rect.minY / Occlusion.bandHeight
        let top: Int = band * Occlusion.bandHeight
        let bottom: Int = (band + 1) * Occlusion.bandHeight
        guard !rect.isEmpty, rect.minY <= max(top, area.minY), rect.maxY >= min(bottom, area.maxY) else { return }
        let slack: Int = Occlusion.cellWidth - 1
        var cell: Int = (rect.minX <= area.minX ? area.minX : rect.minX + slack) / Occlusion.cellWidth
        let end: Int = (rect.maxX >= area.maxX ? area.maxX + slack : rect.maxX) / Occlusion.cellWidth
        while cell < end {
            let count: Int = min(end - cell, 64 - cell & 63)
            words[(band - firstBand) * wordsPerBand + cell >> 6] |=
                (UInt64.max >> UInt64(64 - count)) << UInt64(cell & 63)
            cell += count
            isClear = false
        }
    }

    /// Whether there is any pixel in `rect` that is not hidden.
    @inline(__always) func shows(_ rect: PixelRect) -> Bool { !rect.isEmpty && (isClear || !hides(rect)) }

    private func hides(_ rect: PixelRect) -> Bool {
        let (first, end): (Int, Int) = Occlusion.cells(of: rect)
        return (rect.minY / Occlusion.bandHeight...(rect.maxY - 1) / Occlusion.bandHeight).allSatisfy {
            nextCell(covered: false, from: first, to: end, inBand: $0) == end
        }
    }

    /// Visits the parts of `rect` that show. It lies in one band.
    func forEachGap(in rect: PixelRect, _ visit: (PixelRect) -> Void) {
        guard !rect.isEmpty else { return }
        guard !isClear else { return visit(rect) }
        let band: Int = rect.minY / Occlusion.bandHeight
        var (cell, end): (Int, Int) = Occlusion.cells(of: rect)
        while case let start = nextCell(covered: false, from: cell, to: end, inBand: band), start < end {
            cell = nextCell(covered: true, from: start, to: end, inBand: band)
            visit(
                PixelRect(
                    minX: max(start * Occlusion.cellWidth, rect.minX), minY: rect.minY,
                    maxX: min(cell * Occlusion.cellWidth, rect.maxX), maxY: rect.maxY))
        }
    }

    private static func cells(of rect: PixelRect) -> (first: Int, end: Int) {
        (rect.minX / cellWidth, (rect.maxX + cellWidth - 1) / cellWidth)
    }

    private func nextCell(covered: Bool, from start: Int, to end: Int, inBand band: Int) -> Int {
        var cell: Int = start
        while cell < end {
            let word: UInt64 = words[(band - firstBand) * wordsPerBand + cell >> 6]
            let matches: UInt64 = (covered ? word : ~word) >> UInt64(cell & 63)
            if matches != 0 { return min(cell + matches.trailingZeroBitCount, end) }
            cell = (cell | 63) + 1
        }
        return end
    }
}
