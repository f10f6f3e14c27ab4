internal import CCairo

/// A cairo context that draws into memory of the caller's.
final class Cairo {
    /// The longest side of a bitmap that cairo draws into or from.
    static let largestSide: Int = 32767
    /// How far, in pixels, a flattened curve may stray from the true one.
    static let tolerance: Double = 0.02

    let context: OpaquePointer?
    let width: Int
    let height: Int

    init(_ memory: UnsafeMutableRawPointer, format: cairo_format_t, width: Int, height: Int, stride: Int) {
        let surface: OpaquePointer? = cairo_image_surface_create_for_data(
            memory.assumingMemoryBound(to: UInt8.self), format, Int32(clamping: width), Int32(clamping: height),
            Int32(clamping: stride))
        (context, self.width, self.height) = (cairo_create(surface), width, height)
        cairo_surface_destroy(surface)
        cairo_set_antialias(context, CAIRO_ANTIALIAS_BEST)
        cairo_set_tolerance(context, Cairo.tolerance)
    }

    convenience init(_ pixels: UnsafeMutablePointer<UInt32>, width: Int, height: Int) {
        self.init(pixels, format: CAIRO_FORMAT_ARGB32, width: width, height: height, stride: 4 * width)
    }

    deinit { cairo_destroy(context) }

    func flush() { cairo_surface_flush(cairo_get_target(context)) }

    /// Leaves the matrix alone and returns false if `transform` has no inverse: cairo would never draw again.
    func setMatrix(_ transform: CGAffineTransform) -> Bool {
        guard var matrix = cairo_matrix_t(invertible: transform) else { return false }
        cairo_set_matrix(context, &matrix)
        return true
    }

    func setSource(_ color: CGColor, opacity: Double = 1) {
        cairo_set_source_rgba(context, color.rgba.x, color.rgba.y, color.rgba.z, color.rgba.w * opacity)
    }
}

extension cairo_matrix_t {
    init?(invertible t: CGAffineTransform) {
        let determinant: Double = Homography(t).determinant
        guard determinant.isNormal, (t.tx + t.ty).isFinite else { return nil }
        self.init(xx: t.a.native, yx: t.b.native, xy: t.c.native, yy: t.d.native, x0: t.tx.native, y0: t.ty.native)
    }
}
