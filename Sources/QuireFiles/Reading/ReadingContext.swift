import QuireLayers

/// What the values of an object in a file are read against.
struct ReadingContext {
    /// The layer that the object is, or belongs to.
    var layer: CALayer?
    /// The kind of value that the enclosing animation changes.
    var animated: ValueKind?
    /// How many layers enclose it, itself included.
    var depth: Int = 0
}
