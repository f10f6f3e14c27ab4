extension Theme {
    static let backdrop: CGColor = color(0x454b57)
    static let disabledLabel: CGColor = color(0x676d7a)
    static let warning: CGColor = color(0xc5372c)
    static let placeholderPaper: CGColor = color(0xeceae6)
    static let placeholderText: CGColor = color(0x55575e)
    static let linkTint: CGColor = color(0x2472e8, alpha: 0.14)
    static let hit: CGColor = color(0xffd400, alpha: 0.4)
    static let currentHit: CGColor = color(0xff7a00, alpha: 0.4)
    /// The edges of the leaves under the open ones, from the top down.
    static let leafEdges: [CGColor] = [color(0xe2e1de), color(0xc6c5c3), color(0xa8a8a9)]

    static let inks: [(name: String, color: UInt32)] = [
        ("Black", 0x1b1c22), ("Grey", 0x8b909a), ("Red", 0xe5423d), ("Orange", 0xf58a1f), ("Yellow", 0xfbd020),
        ("Green", 0x2fa866), ("Blue", 0x2472e8), ("Violet", 0x8d52d1),
    ]
}
