import QuireRenderTree

/// Puts tilted siblings in painting order, and cuts them where no order will do.
///
/// Only facets that overlap on screen constrain each other, so most scenes need no cut and keep their array order.
/// Facets that cross or form a cycle are split by the plane of one of them, as in a BSP tree, and each half is
/// sorted afresh.
struct DepthSorter {
    private enum Task {
        case emit(Int)
        case sort([Int])
        case split([Int])
    }

    private var facets: [Facet]
    /// Places in `facets`, back to front.
    private var order: [Int32] = []
    private let isParallel: Bool
    /// The last is next.
    private var tasks: [Task] = []
    /// Comparisons left for splitting. Thousands of planes that all cross would otherwise take hours.
    private var allowance: Int = 400_000

    /// Returns the facets with the pieces that were cut from them, and their places from back to front.
    static func sort(_ facets: consuming [Facet], isParallel: Bool) -> (facets: [Facet], order: [Int32]) {
        let shown: [Int] = facets.withUnsafeBufferPointer { facets in facets.indices.filter { facets[$0].rank >= 0 } }
        var sorter = DepthSorter(facets: consume facets, isParallel: isParallel)
        sorter.order.reserveCapacity(shown.count)
        sorter.sort(shown)
        while let task = sorter.tasks.popLast() {
            switch task {
            case .emit(let facet): sorter.emit(facet)
            case .sort(let group): sorter.sort(group)
            case .split(let group): sorter.split(group)
            }
        }
        return (sorter.facets, sorter.order)
    }

    private init(facets: [Facet], isParallel: Bool) {
        self.facets = facets
        self.isParallel = isParallel
    }

    private mutating func emit(_ facet: Int) { order.append(Int32(facet)) }

    private mutating func sort(_ group: [Int]) {
        guard group.count > 1 else { return group.forEach { emit($0) } }
        let grid = OverlapGrid(facets.withUnsafeBufferPointer { facets in group.map { facets[$0].bounds } })
        guard grid.candidateCount <= 64 * group.count else { return split(group) }

        var deferred: [Task] = []
        let graph = PrecedenceGraph(count: group.count, constraints: constraints(in: group, grid: grid))
        graph.forEachComponent { component in
            switch component {
            case .item(let item): if deferred.isEmpty { emit(group[item]) } else { deferred.append(.emit(group[item])) }
            case .cycle(let items): deferred.append(.split(items.sorted().map { group[$0] }))
            }
        }
        tasks += deferred.reversed()
    }

    /// What has to come before what, by places in `group`. A pair that crosses has to come before each other.
    private func constraints(in group: [Int], grid: OverlapGrid) -> [PrecedenceGraph.Constraint] {
        let isWorthwhile: Bool = isParallel && group.count >= Parallel.worthwhileLayerCount
        let parts: [Range<Int>] = grid.cells(inParts: isWorthwhile ? 32 : 1)
        let found: [[PrecedenceGraph.Constraint]] = facets.withUnsafeBufferPointer { facets in
            guard let base = facets.baseAddress else { return [] }
            return Parallel.map(parts.count, if: isWorthwhile) { part in
                var constraints: [PrecedenceGraph.Constraint] = []
                grid.forEachPair(in: parts[part]) { first, second in
                    guard let order = Facet.orderInOverlap(of: base + group[first], with: base + group[second]) else {
                        return
                    }
                    if order.isInFront { constraints.append((Int32(second), Int32(first))) }
                    if order.isBehind || !order.isInFront { constraints.append((Int32(first), Int32(second))) }
                }
                return constraints
            }
        }
        return found.reduce(into: []) { $0 += $1 }
    }

    private mutating func split(_ group: [Int]) {
        guard allowance > 0 else { return sortByCenter(group) }
        allowance -= group.count
        let splitter: Int = bestSplitter(in: group)
        var behind: [Int] = []
        var inFront: [Int] = []
        for facet in group where facet != splitter {
            let order: Facet.Order = facets[facet].order(againstPlaneOf: facets[splitter])
            if order.isInFront && order.isBehind {
                let crossing: Line = (facets[facet].depth - facets[splitter].depth).normalized
                facets.append(facets[facet].cut(by: crossing))
                facets[facet] = facets[facet].cut(by: -crossing)
                inFront.append(facets.count - 1)
                behind.append(facet)
                allowance -= 16
            } else if order.isInFront || (!order.isBehind && facets[facet].rank > facets[splitter].rank) {
                inFront.append(facet)
            } else {
                behind.append(facet)
            }
        }
        tasks += [.sort(inFront), .emit(splitter), .sort(behind)]
    }

    /// Of a few candidates, the one that cuts least and divides most evenly.
    private func bestSplitter(in group: [Int]) -> Int {
        func sample(_ count: Int) -> [Int] {
            group.count <= count ? group : (0..<count).map { group[(2 * $0 + 1) * group.count / (2 * count)] }
        }
        let jury: [Int] = sample(16)
        let costs: [(cost: Int, facet: Int)] = sample(5).map { candidate in
            var cuts: Int = 0
            var balance: Int = 0
            for facet in jury where facet != candidate {
                let order: Facet.Order = facets[facet].order(againstPlaneOf: facets[candidate])
                let isCoplanar: Bool = !order.isInFront && !order.isBehind
                let isLater: Bool = order.isInFront || (isCoplanar && facets[facet].rank > facets[candidate].rank)
                if order.isInFront && order.isBehind { cuts += 1 } else { balance += isLater ? 1 : -1 }
            }
            return (4 * cuts + abs(balance), candidate)
        }
        return costs.min { $0.cost < $1.cost }?.facet ?? group[0]
    }

    private mutating func sortByCenter(_ group: [Int]) {
        let depths: [Double] = group.map {
            facets[$0].bounds.isEmpty ? 0 : facets[$0].depth.value(at: facets[$0].bounds.center)
        }
        for place in group.indices.sorted(by: { depths[$0] < depths[$1] }) { emit(group[place]) }
    }
}
