/// A displacement or a velocity in two dimensions.
public struct CGVector: Hashable, Codable, Sendable {
    public var dx: CGFloat
    public var dy: CGFloat

    /// Makes a vector from its components.
    public init(dx: CGFloat, dy: CGFloat) {
        (self.dx, self.dy) = (dx, dy)
    }

    /// Makes a vector from its components.
    @_disfavoredOverload public init(dx: Double, dy: Double) {
        (self.dx, self.dy) = (CGFloat(dx), CGFloat(dy))
    }

    /// Makes a vector from its components.
    @_disfavoredOverload public init(dx: Int, dy: Int) {
        (self.dx, self.dy) = (CGFloat(dx), CGFloat(dy))
    }

    /// Makes the zero vector.
    public init() {
        (dx, dy) = (0, 0)
    }

    /// The vector of no length.
    public static var zero: CGVector { CGVector() }
}
