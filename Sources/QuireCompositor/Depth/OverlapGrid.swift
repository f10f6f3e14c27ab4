import QuireGeometry

/// Finds the boxes that overlap in near-linear time, by filing them in a grid of about their own size.
struct OverlapGrid {
    private let boxes: [Box]
    private var origin: SIMD2<Double> = SIMD2(0, 0)
    private var cellsPerPixel: SIMD2<Double> = SIMD2(0, 0)
    private var columns: Int = 1
    /// The members of cell i are `members[starts[i]..<starts[i + 1]]`, in ascending order.
    private var starts: [Int] = []
    private var members: [Int32] = []

    init(_ boxes: [Box]) {
        self.boxes = boxes
        var whole: Box = .empty
        var sizes: SIMD2<Double> = SIMD2(0, 0)
        for box in boxes where !box.isEmpty {
            whole = whole.union(box)
            sizes += box.size
        }
        guard !whole.isEmpty else { return }
        let limit: Double = Double(boxes.count).squareRoot()
        let fitting: SIMD2<Double> = whole.size * Double(boxes.count) / (2 * sizes)
        let counts: SIMD2<Double> = pointwiseMin(fitting, SIMD2(limit, limit))
        origin = whole.min
        cellsPerPixel = counts / whole.size
        let last: SIMD2<Int> = cell(at: whole.max)
        columns = last.x + 1
        file(cellCount: columns * (last.y + 1))
    }

    /// How many pairs `forEachPair` has to look at.
    var candidateCount: Int {
        zip(starts, starts.dropFirst()).reduce(0) { $0 + ($1.1 - $1.0) * ($1.1 - $1.0 - 1) / 2 }
    }

    /// All the cells, in so many ranges.
    func cells(inParts count: Int) -> [Range<Int>] {
        let total: Int = max(starts.count - 1, 0)
        return (0..<count).map { $0 * total / count..<($0 + 1) * total / count }
    }

    /// Visits each overlapping pair that belongs to one of some cells, the lower index first.
    @inline(__always) func forEachPair(in cells: Range<Int>, _ visit: (Int, Int) -> Void) {
        boxes.withUnsafeBufferPointer { boxes in
            members.withUnsafeBufferPointer { members in
                for index in cells {
                    let end: Int = starts[index + 1]
                    for first in starts[index]..<end {
                        let box: Box = boxes[Int(members[first])]
                        for second in first + 1..<end where box.intersects(boxes[Int(members[second])]) {
                            // A pair that shares several cells belongs to the one where its overlap begins.
                            let home: SIMD2<Int> = cell(at: box.intersection(boxes[Int(members[second])]).min)
                            if home.y &* columns &+ home.x == index { visit(Int(members[first]), Int(members[second])) }
                        }
                    }
                }
            }
        }
    }

    private mutating func file(cellCount: Int) {
        var ends = [Int](repeating: 0, count: cellCount + 1)
        members = ends.withUnsafeMutableBufferPointer { ends in
            for box in boxes { forEachCell(of: box) { ends[$0] &+= 1 } }
            for index in 1...cellCount { ends[index] += ends[index - 1] }
            return Array(unsafeUninitializedCapacity: ends[cellCount]) { filed, count in
                count = ends[cellCount]
                for index in boxes.indices.reversed() {
                    forEachCell(of: boxes[index]) { cell in
                        ends[cell] &-= 1
                        filed[ends[cell]] = Int32(truncatingIfNeeded: index)
                    }
                }
            }
        }
        starts = ends
    }

    @inline(__always) private func cell(at point: SIMD2<Double>) -> SIMD2<Int> {
        let place: SIMD2<Double> = (point - origin) * cellsPerPixel
        return SIMD2(Int(place.x), Int(place.y))
    }

    @inline(__always) private func forEachCell(of box: Box, _ visit: (Int) -> Void) {
        guard !box.isEmpty else { return }
        let first: SIMD2<Int> = cell(at: box.min)
        let last: SIMD2<Int> = cell(at: box.max)
        for row in first.y..<last.y &+ 1 {
            for column in first.x..<last.x &+ 1 { visit(row &* columns &+ column) }
        }
    }
}
