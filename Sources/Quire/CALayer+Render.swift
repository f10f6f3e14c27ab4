import QuireRenderTree

extension CALayer {
    /// Draws the layer and its subtree into a context, in the layer's own coordinates.
    ///
    /// Unlike Apple's, it goes through the compositor, so 3D transforms, masks and shadows look as they do on a stage.
    /// It shows the model's values; call it on `presentation()` to include the animations.
    public func render(in ctx: CGContext) {
        var (root, reflections): (Placement, [Serial: Placement]) = picture()
        let toPixels: CGAffineTransform = ctx.userSpaceToDeviceSpaceTransform
        let reach: Box = Extent(of: root).ink.mapped(by: Homography(toPixels)).grown(by: 1)
        let area: PixelRect = reach.pixels(in: PixelRect(width: ctx.width, height: ctx.height))
        guard root.opacity > 0, !area.isEmpty else { return }

        let scale: Double = toPixels.largestScale
        let toArea: CGAffineTransform = toPixels.concatenating(
            CGAffineTransform(translationX: -CGFloat(area.minX), y: -CGFloat(area.minY)))
        let toPoints = CGAffineTransform(scaleX: CGFloat(1 / scale), y: CGFloat(1 / scale))
        root.transform = Matrix4(CATransform3DMakeAffineTransform(toArea.concatenating(toPoints)))
        let tree = RenderTree(
            root: root, pixelWidth: area.width, pixelHeight: area.height, scale: scale, reflections: reflections)
        do {
            let image: CGImage = try Renderer.image(of: tree)
            ctx.saveGState()
            ctx.concatenate(CGAffineTransform(1, 0, 0, -1, 0, CGFloat(area.height)).concatenating(toArea.inverted()))
            ctx.draw(image, in: CGRect(x: 0, y: 0, width: area.width, height: area.height))
            ctx.restoreGState()
        } catch {
            Warning.report("render(in:) drew nothing. \(error)")
        }
    }
}
