/// The edges of some segments that may lie on one another, found in near-linear time by their keys.
struct EdgeIndex {
    struct Entry {
        let edge: Edge
        /// The place of its list among those that were given.
        let list: Int32
        /// The nearest entries with a like key, or -1.
        fileprivate var previous: Int32 = -1
        fileprivate var next: Int32 = -1
    }

    /// How many other edges on its line an edge is compared with, each way.
    private static var reach: Int { 256 }

    /// In the order of the lists. Nearly all edges that are alone on their line are left out.
    private var entries: [Entry] = []
    /// The entries of list i are `entries[starts[i]..<starts[i + 1]]`.
    private var starts: [Int] = [0]

    init(_ lists: [[Edge]]) {
        let tally = KeyTally(lists)
        let suspects: [[Edge]] = lists.map { $0.filter { tally.mayRepeat($0.key) } }
        entries.reserveCapacity(suspects.reduce(0) { $0 + $1.count })
        for (list, edges) in suspects.enumerated() {
            for edge in edges { entries.append(Entry(edge: edge, list: Int32(list))) }
            starts.append(entries.count)
        }
        var latest = [Int32](repeating: -1, count: 1 << (Int.bitWidth - entries.count.leadingZeroBitCount))
        for index in entries.indices {
            let bucket = Int(entries[index].edge.key) & (latest.count - 1)
            entries[index].previous = latest[bucket]
            if latest[bucket] >= 0 { entries[Int(latest[bucket])].next = Int32(index) }
            latest[bucket] = Int32(index)
        }
    }

    var count: Int { entries.count }

    func entries(ofList list: Int) -> ArraySlice<Entry> { entries[starts[list]..<starts[list + 1]] }

    /// Visits the later or the earlier entries with the same key, the nearest first.
    func forEachTwin(of entry: Entry, later: Bool, _ visit: (Entry) -> Void) {
        var other: Entry = entry
        var count: Int = 0
        while count < EdgeIndex.reach, case let index = later ? other.next : other.previous, index >= 0 {
            other = entries[Int(index)]
            guard other.edge.key == entry.edge.key else { continue }
            count += 1
            visit(other)
        }
    }
}

/// Two bits for each of some keys say whether it came up once or more often. Unlike a table of the edges, they fit in
/// the processor's cache. Keys share bits, so an answer errs towards yes.
struct KeyTally {
    private var words: [UInt64]

    init(_ lists: [[Edge]]) {
        let count: Int = lists.reduce(0) { $0 + $1.count }
        words = Array(repeating: 0, count: max(1 << (Int.bitWidth - (count / 2).leadingZeroBitCount), 64))
        words.withUnsafeMutableBufferPointer { words in
            for edges in lists {
                for edge in edges {
                    let word = Int(edge.key >> 5) & (words.count - 1)
                    let once: UInt64 = 1 &<< UInt64(2 * (edge.key & 31))
                    words[word] |= once | (words[word] & once) << 1
                }
            }
        }
    }

    @inline(__always) func mayHold(_ key: UInt32) -> Bool { bits(of: key) & 1 != 0 }
    @inline(__always) func mayRepeat(_ key: UInt32) -> Bool { bits(of: key) & 2 != 0 }

    @inline(__always) private func bits(of key: UInt32) -> UInt64 {
        words[Int(key >> 5) & (words.count - 1)] &>> UInt64(2 * (key & 31))
    }
}
