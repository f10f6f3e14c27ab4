import QuireGeometry

/// Hands out textures and places in the atlas, and counts their bytes.
struct TextureStore {
    private(set) var bytes: Int = 0
    private var nextID: Int32 = 0
    private var pages: [AtlasPage] = []
    private var mipmapped: Set<Int32> = []
    /// Freed by the last frame. An animation tends to ask for the same sizes again.
    private var spares: [PixelSize: [Texture]] = [:]
    private var freed: [Texture] = []
    private var allocations: [Texture] = []

    mutating func allocate(_ size: PixelSize, isMipmapped: Bool = false) -> Texture {
        let texture: Texture
        if !isMipmapped, let spare = spares[size]?.popLast() {
            texture = spare
        } else {
            nextID &+= 1
            texture = Texture(id: nextID, size: size)
            allocations.append(texture)
        }
        if isMipmapped { mipmapped.insert(texture.id) }
        bytes += cost(of: texture)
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
        freed.append(slot.texture)
    }

    /// Full pages that are mostly dead space. Dropping what is left on them lets it be packed anew.
    var wastefulPages: [Texture] {
        pages.dropLast().filter { $0.liveArea < PixelSize.atlasPage.rect.area / 16 }.map(\.texture)
    }

    /// Writes the frame's allocations and releases into its plan, and keeps what spares the budget has room for.
    mutating func finishFrame(_ plan: inout FramePlan, budget: Int) {
        plan.allocations = allocations
        plan.releases = spares.values.flatMap(\.self)
        allocations = []
        spares = [:]
        plan.statistics.cachedBytes = bytes
        for texture in freed {
            if mipmapped.remove(texture.id) == nil, plan.statistics.cachedBytes + cost(of: texture) <= budget {
                plan.statistics.cachedBytes += cost(of: texture)
                spares[texture.size, default: []].append(texture)
            } else {
                plan.releases.append(texture)
            }
        }
        freed = []
    }

    private func cost(of texture: Texture) -> Int {
        let base: Int = 4 * texture.size.rect.area
        return mipmapped.contains(texture.id) ? base + base / 3 : base
    }
}
