import QuireGeometry

extension Mesh {
    /// The draws of a mesh, which are the same in both profiles. Its vertices go into the plan.
    func draws(
        of slot: TextureSlot, sampling: ImageSampling, output: Program.Output, clipDepth: Int, scissor: PixelRect,
        into plan: inout FramePlan
    ) -> [Draw] {
        let state = DrawState(
            .mesh(output, isInAtlas: slot.isInAtlas), output: output, clipDepth: clipDepth,
            textures: [TextureBinding(texture: slot.texture.id, sampling: sampling)])
        let texel: SIMD2<Float> = (1 / slot.texture.size.vector).single
        let constants: [SIMD4<Float>] = [SIMD4<Float>(slot.region), SIMD4(lowHalf: texel, highHalf: .zero)]
        plan.statistics.pixels += scissor.area
        return stride(from: 0, to: vertices.count, by: 4 * Draw.Geometry.mostQuads).map { first in
            let block = VertexBlock(Array(vertices[first...].prefix(4 * Draw.Geometry.mostQuads)))
            plan.vertexBlocks.append(block)
            let geometry: Draw.Geometry = .quads(0..<block.count / 4, block: plan.vertexBlocks.count - 1)
            return Draw(state: state, geometry: geometry, constants: constants, firstConstant: 4, scissor: scissor)
        }
    }
}

extension MeshVertex: VertexType {
    static let layout: VertexLayout = VertexLayout(
        of: MeshVertex.self,
        [
            .init(0, \MeshVertex.position, count: 3), .init(1, \MeshVertex.coverage), .init(2, \MeshVertex.color),
            .init(3, \MeshVertex.texel, count: 2),
        ])
}
