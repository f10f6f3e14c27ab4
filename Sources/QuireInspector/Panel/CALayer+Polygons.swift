import Quire

extension CALayer {
    /// Adds a shape that is made of filled polygons, whose corners count from `position`.
    @discardableResult func addPolygons(_ polygons: [[CGPoint]], _ color: CGColor, at position: CGPoint = .zero)
        -> CAShapeLayer
    {
        let path = CGMutablePath()
        for corners in polygons where !corners.isEmpty {
            path.addLines(between: corners)
            path.closeSubpath()
        }
        let shape = CAShapeLayer()
        shape.path = path
        shape.fillColor = color
        shape.position = position
        addSublayer(shape)
        return shape
    }

    func addGlyph(_ polygons: [[(CGFloat, CGFloat)]], _ color: CGColor, x: CGFloat, y: CGFloat) {
        addPolygons(polygons.map { $0.map(CGPoint.init) }, color, at: CGPoint(x: x, y: y))
    }
}
