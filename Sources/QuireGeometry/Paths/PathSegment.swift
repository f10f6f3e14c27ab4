/// One step of a path. The last point of each is where the pen ends up.
package enum PathSegment: Hashable, Sendable {
    case move(CGPoint)
    case line(CGPoint)
    case quad(CGPoint, CGPoint)
    case cubic(CGPoint, CGPoint, CGPoint)
    case close

    package var points: [CGPoint] {
        switch self {
        case .move(let end), .line(let end): [end]
        case .quad(let control, let end): [control, end]
        case .cubic(let first, let second, let end): [first, second, end]
        case .close: []
        }
    }

    /// Nil for `close`, which ends where its subpath began.
    package var end: CGPoint? {
        switch self {
        case .move(let end), .line(let end), .quad(_, let end), .cubic(_, _, let end): end
        case .close: nil
        }
    }

    package func map(_ move: (CGPoint) -> CGPoint) -> PathSegment {
        switch self {
        case .move(let end): .move(move(end))
        case .line(let end): .line(move(end))
        case .quad(let control, let end): .quad(move(control), move(end))
        case .cubic(let first, let second, let end): .cubic(move(first), move(second), move(end))
        case .close: .close
        }
    }

    package func applying(_ transform: CGAffineTransform) -> PathSegment {
        map { $0.applying(transform) }
    }
}
