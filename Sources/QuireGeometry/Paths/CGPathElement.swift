@_exported import CPathElement

/// The kind of one element of a path.
public enum CGPathElementType: Int32, Sendable {
    case moveToPoint, addLineToPoint, addQuadCurveToPoint, addCurveToPoint, closeSubpath
}

extension CGPathElement {
    /// Makes an element.
    public init(type: CGPathElementType, points: UnsafeMutablePointer<CGPoint>) {
        self.init(__type: type.rawValue, __points: points)
    }

    /// What the element does, which tells how many points it has.
    public var type: CGPathElementType {
        get { CGPathElementType(rawValue: __type) ?? .closeSubpath }
        set { __type = newValue.rawValue }
    }

    /// The control points, then the end point. Valid only during the call that handed the element over.
    public var points: UnsafeMutablePointer<CGPoint> {
        get { __points.assumingMemoryBound(to: CGPoint.self) }
        set { __points = UnsafeMutableRawPointer(newValue) }
    }
}

/// What `CGPath.apply(info:function:)` calls for each element.
public typealias CGPathApplierFunction = @convention(c) (UnsafeMutableRawPointer?, UnsafePointer<CGPathElement>) -> Void

extension CGPath {
    /// Calls `block` for each element in turn.
    public func applyWithBlock(_ block: (UnsafePointer<CGPathElement>) -> Void) {
        let points: UnsafeMutablePointer<CGPoint> = .allocate(capacity: 3)
        defer { points.deallocate() }
        points.initialize(repeating: .zero, count: 3)
        for segment in segments {
            for (index, point) in segment.points.enumerated() { points[index] = point }
            withUnsafePointer(to: CGPathElement(type: segment.elementType, points: points), block)
        }
    }

    /// Calls `function` for each element in turn, passing `info` along.
    public func apply(info: UnsafeMutableRawPointer?, function: CGPathApplierFunction) {
        applyWithBlock { function(info, $0) }
    }
}

extension PathSegment {
    fileprivate var elementType: CGPathElementType {
        switch self {
        case .move: .moveToPoint
        case .line: .addLineToPoint
        case .quad: .addQuadCurveToPoint
        case .cubic: .addCurveToPoint
        case .close: .closeSubpath
        }
    }
}
