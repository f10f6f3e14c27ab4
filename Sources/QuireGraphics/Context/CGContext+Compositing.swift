internal import CCairo

// Everything that a context draws goes through `paint(within:_:)`, which adds shadow, mask and blend mode.
extension CGContext {
    /// - Parameters:
    ///   - bounds: Holds the pixels that `mark` touches.
    ///   - mark: Draws with cairo. Its second argument takes the context's pixels to those of the bitmap it is given.
    func paint(within bounds: CGRect, _ mark: (Cairo, CGAffineTransform) -> Void) {
        let area = PixelRect(covering: bounds, within: sourceLimit)
        guard !area.isEmpty else { return }
        if let shadow = state.shadow { paint(shadow, castBy: mark, within: area) }
        blend(within: area) { mark($0, .identity) }
    }

    /// Holds the pixels at which a mark can show, itself or by its shadow.
    var sourceLimit: PixelRect {
        let visible: PixelRect = canvas.cairo.clipArea
        return state.shadow.map { visible.union(casters(of: $0)) } ?? visible
    }

    func useAntialiasing(in cairo: Cairo) {
        let isSmooth: Bool = state.shouldAntialias && state.allowsAntialiasing
        cairo_set_antialias(cairo.context, isSmooth ? CAIRO_ANTIALIAS_BEST : CAIRO_ANTIALIAS_NONE)
    }

    /// The pixels whose shadow the clip lets through.
    private func casters(of shadow: GraphicsState.Shadow) -> PixelRect {
        let moved: CGRect = CGRect(canvas.cairo.clipArea).offsetBy(dx: -shadow.offset.width, dy: -shadow.offset.height)
        // Drawing far off the bitmap for the shadow alone is a known trick, but not from farther than this.
        return PixelRect(covering: moved, within: canvas.buffer.area.grown(by: 4096))
            .grown(by: AlphaBlur(sigma: shadow.sigma).reach)
    }

    private func paint(
        _ shadow: GraphicsState.Shadow, castBy mark: (Cairo, CGAffineTransform) -> Void, within area: PixelRect
    ) {
        let blur = AlphaBlur(sigma: shadow.sigma)
        let padded: PixelRect = area.grown(by: blur.reach).intersection(casters(of: shadow))
        guard let silhouette = Canvas(width: padded.width, height: padded.height, isOpaque: false) else { return }
        useAntialiasing(in: silhouette.cairo)
        mark(silhouette.cairo, CGAffineTransform(translationX: CGFloat(-padded.minX), y: CGFloat(-padded.minY)))
        silhouette.cairo.flush()
        blur.apply(to: silhouette.buffer)

        let place: CGRect = CGRect(padded).offsetBy(dx: shadow.offset.width, dy: shadow.offset.height)
        blend(within: PixelRect(covering: place, within: canvas.buffer.area)) { cairo in
            cairo.setSource(shadow.color)
            cairo.paint(through: silhouette.buffer, at: place.origin)
        }
    }

    private func blend(within area: PixelRect, _ mark: (Cairo) -> Void) {
        if state.blendMode != .normal { paintUnderlay() }
        canvas.draw(within: area, mayErase: state.blendMode != .normal) { cairo in
            useAntialiasing(in: cairo)
            guard state.mask != nil || state.blendMode == .plusDarker else {
                cairo_set_operator(cairo.context, state.blendMode.cairoOperator)
                return mark(cairo)
            }
            // cairo lacks plusDarker, which is the negative of the sum of the negatives.
            let negate: () -> Void = { [state] in if state.blendMode == .plusDarker { cairo.negate(within: area) } }
            negate()
            cairo_push_group(cairo.context)
            mark(cairo)
            negate()
            cairo_pop_group_to_source(cairo.context)
            cairo_set_operator(cairo.context, state.blendMode.cairoOperator)
            if let mask = state.mask { cairo.paint(through: mask) } else { cairo_paint(cairo.context) }
            negate()
        }
    }
}
