@_spi(Reflection) import Swift
import Synchronization

/// A stored property of a user's subclass of `CALayer`, reached by name as `@objc` would let key-value access do.
struct StoredProperty: @unchecked Sendable {
    private let offset: Int
    private let type: any PropertyValue.Type

    private static let kinds: Set<ValueKind> = [.number, .integer, .point, .size, .rect, .transform, .color]
    private static let byClass: Mutex<[ObjectIdentifier: [String: StoredProperty]]> = Mutex([:])

    /// Nil unless the subclass stores something that can be animated under that name.
    static func named(_ name: String, in subclass: CALayer.Type) -> StoredProperty? {
        let key = ObjectIdentifier(subclass)
        if let known = byClass.withLock({ $0[key] }) { return known[name] }
        let inherited: Int = fields(of: Swift.type(of: subclass.objectClass.make())).count
        var own: [String: StoredProperty] = [:]
        for field in fields(of: subclass).dropFirst(inherited) {
            guard let type = field.type as? any PropertyValue.Type, kinds.contains(type.kind) else { continue }
            own[field.name] = StoredProperty(offset: field.offset, type: type)
        }
        byClass.withLock { [own] in $0[key] = own }
        return own[name]
    }

    func value(in layer: CALayer) -> Any? { type.load(from: place(in: layer)) }

    /// False if the value is of another kind. Observers such as `didSet` are not called.
    func set(_ value: Any?, in layer: CALayer) -> Bool { type.store(value, at: place(in: layer)) }

    private func place(in layer: CALayer) -> UnsafeMutableRawPointer {
        Unmanaged.passUnretained(layer).toOpaque() + offset
    }

    /// Those of superclasses come first.
    private static func fields(of type: Any.Type) -> [(name: String, offset: Int, type: Any.Type)] {
        var fields: [(name: String, offset: Int, type: Any.Type)] = []
        // It is `classType`, which is a global variable and so out of bounds for Swift 6.
        let asClass = _EachFieldOptions(rawValue: 1)
        _forEachField(of: type, options: asClass) { name, offset, type, _ in
            fields.append((String(cString: name), offset, type))
            return true
        }
        return fields
    }
}

extension PropertyValue {
    fileprivate static func load(from place: UnsafeMutableRawPointer) -> Any? { place.load(as: Self.self).boxed }

    fileprivate static func store(_ value: Any?, at place: UnsafeMutableRawPointer) -> Bool {
        guard let converted = converting(value) else { return false }
        place.assumingMemoryBound(to: Self.self).pointee = converted
        return true
    }
}
