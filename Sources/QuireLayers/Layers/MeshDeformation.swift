/// Bends the picture inside a layer's bounds into a surface in space, as paper bends. Quire's own.
///
/// The surface is a grid of cells, whose corners are listed row by row. They go through the layer's transform with
/// their depth, so perspective reaches them, and nearer parts cover farther ones. Hit testing sees the flat layer.
/// Two deformations with the same grid can be interpolated, under the key path `meshDeformation`.
public struct MeshDeformation: Equatable, Sendable {
    /// How many cells there are across.
    public let columns: Int
    /// How many cells there are down.
    public let rows: Int
    /// Where each of the (columns + 1) × (rows + 1) corners goes, in the layer's coordinates, with z towards the viewer.
    public var points: [SIMD3<Double>]
    /// Where each corner comes from, in the layer's coordinates. Empty for a grid that divides the bounds evenly.
    public var sources: [CGPoint]
    /// Multiplies the colour of the front at each corner. Empty for no shading.
    public var frontBrightness: [Float] = []
    /// Multiplies the colour of the back at each corner. Empty for no shading.
    public var backBrightness: [Float] = []

    /// Makes a deformation from its corners. A layer ignores one whose lists do not fit its grid, and says so.
    public init(columns: Int, rows: Int, points: [SIMD3<Double>], sources: [CGPoint] = []) {
        self.columns = columns
        self.rows = rows
        self.points = points
        self.sources = sources
    }

    /// Makes a deformation that divides a rectangle evenly, and sends each corner where a function says.
    public init(columns: Int, rows: Int, over rect: CGRect, moving move: (CGPoint) -> SIMD3<Double>) {
        let across: Int = max(columns, 1)
        let down: Int = max(rows, 1)
        let sources: [CGPoint] = (0...down).flatMap { row in
            let y: CGFloat = rect.minY + rect.height * CGFloat(row) / CGFloat(down)
            return (0...across).map { CGPoint(x: rect.minX + rect.width * CGFloat($0) / CGFloat(across), y: y) }
        }
        self.init(columns: across, rows: down, points: sources.map(move), sources: sources)
    }

    var isWellFormed: Bool {
        let counts: [Int] = [sources.count, frontBrightness.count, backBrightness.count]
        guard (1..<1 << 20).contains(columns), (1..<1 << 20).contains(rows) else { return false }
        return points.count == (columns + 1) * (rows + 1) && counts.allSatisfy { $0 == 0 || $0 == points.count }
    }

    var isFinite: Bool {
        points.allSatisfy { ($0.x + $0.y + $0.z).isFinite } && sources.allSatisfy { ($0.x + $0.y).isFinite }
            && frontBrightness.allSatisfy(\.isFinite) && backBrightness.allSatisfy(\.isFinite)
    }

    func hasSameGrid(as other: MeshDeformation) -> Bool {
        isWellFormed && other.isWellFormed
            && (columns, rows, sources.count) == (other.columns, other.rows, other.sources.count)
    }

    func interpolated(to other: MeshDeformation, _ fraction: Double) -> MeshDeformation {
        func mix(_ a: [Float], _ b: [Float]) -> [Float] {
            guard !a.isEmpty || !b.isEmpty else { return [] }
            return points.indices.map { index in
                let from: Float = a.isEmpty ? 1 : a[index]
                let to: Float = b.isEmpty ? 1 : b[index]
                return from + Float(fraction) * (to - from)
            }
        }
        var result: MeshDeformation = self
        result.points = zip(points, other.points).map { $0 + fraction * ($1 - $0) }
        result.sources = zip(sources, other.sources).map { CGPoint($0.vector.interpolated(to: $1.vector, fraction)) }
        result.frontBrightness = mix(frontBrightness, other.frontBrightness)
        result.backBrightness = mix(backBrightness, other.backBrightness)
        return result
    }
}

extension MeshDeformation: Operable {
    static func taking(_ operand: Operand) -> MeshDeformation? {
        guard case .mesh(let mesh) = operand else { return nil }
        return mesh
    }

    var operand: Operand { .mesh(self) }
}
