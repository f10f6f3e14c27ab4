import Quire

/// A small landscape with the sun on its left.
enum Postcard {
    static let scale: CGFloat = 4
    static let picture: CGImage? = draw()

    private static func draw() -> CGImage? {
        let colors: [CGColor] = [.hex(0x4C5FD0), .hex(0xF08A9B), .hex(0xFFCF86)]
        guard let context = CGContext.opaque(size: CGSize(width: 120, height: 90), scale: scale),
            let dusk = CGGradient(colorsSpace: nil, colors: colors as CFArray, locations: [0, 0.6, 1])
        else { return nil }
        context.drawLinearGradient(dusk, start: .zero, end: CGPoint(x: 0, y: 66), options: .drawsAfterEndLocation)
        context.setFillColor(.hex(0xFFF6D8))
        context.fillEllipse(in: CGRect(x: 27, y: 19, width: 21, height: 21))
        let ranges: [(color: UInt32, ridge: [(x: CGFloat, y: CGFloat)])] = [
            (0x6A62B3, [(0, 68), (24, 56), (44, 63), (80, 27), (97, 46), (106, 40), (120, 53)]),
            (0x2C3570, [(0, 72), (20, 78), (54, 61), (86, 78), (120, 66)]),
        ]
        for range in ranges {
            context.addLines(between: (range.ridge + [(120, 90), (0, 90)]).map { CGPoint(x: $0.x, y: $0.y) })
            context.setFillColor(.hex(range.color))
            context.fillPath()
        }
        return context.makeImage()
    }
}
