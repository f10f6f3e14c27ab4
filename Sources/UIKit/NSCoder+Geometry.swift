extension NSCoder {
    /// Reads "{x, y}". Zero if the text is not that.
    public class func cgPoint(for string: String) -> CGPoint {
        numbers(in: string, count: 2).map { CGPoint(x: $0[0], y: $0[1]) } ?? .zero
    }

    /// Reads "{width, height}". Zero if the text is not that.
    public class func cgSize(for string: String) -> CGSize {
        numbers(in: string, count: 2).map { CGSize(width: $0[0], height: $0[1]) } ?? .zero
    }

    /// Reads "{dx, dy}". Zero if the text is not that.
    public class func cgVector(for string: String) -> CGVector {
        numbers(in: string, count: 2).map { CGVector(dx: $0[0], dy: $0[1]) } ?? .zero
    }

    /// Reads "{{x, y}, {width, height}}". Zero if the text is not that.
    public class func cgRect(for string: String) -> CGRect {
        numbers(in: string, count: 4).map { CGRect(x: $0[0], y: $0[1], width: $0[2], height: $0[3]) } ?? .zero
    }

    /// Reads "[a, b, c, d, tx, ty]". The identity if the text is not that.
    public class func cgAffineTransform(for string: String) -> CGAffineTransform {
        numbers(in: string, count: 6).map { CGAffineTransform($0[0], $0[1], $0[2], $0[3], $0[4], $0[5]) } ?? .identity
    }

    /// Reads "{top, left, bottom, right}". Zero if the text is not that.
    public class func uiEdgeInsets(for string: String) -> UIEdgeInsets {
        numbers(in: string, count: 4).map { UIEdgeInsets(top: $0[0], left: $0[1], bottom: $0[2], right: $0[3]) }
            ?? .zero
    }

    /// Writes "{x, y}".
    public class func string(for point: CGPoint) -> String { "{\(list(point.x, point.y))}" }
    /// Writes "{width, height}".
    public class func string(for size: CGSize) -> String { "{\(list(size.width, size.height))}" }
    /// Writes "{dx, dy}".
    public class func string(for vector: CGVector) -> String { "{\(list(vector.dx, vector.dy))}" }
    /// Writes "{{x, y}, {width, height}}".
    public class func string(for rect: CGRect) -> String { "{\(string(for: rect.origin)), \(string(for: rect.size))}" }
    /// Writes "[a, b, c, d, tx, ty]".
    public class func string(for t: CGAffineTransform) -> String { "[\(list(t.a, t.b, t.c, t.d, t.tx, t.ty))]" }

    /// Writes "{top, left, bottom, right}".
    public class func string(for insets: UIEdgeInsets) -> String {
        "{\(list(insets.top, insets.left, insets.bottom, insets.right))}"
    }

    private static func numbers(in text: String, count: Int) -> [CGFloat]? {
        let words: [Substring] = text.split { "{}[],".contains($0) || $0.isWhitespace }
        let numbers: [CGFloat] = words.compactMap { Double($0).map { CGFloat($0) } }
        return words.count == count && numbers.count == count ? numbers : nil
    }

    private static func list(_ numbers: CGFloat...) -> String {
        numbers.map { Int(exactly: $0).map(String.init) ?? "\($0)" }.joined(separator: ", ")
    }
}
