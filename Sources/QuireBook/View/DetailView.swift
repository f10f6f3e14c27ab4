/// Lies over a zoomed book, and shows the parts of its pages that are in the window pixel for pixel.
final class DetailView {
    /// The part that is painted grows to multiples of this, in pixels, so that a small pan needs nothing new.
    private static let grain: Int = 256

    let layer: CALayer = CALayer()
    private let pages: [(clip: CALayer, picture: CALayer)] = [(CALayer(), CALayer()), (CALayer(), CALayer())]
    private var lastRequests: [PageKey: PictureRequest] = [:]

    init() {
        for page in pages {
            page.clip.masksToBounds = true
            page.clip.addSublayer(page.picture)
        }
    }

    /// While `isZooming`, pictures that were asked for before are stretched, rather than painted for every size passed.
    func show(_ pose: Pose, binder: Binder, window: CGRect, isZooming: Bool, pictures: PictureLoader) {
        var shown: [CALayer] = []
        var requests: [PageKey: PictureRequest] = [:]
        let isDetailed: Bool = pose.camera.isZoomed && pose.leaves.isEmpty && !pose.isFanned
        for (view, page) in zip(pages, isDetailed ? binder.layout(of: pose.spread).pages : []) {
            let zoomed: CGRect = page.frame.applying(pose.camera.transform)
            let frame = CGRect(
                x: binder.snapped(zoomed.minX), y: binder.snapped(zoomed.minY), width: binder.snapped(zoomed.width),
                height: binder.snapped(zoomed.height))
            let key: PageKey = binder.pages.key(of: page.page)
            requests[key] =
                isZooming ? lastRequests[key] : request(for: page.page, at: frame, in: window, binder: binder)
            guard let picture = requests[key].flatMap(pictures.picture(for:)) else { continue }
            let toPixels: CGAffineTransform = picture.request.transform(fromPageOf: frame.size)
            let part = CGRect(x: 0, y: 0, width: picture.image.width, height: picture.image.height)
            view.clip.frame = frame
            view.clip.cornerRadius = binder.cornerRadius * pose.camera.zoom
            view.picture.frame = part.applying(toPixels.inverted())
            view.picture.contents = picture.image
            shown.append(view.clip)
        }
        for view in pages where !shown.contains(view.clip) && view.picture.contents != nil {
            view.picture.contents = nil
        }
        lastRequests = requests
        layer.setSublayers(shown)
    }

    private func request(for page: Int, at frame: CGRect, in window: CGRect, binder: Binder) -> PictureRequest? {
        let all: PictureRequest = binder.request(for: page, filling: frame.size)
        let view: CGRect = window.offsetBy(dx: -frame.minX, dy: -frame.minY)
        let visible: PixelRect = PixelRect(touching: view.applying(all.transform(fromPageOf: frame.size)))
            .intersection(all.whole)
        guard !visible.isEmpty else { return nil }
        let grain: Int = DetailView.grain
        let region = PixelRect(
            minX: (visible.minX / grain - 1) * grain, minY: (visible.minY / grain - 1) * grain,
            maxX: (visible.maxX / grain + 2) * grain, maxY: (visible.maxY / grain + 2) * grain)
        return PictureRequest(
            key: all.key, width: all.whole.width, height: all.whole.height, region: region.intersection(all.whole))
    }
}
