/// Text that is not SVG path data.
package struct SVGPathError: Error, CustomStringConvertible {
    package let description: String
}

extension CGPath {
    /// Reads the `d` attribute of an SVG path.
    package convenience init(svg text: String) throws(SVGPathError) {
        var reader = SVGPathReader(text)
        self.init(segments: try reader.read())
    }
}

private struct SVGPathReader {
    private var scanner: SVGScanner
    private var segments: [PathSegment] = []
    private var pen: SIMD2<Double> = .zero
    private var start: SIMD2<Double> = .zero
    /// The last command, in upper case.
    private var previous: Character = "M"

    init(_ text: String) {
        scanner = SVGScanner(text)
    }

    mutating func read() throws(SVGPathError) -> [PathSegment] {
        while var letter = try scanner.command(among: segments.isEmpty ? "Mm" : "MmLlHhVvCcSsQqTtAaZz") {
            repeat {
                try perform(letter)
                previous = Character(letter.uppercased())
                // More pairs after a move are lines.
                if previous == "M" { letter = letter == "M" ? "L" : "l" }
            } while previous != "Z" && scanner.isAtNumber()
        }
        return segments
    }

    private mutating func perform(_ letter: Character) throws(SVGPathError) {
        let origin: SIMD2<Double> = letter.isLowercase ? pen : .zero
        func point() throws(SVGPathError) -> CGPoint { CGPoint(origin + (try scanner.pair())) }
        switch letter.uppercased() {
        case "M":
            start = try point().vector
            segments.append(.move(CGPoint(start)))
        case "L": segments.append(.line(try point()))
        case "H": segments.append(.line(CGPoint(x: origin.x + (try scanner.number()), y: pen.y)))
        case "V": segments.append(.line(CGPoint(x: pen.x, y: origin.y + (try scanner.number()))))
        case "C": segments.append(.cubic(try point(), try point(), try point()))
        case "S": segments.append(.cubic(reflectedControl(if: "CS".contains(previous)), try point(), try point()))
        case "Q": segments.append(.quad(try point(), try point()))
        case "T": segments.append(.quad(reflectedControl(if: "QT".contains(previous)), try point()))
        case "A":
            let radii: SIMD2<Double> = try scanner.pair()
            let degrees: Double = try scanner.number()
            let isLarge: Bool = try scanner.flag()
            let sweepsOn: Bool = try scanner.flag()
            addArc(
                to: try point().vector, radii: radii, tilt: degrees * .pi / 180, isLarge: isLarge, sweepsOn: sweepsOn)
        default: segments.append(.close)
        }
        pen = segments.last?.end?.vector ?? start
    }

    private func reflectedControl(if continuesCurve: Bool) -> CGPoint {
        guard continuesCurve, let control = segments.last?.points.dropLast().last else { return CGPoint(pen) }
        return CGPoint(2 * pen - control.vector)
    }

    /// Works where the ellipse is the unit circle and the chord's middle is the origin.
    private mutating func addArc(
        to end: SIMD2<Double>, radii: SIMD2<Double>, tilt: Double, isLarge: Bool, sweepsOn: Bool
    ) {
        guard end != pen else { return }
        let axes: CGAffineTransform = CGAffineTransform(rotationAngle: CGFloat(tilt))
            .scaledBy(x: CGFloat(abs(radii.x)), y: CGFloat(abs(radii.y)))
        var half: SIMD2<Double> = CGPoint((end - pen) / 2).applying(axes.inverted()).vector
        guard radii.x != 0, radii.y != 0, half.length.isNormal else { return segments.append(.line(CGPoint(end))) }

        // Radii too small to span the chord grow until they do.
        let growth: Double = max(half.length, 1)
        half /= growth
        let rise: Double = max(1 - half.dot(half), 0).squareRoot() / half.length
        let center: SIMD2<Double> = half.perpendicular * (isLarge == sweepsOn ? -rise : rise)
        let short: Double = 2 * asin(min(half.length, 1))
        let sweep: Double = isLarge ? 2 * .pi - short : short
        let spoke: SIMD2<Double> = -half - center
        let middle = CGPoint((pen + end) / 2)
        let placement: CGAffineTransform = axes.scaledBy(x: CGFloat(growth), y: CGFloat(growth))
            .translatedBy(x: CGFloat(center.x), y: CGFloat(center.y))
            .concatenating(CGAffineTransform(translationX: middle.x, y: middle.y))
        var arc: [PathSegment] = Outline.unitArc(from: atan2(spoke.y, spoke.x), sweep: sweepsOn ? sweep : -sweep)
            .applying(placement)
        if case .cubic(let first, let second, _) = arc.popLast() {
            segments += arc + [.cubic(first, second, CGPoint(end))]
        } else {
            segments.append(.line(CGPoint(end)))
        }
    }
}
