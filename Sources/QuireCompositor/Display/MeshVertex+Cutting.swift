import QuireGeometry

extension [MeshVertex] {
    /// The parts of some quads that a line keeps. A triangle is a quad whose last corner comes twice.
    func cut(by line: Line) -> [MeshVertex] {
        var kept: [MeshVertex] = []
        for first in stride(from: 0, to: count, by: 4) {
            guard self[first..<first + 4].contains(where: { $0.side(of: line) < 0 }) else {
                kept += self[first..<first + 4]
                continue
            }
            for triangle in [[0, 1, 2], [0, 2, 3]] {
                var polygon: [MeshVertex] = []
                for corner in 0..<3 {
                    let from: MeshVertex = self[first + triangle[corner]]
                    let to: MeshVertex = self[first + triangle[(corner + 1) % 3]]
                    let isKept: Bool = from.side(of: line) >= 0
                    if isKept { polygon.append(from) }
                    if isKept != (to.side(of: line) >= 0) { polygon.append(from.crossing(line, towards: to)) }
                }
                kept += polygon.count == 3 ? polygon + polygon.suffix(1) : polygon
            }
        }
        return kept
    }
}

extension MeshVertex {
    /// The line's value, times w.
    fileprivate func side(of line: Line) -> Double { (SIMD3(line.a, line.b, line.c) * SIMD3<Double>(position)).sum() }

    fileprivate func crossing(_ line: Line, towards other: MeshVertex) -> MeshVertex {
        // All who share an edge start from the same end, so that they round alike and leave no crack.
        if (position.x, position.y) > (other.position.x, other.position.y) {
            return other.crossing(line, towards: self)
        }
        let share = Float(side(of: line) / (side(of: line) - other.side(of: line)))
        let place: SIMD3<Float> = position + share * (other.position - position)
        return MeshVertex(
            position: place, coverage: coverage + share * other.position.z / place.z * (other.coverage - coverage),
            color: color + share * (other.color - color), texel: texel + share * (other.texel - texel))
    }
}
