import QuireGraphics
import QuireRenderTree

/// Looks at the pictures that marks are filled with, to tell where they are clear and where they are opaque.
final class AlphaReader {
    /// The texels of paths that are kept at one time. A larger path is not looked at.
    private static var budget: Int { 32 << 20 }
    private static var texelsInGlyph: Double { 48 }

    private var paths: [PathRaster: CGImage] = [:]
    private var keptTexels: Int = 0

    /// See `Mark.shape(in:over:)`.
    func presence(of mark: Mark, in area: PixelRect, over flush: ProjectedRoundedRect? = nil) -> Presence {
        // A glyph that is cut by its text's frame fades out just beyond that.
        let reach: PixelRect = mark.isText && mark.bounds.intersects(area) ? area.grown(by: 1) : area
        let shape: Presence = min(mark.shape(in: reach, over: flush), mark.color.w >= 1 ? .solid : .partial)
        guard shape != .absent, let fill = mark.fill?.value, !fill.isOpaque else { return shape }
        return min(shape, presence(of: fill, under: mark.outline.projection, in: area.intersection(mark.bounds)))
    }

    /// Whether a pixel lies wholly inside a mark's outline and its path, or has its middle on a glyph.
    func isWhole(_ mark: Mark, at pixel: PixelRect) -> Bool {
        guard mark.shape(in: pixel) == .solid else { return false }
        guard let fill = mark.fill?.value else { return true }
        switch fill.source {
        case .shape: return presence(of: fill, under: mark.outline.projection, in: pixel) == .solid
        case .text(let glyphs, _):
            return hasInk(glyphs, in: fill.points(under: mark.outline.projection, near: pixel, margin: 1e-6))
        default: return true
        }
    }

    private func presence(of fill: Fill, under projection: Projection, in area: PixelRect) -> Presence {
        func window(margin: Double) -> Box { fill.points(under: projection, near: area, margin: margin) }
        switch fill.source {
        case .image(let image, let part, let form):
            // A mipmap's texel is up to two pixels wide, and its neighbours are read too.
            let texels: Box = window(margin: form == .mipmapped ? 4 : 1e-6)
            return presence(of: image, around: texels.mapped(by: Homography(translation: Box(part).min)))
        case .shape(let path):
            return image(of: path).map { presence(of: $0, around: window(margin: 1e-6)) } ?? .partial
        case .text(let glyphs, _):
            return hasInk(glyphs, in: window(margin: 1)) ? .partial : .absent
        case .ramp(let stops):
            let span: Box = fill.kind == .gradient(.axial) ? window(margin: 1) : .unbounded
            return presence(of: stops, from: span.min.x, to: span.max.x)
        default:
            return .partial
        }
    }

    private func hasInk(_ glyphs: GlyphList, in box: Box) -> Bool {
        glyphs.items.contains { item in
            guard item.bounds.intersects(box) else { return false }
            let scale: SIMD2<Double> = Self.texelsInGlyph / item.glyph.bounds.size
            let grid = RasterGrid(covering: item.glyph.bounds, scale: scale, margin: 1)
            guard let shape = item.glyph.shape, let picture = image(of: PathRaster(shape, on: grid)) else {
                return true
            }
            let texels: Box = box.mapped(by: Homography(translation: -item.origin) * grid.map)
            return presence(of: picture, around: texels) != .absent
        }
    }

    /// Goes by the texels that linear sampling reads for the points of a box.
    private func presence(of image: CGImage, around points: Box) -> Presence {
        guard !points.isEmpty else { return .partial }
        func texels(along axis: Int, count: Int) -> ClosedRange<Int> {
            func clamped(_ place: Double) -> Int { Int(min(max(place, 0), Double(count - 1))) }
            return clamped(points.min[axis] - 0.499)...clamped(points.max[axis] + 0.499)
        }
        let columns: ClosedRange<Int> = texels(along: 0, count: image.width)
        let rows: ClosedRange<Int> = texels(along: 1, count: image.height)
        return image.withPixels { pixels in
            let first: UInt32 = pixels[rows.lowerBound * image.width + columns.lowerBound] >> 24
            guard first == 0 || first == 255 else { return .partial }
            for row in rows {
                var texel: UnsafePointer<UInt32> = pixels + row * image.width + columns.lowerBound
                let end: UnsafePointer<UInt32> = texel + columns.count
                while texel < end, texel.pointee >> 24 == first { texel += 1 }
                if texel < end { return .partial }
            }
            return first == 0 ? .absent : .solid
        }
    }

    private func presence(of stops: [Gradient.Stop], from start: Double, to end: Double) -> Presence {
        // The ramp is a picture too, whose texels spread a sharp step a little.
        let first: Int = stops.lastIndex { $0.location < start - 0.01 } ?? 0
        let last: Int = stops.firstIndex { $0.location > end + 0.01 } ?? stops.count - 1
        guard first <= last else { return .partial }
        let alphas: [Float] = stops[first...last].map(\.color.w)
        return alphas.allSatisfy { $0 <= 0 } ? .absent : alphas.allSatisfy { $0 >= 1 } ? .solid : .partial
    }

    private func image(of path: PathRaster) -> CGImage? {
        if let known = paths[path] { return known }
        let texels: Int = path.grid.size.rect.area
        guard texels <= Self.budget else { return nil }
        if keptTexels + texels > Self.budget {
            paths = [:]
            keptTexels = 0
        }
        keptTexels += texels
        let image: CGImage = path.coverage.image(of: path.grid.size)
        paths[path] = image
        return image
    }
}

extension Fill {
    /// Holds the points of the picture that lie within so many pixels of an area's centres.
    fileprivate func points(under projection: Projection, near area: PixelRect, margin: Double) -> Box {
        Box(area).grown(by: margin - 0.5).mapped(by: projection.inverse * mapping.homography)
    }
}
