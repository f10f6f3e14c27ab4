import QuireGraphics
import QuireRenderTree

/// What something puts on a rectangle of pixels.
enum Presence: Comparable {
    /// Nothing, on any of them.
    case absent
    /// On one pixel, less than full alpha. On more, it takes a closer look to tell.
    case partial
    /// Full alpha on all of them.
    case solid
}

/// A quad that the painter has made for a layer, before any clip has touched it.
final class Mark {
    /// Which part of its layer it is.
    enum Role {
        case body, border
        /// A shadow, or the reach of a blur. It has no sharp place, so nothing is picked by it.
        case haze
        case backdrop
    }

    let outline: ProjectedRoundedRect
    /// The outline's, which works them out on each use.
    private let sides: Lines
    let bounds: PixelRect
    var color: PremultipliedColor
    var borderWidth: Double = 0
    var fill: Indirect<Fill>?
    var cuts: [Line] = []
    /// Nil for one that only keeps a place.
    var layer: Int?
    var role: Role = .body
    var enclosure: Enclosure?
    /// The innermost that it lies on.
    var plane: SortedPlane?

    init(_ quad: Quad, of segment: Segment) {
        outline = quad.outline
        sides = outline.sides
        bounds = quad.bounds
        color = quad.color
        borderWidth = Double(quad.borderWidth)
        fill = segment.fill(of: quad).map(Indirect.init)
        cuts = Array(segment.cuts(of: quad))
    }

    /// An outline that is filled with full alpha.
    init(solid outline: ProjectedRoundedRect, in crop: PixelRect) {
        self.outline = outline
        sides = outline.sides
        bounds = outline.pixels(in: crop)
        color = .white
    }

    /// An outline that may have anything inside it, and so hides nothing.
    convenience init(vague outline: ProjectedRoundedRect, in crop: PixelRect, role: Role) {
        self.init(solid: outline, in: crop)
        color *= 0.5
        self.role = role
    }

    /// False if no pixel of it can have full alpha.
    var mayBeSolid: Bool { !isText && color.w >= 1 }
    var isText: Bool { if case .text = fill?.value.source { true } else { false } }

    /// A quick test, which is false if some pixel of an area lies clear outside its straight sides.
    func mayFill(_ area: PixelRect) -> Bool {
        guard bounds.contains(area) else { return false }
        let (x, y): (Double, Double) = (Double(area.minX + area.maxX) / 2, Double(area.minY + area.maxY) / 2)
        let (across, down): (Double, Double) = (Double(area.width - 1) / 2, Double(area.height - 1) / 2)
        for side in 0..<4 {
            let (a, b): (Double, Double) = (sides.a[side], sides.b[side])
            if a * x + b * y + sides.c[side] - abs(a) * across - abs(b) * down < -0.5 { return false }
        }
        return true
    }

    /// A quick test, which is false unless a side of each lies on one line.
    func mayBeFlush(with other: Mark) -> Bool {
        for side in 0..<4 {
            for theirs in 0..<4 where abs(sides.c[side] - other.sides.c[theirs]) < ProjectedRoundedRect.tolerance {
                return true
            }
        }
        return false
    }

    /// The colour that it has wherever it shows, not premultiplied. Nil for a picture.
    var flatColor: SIMD3<Float>? {
        guard role == .body || role == .border else { return nil }
        let own: SIMD3<Float> = SIMD3(color.x, color.y, color.z) / color.w
        switch fill?.value.source {
        case nil, .shape: return own
        case .text(let glyphs, _):
            guard let ink = glyphs.items.first?.color,
                glyphs.items.allSatisfy({ $0.color == ink && !$0.glyph.hasOwnColors })
            else { return nil }
            return own * SIMD3(ink.x, ink.y, ink.z)
        default: return nil
        }
    }

    /// Whether it has one colour wherever it shows, even as a picture: text that was drawn in a context is one.
    func isAll(_ wanted: SIMD3<Float>) -> Bool {
        guard case .image(let image, _, _) = fill?.value.source else {
            return flatColor.map { ($0 - wanted).max() < 1e-3 && ($0 - wanted).min() > -1e-3 } == true
        }
        let tint: SIMD3<Float> = SIMD3(color.x, color.y, color.z) / color.w
        return image.withPixels { pixels in
            UnsafeBufferPointer(start: pixels, count: image.width * image.height).allSatisfy { pixel in
                guard pixel != 0 else { return true }
                let levels = SIMD3(Float(pixel >> 16 & 255), Float(pixel >> 8 & 255), Float(pixel & 255))
                let error: SIMD3<Float> = tint * levels - Float(pixel >> 24) * wanted
                return error.max() < 0.6 && error.min() > -0.6
            }
        }
    }

    /// Goes by the outline and the cuts alone.
    ///
    /// - Parameter flush: An outline behind this one. Where their edges coincide, `Seams` lets nothing of it through.
    func shape(in area: PixelRect, over flush: ProjectedRoundedRect? = nil) -> Presence {
        guard bounds.intersects(area) else { return .absent }
        let centres = Box(min: Box(area).min + 0.5, max: Box(area).max - 0.5)
        var most: Presence = bounds.contains(area) ? .solid : .partial
        for cut in cuts {
            let (low, high): (Double, Double) = cut.range(in: centres)
            if high < 0 { return .absent }
            if low < 0 { most = .partial }
        }
        return min(
            most, OutlineCoverage(outline, sides: sides, borderWidth: borderWidth, over: flush).presence(at: centres))
    }
}
