/// Art that is redrawn sharp at any resolution. It never changes.
package protocol Drawing: AnyObject, Sendable {
    var serial: Serial { get }

    /// Holds everything that is painted, in the drawing's own units.
    var bounds: CGRect { get }

    /// The drawing on a transparent bitmap. `transform` takes its units to pixels, counted from the top left.
    func image(transform: CGAffineTransform, width: Int, height: Int) -> CGImage
}
