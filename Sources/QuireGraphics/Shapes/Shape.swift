internal import CCairo

/// An area to be painted: the inside of a path, or its stroke.
package struct Shape: Hashable, Sendable {
    package enum Style: Hashable, Sendable {
        case fill(CGPathFillRule)
        case stroke(StrokeStyle)
    }

    package var path: CGPath
    package var style: Style

    package init(path: CGPath, style: Style) {
        self.path = path.frozen
        self.style = style
    }

    /// Holds everything that is painted. Null for an empty path.
    package var bounds: CGRect {
        let box: CGRect = path.boundingBoxOfPath
        guard case .stroke(var pen) = style, !box.isNull else { return box }
        if pen.join == .miter { pen.miterLimit = CGFloat(path.longestMiter(upTo: pen.miterLimit.native)) }
        return box.insetBy(dx: -pen.reach, dy: -pen.reach)
    }

    /// How much of each pixel the shape covers, in rows of exactly `width`. `transform` takes the path to pixels.
    package func coverage(transform: Homography, width: Int, height: Int) -> [UInt8] {
        guard width > 0, height > 0 else { return [] }
        let stride: Int = (width + 3) & ~3
        var bytes: [UInt8] = [UInt8](repeating: 0, count: stride * height)
        bytes.withUnsafeMutableBufferPointer { memory in
            guard let base = memory.baseAddress else { return }
            let cairo = Cairo(base, format: CAIRO_FORMAT_A8, width: width, height: height, stride: stride)
            // As on Apple's platforms, the coverage of separate subpaths of a stroke adds up.
            cairo_set_operator(cairo.context, CAIRO_OPERATOR_ADD)
            let painter = ShapePainter(cairo: cairo, transform: transform)
            switch style {
            case .fill(let rule): painter.fill(path, rule: rule)
            case .stroke(let given):
                let subpaths: [Subpath] = path.subpaths
                let pen: StrokeStyle = given.fitted(to: subpaths)
                for subpath in subpaths { painter.stroke([subpath], with: pen) }
            }
            cairo.flush()
            for row in 1..<height where stride != width { memmove(base + row * width, base + row * stride, width) }
        }
        bytes.removeLast((stride - width) * height)
        return bytes
    }
}

extension CGPath {
    /// The longest miter that is drawn at any corner, in half line widths.
    fileprivate func longestMiter(upTo limit: Double) -> Double {
        var longest: Double = 1
        for subpath in subpaths {
            let curves: [Curve] = subpath.curves.filter { $0.hullLength > 0 }
            for (before, after) in zip(curves, curves.dropFirst() + curves.prefix(subpath.isClosed ? 1 : 0)) {
                let miter: Double = (2 / (1 + before.direction(at: 1).dot(after.direction(at: 0)))).squareRoot()
                // The margin allows for the rasteriser's rounding, which may move a corner across the limit.
                if miter <= limit * 1.1 { longest = max(longest, miter * 1.05) }
            }
        }
        return longest
    }
}
