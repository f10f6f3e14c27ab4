/// What an inspection says of a view, beside its layer.
extension UIView: LayerDescriber {
    package func inspectedDescription(of layer: CALayer) -> LayerDescription? {
        guard layer === self.layer else { return nil }
        let values: KeyValuePairs<String, String?> = [
            "text": (self as? UILabel)?.text.map(Spelling.of),
            "textColor": (self as? UILabel)?.textColor.map { Spelling.of($0.cgColor) },
            "controller": controller.map { Spelling.of("\(type(of: $0))") },
            "tag": tag == 0 ? nil : "\(tag)",
            "isUserInteractionEnabled": isUserInteractionEnabled || !(self is UIControl) ? nil : "false",
        ]
        return LayerDescription(
            type: "\(type(of: self))", name: accessibilityIdentifier,
            values: values.compactMap { key, spelling in spelling.map { (key, $0) } },
            isPart: (self as? UIImageView)?.isPart == true)
    }

    package func inspectedFaults(sharing shared: inout [ObjectIdentifier: AnyObject]) -> [String] {
        guard !translatesAutoresizingMaskIntoConstraints, superview != nil else { return [] }
        // An engine of its own, since asking moves what is loose. One serves all the views of a tree.
        let known = shared[ObjectIdentifier(rootView)] as? LayoutEngine
        let engine: LayoutEngine = known ?? LayoutEngine(root: rootView)
        if known == nil { engine.solve() }
        shared[ObjectIdentifier(rootView)] = engine
        let loose: [String] = zip(Unknown.all(of: layoutItem), ["x", "y", "width", "height"])
            .filter { engine.isLoose($0.0) }.map(\.1)
        return loose.isEmpty
            ? [] : ["Its layout is ambiguous: no constraint fixes its \(loose.joined(separator: ", "))."]
    }
}
