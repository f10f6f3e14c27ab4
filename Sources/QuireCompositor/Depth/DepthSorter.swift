import QuireRenderTree

/// Puts tilted siblings in painting order, and cuts them where no order will do.
///
/// Only facets that overlap on screen constrain each other, so most scenes need no cut and keep their array order.
/// Facets that cross or form a cycle are split by the plane of one of them, as in a BSP tree, and each half is
/// sorted afresh.
struct DepthSorter: ~Copyable {
    private typealias Place = FacetTable.Place

    private enum Task {
        case emit(Place)
        case sort([Place])
        case split([Place])
    }

    private var facets: FacetTable
    /// Back to front.
    private var order: [Place] = []
    private let isParallel: Bool
    /// The last is next.
    private var tasks: [Task] = []
    /// Comparisons left for splitting. Thousands of planes that all cross would otherwise take hours.
    private var allowance: Int = 400_000

    /// Visits the facets, and the pieces that were cut from them, from back to front.
    @inline(__always) static func sort(
        _ facets: consuming FacetTable, isParallel: Bool, _ visit: (UnsafePointer<Facet>) -> Void
    ) {
        var sorter = DepthSorter(facets: facets, isParallel: isParallel)
        sorter.sortAll()
        for place in sorter.order { visit(sorter.facets[place]) }
    }

    private init(facets: consuming FacetTable, isParallel: Bool) {
        self.facets = facets
        self.isParallel = isParallel
    }

    private mutating func sortAll() {
        let shown: [Place] = facets.shown
        order.reserveCapacity(shown.count)
        sort(shown)
        while let task = tasks.popLast() {
            switch task {
            case .emit(let facet): order.append(facet)
            case .sort(let group): sort(group)
            case .split(let group): split(group)
            }
        }
    }

    private mutating func sort(_ group: [Place]) {
        guard group.count > 1 else { return order += group }
        let grid = OverlapGrid(group.map { facets[$0].pointee.bounds })
        guard grid.candidateCount <= 64 * group.count else { return split(group) }

        var deferred: [Task] = []
        let graph = PrecedenceGraph(count: group.count, constraints: constraints(in: group, grid: grid))
        graph.forEachComponent { component in
            switch component {
            case .item(let item):
                if deferred.isEmpty { order.append(group[item]) } else { deferred.append(.emit(group[item])) }
            case .cycle(let items): deferred.append(.split(items.sorted().map { group[$0] }))
            }
        }
        tasks += deferred.reversed()
    }

    /// What has to come before what, by places in `group`. A pair that crosses has to come before each other.
    private func constraints(in group: [Place], grid: OverlapGrid) -> [[PrecedenceGraph.Constraint]] {
        let isWorthwhile: Bool = isParallel && group.count >= Parallel.worthwhileLayerCount
        let parts: [Range<Int>] = grid.cells(inParts: isWorthwhile ? 32 : 1)
        return Parallel.map(parts.count, if: isWorthwhile) { part in
            var constraints: [PrecedenceGraph.Constraint] = []
            grid.forEachPair(in: parts[part]) { first, second in
                guard let order = Facet.orderInOverlap(of: facets[group[first]], with: facets[group[second]]) else {
                    return
                }
                if order.isInFront { constraints.append((Int32(second), Int32(first))) }
                if order.isBehind || !order.isInFront { constraints.append((Int32(first), Int32(second))) }
            }
            return constraints
        }
    }

    private mutating func split(_ group: [Place]) {
        guard allowance > 0 else { return sortByCenter(group) }
        allowance -= group.count
        let splitter: Place = bestSplitter(in: group)
        var behind: [Place] = []
        var inFront: [Place] = []
        for facet in group where facet != splitter {
            let order: Facet.Order = facets[facet].pointee.order(againstPlaneOf: facets[splitter].pointee)
            if order.isInFront && order.isBehind {
                let crossing: Line = (facets[facet].pointee.depth - facets[splitter].pointee.depth).normalized
                inFront.append(facets.add(facets[facet].pointee.cut(by: crossing)))
                facets[facet].pointee = facets[facet].pointee.cut(by: -crossing)
                behind.append(facet)
                allowance -= 16
            } else if order.isInFront || (!order.isBehind && facets[facet].pointee.rank > facets[splitter].pointee.rank)
            {
                inFront.append(facet)
            } else {
                behind.append(facet)
            }
        }
        tasks += [.sort(inFront), .emit(splitter), .sort(behind)]
    }

    /// Of a few candidates, the one that cuts least and divides most evenly.
    private func bestSplitter(in group: [Place]) -> Place {
        func sample(_ count: Int) -> [Place] {
            group.count <= count ? group : (0..<count).map { group[(2 * $0 + 1) * group.count / (2 * count)] }
        }
        let jury: [Place] = sample(16)
        let costs: [(cost: Int, facet: Place)] = sample(5).map { candidate in
            var cuts: Int = 0
            var balance: Int = 0
            for facet in jury where facet != candidate {
                let order: Facet.Order = facets[facet].pointee.order(againstPlaneOf: facets[candidate].pointee)
                let isCoplanar: Bool = !order.isInFront && !order.isBehind
                let isLater: Bool =
                    order.isInFront || (isCoplanar && facets[facet].pointee.rank > facets[candidate].pointee.rank)
                if order.isInFront && order.isBehind { cuts += 1 } else { balance += isLater ? 1 : -1 }
            }
            return (4 * cuts + abs(balance), candidate)
        }
        return costs.min { $0.cost < $1.cost }?.facet ?? group[0]
    }

    private mutating func sortByCenter(_ group: [Place]) {
        let depths: [Double] = group.map {
            facets[$0].pointee.bounds.isEmpty ? 0 : facets[$0].pointee.depth.value(at: facets[$0].pointee.bounds.center)
        }
        for place in group.indices.sorted(by: { depths[$0] < depths[$1] }) { order.append(group[place]) }
    }
}
