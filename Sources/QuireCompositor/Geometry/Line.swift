import QuireGeometry

/// The function a·x + b·y + c. As a boundary, it keeps the side where that is positive.
struct Line: Equatable {
    var a: Double
    var b: Double
    var c: Double

    func value(at point: SIMD2<Double>) -> Double { a * point.x + b * point.y + c }

    /// The least and the greatest value in a box.
    func range(in box: Box) -> (low: Double, high: Double) {
        let middle: Double = value(at: box.center)
        let swing: Double = 0.5 * (abs(a) * box.size.x + abs(b) * box.size.y)
        return (middle - swing, middle + swing)
    }

    var slope: Double { (a * a + b * b).squareRoot() }

    /// Scaled to give the distance from the boundary. A line at infinity is very far from every point.
    var normalized: Line {
        let scale: Double = 1 / slope
        guard abs(c) * scale < 1e12 else { return Line(a: 0, b: 0, c: c > 0 ? 1e12 : -1e12) }
        return Line(a: a * scale, b: b * scale, c: c * scale)
    }

    /// Whether a pixel whose centre is on the boundary is kept. Of a line and its negation, just one says yes.
    var ownsBoundary: Bool { abs(a) > 1e-9 ? a > 0 : b > 0 }

    /// Moves the boundary outward, if the line is normalised.
    func grown(by margin: Double) -> Line { Line(a: a, b: b, c: c + margin) }

    /// Where the two boundaries meet. Not finite if they are parallel.
    func intersection(_ other: Line) -> SIMD2<Double> {
        SIMD2(b * other.c - other.b * c, other.a * c - a * other.c) / (a * other.b - other.a * b)
    }

    static prefix func - (line: Line) -> Line { Line(a: -line.a, b: -line.b, c: -line.c) }
    static func - (first: Line, second: Line) -> Line {
        Line(a: first.a - second.a, b: first.b - second.b, c: first.c - second.c)
    }
    static func * (scale: Double, line: Line) -> Line { Line(a: scale * line.a, b: scale * line.b, c: scale * line.c) }
}

/// A function a·x + b·y + c for each side of a rectangle, in the order minX, maxX, minY, maxY.
struct Lines: Equatable {
    var a: SIMD4<Double>
    var b: SIMD4<Double>
    var c: SIMD4<Double>

    init(a: SIMD4<Double>, b: SIMD4<Double>, c: SIMD4<Double>) {
        self.a = a
        self.b = b
        self.c = c
    }

    init(_ minX: Line, _ maxX: Line, _ minY: Line, _ maxY: Line) {
        a = SIMD4(minX.a, maxX.a, minY.a, maxY.a)
        b = SIMD4(minX.b, maxX.b, minY.b, maxY.b)
        c = SIMD4(minX.c, maxX.c, minY.c, maxY.c)
    }

    subscript(side: Int) -> Line {
        get { Line(a: a[side], b: b[side], c: c[side]) }
        set {
            a[side] = newValue.a
            b[side] = newValue.b
            c[side] = newValue.c
        }
    }

    func values(at point: SIMD2<Double>) -> SIMD4<Double> {
        let alongX: SIMD4<Double> = point.x * a
        return alongX + point.y * b + c
    }

    /// `Line.normalized`, four at a time.
    @inline(__always) var normalized: Lines {
        let squares: SIMD4<Double> = a * a + b * b
        let scale: SIMD4<Double> = 1 / squares.squareRoot()
        let offsets: SIMD4<Double> = c * scale
        guard (offsets * offsets).sum() < 1e24 else { return map(\.normalized) }
        return Lines(a: a * scale, b: b * scale, c: offsets)
    }

    func map(_ change: (Line) -> Line) -> Lines {
        Lines(change(self[0]), change(self[1]), change(self[2]), change(self[3]))
    }
}
