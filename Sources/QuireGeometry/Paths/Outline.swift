/// The segments of the standard figures. They start and turn where Apple's do, which `strokeEnd` and dashes show.
package enum Outline {
    /// How far along its tangents, in radii, a quarter circle's control points lie.
    private static let kappa: Double = 4 * (2.0.squareRoot() - 1) / 3

    /// A corner from one edge to the next, as (distance back along the first, distance on along the second) in radii:
    /// the start, then three points for each cubic.
    private static let circularCorner: [SIMD2<Double>] = [[1, 0], [1 - kappa, 0], [0, 1 - kappa], [0, 1]]
    private static let continuousCorner: [SIMD2<Double>] = [
        [1.528665, 0], [1.088493, 0], [0.868407, 0], [0.631494, 0.074911], [0.372824, 0.169060],
        [0.169060, 0.372824], [0.074911, 0.631494], [0, 0.868407], [0, 1.088493], [0, 1.528665],
    ]

    package static func rectangle(_ rect: CGRect) -> [PathSegment] {
        if rect.isNull { return [] }
        let points: [CGPoint] = rect.cornerPoints
        return [.move(points[0]), .line(points[1]), .line(points[2]), .line(points[3]), .close]
    }

    package static func ellipse(in rect: CGRect) -> [PathSegment] {
        if rect.isNull { return [] }
        let radii: SIMD2<Double> = SIMD2(rect.width.native, rect.height.native) / 2
        let arcs: [PathSegment] = [2, 3, 0, 1].map { corner($0, of: rect, radii: radii, shape: circularCorner)[1] }
        return [.move(CGPoint(x: rect.maxX, y: rect.midY))] + arcs + [.close]
    }

    package static func roundedRectangle(_ rect: CGRect, radii: CGSize) -> [PathSegment] {
        guard radii.width > 0, radii.height > 0, !rect.isNull else { return rectangle(rect) }
        let fitted = CGPoint(x: min(radii.width, rect.width / 2), y: min(radii.height, rect.height / 2))
        let sides: [PathSegment] = [2, 3, 0, 1].flatMap {
            corner($0, of: rect, radii: fitted.vector, shape: circularCorner)
        }
        return [.move(CGPoint(x: rect.maxX, y: rect.midY))] + sides + [.close]
    }

    /// Starts where the top edge does and goes along +x.
    package static func rectangle(_ rect: CGRect, corners: Corners) -> [PathSegment] {
        guard !corners.isSquare, !rect.isNull else { return rectangle(rect) }
        let radii: [Double] = [corners.radii.x, corners.radii.y, corners.radii.w, corners.radii.z]
        let shape: [SIMD2<Double>] = corners.isContinuous ? continuousCorner : circularCorner
        let sides: [PathSegment] = [1, 2, 3, 0].flatMap { (index: Int) -> [PathSegment] in
            guard radii[index] > 0 else { return [.line(rect.cornerPoints[index])] }
            return corner(index, of: rect, radii: SIMD2(repeating: radii[index]), shape: shape)
        }
        return [.move(sides.last?.end ?? rect.origin)] + sides + [.close]
    }

    /// Cubics along the unit circle: whole quarter turns, then what is left.
    package static func unitArc(from start: Double, sweep: Double) -> [PathSegment] {
        guard sweep.isFinite else { return [] }
        let quarter: Double = sweep < 0 ? -.pi / 2 : .pi / 2
        let count = Int(min(sweep / quarter - 1e-6, 4000).rounded(.up))
        return (0..<max(count, 0)).map { index in
            let done = Double(index) * quarter
            let step: Double = index == count - 1 && count < 4000 ? sweep - done : quarter
            let from: SIMD2<Double> = SIMD2(cos(start + done), sin(start + done))
            let to: SIMD2<Double> = SIMD2(cos(start + done + step), sin(start + done + step))
            let handle: Double = 4 * tan(step / 4) / 3
            return .cubic(
                CGPoint(from + handle * from.perpendicular), CGPoint(to - handle * to.perpendicular), CGPoint(to))
        }
    }

    /// The line up to a corner of `cornerPoints`, and the curves round it.
    private static func corner(
        _ index: Int, of rect: CGRect, radii: SIMD2<Double>, shape: [SIMD2<Double>]
    ) -> [PathSegment] {
        let headings: [SIMD2<Double>] = [[0, -1], [1, 0], [0, 1], [-1, 0]]
        let back: SIMD2<Double> = -headings[index] * radii
        let onward: SIMD2<Double> = headings[index].perpendicular * radii
        let apex: SIMD2<Double> = rect.cornerPoints[index].vector
        let points: [CGPoint] = shape.map { (place: SIMD2<Double>) -> CGPoint in
            let offset: SIMD2<Double> = place.x * back + place.y * onward
            return CGPoint(apex + offset)
        }
        let curves: [PathSegment] = stride(from: 1, to: points.count, by: 3).map {
            .cubic(points[$0], points[$0 + 1], points[$0 + 2])
        }
        return [.line(points[0])] + curves
    }
}
