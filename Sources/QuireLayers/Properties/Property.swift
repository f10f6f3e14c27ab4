/// A key of a layer, an animation, an emitter cell or a filter: what key-value access and the file formats go through.
package final class Property: @unchecked Sendable {
    /// The name in Swift and in scene files. For a part of a value, the whole key path.
    package let name: String
    package let kind: ValueKind
    /// The name in Objective-C, which actions and Apple's files use: `hidden` for `isHidden`.
    let key: String
    /// How an animation reaches the value. Nil if none can.
    let channel: Channel?
    /// The parts of the value that have key paths of their own.
    let components: [Property]

    private let getter: (NSObject) -> Any?
    private let setter: (Any?, NSObject) -> Bool

    init(
        _ name: String, key: String? = nil, kind: ValueKind, channel: Channel? = nil, components: [Property] = [],
        get: @escaping (NSObject) -> Any?, set: @escaping (Any?, NSObject) -> Bool
    ) {
        self.name = name
        self.kind = kind
        self.channel = channel
        self.components = components
        self.key = key ?? Property.objectiveCName(of: name)
        getter = get
        setter = set
    }

    /// A property that is read and written through `member`, so that a subclass's override is called.
    convenience init<Owner: NSObject, Value: PropertyValue>(
        _ name: String, key: String? = nil, _ member: ReferenceWritableKeyPath<Owner, Value>
    ) {
        self.init(
            name, key: key, kind: Value.kind, get: { ($0 as? Owner)?[keyPath: member].boxed },
            set: { value, object in
                guard let owner = object as? Owner, let converted = Value.converting(value) else { return false }
                owner[keyPath: member] = converted
                return true
            })
    }

    /// A property that Apple declares as `Any?` or `[Any]?`.
    convenience init<Owner: NSObject, Value>(
        _ name: String, kind: ValueKind, _ member: ReferenceWritableKeyPath<Owner, Value?>
    ) {
        self.init(
            name, kind: kind, get: { ($0 as? Owner)?[keyPath: member] },
            set: { value, object in
                let given: Any? = present(value)
                let converted: Value? = given.flatMap { $0 as? Value }
                guard let owner = object as? Owner, converted != nil || given == nil else { return false }
                owner[keyPath: member] = converted
                return true
            })
    }

    package func value(of object: NSObject) -> Any? { getter(object) }

    /// Returns false, and changes nothing, if the property cannot hold the value.
    @discardableResult package func set(_ value: Any?, on object: NSObject) -> Bool { setter(value, object) }

    /// The same property, with a way in for animations and key paths for the parts of its value.
    func animated(through channel: Channel?, components: [Property]) -> Property {
        Property(name, key: key, kind: kind, channel: channel, components: components, get: getter, set: setter)
    }

    /// The same property, with key paths for the parts of its value that no animation reaches.
    func withFields<Stored: Animatable>(of type: Stored.Type) -> Property {
        animated(through: nil, components: Stored.fields.map { component($0, of: type, channel: nil) })
    }

    /// The key path of one field of this property's value.
    func component<Stored: Animatable>(_ field: Field, of type: Stored.Type, channel: Channel?) -> Property {
        func whole(of object: NSObject) -> Stored? {
            Operand(value(of: object), as: kind).flatMap(Stored.init(operand:))
        }
        return Property(
            "\(name).\(field.name)", kind: field.kind, channel: channel,
            get: { whole(of: $0).flatMap { field.boxed($0[field.lanes]) } },
            set: { [self] value, object in
                guard var stored = whole(of: object), let part = field.vector(from: value, in: type) else {
                    return false
                }
                stored[field.lanes] = part
                return set(stored.operand.boxed(as: kind), on: object)
            })
    }

    private static func objectiveCName(of name: String) -> String {
        let rest: Substring = name.dropFirst(2)
        guard name.starts(with: "is"), let initial = rest.first, initial.isUppercase else { return name }
        return initial.lowercased() + rest.dropFirst()
    }
}
