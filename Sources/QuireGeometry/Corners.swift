/// How the corners of a rectangle are rounded.
@usableFromInline package struct Corners: Hashable, Sendable {
    /// In the order (minX, minY), (maxX, minY), (minX, maxY), (maxX, maxY).
    @usableFromInline package var radii: SIMD4<Double>
    /// Apple's continuous curve in place of a circular arc.
    @usableFromInline package var isContinuous: Bool

    @inlinable package init(radii: SIMD4<Double>, isContinuous: Bool = false) {
        self.radii = radii
        self.isContinuous = isContinuous
    }

    @inlinable package static var square: Corners { Corners(radii: SIMD4(0, 0, 0, 0)) }

    @inlinable package var isSquare: Bool { radii.x <= 0 && radii.y <= 0 && radii.z <= 0 && radii.w <= 0 }
}
