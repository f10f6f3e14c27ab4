/// Keeps a group of values out of line and copies it on writing, so that layers share their defaults.
@propertyWrapper struct Shared<Value> {
    private final class Box {
        @exclusivity(unchecked) var value: Value

        init(_ value: Value) {
            self.value = value
        }
    }

    private var box: Box

    init(wrappedValue: Value) {
        box = Box(wrappedValue)
    }

    func isShared(with other: Shared) -> Bool { box === other.box }

    var wrappedValue: Value {
        _read { yield box.value }
        _modify {
            if !isKnownUniquelyReferenced(&box) { box = Box(box.value) }
            yield &box.value
        }
    }
}
