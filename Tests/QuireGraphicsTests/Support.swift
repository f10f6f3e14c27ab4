import QuireGraphics
import Testing

extension CGColor {
    static let red: CGColor = CGColor(red: 1, green: 0, blue: 0, alpha: 1)
    static let blue: CGColor = CGColor(red: 0, green: 0, blue: 1, alpha: 1)
}

extension CGImage {
    /// Premultiplied red, green, blue and alpha.
    subscript(x: Int, y: Int) -> [Int] {
        let pixel: UInt32 = withPixels { $0[y * width + x] }
        return [16, 8, 0, 24].map { Int(pixel >> $0 & 255) }
    }

    /// The sum of the alphas, in whole pixels.
    var coverage: Double {
        withPixels { pixels in (0..<width * height).reduce(0) { $0 + Double(pixels[$1] >> 24) / 255 } }
    }

    /// Holds the pixels that are not transparent.
    var paintedArea: PixelRect {
        withPixels { pixels in
            (0..<width * height).filter { pixels[$0] != 0 }.reduce(PixelRect.empty) {
                $0.union(PixelRect(x: $1 % width, y: $1 / width, width: 1, height: 1))
            }
        }
    }
}

/// What `draw` makes in a context with y down.
func picture(side: CGFloat = 40, scale: CGFloat = 1, _ draw: (CGContext) throws -> Void) throws -> CGImage {
    let context: CGContext = try #require(CGContext(size: CGSize(width: side, height: side), scale: scale))
    try draw(context)
    return try #require(context.makeImage())
}

func expectClose(
    _ actual: [Int], _ expected: [Int], within levels: Int = 1, sourceLocation: SourceLocation = #_sourceLocation
) {
    #expect(
        zip(actual, expected).allSatisfy { abs($0 - $1) <= levels }, "\(actual) is not \(expected)",
        sourceLocation: sourceLocation)
}
