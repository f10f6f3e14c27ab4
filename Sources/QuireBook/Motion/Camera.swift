/// How the open book is zoomed and panned: a point of it shows at `point * zoom + offset`.
struct Camera: Equatable {
    /// A pan past any edge, which `holding` brings back to that edge.
    static let far: CGFloat = 1e9

    var zoom: CGFloat = 1
    var offset: CGPoint = .zero

    var isZoomed: Bool { zoom > 1 }
    var transform: CGAffineTransform { CGAffineTransform(a: zoom, b: 0, c: 0, d: zoom, tx: offset.x, ty: offset.y) }

    /// What shows at `anchor` stays there.
    func zoomed(to newZoom: CGFloat, about anchor: CGPoint) -> Camera {
        let ratio: CGFloat = newZoom / zoom
        return Camera(
            zoom: newZoom,
            offset: CGPoint(x: anchor.x.mixed(with: offset.x, by: ratio), y: anchor.y.mixed(with: offset.y, by: ratio)))
    }

    func panned(by step: CGPoint) -> Camera {
        Camera(zoom: zoom, offset: CGPoint(x: offset.x + step.x, y: offset.y + step.y))
    }

    /// The nearest view that uncovers no more of `area` than it must. `content` lies within it when not zoomed.
    func holding(_ content: CGRect, over area: CGRect) -> Camera {
        guard zoom > 1.001 else { return Camera() }
        func held(_ offset: CGFloat, content: ClosedRange<CGFloat>, area: ClosedRange<CGFloat>) -> CGFloat {
            let showingStart: CGFloat = area.lowerBound - content.lowerBound * zoom
            let showingEnd: CGFloat = area.upperBound - content.upperBound * zoom
            if showingEnd <= showingStart { return offset.limited(to: showingEnd...showingStart) }
            let middle: CGFloat = (content.lowerBound + content.upperBound) / 2
            return (middle - middle * zoom).limited(to: showingStart...showingEnd)
        }
        let x: CGFloat = held(offset.x, content: content.minX...content.maxX, area: area.minX...area.maxX)
        let y: CGFloat = held(offset.y, content: content.minY...content.maxY, area: area.minY...area.maxY)
        return Camera(zoom: zoom, offset: CGPoint(x: x, y: y))
    }

    func mixed(with other: Camera, by amount: CGFloat) -> Camera {
        if amount == 1 { return other }
        let x: CGFloat = offset.x.mixed(with: other.offset.x, by: amount)
        let y: CGFloat = offset.y.mixed(with: other.offset.y, by: amount)
        return Camera(zoom: zoom.mixed(with: other.zoom, by: amount), offset: CGPoint(x: x, y: y))
    }
}
