/// How the inside of a path is decided.
public enum CGPathFillRule: Int, Sendable {
    /// A point is inside if the path winds round it at all.
    case winding
    /// A point is inside if a ray from it crosses the path an odd number of times.
    case evenOdd
}

/// How the ends of a stroked line look.
public enum CGLineCap: Int32, Sendable {
    case butt, round, square
}

/// How the corners of a stroked line look.
public enum CGLineJoin: Int32, Sendable {
    case miter, round, bevel
}

/// The pen that a path is stroked with.
package struct StrokeStyle: Hashable, Sendable {
    package var width: CGFloat
    package var cap: CGLineCap
    package var join: CGLineJoin
    package var miterLimit: CGFloat
    /// Lengths painted and skipped in turn. Empty for a solid line.
    package var dashes: [CGFloat]
    package var dashPhase: CGFloat

    package init(
        width: CGFloat = 1, cap: CGLineCap = .butt, join: CGLineJoin = .miter, miterLimit: CGFloat = 10,
        dashes: [CGFloat] = [], dashPhase: CGFloat = 0
    ) {
        self.width = width
        self.cap = cap
        self.join = join
        self.miterLimit = miterLimit
        self.dashes = dashes
        self.dashPhase = dashPhase
    }

    /// The farthest from the path that the pen can paint.
    package var reach: CGFloat {
        let atCaps: CGFloat = cap == .square ? CGFloat(2).squareRoot() : 1
        let atJoins: CGFloat = join == .miter ? miterLimit : 1
        return abs(width) / 2 * max(atCaps, atJoins)
    }
}
