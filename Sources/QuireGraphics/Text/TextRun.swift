internal import CCairo

/// Glyphs of one font and style on one line. They are filled as outlines: cairo's glyph cache would put each on a
/// whole pixel, which spaces small text unevenly and makes it shimmer as it scales.
struct TextRun {
    /// What the glyphs cover. Null for spaces.
    let ink: CGRect

    private let glyphs: UnsafeMutablePointer<PangoGlyphItem>
    private let style: TextStyle
    /// The run's advance by its height.
    private let box: CGRect
    private let baseline: CGFloat

    init(_ glyphs: UnsafeMutablePointer<PangoGlyphItem>, at cursor: OpaquePointer?, shift: CGPoint, style: TextStyle) {
        var covered = PangoRectangle()
        var taken = PangoRectangle()
        pango_layout_iter_get_run_extents(cursor, &covered, &taken)
        ink = covered.width > 0 ? CGRect(covered).offsetBy(dx: shift.x, dy: shift.y) : .null
        box = CGRect(taken).offsetBy(dx: shift.x, dy: shift.y)
        baseline = Pango.points(pango_layout_iter_get_run_baseline(cursor)) + shift.y
        self.glyphs = glyphs
        self.style = style
    }

    /// Holds everything that is painted.
    var bounds: CGRect {
        let isDecorated: Bool = style.background != nil || style.underline + style.strikethrough > 0
        let covered: CGRect = isDecorated ? ink.union(box) : ink
        return covered.isNull ? covered : covered.insetBy(dx: -style.overhang, dy: -style.overhang)
    }

    func paintBackground(with cairo: Cairo, transform: CGAffineTransform) {
        if let background = style.background { fill(box, background, cairo, transform) }
    }

    func paint(with cairo: Cairo, transform: CGAffineTransform) {
        guard let font = glyphs.pointee.item.pointee.analysis.font,
            cairo.setMatrix(transform.translatedBy(x: box.minX, y: baseline))
        else { return }
        let string: UnsafeMutablePointer<PangoGlyphString> = glyphs.pointee.glyphs
        cairo.setSource(style.color)
        if (0..<Int(string.pointee.num_glyphs)).contains(where: { string.pointee.glyphs[$0].attr.is_color != 0 }) {
            cairo_move_to(cairo.context, 0, 0)
            pango_cairo_show_glyph_string(cairo.context, font, string)
            cairo_new_path(cairo.context)
        } else {
            pango_cairo_glyph_string_path(cairo.context, font, string)
            cairo_set_fill_rule(cairo.context, CAIRO_FILL_RULE_WINDING)
            if style.strokeWidth <= 0 { cairo_fill_preserve(cairo.context) }
            cairo.setSource(style.strokeColor ?? style.color)
            cairo_set_line_width(cairo.context, 2 * style.overhang.native)
            cairo_set_line_join(cairo.context, CAIRO_LINE_JOIN_ROUND)
            cairo_stroke(cairo.context)
        }
        guard style.underline + style.strikethrough > 0 else { return }

        let metrics: UnsafeMutablePointer<PangoFontMetrics> = pango_font_get_metrics(font, nil)
        defer { pango_font_metrics_unref(metrics) }
        let thickness: CGFloat = Pango.points(pango_font_metrics_get_underline_thickness(metrics))
        let lines: [(weight: CGFloat, height: Int32)] = [
            (style.underline, pango_font_metrics_get_underline_position(metrics)),
            (style.strikethrough, pango_font_metrics_get_strikethrough_position(metrics)),
        ]
        for line in lines where line.weight > 0 {
            let top: CGFloat = baseline - Pango.points(line.height)
            fill(
                CGRect(x: box.minX, y: top, width: box.width, height: line.weight * thickness), style.color, cairo,
                transform)
        }
    }

    private func fill(_ rect: CGRect, _ color: CGColor, _ cairo: Cairo, _ transform: CGAffineTransform) {
        cairo.setSource(color)
        ShapePainter(cairo: cairo, transform: Homography(transform)).fill(
            CGPath(rect: rect, transform: nil), rule: .winding)
    }
}
