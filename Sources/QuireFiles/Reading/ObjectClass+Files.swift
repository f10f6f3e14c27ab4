import QuireLayers

extension ObjectClass {
    /// Names the class that has the key, when there is one, and the nearest key of this class.
    func complaint(aboutUnknown key: String) -> String {
        let owner: ObjectClass? = ObjectClass.all.first { $0.family == family && $0.property(key) != nil }
        let elsewhere: String = owner.map { " (\($0.name) has it)" } ?? ""
        let nearest: String = key.nearest(in: keys + ["type", "animations"], isLenient: true) ?? ""
        return "\(name) has no key \(key.quoted)\(elsewhere), so it is ignored; the nearest is \"\(nearest)\""
    }
}

extension ObjectClass.Family {
    /// The class of an object that does not name its own.
    func impliedClass(forKeys keys: some Sequence<String>) -> String {
        switch self {
        case .layer: "CALayer"
        case .emitterCell: "CAEmitterCell"
        case .filter: "CAFilter"
        case .animation where keys.contains("animations"): "CAAnimationGroup"
        case .animation where keys.contains("values") || keys.contains("path"): "CAKeyframeAnimation"
        case .animation: "CABasicAnimation"
        }
    }
}
