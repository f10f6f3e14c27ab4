/// Key-value access for what is not a layer: the table's keys first, then whatever else was stored.
protocol KeyedObject: NSObject {
    static var objectClass: ObjectClass { get }
    var customValues: [String: Any] { get set }
}

extension KeyedObject {
    func lookUp(_ keyPath: String) -> Any? {
        guard let property = Self.objectClass.property(keyPath) else { return customValues[keyPath].map(bridged) }
        return property.value(of: self)
    }

    func store(_ value: Any?, at keyPath: String) {
        guard let property = Self.objectClass.property(keyPath) else {
            customValues[keyPath] = value
            return
        }
        if !property.set(value, on: self) { Warning.report(property.refusal(of: value, by: Self.objectClass.name)) }
    }

    func copyKeys(to copy: some KeyedObject) {
        for property in Self.objectClass.properties { property.set(property.value(of: self), on: copy) }
        copy.customValues = customValues
    }
}

extension Property {
    func refusal(of value: Any?, by owner: String) -> String {
        "\(owner): \(name) cannot be set to \(value.map { "a value of type \(type(of: $0))" } ?? "nil")."
    }
}
