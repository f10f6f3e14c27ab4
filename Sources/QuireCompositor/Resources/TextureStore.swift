import QuireGeometry

/// Hands out textures and places in the atlas, and counts their bytes.
struct TextureStore {
    /// How many frames a spare waits to be used. Turning a page takes about half as many.
    private static var spareLife: Int { 60 }

    private(set) var bytes: Int = 0
    private var nextID: Int32 = 0
    private var pages: [AtlasPage] = []
    private var mipmapped: Set<Int32> = []
    /// The textures that were freed lately, and when. An animation tends to ask for the same sizes again, and
    /// new textures would leave holes in the driver's heap.
    private var spares: [PixelSize: [(texture: Texture, frame: Int)]] = [:]
    /// How many textures of each size are in use. A spare waits for more than a frame only while there are some.
    private var inUse: [PixelSize: Int] = [:]
    private var frame: Int = 0
    private var freed: [Texture] = []
    private var allocations: [Texture] = []

    mutating func allocate(_ size: PixelSize, isMipmapped: Bool = false) -> Texture {
        let texture: Texture
        if !isMipmapped, let spare = spares[size]?.popLast() {
            texture = spare.texture
        } else {
            nextID &+= 1
            texture = Texture(id: nextID, size: size)
            allocations.append(texture)
        }
        if isMipmapped { mipmapped.insert(texture.id) }
        bytes += cost(of: texture)
        inUse[size, default: 0] += 1
        return texture
    }

    mutating func allocateInAtlas(_ size: PixelSize) -> TextureSlot {
        if let origin = pages.isEmpty ? nil : pages[pages.count - 1].reserve(size) {
            let place = PixelRect(x: origin.x, y: origin.y, width: size.width, height: size.height)
            return TextureSlot(place, inAtlasPage: pages[pages.count - 1].texture)
        }
        pages.append(AtlasPage(allocate(PixelSize.atlasPage)))
        return allocateInAtlas(size)
    }

    /// The texture stays whole until the frame has been drawn.
    mutating func free(_ slot: TextureSlot) {
        if slot.isInAtlas, let index = pages.firstIndex(where: { $0.texture == slot.texture }) {
            pages[index].liveArea -= Int(slot.region.z) * Int(slot.region.w)
            guard pages[index].liveArea == 0 else { return }
            pages.remove(at: index)
        }
        bytes -= cost(of: slot.texture)
        inUse[slot.texture.size] = inUse[slot.texture.size].flatMap { $0 > 1 ? $0 - 1 : nil }
        freed.append(slot.texture)
    }

    /// Full pages that are mostly dead space. Dropping what is left on them lets it be packed anew.
    var wastefulPages: [Texture] {
        pages.dropLast().filter { $0.liveArea < PixelSize.atlasPage.rect.area / 16 }.map(\.texture)
    }

    /// Writes the frame's allocations and releases into its plan, and keeps what spares the budget has room for.
    mutating func finishFrame(_ plan: inout FramePlan, budget: Int) {
        plan.allocations = exchange(&allocations, with: [])
        plan.statistics.cachedBytes = bytes
        frame += 1
        let old: [(texture: Texture, frame: Int)] = exchange(&spares, with: [:]).values.joined()
            .sorted { ($0.frame, $0.texture.id) > ($1.frame, $1.texture.id) }
        for spare in exchange(&freed, with: []).map({ (texture: $0, frame: frame) }) + old {
            let size: Int = cost(of: spare.texture)
            let life: Int = inUse[spare.texture.size] == nil ? 1 : TextureStore.spareLife
            if mipmapped.remove(spare.texture.id) == nil, plan.statistics.cachedBytes + size <= budget,
                frame - spare.frame < life
            {
                plan.statistics.cachedBytes += size
                spares[spare.texture.size, default: []].append(spare)
            } else {
                plan.releases.append(spare.texture)
            }
        }
    }

    private func cost(of texture: Texture) -> Int {
        let base: Int = 4 * texture.size.rect.area
        return mipmapped.contains(texture.id) ? base + base / 3 : base
    }
}
