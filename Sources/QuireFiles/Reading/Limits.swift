import Quire

/// How large a scene may be. Past a limit, a file is refused before it can use up time or memory.
enum Limits {
    /// The most bytes that are read into memory for one purpose.
    struct Size {
        static let scene: Size = Size(bytes: 128 << 20, complaint: "the file is over the limit of 128 MB")
        static let member: Size = Size(bytes: 512 << 20, complaint: "it is over the limit of 512 MB unpacked")

        let bytes: Int
        let complaint: String
    }

    static let depth: Int = 200
    static let layers: Int = 1_000_000

    static let listTooLong: String = "over the limit of 1,000,000 layers or values in one list"
    static let tooDeep: String = "nested past the limit of 200 levels of layers"
    static let tooManyLayers: String = "over the limit of 1,000,000 layers, with replicas and particles counted"

    /// Laying out text takes more than linear time, and this is already dozens of pages.
    static func checked(text: String) throws(ValueError) -> String {
        guard text.utf8.count > 100_000 else { return text }
        throw ValueError("the text is over the limit of 100,000 bytes", isOverLimit: true)
    }

    /// Whether a tree stays within the limit once its replicators and emitters have run.
    static func admits(_ root: CALayer) -> Bool {
        population(of: root) <= Double(layers)
    }

    static func population(of layer: CALayer) -> Double {
        var count: Double = (layer.sublayers ?? []).reduce(0) { $0 + population(of: $1) }
        if let replicator = layer as? CAReplicatorLayer, count > 0 {
            count *= Double(max(replicator.instanceCount, 1))
        }
        if let emitter = layer as? CAEmitterLayer {
            count += population(of: emitter.emitterCells) * Double(max(emitter.birthRate * emitter.lifetime, 0))
        }
        return 1 + count + (layer.mask.map(population(of:)) ?? 0)
    }

    /// The particles alive once births and deaths are in balance. A range alone gives a mean life of an eighth of it.
    private static func population(of cells: [CAEmitterCell]?) -> Double {
        (cells ?? []).reduce(0) { count, cell in
            let alive: Double = Double(cell.birthRate) * Double(max(cell.lifetime, abs(cell.lifetimeRange) / 8))
            return alive > 0 ? count + alive * (1 + population(of: cell.emitterCells)) : count
        }
    }
}
