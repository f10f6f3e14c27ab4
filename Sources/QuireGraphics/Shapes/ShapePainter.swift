internal import CCairo

/// Gives paths to cairo under any homography.
///
/// cairo knows no perspective, and its fixed-point coordinates wrap round. What it cannot take as it is
/// gets flattened to polygons and clipped first.
struct ShapePainter {
    /// The farthest from the origin, in pixels, that cairo is given a point.
    private static let safeExtent: CGFloat = 32000

    let cairo: Cairo
    let transform: Homography

    func fill(_ path: CGPath, rule: CGPathFillRule) {
        trace(path, rule: rule)
        cairo_fill(cairo.context)
    }

    func clip(to path: CGPath, rule: CGPathFillRule) {
        trace(path, rule: rule)
        cairo_clip(cairo.context)
    }

    func stroke(_ subpaths: [Subpath], with given: StrokeStyle) {
        let pen: StrokeStyle = given.fitted(to: subpaths)
        let hull: [SIMD2<Double>] = subpaths.flatMap(\.curves).flatMap { [$0.start, $0.control1, $0.control2, $0.end] }
        guard pen.width.isNormal, !hull.isEmpty, hull.allSatisfy({ ($0.x + $0.y).isFinite }) else { return }
        let box: CGRect = CGRect(enclosing: hull).insetBy(dx: -pen.reach, dy: -pen.reach)
        if isSafe(box), cairo.setMatrix(CGAffineTransform(transform)) {
            use(pen, dashed: subpaths.allSatisfy { $0.takesDashes(pen.dashes, phase: pen.dashPhase) })
            trace(subpaths.flatMap(\.segments))
            cairo_stroke(cairo.context)
        } else if let tolerance = tolerance(within: box) {
            trace(subpaths.flatMap(Stroker(pen, tolerance: tolerance).polygons))
            cairo_set_fill_rule(cairo.context, CAIRO_FILL_RULE_WINDING)
            cairo_fill(cairo.context)
        }
    }

    private func trace(_ path: CGPath, rule: CGPathFillRule) {
        cairo_set_fill_rule(cairo.context, rule == .winding ? CAIRO_FILL_RULE_WINDING : CAIRO_FILL_RULE_EVEN_ODD)
        let box: CGRect = path.boundingBox
        guard !box.isNull, path.segments.allSatisfy(\.isFinite) else { return }
        if isSafe(box), cairo.setMatrix(CGAffineTransform(transform)) {
            trace(path.segments)
        } else if let tolerance = tolerance(within: box) {
            trace(path.flattened(tolerance: tolerance))
        }
    }

    private func isSafe(_ box: CGRect) -> Bool {
        guard transform.isAffine, transform.w.z > 0 else { return false }
        let image: CGRect = box.applying(CGAffineTransform(transform))
        return [image.minX, image.minY, image.maxX, image.maxY].allSatisfy { abs($0) < ShapePainter.safeExtent }
    }

    private func use(_ pen: StrokeStyle, dashed: Bool) {
        let context: OpaquePointer? = cairo.context
        cairo_set_line_width(context, abs(pen.width.native))
        cairo_set_miter_limit(context, pen.miterLimit.native)
        // The two libraries number caps and joins alike.
        cairo_set_line_cap(context, cairo_line_cap_t(UInt32(pen.cap.rawValue)))
        cairo_set_line_join(context, cairo_line_join_t(UInt32(pen.join.rawValue)))
        guard dashed else { return cairo_set_dash(context, nil, 0, 0) }
        let period: Double = 2 * pen.dashes.reduce(0, +).native
        let phase: Double = pen.dashPhase.native.truncatingRemainder(dividingBy: period)
        cairo_set_dash(context, pen.dashes.map(\.native), Int32(pen.dashes.count), phase < 0 ? phase + period : phase)
    }

    private func trace(_ segments: [PathSegment]) {
        let context: OpaquePointer? = cairo.context
        func curve(_ a: SIMD2<Double>, _ b: SIMD2<Double>, _ end: SIMD2<Double>) {
            cairo_curve_to(context, a.x, a.y, b.x, b.y, end.x, end.y)
        }
        var start: CGPoint = .zero
        var pen: CGPoint = .zero
        for segment in segments {
            switch segment {
            case .move(let point):
                cairo_move_to(context, point.x.native, point.y.native)
                start = point
            case .line(let point): cairo_line_to(context, point.x.native, point.y.native)
            case .quad(let control, let end):
                let raised = Curve(pen.vector, control.vector, end.vector)
                curve(raised.control1, raised.control2, raised.end)
            case .cubic(let first, let second, let end): curve(first.vector, second.vector, end.vector)
            case .close: cairo_close_path(context)
            }
            pen = segment.end ?? start
        }
    }

    private func trace(_ polygons: [Polyline]) {
        cairo_identity_matrix(cairo.context)
        for polygon in polygons {
            cairo_new_sub_path(cairo.context)
            for corner in visiblePart(of: polygon.points) {
                cairo_line_to(cairo.context, corner.x / corner.z, corner.y / corner.z)
            }
            cairo_close_path(cairo.context)
        }
    }

    /// A polygon in homogeneous pixels, cut to the bitmap and a margin. That leaves nothing behind the eye.
    private func visiblePart(of polygon: [SIMD2<Double>]) -> [SIMD3<Double>] {
        let right = Double(cairo.width + 1)
        let bottom = Double(cairo.height + 1)
        let edges: [SIMD3<Double>] = [[1, 0, 1], [0, 1, 1], [-1, 0, right], [0, -1, bottom]]
        var corners: [SIMD3<Double>] = polygon.map { $0 * transform }
        for edge in edges {
            guard var previous = corners.last else { break }
            var kept: [SIMD3<Double>] = []
            for corner in corners {
                let before: Double = (previous * edge).sum()
                let after: Double = (corner * edge).sum()
                if (before < 0) != (after < 0) {
                    let weighted: SIMD3<Double> = before * corner - after * previous
                    kept.append(weighted / (before - after))
                }
                if after >= 0 { kept.append(corner) }
                previous = corner
            }
            corners = kept
        }
        return corners.filter { $0.z > 0 && $0.sum().isFinite }
    }

    /// The flattening tolerance in the path's units, from the largest magnification in the part of `box` that shows.
    private func tolerance(within box: CGRect) -> Double? {
        let magnifications: [Double] = visiblePart(of: box.cornerPoints.map(\.vector)).map { corner in
            let pixel: SIMD2<Double> = SIMD2(corner.x, corner.y) / corner.z
            let alongX: SIMD2<Double> = SIMD2(transform.x.x, transform.x.y) - transform.x.z * pixel
            let alongY: SIMD2<Double> = SIMD2(transform.y.x, transform.y.y) - transform.y.z * pixel
            return hypot(alongX.length, alongY.length) / corner.z
        }
        return magnifications.max().map { Cairo.tolerance / $0 }
    }
}

extension PathSegment {
    fileprivate var isFinite: Bool {
        switch self {
        case .move(let a), .line(let a): (a.x + a.y).isFinite
        case .quad(let a, let b): (a.vector + b.vector).sum().isFinite
        case .cubic(let a, let b, let c): (a.vector + b.vector + c.vector).sum().isFinite
        case .close: true
        }
    }
}
