import Quire

/// What a `GalleryScene` shows, and how its cards look.
struct Gallery: Sendable {
    struct Palette: Sendable {
        let wall: CGColor
        let card: CGColor
        let edge: CGColor
        let ink: CGColor
        let softInk: CGColor
    }

    static let transforms: Gallery = Gallery(
        title: "Transforms",
        introduction: "Every layer carries a 4×4 matrix. Ten exhibits show what it does, from a turn on the "
            + "screen to a book that folds in space.",
        exhibits: Exhibit.all, card: CGSize(width: 236, height: 236), zoom: 0.5, captionSize: 11.5,
        palette: Palette(
            wall: .hex(0xEDEFF5), card: .white, edge: .hex(0xDDE1EC), ink: Exhibit.ink, softInk: Exhibit.softInk))

    let title: String
    let introduction: String
    let exhibits: [Exhibit]
    let card: CGSize
    /// The scale at which a card shows `Exhibit.floor`.
    let zoom: CGFloat
    let captionSize: CGFloat
    let palette: Palette
}
