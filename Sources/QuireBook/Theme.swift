/// The book's colours and type.
enum Theme {
    static let backdrop: CGColor = color(0x454b57)
    static let bar: CGColor = color(0x22252c)
    static let selection: CGColor = color(0x4a505e)
    static let hover: CGColor = color(0x343842)
    static let label: CGColor = color(0xe9ebf0)
    static let disabledLabel: CGColor = color(0x676d7a)
    static let warning: CGColor = color(0xc5372c)
    static let placeholderPaper: CGColor = color(0xeceae6)
    static let placeholderText: CGColor = color(0x55575e)
    /// The edges of the leaves under the open ones, from the top down.
    static let leafEdges: [CGColor] = [color(0xe2e1de), color(0xc6c5c3), color(0xa8a8a9)]

    static let inks: [(name: String, color: UInt32)] = [
        ("Black", 0x1b1c22), ("Grey", 0x8b909a), ("Red", 0xe5423d), ("Orange", 0xf58a1f), ("Yellow", 0xfbd020),
        ("Green", 0x2fa866), ("Blue", 0x2472e8), ("Violet", 0x8d52d1),
    ]

    static func color(_ rgb: UInt32) -> CGColor { CGColor(rgba: SIMD4(rgb: rgb, alpha: 1)) }

    static func font(size: CGFloat) -> CTFont { CTFont(describing: "Helvetica", size: size) }
}
