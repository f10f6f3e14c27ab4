import QuireGeometry
import QuireRenderTree

/// Tells which layers of a frame reach its pixels, and what stands in the way of the others.
///
/// It follows the painter's own quads through the painter's own steps. Where it cannot be sure, as behind a bent
/// layer, a layer counts as seen. Layers are known by the numbers that the caller gives them, from 0 up.
package final class Survey {
    /// What a layer's pose does to it and to all that it holds.
    package enum Mishap {
        case backFacing, behindEye
        /// Scaled to nothing, or seen edge-on.
        case collapsed
    }

    package struct Obstacle: Hashable {
        /// From the outermost step to the innermost.
        package enum Kind: Comparable, Hashable {
            case clip, mask, cover, border
            /// It lies in a layer that only erases, where it may make no difference.
            case eraser
        }

        package let kind: Kind
        package let layer: Int
    }

    /// Why what a layer itself draws is not seen.
    package enum Finding {
        /// It has nothing to draw.
        case blank
        /// Its picture has no alpha anywhere.
        case clear
        case outside
        /// With these out of the way a pixel of it would show, unless there are `mostObstacles` of them.
        case blocked([Obstacle])
        /// It lies on another layer of its own colour.
        case camouflaged(on: Int)
        /// It is a mirror, and what it reflects stands before the reflection.
        case behindSource
    }

    /// A layer that is drawn at a point.
    package struct Hit {
        package let layer: Int
        /// Whether it is seen there in a mirror.
        package let isReflected: Bool
        /// Whether something opaque lies over it there.
        package let isCovered: Bool
    }

    package static var mostObstacles: Int { 16 }

    let picture: PixelRect
    let marks: [Mark]
    let backdrops: [(mark: Int, reach: Int)]
    let bentSides: [Int: [Enclosure]]
    let alpha: AlphaReader = AlphaReader()
    /// The marks that may hide others, but for those in small groups, and the sheets of bent layers.
    let covers: MarkGrid
    private let records: [LayerRecord]

    package init(_ tree: RenderTree, layers: [Serial: Int]) {
        let surveyor = Surveyor(tree, layers: layers)
        picture = PixelRect(width: tree.pixelWidth, height: tree.pixelHeight)
        marks = surveyor.marks
        records = surveyor.records
        backdrops = surveyor.backdrops
        bentSides = surveyor.bentSides
        var grid = MarkGrid(over: picture)
        for (index, mark) in marks.enumerated()
        where (mark.mayBeSolid || (bentSides[index] != nil && !mark.bounds.isEmpty))
            && mark.enclosure?.smallGroup == nil
        {
            grid.add(index, bounds: mark.bounds)
        }
        covers = grid
    }

    package func mishap(of layer: Int) -> Mishap? { records[layer].mishap }

    /// Grows with the order of painting. Nil for a layer that paints nothing in the picture.
    package func turn(of layer: Int) -> Int? { records[layer].marks.first }

    /// Whether a layer has anything of its own to draw, seen or not.
    package func hasInk(_ layer: Int) -> Bool { records[layer].hasInk }

    /// Whether a layer's own background, paints, border, shadow or reflection changes a pixel.
    package func isSeen(_ layer: Int) -> Bool {
        records[layer].marks.contains { reachesPicture(probe(for: $0)) && ground(under: $0) == nil }
    }

    /// For a layer that is not seen.
    ///
    /// - Parameter subtree: A layer and those that would be taken away with it.
    package func finding(for layer: Int, subtree: (Int) -> Range<Int>) -> Finding {
        var best: [Obstacle]?
        var isBehindSource: Bool = false
        // One layer can have a million replicas.
        let own: ArraySlice<Int> = records[layer].marks.prefix(32)
        // A shadow may be too faint to show where its mark lies, so it speaks only for a layer that has nothing else.
        for index in own where marks[index].role != .haze || !records[layer].hasBody {
            if let ground = ground(under: index).flatMap({ marks[$0].layer }), reachesPicture(probe(for: index)) {
                return .camouflaged(on: ground)
            }
            let drawn: Int = marks[index].layer ?? layer
            // What happens to a layer's reflection is told of the mirror.
            guard drawn != layer || !Enclosure.chain(from: marks[index].enclosure).contains(where: \.isFace),
                let found = obstacles(before: index)
            else { continue }
            if drawn != layer, found.contains(where: { $0.kind == .cover && subtree($0.layer).contains(drawn) }) {
                isBehindSource = true
            } else if found.count < best?.count ?? .max {
                best = found
            }
        }
        if let best { return .blocked(best) }
        if isBehindSource { return .behindSource }
        let isClear: Bool = own.contains { index in
            picture.contains(marks[index].bounds) && pixel(of: marks[index], in: picture, isWhole: false) == nil
        }
        return isClear ? .clear : records[layer].hasInk ? .outside : .blank
    }

    /// The layers that are drawn at a point of the picture, in pixels, front first.
    package func hits(at point: SIMD2<Double>) -> [Hit] {
        guard Box(picture).contains(Box(min: point, max: point)) else { return [] }
        var hits: [Hit] = []
        var known: Set<Int> = []
        var front: [Int] = []
        var bentPoints: [ObjectIdentifier: SIMD2<Double>?] = [:]
        func locate(in enclosure: Enclosure?) -> SIMD2<Double>? {
            guard let enclosure else { return point }
            guard case .bent(let bend) = enclosure.kind else { return locate(in: enclosure.parent) }
            if let known = bentPoints[ObjectIdentifier(enclosure)] { return known }
            let found: SIMD2<Double>? = locate(in: enclosure.parent).flatMap(bend.source)
            bentPoints[ObjectIdentifier(enclosure)] = found
            return found
        }
        for index in marks.indices.reversed() {
            guard let layer = marks[index].layer, marks[index].role != .haze,
                let pixel = locate(in: marks[index].enclosure).map(PixelRect.init(holding:)),
                marks[index].bounds.intersects(pixel), isPicked(marks[index], at: pixel)
            else { continue }
            let chain: [Enclosure] = Array(Enclosure.chain(from: marks[index].enclosure))
            let isShut: Bool = chain.contains { enclosure in
                if case .stencil = enclosure.kind { return true }
                return locate(in: enclosure).map { passage(through: enclosure, in: PixelRect(holding: $0)) } == .absent
            }
            guard !isShut else { continue }
            let isCovered: Bool = front.contains { hides($0, probe(for: index), in: pixel) }
            if marks[index].mayBeSolid, front.count < 64 { front.append(index) }
            let mirrors: [Int] = chain.filter(\.isFace).map(\.layer)
            for (place, layer) in ([layer] + mirrors).enumerated() where known.insert(layer).inserted {
                hits.append(Hit(layer: layer, isReflected: place < mirrors.count, isCovered: isCovered))
            }
        }
        return hits
    }

    /// A click between two letters still means the text.
    private func isPicked(_ mark: Mark, at pixel: PixelRect) -> Bool {
        (mark.isText ? mark.shape(in: pixel) : alpha.presence(of: mark, in: pixel)) != .absent
    }
}

extension PixelRect {
    /// The one pixel that a point lies in.
    init(holding point: SIMD2<Double>) {
        self.init(x: Box.floor(point.x), y: Box.floor(point.y), width: 1, height: 1)
    }
}
