/// Writes a schedule into the frame plan as draws and their vertices.
struct PassEncoder {
    let list: DisplayList
    /// Without batching, each quad is drawn in its layer's coordinates under its layer's matrix.
    /// With it, the matrices are multiplied into the vertices, which keep their w.
    let batches: Bool

    func encode(_ schedule: Schedule, to target: LayerPass.Target, area: PixelRect, in plan: inout FramePlan) {
        let batcher: Batcher = Batcher(schedule.jobs, in: area, merges: batches)
        let detailed: Int = schedule.jobs.count { $0.state.program.needsOutlineDetail }
        plan.vertices.reserveCapacity(4 * (schedule.jobs.count - detailed))
        plan.outlineVertices.reserveCapacity(4 * detailed)
        var steps: [Step] = []
        for first in batcher.firsts {
            let job: Schedule.Job = schedule.jobs[first]
            let members: UnfoldFirstSequence<Int> = sequence(first: first) {
                batcher.successors[$0] < 0 ? nil : batcher.successors[$0]
            }
            let geometry: Draw.Geometry
            switch job.work {
            case .saveBackdrop:
                steps.append(.saveBackdrop(level: job.state.clipDepth, members.map { schedule.jobs[$0].bounds }))
                continue
            case .patches(let range):
                var constants: PatchConstants = list.quads[job.quad].patchConstants
                if let color = schedule.colors[range.lowerBound] { constants.color = color.quantized }
                geometry = .patches(append(schedule.patches[range], to: &plan), constants)
            case .quad:
                let isDetailed: Bool = job.state.program.needsOutlineDetail
                func count() -> Int { (isDetailed ? plan.outlineVertices.count : plan.vertices.count) / 4 }
                let start: Int = count()
                var transform: Homography = .identity
                for member in members {
                    let quad: Int = schedule.jobs[member].quad
                    if job.state.program.geometry == .sprites {
                        list.quads.withUnsafeBufferPointer { $0[quad].appendSprite(isDetailed: isDetailed, to: &plan) }
                    } else {
                        transform = appendVertices(ofQuad: quad, isDetailed: isDetailed, to: &plan)
                    }
                    plan.statistics.pixels += schedule.jobs[member].bounds.area
                }
                geometry = .quads(start..<count(), transform: transform)
            }
            let scissor: PixelRect? = job.state.program.geometry == .mesh ? job.bounds : nil
            steps.append(.draw(Draw(state: job.state, geometry: geometry, scissor: scissor)))
            plan.statistics.draws += 1
            if job.state.program.output == .exclude { plan.statistics.stencilPasses += 1 }
        }
        plan.passes.append(
            .layers(LayerPass(target: target, area: area, clearColor: schedule.clearColor, steps: steps)))
    }

    private func append(_ patches: ArraySlice<PixelRect>, to plan: inout FramePlan) -> Range<Int> {
        let start: Int = plan.patchCorners.count / 4
        for patch in patches {
            let (left, top): (Float, Float) = (Float(patch.minX), Float(patch.minY))
            let (right, bottom): (Float, Float) = (Float(patch.maxX), Float(patch.maxY))
            plan.patchCorners.append(SIMD2(left, top))
            plan.patchCorners.append(SIMD2(right, top))
            plan.patchCorners.append(SIMD2(right, bottom))
            plan.patchCorners.append(SIMD2(left, bottom))
            plan.statistics.pixels += patch.area
        }
        return start..<start + patches.count
    }

    /// Returns the matrix that takes the vertices to pixels.
    private func appendVertices(ofQuad index: Int, isDetailed: Bool, to plan: inout FramePlan) -> Homography {
        if case .mesh(let range) = list.quads[index].role {
            plan.vertices += list.meshVertices[Int(range.lowerBound)..<Int(range.upperBound)]
            return .identity
        }
        guard isDetailed else {
            return list.quads[index].forEachVertex(inLayerSpace: !batches) { vertex, _ in plan.vertices.append(vertex) }
        }
        let (box, outline): (Box, OutlineDetail) = (list.quads[index].contour.box, list.quads[index].outlineDetail)
        return list.quads[index].forEachVertex(inLayerSpace: !batches) { vertex, point in
            let (near, far): (SIMD2<Double>, SIMD2<Double>) = (point - box.min, box.max - point)
            let inset: SIMD4<Double> = SIMD4(near.x, far.x, near.y, far.y)
            plan.outlineVertices.append(OutlineVertex(base: vertex, inset: inset.single, outline: outline))
        }
    }
}
