extension String {
    /// The candidate that this is most likely a slip for, or nil when none is close.
    ///
    /// - Parameter isLenient: Names the nearest however far it is.
    package func nearest(in candidates: [String], isLenient: Bool = false) -> String? {
        let word: [UInt8] = Array(lowercased().utf8.prefix(64))
        let scored: [(distance: Int, name: String)] = candidates.map { candidate in
            let other: [UInt8] = Array(candidate.lowercased().utf8)
            // "hidden" for "isHidden" and "radius" for "cornerRadius" are nearer than their edits suggest.
            let isPart: Bool = word.count >= 4 && other.firstRange(of: word) != nil
            let edits: Int = String.editDistance(word, other)
            return (isPart ? Swift.min(edits, 2) : edits, candidate)
        }
        guard let best = scored.min(by: { $0 < $1 }) else { return nil }
        return isLenient || best.distance <= Swift.max(2, word.count / 3) ? best.name : nil
    }

    private static func editDistance(_ first: [UInt8], _ second: [UInt8]) -> Int {
        var row: [Int] = Array(0...second.count)
        for (index, letter) in first.enumerated() {
            var diagonal: Int = index
            row[0] = index + 1
            for (column, other) in second.enumerated() {
                let replacing: Int = diagonal + (letter == other ? 0 : 1)
                diagonal = row[column + 1]
                row[column + 1] = Swift.min(replacing, row[column] + 1, diagonal + 1)
            }
        }
        return row[second.count]
    }
}
