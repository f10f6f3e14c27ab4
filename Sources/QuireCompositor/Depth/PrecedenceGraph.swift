/// Which items have to be drawn before which.
struct PrecedenceGraph {
    typealias Constraint = (earlier: Int32, later: Int32)

    enum Component {
        case item(Int)
        case cycle([Int])
    }

    /// What must precede item i is `predecessors[starts[i]..<starts[i + 1]]`.
    private var starts: [Int]
    private var predecessors: [Int32]

    init(count: Int, constraints lists: [[Constraint]]) {
        var starts = [Int](repeating: 0, count: count + 1)
        predecessors = starts.withUnsafeMutableBufferPointer { starts in
            for list in lists { for constraint in list { starts[Int(constraint.later)] += 1 } }
            for index in 0..<count { starts[index + 1] += starts[index] }
            return Array(unsafeUninitializedCapacity: starts[count]) { predecessors, filled in
                for list in lists {
                    for constraint in list {
                        starts[Int(constraint.later)] -= 1
                        predecessors[starts[Int(constraint.later)]] = constraint.earlier
                    }
                }
                // The result must not depend on the order in which the constraints were found.
                for index in 0..<count where starts[index + 1] - starts[index] > 1 {
                    predecessors[starts[index]..<starts[index + 1]].sort()
                }
                filled = starts[count]
            }
        }
        self.starts = starts
    }

    /// Visits the items in an order that meets the constraints, and otherwise stays close to their own.
    /// Items that form a cycle come together. This is Tarjan's algorithm, with a stack of its own.
    @inline(__always) func forEachComponent(_ visit: (Component) -> Void) {
        let unseen: Int = -1
        let done: Int = .max
        // For an item on `pending`, the lowest place there that it is known to reach.
        var lowest: [Int] = Array(repeating: unseen, count: starts.count - 1)
        var pending: [Int] = []
        var path: [(item: Int, place: Int, next: Int)] = []

        func enter(_ item: Int) {
            lowest[item] = pending.count
            path.append((item, pending.count, starts[item]))
            pending.append(item)
        }

        for root in lowest.indices where lowest[root] == unseen {
            // Most items wait for none that is still to come.
            if (starts[root]..<starts[root + 1]).allSatisfy({ lowest[Int(predecessors[$0])] == done }) {
                lowest[root] = done
                visit(.item(root))
                continue
            }
            enter(root)
            while let (item, place, next) = path.last {
                if next < starts[item + 1] {
                    let predecessor = Int(predecessors[next])
                    if lowest[predecessor] == unseen {
                        enter(predecessor)
                    } else {
                        lowest[item] = min(lowest[item], lowest[predecessor])
                        path[path.count - 1].next += 1
                    }
                    continue
                }
                path.removeLast()
                guard lowest[item] == place else { continue }
                visit(pending.count == place + 1 ? .item(item) : .cycle(Array(pending[place...])))
                while pending.count > place { lowest[pending.removeLast()] = done }
            }
        }
    }
}
