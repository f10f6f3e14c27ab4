/// A displacement or a velocity in two dimensions.
public struct CGVector: Hashable, Sendable {
    /// The component along x.
    public var dx: CGFloat
    /// The component along y.
    public var dy: CGFloat

    /// Makes a vector from its components.
    public init(dx: CGFloat, dy: CGFloat) {
        self.dx = dx
        self.dy = dy
    }

    /// Makes a vector from its components.
    @_disfavoredOverload public init(dx: Double, dy: Double) {
        self.dx = CGFloat(dx)
        self.dy = CGFloat(dy)
    }

    /// Makes a vector from its components.
    @_disfavoredOverload public init(dx: Int, dy: Int) {
        self.dx = CGFloat(dx)
        self.dy = CGFloat(dy)
    }

    /// Makes the zero vector.
    public init() {
        dx = 0
        dy = 0
    }

    /// The vector of no length.
    public static var zero: CGVector { CGVector() }
}

extension CGVector: Codable {
    /// Reads the list `[dx, dy]`.
    public init(from decoder: any Decoder) throws {
        let list: [CGFloat] = try decoder.numbers(count: 2)
        self.init(dx: list[0], dy: list[1])
    }

    /// Writes the list `[dx, dy]`.
    public func encode(to encoder: any Encoder) throws { try [dx, dy].encode(to: encoder) }
}
