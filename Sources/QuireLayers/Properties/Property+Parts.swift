/// A filter or an emitter cell: an object that a layer holds in a list, and that key paths find by name.
protocol NamedPart: NSObject {
    var name: String? { get }

    /// A copy that shares nothing that can change.
    func duplicate() -> any NamedPart
}

/// A layer's filters or emitter cells. Their keys can be set in place, so no two lists count as equal.
struct Parts: Animatable {
    var items: [any NamedPart]?

    init(_ items: [any NamedPart]? = nil) {
        self.items = items
    }

    init?(operand: Operand) {
        guard case .other(let parts as Parts) = operand else { return nil }
        self = parts
    }

    var operand: Operand { .other(self) }

    static func == (a: Parts, b: Parts) -> Bool { a.items == nil && b.items == nil }
}

extension Property {
    /// The key path `inner` of the elements called `element` in this list, as in `filters.blur.inputRadius`.
    func reaching(_ inner: Property, inElementsNamed element: String) -> Property {
        func matches(in object: NSObject) -> [any NamedPart] {
            (value(of: object) as? [Any] ?? []).compactMap { $0 as? any NamedPart }.filter { $0.name == element }
        }
        return Property(
            "\(name).\(element).\(inner.name)", kind: inner.kind,
            channel: channel?.reaching(inner, inElementsNamed: element),
            get: { matches(in: $0).first.flatMap { inner.value(of: $0) } },
            set: { [self] newValue, object in
                let parts: [any NamedPart] = matches(in: object)
                guard !parts.isEmpty, parts.allSatisfy({ inner.set(newValue, on: $0) }) else { return false }
                // Setting the list again is what tells its owner.
                return set(value(of: object), on: object)
            })
    }
}

extension Channel {
    fileprivate func reaching(_ inner: Property, inElementsNamed element: String) -> Channel {
        Channel(
            invalidation: invalidation, parse: { Operand($0, as: inner.kind) },
            get: { [self] values in
                let part: (any NamedPart)? = Parts(operand: get(values))?.items?.first { $0.name == element }
                return part.flatMap { Operand(inner.value(of: $0), as: inner.kind) } ?? .none
            },
            set: { [self] values, operand in
                let items: [any NamedPart]? = Parts(operand: get(values))?.items?.map { part in
                    guard part.name == element else { return part }
                    let copy: any NamedPart = part.duplicate()
                    inner.set(operand.boxed(as: inner.kind), on: copy)
                    return copy
                }
                set(&values, Parts(items).operand)
            })
    }
}
