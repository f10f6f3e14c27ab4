import Quire

/// What a window shows where a file is transparent. It is mid-grey, so that both white and black art can be seen.
enum Checkerboard {
    private static let square: CGFloat = 12

    static func layer(frame: CGRect) -> CALayer {
        let squares = CGSize(width: max(frame.width / square, 1), height: max(frame.height / square, 1))
        let columns = Int(squares.width.rounded(.up))
        let rows = Int(squares.height.rounded(.up))
        let layer = CALayer()
        layer.frame = frame
        layer.contents = CGImage(width: columns, height: rows) { pixels in
            for index in 0..<columns * rows {
                pixels[index] = (index / columns + index % columns) % 2 == 0 ? 0xFF8A_8A8E : 0xFF80_8084
            }
        }
        layer.contentsRect = CGRect(
            x: 0, y: 0, width: squares.width / CGFloat(columns), height: squares.height / CGFloat(rows))
        layer.magnificationFilter = .nearest
        return layer
    }
}
