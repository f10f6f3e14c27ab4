// The C functions behind the stroked and dashed copies, as Swift imports them. Code that Xcode migrated calls these.

extension CGPath {
    /// The same as `copy(strokingWithWidth:lineCap:lineJoin:miterLimit:transform:)`.
    public convenience init?(
        __byStroking path: CGPath, transform: UnsafePointer<CGAffineTransform>?, lineWidth: CGFloat,
        lineCap: CGLineCap, lineJoin: CGLineJoin, miterLimit: CGFloat
    ) {
        let outline: CGPath = path.copy(
            strokingWithWidth: lineWidth, lineCap: lineCap, lineJoin: lineJoin, miterLimit: miterLimit)
        self.init(segments: outline.segments.applying(transform?.pointee))
    }

    /// The same as `copy(dashingWithPhase:lengths:transform:)`.
    public convenience init?(
        __byDashing path: CGPath, transform: UnsafePointer<CGAffineTransform>?, phase: CGFloat,
        lengths: UnsafePointer<CGFloat>?, count: Int
    ) {
        let dashes: CGPath = path.copy(dashingWithPhase: phase, lengths: [CGFloat](lengths, count: count))
        self.init(segments: dashes.segments.applying(transform?.pointee))
    }
}

extension [CGFloat] {
    /// Copies a C array, which may be missing.
    package init(_ start: UnsafePointer<CGFloat>?, count: Int) {
        self.init(UnsafeBufferPointer(start: start, count: start == nil ? 0 : Swift.max(count, 0)))
    }
}
