import QuireLayers

extension CGPath {
    /// Reads a path as PDF writes it, operands first: `0 0 m 40 0 l 40 20 20 40 0 40 c h`.
    static func parsingPostfix(_ text: String) throws(ValueError) -> CGPath {
        let path = CGMutablePath()
        var operands: [Double] = []
        func point(_ index: Int) -> CGPoint { CGPoint(x: operands[2 * index], y: operands[2 * index + 1]) }
        for word in text.split(whereSeparator: \.isWhitespace) {
            if let number = Double(word), number.isFinite {
                operands.append(number)
                continue
            }
            switch (word, operands.count) {
            case ("m", 2): path.move(to: point(0))
            case ("l", 2): path.addLine(to: point(0))
            case ("q", 4): path.addQuadCurve(to: point(1), control: point(0))
            case ("c", 6): path.addCurve(to: point(2), control1: point(0), control2: point(1))
            case ("h", 0): path.closeSubpath()
            default: throw ValueError("a path cannot have \(String(word).quoted) after \(operands.count) numbers")
            }
            operands = []
        }
        guard operands.isEmpty else { throw ValueError("the path ends in numbers, without m, l, q or c") }
        return path
    }
}
