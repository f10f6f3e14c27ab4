import QuireGeometry

/// Groups jobs that have the same state. A job may join an earlier batch if nothing that it overlaps lies between.
struct Batcher {
    /// The jobs of one batch, in order.
    struct Members: Sequence, IteratorProtocol {
        fileprivate let successors: [Int32]
        fileprivate var job: Int

        mutating func next() -> Int? { job < 0 ? nil : exchange(&job, with: Int(successors[job])) }
    }

    /// The first job of each batch, in order.
    private(set) var firsts: [Int] = []
    /// The job after each one in its batch, or -1.
    private var successors: [Int32]

    private static var cellSide: Int { 16 }
    /// How many batches back a job looks.
    private static var lookBack: Int { 24 }

    private let area: PixelRect
    private let columns: Int
    /// For each cell of the area, the last batch that touches it.
    private var latest: [Int32]
    /// The batches that can take more jobs, and the last job of each.
    private var open: [(batch: Int, last: Int)] = []

    init(_ jobs: [Schedule.Job], in area: PixelRect, merges: Bool) {
        self.area = area
        columns = (area.width - 1) / Batcher.cellSide + 1
        successors = Array(repeating: -1, count: jobs.count)
        guard merges, jobs.count > 1 else {
            latest = []
            firsts = Array(jobs.indices)
            return
        }
        latest = Array(repeating: 0, count: columns * ((area.height - 1) / Batcher.cellSide + 1))
        for index in jobs.indices {
            let cells: PixelRect = cells(of: jobs[index].bounds.rect)
            let batch = Int32(place(index, of: jobs, above: cells))
            for row in cells.minY..<cells.maxY {
                for column in cells.minX..<cells.maxX { latest[row * columns + column] = batch }
            }
        }
    }

    func members(from first: Int) -> Members { Members(successors: successors, job: first) }

    private mutating func place(_ index: Int, of jobs: [Schedule.Job], above cells: PixelRect) -> Int {
        if jobs[index].isDrawnAlone {
            firsts.append(index)
            return firsts.count - 1
        }
        for place in open.indices.reversed().prefix(Batcher.lookBack) {
            let (batch, last): (Int, Int) = open[place]
            guard jobs[last].work == jobs[index].work, jobs[last].state == jobs[index].state else { continue }
            guard batch == firsts.count - 1 || isClear(cells, after: batch) else { break }
            successors[last] = Int32(index)
            open[place].last = index
            return batch
        }
        firsts.append(index)
        open.append((firsts.count - 1, index))
        return firsts.count - 1
    }

    private func isClear(_ cells: PixelRect, after batch: Int) -> Bool {
        (cells.minY..<cells.maxY).allSatisfy { row in
            (cells.minX..<cells.maxX).allSatisfy { Int(latest[row * columns + $0]) <= batch }
        }
    }

    private func cells(of bounds: PixelRect) -> PixelRect {
        PixelRect(
            minX: (bounds.minX - area.minX) / Batcher.cellSide, minY: (bounds.minY - area.minY) / Batcher.cellSide,
            maxX: (bounds.maxX - 1 - area.minX) / Batcher.cellSide + 1,
            maxY: (bounds.maxY - 1 - area.minY) / Batcher.cellSide + 1)
    }
}
