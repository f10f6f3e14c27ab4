import QuireLayers

/// A list of transform functions, as in CSS: the rightmost acts on a point first.
enum TransformSyntax {
    /// Scene files follow CSS, where an angle needs its unit. Apple's files may leave it out.
    case css, caml

    func parse(_ text: String) throws(ValueError) -> CATransform3D {
        var transform: CATransform3D = CATransform3DIdentity
        var rest: Substring = text.lowercased().drop(while: \.isWhitespace)
        if rest == "none" { return transform }
        while !rest.isEmpty {
            guard let close = rest.firstIndex(of: ")"), let open = rest[..<close].firstIndex(of: "(") else {
                throw ValueError("expected a transform function such as rotateY(45deg), found \(String(rest).quoted)")
            }
            let call = Call(
                name: rest[..<open].filter { !$0.isWhitespace },
                arguments: rest[open..<close].dropFirst().split(maxSplits: 16) { $0 == "," || $0.isWhitespace },
                syntax: self)
            transform = CATransform3DConcat(try call.transform(), transform)
            rest = rest[close...].dropFirst().drop { $0.isWhitespace || $0 == "," }
        }
        return transform
    }
}

private struct Call {
    private typealias Units = [String: Double]

    private static let names: [String] =
        ["translate", "scale", "rotate"].flatMap { name in ["", "X", "Y", "Z", "3d"].map { name + $0 } }
        + ["skew", "skewX", "skewY", "perspective", "matrix", "matrix3d"]
    private static let lengths: Units = ["": 1, "px": 1, "pt": 1]
    private static let factors: Units = ["": 1, "%": 0.01]
    private static let angles: Units = ["deg": .pi / 180, "rad": 1, "grad": .pi / 200, "turn": 2 * .pi]

    let name: String
    let arguments: [Substring]
    let syntax: TransformSyntax

    func transform() throws(ValueError) -> CATransform3D {
        switch (name, arguments.count) {
        case ("translate", 1...3), ("translate3d", 3), ("translatex", 1), ("translatey", 1), ("translatez", 1):
            let offset: SIMD3<Double> = try vector(Self.lengths, rest: 0)
            return CATransform3DMakeTranslation(offset.x, offset.y, offset.z)
        case ("scale", 1):
            let factor: Double = try number(0, Self.factors)
            return CATransform3DMakeScale(factor, factor, 1)
        case ("scale", 2...3), ("scale3d", 3), ("scalex", 1), ("scaley", 1), ("scalez", 1):
            let factor: SIMD3<Double> = try vector(Self.factors, rest: 1)
            return CATransform3DMakeScale(factor.x, factor.y, factor.z)
        case ("rotate", 1), ("rotatex", 1), ("rotatey", 1), ("rotatez", 1):
            var direction: SIMD3<Double> = .zero
            direction[axis ?? 2] = 1
            return CATransform3DMakeRotation(try angle(0), direction.x, direction.y, direction.z)
        case ("rotate", 4):
            return try CATransform3DMakeRotation(angle(0), number(1), number(2), number(3))
        case ("rotate3d", 4):
            return try CATransform3DMakeRotation(angle(3), number(0), number(1), number(2))
        case ("skew", 1), ("skewx", 1):
            return Self.shear(x: tan(try angle(0)), y: 0)
        case ("skewy", 1):
            return Self.shear(x: 0, y: tan(try angle(0)))
        case ("skew", 2):
            return try Self.shear(x: tan(angle(0)), y: tan(angle(1)))
        case ("shearxy", 1) where syntax == .caml:
            return Self.shear(x: try number(0), y: 0)
        case ("perspective", 1):
            let distance: Double = arguments[0] == "none" ? 0 : try number(0, Self.lengths)
            var transform: CATransform3D = CATransform3DIdentity
            transform.m34 = distance == 0 ? 0 : -1 / distance
            return transform
        case ("matrix", 6), ("matrix", 16), ("matrix3d", 16):
            return CATransform3D(numbers: try arguments.indices.map { index throws(ValueError) in try number(index) })
        default:
            guard let known = Self.names.first(where: { $0.lowercased() == name }) else {
                throw ValueError(unknown: name, "transform function", known: Self.names)
            }
            throw ValueError("\(known)() does not take \(arguments.count) argument\(arguments.count == 1 ? "" : "s")")
        }
    }

    /// The axis that the function's name ends in.
    private var axis: Int? { name.last.flatMap { ["x", "y", "z"].firstIndex(of: $0) } }

    private func vector(_ units: Units, rest: Double) throws(ValueError) -> SIMD3<Double> {
        var vector: SIMD3<Double> = SIMD3(repeating: rest)
        for index in arguments.indices { vector[axis ?? index] = try number(index, units) }
        return vector
    }

    private func angle(_ index: Int) throws(ValueError) -> Double {
        guard let bare = Double(arguments[index]) else { return try number(index, Self.angles) }
        guard bare == 0 || syntax == .caml else {
            throw ValueError("the angle \(String(arguments[index]).quoted) needs a unit: deg, rad or turn")
        }
        return bare
    }

    private func number(_ index: Int, _ units: Units = ["": 1]) throws(ValueError) -> Double {
        let word: Substring = arguments[index]
        let unit = String(word.reversed().prefix { $0.isLetter || $0 == "%" }.reversed())
        guard let value = Double(word.dropLast(unit.count)), let factor = units[unit] else {
            throw ValueError("\(String(word).quoted) is not a number that \(name)() takes")
        }
        return value * factor
    }

    private static func shear(x: Double, y: Double) -> CATransform3D {
        CATransform3D(numbers: [1, y, x, 1, 0, 0])
    }
}

extension CATransform3D {
    /// From the six numbers of an affine transform, or from all sixteen in the order m11, m12 ... m44.
    init(numbers: [Double]) {
        let n: [Double] = numbers
        let m: [Double] = n.count == 6 ? [n[0], n[1], 0, 0, n[2], n[3], 0, 0, 0, 0, 1, 0, n[4], n[5], 0, 1] : n
        self.init(Matrix4(x: SIMD4(m[0..<4]), y: SIMD4(m[4..<8]), z: SIMD4(m[8..<12]), w: SIMD4(m[12..<16])))
    }
}
