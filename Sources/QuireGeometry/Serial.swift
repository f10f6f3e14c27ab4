import Synchronization

/// A number that no other object of this process has had. Caches key on it, since addresses are reused.
@usableFromInline package struct Serial: Hashable, Sendable {
    private static let counter: Atomic<UInt64> = Atomic(0)

    @usableFromInline package let value: UInt64

    package init() {
        value = Serial.counter.add(1, ordering: .relaxed).newValue
    }

    @inlinable package static func == (a: Serial, b: Serial) -> Bool { a.value == b.value }
}
