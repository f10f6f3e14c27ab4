import Quire

/// A ray in the cubes' world, followed with plain arithmetic and none of Quire's matrices.
struct Ray {
    var origin: SIMD3<Double>
    var direction: SIMD3<Double>

    /// From an eye 400 away through a point, given from the middle of the picture. The world was turned by `yaw`
    /// about y, and then by `pitch` about x.
    static func fromEye(through point: SIMD2<Double>, yaw: Double, pitch: Double) -> Ray {
        func unturned(_ v: SIMD3<Double>) -> SIMD3<Double> {
            SIMD3(v.x, v.y * cos(pitch) + v.z * sin(pitch), v.z * cos(pitch) - v.y * sin(pitch))
        }
        return Ray(origin: unturned(SIMD3(0, 0, 400)), direction: unturned(SIMD3(point, -400))).seen(turnedBy: yaw)
    }

    /// The same ray as something sees it that was turned by `angle` about y.
    func seen(turnedBy angle: Double) -> Ray {
        func unturned(_ v: SIMD3<Double>) -> SIMD3<Double> {
            SIMD3(v.x * cos(angle) - v.z * sin(angle), v.y, v.x * sin(angle) + v.z * cos(angle))
        }
        return Ray(origin: unturned(origin), direction: unturned(direction))
    }

    /// Where the ray first meets a cube round the origin, and the axis of that face.
    func hit(cubeOfSide side: Double) -> (point: SIMD3<Double>, axis: Int)? {
        var nearest: (distance: Double, axis: Int)?
        for axis in 0..<3 {
            for wall in [-side / 2, side / 2] {
                let distance: Double = (wall - origin[axis]) / direction[axis]
                let point: SIMD3<Double> = origin + distance * direction
                let isOnCube: Bool = max(point.max(), -point.min()) < side / 2 + 1e-6
                if isOnCube, distance > 1e-9, distance < nearest?.distance ?? .infinity { nearest = (distance, axis) }
            }
        }
        return nearest.map { (origin + $0.distance * direction, $0.axis) }
    }

    /// The ray as it leaves a cube of mirrors, if it meets it more than `margin` from an edge.
    func reflected(inCubeOfSide side: Double, margin: Double = 6) -> (ray: Ray, axis: Int)? {
        guard let (point, axis) = hit(cubeOfSide: side),
            [1, 2].allSatisfy({ abs(point[(axis + $0) % 3]) < side / 2 - margin })
        else { return nil }
        var bounced: Ray = self
        bounced.origin = point
        bounced.direction[axis].negate()
        return (bounced, axis)
    }

    /// Whether the ray ends so near where a wall meets the floor that rounding decides which of the two it shows.
    var grazesTheFloorsEdge: Bool {
        hit(cubeOfSide: 2000).map { $0.point.y > 999.9 && max(abs($0.point.x), abs($0.point.z)) > 999.9 } ?? false
    }

    /// The colour of the skybox that the ray ends on. `pictures` are front, back, right, left, top and bottom.
    func sky(_ pictures: [CGImage]) -> SIMD3<Double> {
        guard let (far, axis) = hit(cubeOfSide: 2000) else { return .zero }
        let p: SIMD3<Double> = far / 1000
        let (face, u, v): (Int, Double, Double) =
            switch (axis, p[axis] > 0) {
            case (2, true): (0, p.x, p.y)
            case (2, false): (1, -p.x, p.y)
            case (0, true): (2, -p.z, p.y)
            case (0, false): (3, p.z, p.y)
            case (_, false): (4, p.x, p.z)
            case (_, true): (5, p.x, -p.z)
            }
        let last = Double(pictures[face].width - 1)
        let x: Double = (u + 1) * (last + 1) / 2 - 0.5
        let y: Double = (v + 1) * (last + 1) / 2 - 0.5
        var color: SIMD3<Double> = .zero
        for (column, row) in [
            (floor(x), floor(y)), (floor(x) + 1, floor(y)), (floor(x), floor(y) + 1), (floor(x) + 1, floor(y) + 1),
        ] {
            let weight: Double = (1 - abs(x - column)) * (1 - abs(y - row))
            color += weight * pictures[face][CGPoint(x: min(max(column, 0), last), y: min(max(row, 0), last))]
        }
        return color
    }
}
