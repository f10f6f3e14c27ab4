/// The textures that one draw has bound.
struct TextureUnits {
    private(set) var bindings: [TextureBinding] = []

    /// Finds units for as many of some quads as it can, from the first on.
    ///
    /// - Returns: How many quads that is, and a unit for each of the segment's fills that they use.
    mutating func assign(to quads: Range<Int>, of segment: Segment, slots: [TextureSlot]) -> (
        count: Int, units: [UInt8]
    ) {
        var units = [UInt8](repeating: 0, count: segment.fills.count)
        func assign(_ fill: Int) -> Bool {
            let binding = TextureBinding(texture: slots[fill].texture.id, sampling: segment.fills[fill].sampling)
            let unit: Int = bindings.firstIndex(of: binding) ?? bindings.count
            guard unit < TextureBinding.mostUnits else { return false }
            if unit == bindings.count { bindings.append(binding) }
            units[fill] = UInt8(unit)
            return true
        }
        // For most of a segment, its fills are far fewer than its quads.
        if 2 * quads.count > segment.quads.count {
            let before: Int = bindings.count
            if segment.fills.indices.allSatisfy(assign) { return (quads.count, units) }
            bindings.removeSubrange(before...)
        }
        return (quads.prefix { segment.quads[$0].fill.map { assign(Int($0)) } != false }.count, units)
    }
}
