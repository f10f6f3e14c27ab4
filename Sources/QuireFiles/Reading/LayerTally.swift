/// Refuses a file that plainly has too many layers, or too many levels of them, before any layer is made.
///
/// The limit itself is on `LayerDocument.population`, but a million layers take many seconds to make. So each format
/// first feeds a tally, from a quick pass over its text, with the layers and replicas that it asks for outright.
struct LayerTally {
    /// What has been found so far in a layer that is still open.
    private struct Level {
        var sublayers: Double = 0
        var mask: Double = 0
    }

    /// The first holds the roots.
    private var levels: [Level] = [Level()]

    mutating func beginLayer() throws(ValueError) {
        guard levels.count <= Limits.depth else { throw ValueError(Limits.tooDeep) }
        levels.append(Level())
    }

    /// - Parameter copies: How many times its sublayers are shown: a replicator's `instanceCount`.
    mutating func endLayer(copies: Double, isMask: Bool) throws(ValueError) {
        let level: Level = levels.removeLast()
        let count: Double = 1 + level.mask + (copies > 1 && level.sublayers > 0 ? copies : 1) * level.sublayers
        let parent: Int = levels.count - 1
        if isMask { levels[parent].mask += count } else { levels[parent].sublayers += count }
        guard levels[parent].mask + levels[parent].sublayers <= Double(Limits.layers) else {
            throw ValueError(Limits.tooManyLayers, isOverLimit: true)
        }
    }
}
