import QuireGraphics

/// The ledger of the textures that are kept between frames, under one budget in bytes.
///
/// It decides whether work is reused, never how a thing is drawn.
final class ResourceCache {
    final class Entry {
        let slot: TextureSlot
        @exclusivity(unchecked) fileprivate var lastUse: Int
        /// False once the slot has been freed, or given to another picture.
        @exclusivity(unchecked) fileprivate var isLive: Bool = true
        /// The one layer that has asked for the entry. Nil once it is shared.
        @exclusivity(unchecked) fileprivate var owner: Serial?
        fileprivate let isImage: Bool
        fileprivate weak var image: AnyObject?

        fileprivate init(_ slot: TextureSlot, frame: Int, owner: Serial?, image: CGImage?) {
            self.slot = slot
            self.owner = owner
            self.image = image?.lifetime
            lastUse = frame
            isImage = image != nil
        }
    }

    /// The entries of a segment's fills, and their slots.
    private typealias Holdings = (entries: [Entry], slots: [TextureSlot])

    /// Frames that an entry may go unused. Only repainted frames count.
    private static var lifetime: Int { 1200 }

    private let usesAtlas: Bool
    private var store: TextureStore = TextureStore()
    private var entries: [TextureKey: Entry] = [:]
    /// Those of whole images again, by serial and with a sign for mipmaps, since this key is far quicker to hash.
    private var recentImages: [(key: Int64, entry: Entry)?] = Array(repeating: nil, count: 256)
    /// Of the segments that this frame has drawn so far, and of those that the last one drew.
    private var holdings: [Serial: Holdings] = [:]
    private var lastHoldings: [Serial: Holdings] = [:]
    @exclusivity(unchecked) private var frame: Int = 0
    @exclusivity(unchecked) private var hits: Int = 0
    /// Layers that needed something new this frame. What else they alone asked for is taken to be out of date.
    private var changedOwners: Set<Serial> = []
    /// Entries that were added since the last sweep. A sweep visits all, so it waits for a share of them.
    private var unswept: Int = 0

    init(usesAtlas: Bool) {
        self.usesAtlas = usesAtlas
    }

    /// Where a segment's pictures were in the last frame, if all are still there.
    func slots(of segment: Segment) -> [TextureSlot]? {
        guard let known = lastHoldings[segment.serial], known.entries.allSatisfy(\.isLive) else { return nil }
        holdings[segment.serial] = known
        for entry in known.entries { touch(entry) }
        return known.slots
    }

    /// Returns the slots of the entries.
    func remember(_ entries: [Entry], for segment: Segment) -> [TextureSlot] {
        let slots: [TextureSlot] = entries.map(\.slot)
        holdings[segment.serial] = (entries, slots)
        return slots
    }

    func entry(for fill: Fill) -> Entry? {
        guard let entry = recentEntry(for: fill) ?? entries[fill.source.key] else { return nil }
        touch(entry)
        if entry.owner != fill.owner { entry.owner = nil }
        if let key = fill.imageKey, recentImages[Int(key & 255)]?.entry !== entry {
            recentImages[Int(key & 255)] = (key, entry)
        }
        return entry
    }

    /// The entry of an image is dropped once that is deallocated.
    func insert(_ slot: TextureSlot, for fill: Fill) -> Entry {
        let image: CGImage? = if case .image(let image, _, _) = fill.source { image } else { nil }
        let entry = Entry(slot, frame: frame, owner: fill.owner, image: image)
        if let replaced = entries.updateValue(entry, forKey: fill.source.key) { free(replaced) }
        if let owner = fill.owner { changedOwners.insert(owner) }
        // A large texture is worth a sweep by itself.
        unswept += slot.isInAtlas ? 1 : 1 + slot.texture.size.rect.area / 256
        return entry
    }

    /// Takes over the texture of an entry that this frame has not used, to overwrite part of it.
    func recycle(_ key: TextureKey) -> TextureSlot? {
        guard let entry = entries[key], entry.lastUse != frame else { return nil }
        entries[key] = nil
        entry.isLive = false
        return entry.slot
    }

    /// Room for a bitmap.
    func place(_ size: PixelSize, isMipmapped: Bool) -> TextureSlot {
        usesAtlas && !isMipmapped && AtlasPage.takes(size)
            ? store.allocateInAtlas(size) : TextureSlot(store.allocate(size, isMipmapped: isMipmapped))
    }

    /// A texture to draw into.
    func allocate(_ size: PixelSize) -> Texture { store.allocate(size) }

    /// For a texture that is in no entry. It stays whole until the frame has been drawn.
    func free(_ texture: Texture) { store.free(TextureSlot(texture)) }

    /// Evicts down to the budget, and writes the frame's allocations and releases into its plan.
    func finishFrame(_ plan: inout FramePlan, budget: Int) {
        if 16 * unswept > entries.count || frame.isMultiple(of: 64) { sweep() }
        if store.bytes > budget {
            for (key, _) in entries.sorted(by: { $0.value.lastUse < $1.value.lastUse }) where store.bytes > budget {
                evict(key)
            }
        }
        store.finishFrame(&plan, budget: budget)
        lastHoldings = exchange(&holdings, with: [:])
        plan.statistics.cacheHits = hits
        frame += 1
        hits = 0
    }

    private func recentEntry(for fill: Fill) -> Entry? {
        guard let key = fill.imageKey, let recent = recentImages[Int(key & 255)], recent.key == key else { return nil }
        return recent.entry.isLive ? recent.entry : nil
    }

    private func touch(_ entry: Entry) {
        if entry.lastUse != frame { hits += 1 }
        entry.lastUse = frame
    }

    private func sweep() {
        let wasteful: [Texture] = store.wastefulPages
        let stale: [TextureKey] = entries.compactMap { key, entry in
            let isReplaced: Bool = entry.lastUse != frame && entry.owner.map(changedOwners.contains) == true
            let isDead: Bool = entry.isImage ? entry.image == nil : isReplaced
            let isOld: Bool = frame - entry.lastUse > ResourceCache.lifetime
            return isDead || isOld || wasteful.contains(entry.slot.texture) ? key : nil
        }
        for key in stale { evict(key) }
        unswept = 0
        changedOwners = []
    }

    private func evict(_ key: TextureKey) {
        if let entry = entries.removeValue(forKey: key) { free(entry) }
    }

    private func free(_ entry: Entry) {
        entry.isLive = false
        store.free(entry.slot)
    }
}

extension Fill {
    fileprivate var imageKey: Int64? {
        wholeImage.map { sampling.minification == .trilinear ? -Int64($0.value) : Int64($0.value) }
    }
}
