import QuireViews

extension Theme {
    /// Over a pane, whose own colour is `bar`.
    static let header: CGColor = color(0x2b2e37)
    static let chosen: CGColor = color(0x265cad)
    /// For what is unseen, and for warnings.
    static let amber: CGColor = color(0xf5b342)
    /// For costs.
    static let violet: CGColor = color(0xbf9bff)
    /// For animations.
    static let green: CGColor = color(0x5fd39a)

    static let barHeight: CGFloat = 34
    static let rowHeight: CGFloat = 22
}
