import Testing
import UIKit

/// A stage of 100x100 that shows one view.
final class Screen<View: UIView> {
    let stage: Stage
    let view: View

    init(scale: CGFloat = 1, _ make: (CGRect) -> View) {
        let stage = Stage(size: CGSize(width: 100, height: 100), scale: scale)
        self.stage = stage
        view = stage.perform {
            let view: View = make(stage.layer.bounds)
            stage.layer.addSublayer(view.layer)
            (view as? Indicator)?.startAnimating()
            return view
        }
    }

    /// The view's sublayers as they are shown at a time.
    func sublayers(at time: Double) -> [CALayer] {
        stage.advance(to: time)
        return (view.layer.sublayers ?? []).compactMap { $0.presentation() }
    }

    func picture(at time: Double = 0) throws -> Picture {
        stage.advance(to: time)
        return try Picture(stage.snapshot())
    }
}

struct Picture {
    private let bytes: [UInt8]
    private let width: Int

    init(_ image: CGImage?) throws {
        bytes = Array(try #require(image?.dataProvider?.data))
        width = image?.width ?? 0
    }

    /// Premultiplied red, green, blue and alpha.
    subscript(x: Int, y: Int) -> [CGFloat] { bytes[(4 * (y * width + x))...].prefix(4).map { CGFloat($0) } }

    func alphas(_ points: (x: Int, y: Int)...) -> [CGFloat] { points.map { self[$0.x, $0.y][3] / 255 } }

    /// Holds the pixels that are more than half covered.
    var box: CGRect {
        (0..<bytes.count / 4).filter { bytes[4 * $0 + 3] > 127 }.reduce(CGRect.null) {
            $0.union(CGRect(x: $1 % width, y: $1 / width, width: 1, height: 1))
        }
    }
}

func expectClose(
    _ actual: [CGFloat], _ expected: [CGFloat], within tolerance: CGFloat = 0.02,
    sourceLocation: SourceLocation = #_sourceLocation
) {
    let isClose: Bool = actual.count == expected.count && zip(actual, expected).allSatisfy { abs($0 - $1) <= tolerance }
    #expect(isClose, "\(actual) is not \(expected)", sourceLocation: sourceLocation)
}

extension CGRect {
    var numbers: [CGFloat] { [minX, minY, width, height] }
    var middle: [CGFloat] { [midX, midY] }
}
