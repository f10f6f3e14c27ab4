import QuireRenderTree

/// How an image is cropped, stretched and placed in a layer's bounds.
struct Framing: Hashable {
    /// The edge of a slice: as a fraction of the cropped image, and in points from the start of its place.
    private typealias Cut = (source: Double, target: Double)

    var rect: CGRect = .unit
    var center: CGRect = .unit
    var scale: CGFloat = 1
    var gravity: CALayerContentsGravity = .resize
    var minification: CALayerContentsFilter = .linear
    var magnification: CALayerContentsFilter = .linear
    var format: CALayerContentsFormat = .RGBA8Uint

    /// The size of the cropped image in points.
    func size(of image: CGImage) -> SIMD2<Double> { pixels(of: image) / (scale > 0 ? scale.native : 1) }

    /// One paint, or up to nine for a `contentsCenter`.
    func paints(of image: CGImage, in bounds: CGRect, isFlipped: Bool) -> [Paint] {
        let natural: SIMD2<Double> = size(of: image)
        let (destination, stretches): (CGRect, Bool) = place(natural, in: bounds)
        guard destination.width > 0, destination.height > 0, destination.isFinite else { return [] }
        func paint(_ source: CGRect, _ destination: CGRect) -> Paint {
            .image(
                ImagePaint(
                    image, source: source, destination: destination, isFlipped: isFlipped,
                    minification: Sampling(minification), magnification: Sampling(magnification)))
        }
        guard stretches, center != .unit else { return [paint(rect.upright, destination)] }

        let crop = Box(rect)
        let target = Box(destination)
        let cuts: [[Cut]] = (0..<2).map {
            self.cuts(along: $0, pixels: pixels(of: image)[$0], natural: natural[$0], length: target.size[$0])
        }
        var slices: [Paint] = []
        for (top, bottom) in zip(cuts[1], cuts[1].dropFirst()) where top.target < bottom.target {
            for (left, right) in zip(cuts[0], cuts[0].dropFirst()) where left.target < right.target {
                let source = Box(
                    min: crop.min + SIMD2(left.source, top.source) * crop.size,
                    max: crop.min + SIMD2(right.source, bottom.source) * crop.size)
                let place = Box(
                    min: target.min + SIMD2(left.target, top.target),
                    max: target.min + SIMD2(right.target, bottom.target))
                slices.append(paint(source.rect, (isFlipped ? place.mapped(by: target.verticalFlip) : place).rect))
            }
        }
        return slices
    }

    private func pixels(of image: CGImage) -> SIMD2<Double> {
        SIMD2(Double(image.width) * rect.width.native, Double(image.height) * rect.height.native)
    }

    private func place(_ size: SIMD2<Double>, in bounds: CGRect) -> (rect: CGRect, stretches: Bool) {
        if gravity == .resize { return (bounds, true) }
        let room: SIMD2<Double> = bounds.size.components.lowHalf
        let zoom: Double? =
            gravity == .resizeAspect ? (room / size).min() : gravity == .resizeAspectFill ? (room / size).max() : nil
        let shown: SIMD2<Double> = size * (zoom ?? 1)
        let origin: SIMD2<Double> = bounds.origin.vector + alignment * (room - shown)
        return (Box(min: origin, max: origin + shown).rect, zoom != nil)
    }

    /// The share of the spare room that lies before the image.
    private var alignment: SIMD2<Double> {
        switch gravity {
        case .bottomLeft: SIMD2(0, 0)
        case .bottom: SIMD2(0.5, 0)
        case .bottomRight: SIMD2(1, 0)
        case .left: SIMD2(0, 0.5)
        case .right: SIMD2(1, 0.5)
        case .topLeft: SIMD2(0, 1)
        case .top: SIMD2(0.5, 1)
        case .topRight: SIMD2(1, 1)
        default: SIMD2(0.5, 0.5)
        }
    }

    /// The four edges of the slices along an axis.
    private func cuts(along axis: Int, pixels: Double, natural: Double, length: Double) -> [Cut] {
        let box = Box(center)
        // A centre of no size stands for one pixel.
        let slack: Double = box.size[axis] > 0 ? 0 : 0.5 / pixels
        let low: Double = min(max(box.min[axis] - slack, 0), 1)
        let high: Double = min(max(box.max[axis] + slack, 0), 1)
        let before: Double = low * natural
        let after: Double = (1 - high) * natural
        let squeeze: Double = min(length / (before + after), 1)
        return [(0, 0), (low, before * squeeze), (high, length - after * squeeze), (1, length)]
    }
}

extension Sampling {
    fileprivate init(_ filter: CALayerContentsFilter) {
        self = filter == .nearest ? .nearest : filter == .trilinear ? .trilinear : .linear
    }
}
