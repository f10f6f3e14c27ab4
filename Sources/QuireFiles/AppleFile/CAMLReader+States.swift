import QuireLayers

extension CAMLReader {
    /// Reads the states on a root element, once all of its layers have been read.
    func readStates(of root: XMLNode) throws(ReadError) -> LayerStates {
        var states: [LayerStates.State] = []
        for node in root.items(in: "states") {
            guard let name = node["name"] else { continue }
            var state = LayerStates.State(name: name, basedOn: node["basedOn"])
            for element in node.items(in: "elements") { try read(element, into: &state) }
            states.append(state)
        }
        var steps: [LayerStates.Step] = []
        for node in root.items(in: "stateTransitions") {
            for element in node.items(in: "elements") {
                guard let layer = target(of: element), let animation = try animation(in: element, on: layer) else {
                    continue
                }
                steps.append(
                    LayerStates.Step(
                        from: node["fromState"] ?? "*", to: node["toState"] ?? "*", layer: layer, animation: animation))
            }
        }
        return LayerStates(states.isEmpty ? styleStates(of: root) : states, steps: steps)
    }

    /// A wallpaper that follows the phone's tilt keeps its states in the root's style, a row for each property.
    private func styleStates(of root: XMLNode) -> [LayerStates.State] {
        let rows: [XMLNode] = root.items(in: "style").filter { $0.name == "wallpaperPropertyGroups" }.flatMap(
            \.children)
        guard !rows.isEmpty else { return [] }
        return [("Locked", "v_lock"), ("Unlock", "v_home"), ("Sleep", "v_sleep")].map { name, column in
            let settings: [LayerStates.Setting] = rows.compactMap { row in
                func field(_ key: String) -> String { row.children.first { $0.name == key }?["value"] ?? "" }
                guard let layer = namedLayers[field("layerName")] else {
                    warn(
                        about: "name \(field("layerName"))", at: row,
                        "no layer has the name \(field("layerName").quoted)")
                    return nil
                }
                // Editors write a word in place of the number for a state that leaves the property alone.
                guard let kind = kind(ofKeyPath: field("keyPath"), on: layer, at: row),
                    let value = try? values.value(field(column), as: kind)
                else { return nil }
                return LayerStates.Setting(layer: layer, keyPath: field("keyPath"), value: value)
            }
            return LayerStates.State(name: name, basedOn: nil, settings: settings)
        }
    }

    private func read(_ element: XMLNode, into state: inout LayerStates.State) throws(ReadError) {
        guard ["LKStateSetValue", "LKStateAddAnimation"].contains(element.name) else {
            return warn(about: element.name, at: element, "unknown class \(element.name.quoted), so it is ignored")
        }
        guard let layer = target(of: element) else { return }
        if element.name == "LKStateAddAnimation" {
            if let animation = try animation(in: element, on: layer) { state.animations.append((layer, animation)) }
            return
        }
        let keyPath: String = element["keyPath"] ?? ""
        guard let kind = kind(ofKeyPath: keyPath, on: layer, at: element) else { return }
        try tolerating(keyPath, at: element) {
            let holder: XMLNode = element.children.first { $0.name == "value" } ?? element
            let value: Any? = try self.value(holder, as: kind, in: ReadingContext(layer: layer))
            state.settings.append(LayerStates.Setting(layer: layer, keyPath: keyPath, value: value))
        }
    }

    private func target(of element: XMLNode) -> CALayer? {
        let id: String = element["targetId"] ?? ""
        if layers[id] == nil { warn(about: "target \(id)", at: element, "no layer has the id \(id.quoted)") }
        return layers[id]
    }

    private func animation(in element: XMLNode, on layer: CALayer) throws(ReadError) -> CAAnimation? {
        guard let node = element.children.first else { return nil }
        return try object(node, of: .animation, in: ReadingContext(layer: layer)) as? CAAnimation
    }
}
