import QuireGeometry

/// Narrowing a band of pixels to what lies inside lines. A pixel is inside if its centre is.
extension PixelRect {
    /// The columns in which some row is inside.
    func touching(_ lines: Lines) -> PixelRect {
        var span: PixelRect = self
        for side in 0..<4 { span.narrow(to: lines[side], inEveryRow: false) }
        return span
    }

    /// The columns in which every row is inside.
    func inside(_ lines: Lines) -> PixelRect {
        var span: PixelRect = self
        for side in 0..<4 { span.narrow(to: lines[side], inEveryRow: true) }
        return span
    }

    /// For one row, a line and its negation share the pixels out exactly, so pieces meet with no crack.
    mutating func narrow(to line: Line, inEveryRow: Bool) {
        let top: Double = line.b * (Double(minY) + 0.5) + line.c
        let bottom: Double = line.b * (Double(maxY) - 0.5) + line.c
        let offset: Double = inEveryRow ? Swift.min(top, bottom) : Swift.max(top, bottom)
        guard abs(line.a) > 1e-9 else {
            if !(offset > 0 || (offset == 0 && line.ownsBoundary)) { maxX = minX }
            return
        }
        let crossing: Double = Swift.min(Swift.max(-offset / line.a - 0.5, -1e6), 1e6)
        let boundary: Int = -Box.floor(-crossing)
        if line.a > 0 { minX = Swift.max(minX, boundary) } else { maxX = Swift.min(maxX, boundary) }
    }

    /// Visits the parts that lie in each band, top first.
    func forEachBand(_ visit: (PixelRect) -> Void) {
        var band: PixelRect = self
        while band.minY < maxY {
            band.maxY = Swift.min((band.minY / Occlusion.bandHeight + 1) * Occlusion.bandHeight, maxY)
            visit(band)
            band.minY = band.maxY
        }
    }

    /// Visits what is left and right of `middle`, which has the same rows.
    func forEachFlank(of middle: PixelRect, _ visit: (PixelRect) -> Void) {
        guard !middle.isEmpty else { return visit(self) }
        visit(PixelRect(minX: minX, minY: minY, maxX: Swift.min(middle.minX, maxX), maxY: maxY))
        visit(PixelRect(minX: Swift.max(middle.maxX, minX), minY: minY, maxX: maxX, maxY: maxY))
    }
}

extension [PixelRect] {
    /// Adds a patch, or lengthens a recent one that ends just above it.
    mutating func addPatch(_ patch: PixelRect) {
        guard !patch.isEmpty else { return }
        for index in (Swift.max(count - 6, 0)..<count).reversed()
        where self[index].maxY == patch.minY && self[index].minX == patch.minX && self[index].maxX == patch.maxX {
            self[index].maxY = patch.maxY
            return
        }
        append(patch)
    }

    /// A few rectangles that hold the patches along a rim, and leave out most of what it encloses.
    func gathered(in bounds: PixelRect) -> [PixelRect] {
        guard bounds.area > 256 * 256 else { return [bounds] }
        var parts: [PixelRect] = []
        for patch in self {
            // A copy of its own costs about as much as this many more pixels.
            let fitting: Int? = parts.indices.suffix(4).first {
                parts[$0].union(patch).area < parts[$0].area + patch.area + 4096
            }
            if let fitting { parts[fitting] = parts[fitting].union(patch) } else { parts.append(patch) }
        }
        return parts
    }
}
