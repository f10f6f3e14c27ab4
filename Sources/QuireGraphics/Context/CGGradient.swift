internal import CCairo

/// Colours that blend into one another along a line from 0 to 1.
public final class CGGradient: Sendable {
    fileprivate let stops: [(location: Double, color: SIMD4<Double>)]

    /// Nil unless `colors` holds one `CGColor` or more. Without `locations` they are evenly spaced.
    public init?(colorsSpace space: CGColorSpace?, colors: CFArray, locations: UnsafePointer<CGFloat>?) {
        guard let colors = colors as? [CGColor], !colors.isEmpty else { return nil }
        stops = colors.enumerated().map { index, color in
            let location: Double = locations?[index].native ?? Double(index) / Double(max(colors.count - 1, 1))
            return (location > 0 ? min(location, 1) : 0, color.rgba)
        }
    }

    /// Takes `count` colours, each as the components of `space` followed by alpha.
    public convenience init?(
        colorSpace space: CGColorSpace, colorComponents components: UnsafePointer<CGFloat>,
        locations: UnsafePointer<CGFloat>?, count: Int
    ) {
        let colors: [CGColor] = (0..<max(count, 0)).compactMap {
            CGColor(colorSpace: space, components: components + $0 * (space.numberOfComponents + 1))
        }
        self.init(colorsSpace: space, colors: colors, locations: locations)
    }
}

/// Whether a gradient's end colours go on beyond its ends.
public struct CGGradientDrawingOptions: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// The first colour fills what lies before the start.
    public static let drawsBeforeStartLocation: Self = Self(rawValue: 1)
    /// The last colour fills what lies after the end.
    public static let drawsAfterEndLocation: Self = Self(rawValue: 2)
}

extension CGContext {
    /// Fills the clip with a gradient that runs from one point to another.
    public func drawLinearGradient(
        _ gradient: CGGradient, start: CGPoint, end: CGPoint, options: CGGradientDrawingOptions
    ) {
        guard (start.vector + end.vector).sum().isFinite, start != end else { return }
        paint(
            gradient, options,
            as: cairo_pattern_create_linear(start.x.native, start.y.native, end.x.native, end.y.native))
    }

    /// Fills the clip with a gradient that runs from one circle to another.
    public func drawRadialGradient(
        _ gradient: CGGradient, startCenter: CGPoint, startRadius: CGFloat, endCenter: CGPoint, endRadius: CGFloat,
        options: CGGradientDrawingOptions
    ) {
        let first: SIMD3<Double> = SIMD3(startCenter.vector, startRadius.native)
        let last: SIMD3<Double> = SIMD3(endCenter.vector, endRadius.native)
        guard (first + last).sum().isFinite, first != last else { return }
        paint(gradient, options, as: cairo_pattern_create_radial(first.x, first.y, first.z, last.x, last.y, last.z))
    }

    private func paint(_ gradient: CGGradient, _ options: CGGradientDrawingOptions, as pattern: OpaquePointer?) {
        defer { cairo_pattern_destroy(pattern) }
        func addStop(at location: Double, _ color: SIMD4<Double>) {
            cairo_pattern_add_color_stop_rgba(pattern, location, color.x, color.y, color.z, color.w * state.alpha)
        }
        // cairo extends both ends or neither, so an end that must not extend steps to transparent.
        let stops: [(location: Double, color: SIMD4<Double>)] = gradient.stops.sorted { $0.location < $1.location }
        if !options.contains(.drawsBeforeStartLocation) { addStop(at: 0, .zero) }
        addStop(at: 0, stops[0].color)
        for stop in stops { addStop(at: stop.location, stop.color) }
        addStop(at: 1, stops[stops.count - 1].color)
        if !options.contains(.drawsAfterEndLocation) { addStop(at: 1, .zero) }
        paint(within: .infinite) { cairo, placement in
            guard cairo.setMatrix(state.transform.concatenating(placement)) else { return }
            cairo_set_source(cairo.context, pattern)
            cairo_paint(cairo.context)
        }
    }
}
