/// The ledger of everything that is kept between frames, under one budget in bytes.
///
/// It decides whether work is reused, never how a thing is drawn.
struct TextureCache {
    private final class Entry {
        let slot: TextureSlot
        var lastUse: Int
        /// The one layer that has asked for the entry. Nil once it is shared.
        var owner: Serial?
        let isImage: Bool
        weak var image: AnyObject?

        init(_ slot: TextureSlot, frame: Int, owner: Serial?, image: CGImage?) {
            self.slot = slot
            self.lastUse = frame
            self.owner = owner
            self.isImage = image != nil
            self.image = image?.lifetime
        }
    }

    /// Frames that an entry may go unused. Only repainted frames count.
    private static var lifetime: Int { 1200 }

    var store: TextureStore = TextureStore()
    /// Of the larger bitmaps.
    var surveys: [TextureSlot.Place: OpacityMap] = [:]
    private(set) var frame: Int = 0
    private var entries: [TextureKey: Entry] = [:]
    private var hits: Int = 0
    /// Layers that needed something new this frame. What else they alone asked for is taken to be out of date.
    private var changedOwners: Set<Serial> = []
    /// Entries that were added since the last sweep. A sweep visits all, so it waits for a share of them.
    private var unswept: Int = 0

    mutating func slot(for key: TextureKey, owner: Serial?) -> TextureSlot? {
        guard let entry = entries[key] else { return nil }
        if entry.lastUse != frame { hits += 1 }
        if entry.owner != owner { entry.owner = nil }
        entry.lastUse = frame
        return entry.slot
    }

    /// An entry with an `image` is dropped once that is deallocated.
    mutating func insert(_ slot: TextureSlot, for key: TextureKey, owner: Serial?, image: CGImage? = nil) {
        let entry = Entry(slot, frame: frame, owner: owner, image: image)
        if let replaced = entries.updateValue(entry, forKey: key) { free(replaced.slot) }
        if let owner { changedOwners.insert(owner) }
        // A large texture is worth a sweep by itself.
        unswept += slot.isInAtlas ? 1 : 1 + slot.texture.size.rect.area / 256
    }

    /// Takes over the texture of an entry that this frame has not used, to overwrite part of it.
    mutating func recycle(_ key: TextureKey) -> TextureSlot? {
        guard let entry = entries[key], entry.lastUse != frame else { return nil }
        entries[key] = nil
        return entry.slot
    }

    mutating func finishFrame(_ plan: inout FramePlan, budget: Int) {
        if 16 * unswept > entries.count || frame.isMultiple(of: 64) { sweep() }
        if store.bytes > budget {
            for (key, _) in entries.sorted(by: { $0.value.lastUse < $1.value.lastUse }) where store.bytes > budget {
                evict(key)
            }
        }
        store.finishFrame(&plan, budget: budget)
        plan.statistics.cacheHits = hits
        frame = frame + 1
        hits = 0
    }

    mutating func evictAll() {
        for key in entries.keys { evict(key) }
    }

    private mutating func sweep() {
        let wasteful: [Texture] = store.wastefulPages
        let stale: [TextureKey] = entries.compactMap { key, entry in
            let isReplaced: Bool = entry.lastUse != frame && entry.owner.map(changedOwners.contains) == true
            let isDead: Bool = entry.isImage ? entry.image == nil : isReplaced
            let isOld: Bool = frame - entry.lastUse > TextureCache.lifetime
            return isDead || isOld || wasteful.contains(entry.slot.texture) ? key : nil
        }
        for key in stale { evict(key) }
        unswept = 0
        changedOwners = []
    }

    private mutating func evict(_ key: TextureKey) {
        if let entry = entries.removeValue(forKey: key) { free(entry.slot) }
    }

    private mutating func free(_ slot: TextureSlot) {
        surveys[slot.place] = nil
        store.free(slot)
    }
}
