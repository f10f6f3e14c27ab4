import Quire

/// The colours that the viewer, the book and the inspector have in common. Each adds its own.
package enum Theme {
    package static let bar: CGColor = color(0x22252c)
    package static let field: CGColor = color(0x15171c)
    package static let hover: CGColor = color(0x343842)
    package static let selection: CGColor = color(0x4a505e)
    package static let label: CGColor = color(0xe9ebf0)
    package static let dimLabel: CGColor = color(0x9aa1af)
    package static let accent: CGColor = color(0x5b9dff)
    package static let mistake: CGColor = color(0xff7a6e)
    package static let textSelection: CGColor = color(0x2472e8, alpha: 0.32)

    package static func color(_ rgb: UInt32, alpha: Double = 1) -> CGColor {
        CGColor(rgba: SIMD4(rgb: rgb, alpha: alpha))
    }
}

extension CGColor {
    package func faded(to alpha: Double) -> CGColor { CGColor(rgba: rgba * SIMD4(1, 1, 1, alpha)) }
}

extension SIMD4<Double> {
    package init(rgb: UInt32, alpha: Double) {
        self.init(Double(rgb >> 16 & 255) / 255, Double(rgb >> 8 & 255) / 255, Double(rgb & 255) / 255, alpha)
    }
}
