/// The layers of the book itself. It shows a pose, and orders the pictures that this needs and will need next.
final class BookView {
    let layer: CALayer = CALayer()
    let fan: FanView = FanView()
    private let spread: SpreadView = SpreadView()
    private let detail: DetailView = DetailView()
    /// Holds what the camera moves.
    private let desk: CALayer = CALayer()
    private let pictures: PictureLoader

    init(pictures: PictureLoader) {
        self.pictures = pictures
        desk.sublayers = [spread.layer, fan.layer]
        layer.sublayers = [desk, detail.layer, spread.gutters]
    }

    func layOut(in binder: Binder, window: CGRect) {
        layer.place(over: window)
        spread.layOut(in: binder)
        fan.layOut(in: binder)
    }

    func show(_ pose: Pose, binder: Binder, isZooming: Bool) {
        if desk.affineTransform() != pose.camera.transform {
            for layer in [desk, spread.gutters] { layer.setAffineTransform(pose.camera.transform) }
        }
        if spread.layer.isHidden != pose.isFanned {
            for layer in [spread.layer, spread.gutters] { layer.isHidden = pose.isFanned }
        }
        var ahead: [PictureRequest] = binder.requests(forSpread: pose.spread)
        if pose.isFanned {
            fan.show(pose, binder: binder, pictures: pictures)
            for step in [FanView.reach + 1, FanView.reach + 2, -FanView.reach - 1] {
                ahead += FanView.requests(forSpread: pose.spread + step, binder: binder)
            }
        } else {
            fan.hide()
            spread.show(pose, binder: binder, pictures: pictures)
            for step in [1, -1, 2] { ahead += binder.requests(forSpread: pose.spread + step) }
        }
        detail.show(pose, binder: binder, window: layer.bounds, isZooming: isZooming, pictures: pictures)
        pictures.order(ahead: ahead)
    }
}
