/// Writes a schedule into the frame plan as draws and their vertices.
struct PassEncoder {
    let list: DisplayList
    /// Without batching, each quad is drawn in its layer's coordinates under its layer's matrix.
    /// With it, the matrices are multiplied into the vertices, which keep their w.
    let batches: Bool

    func encode(_ schedule: Schedule, to target: LayerPass.Target, area: PixelRect, in plan: inout FramePlan) {
        let batcher: Batcher = Batcher(schedule.jobs, in: area, merges: batches)
        plan.vertices.reserveCapacity(plan.vertices.count + 5 * schedule.jobs.count)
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
                geometry = .patches(append(schedule.patches[range], to: &plan), list.quads[job.quad].patchUniforms)
            case .quad:
                let start: Int = plan.vertices.count / 4
                var transform: Homography = .identity
                for member in members {
                    transform = appendVertices(ofQuad: schedule.jobs[member].quad, to: &plan.vertices)
                    plan.statistics.pixels += schedule.jobs[member].bounds.area
                }
                geometry = .quads(start..<plan.vertices.count / 4, transform: transform)
            }
            steps.append(.draw(Draw(state: job.state, geometry: geometry)))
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
    private func appendVertices(ofQuad index: Int, to vertices: inout [Vertex]) -> Homography {
        if case .mesh(let range) = list.quads[index].role {
            vertices += list.meshVertices[Int(range.lowerBound)..<Int(range.upperBound)]
            return .identity
        }
        return list.quads[index].appendVertices(to: &vertices, inLayerSpace: !batches)
    }
}

extension Quad {
    fileprivate func appendVertices(to vertices: inout [Vertex], inLayerSpace: Bool) -> Homography {
        let polygon: ConvexPolygon = polygon
        guard !polygon.isEmpty else { return .identity }
        let (coverage, mapping): (Lines, AffineMap) = (contour.coverage, sourceMapping)
        // Counting from a point of the quad keeps a layer with a distant origin within single precision.
        let origin: SIMD2<Double> = inLayerSpace ? contour.projection.inverse.project(polygon[0]) ?? .zero : .zero
        func vertex(_ corner: Int) -> Vertex {
            let pixel: SIMD2<Double> = polygon[min(corner, polygon.count - 1)]
            let image: SIMD3<Double> = pixel * contour.projection.inverse
            let w: Double = 1 / image.z
            let point: SIMD2<Double> = SIMD2(image.x * w, image.y * w)
            let position: SIMD3<Double> = inLayerSpace ? SIMD3(point - origin, 1) : SIMD3(pixel * w, w)
            let (near, far): (SIMD2<Double>, SIMD2<Double>) = (point - contour.box.min, contour.box.max - point)
            return Vertex(
                position: SIMD4(Float(position.x), Float(position.y), Float(position.z), borderWidth),
                coverage: coverage.values(at: pixel).single, inset: SIMD4(near.x, far.x, near.y, far.y).single,
                radii: contour.corners.radii.single, color: color, point: mapping.apply(to: point).single,
                region: fill?.slot.region ?? SIMD4(0, 0, 0, 0))
        }
        for corner in stride(from: 1, to: polygon.count - 1, by: 2) {
            vertices.append(vertex(0))
            vertices.append(vertex(corner))
            vertices.append(vertex(corner + 1))
            vertices.append(vertex(corner + 2))
        }
        return inLayerSpace ? Homography(translation: origin) * contour.projection.map : .identity
    }

    /// Holds the centre of every pixel that gets coverage, and of none outside the bounds.
    private var polygon: ConvexPolygon {
        guard !contour.isUpright else { return ConvexPolygon(Box(bounds)) }
        let outer: Lines = contour.outer
        let limit: Box = Box(bounds).grown(by: 0.45)
        var polygon: ConvexPolygon = ConvexPolygon(
            outer[0].intersection(outer[2]), outer[1].intersection(outer[2]), outer[1].intersection(outer[3]),
            outer[0].intersection(outer[3]))
        let isConvex: Bool =
            outer[1].value(at: polygon[0]) > 0 && outer[1].value(at: polygon[3]) > 0
            && outer[3].value(at: polygon[0]) > 0 && outer[3].value(at: polygon[1]) > 0
        if isConvex, limit.contains(polygon.bounds) { return polygon }
        polygon = ConvexPolygon(Box(bounds))
        polygon.clip(to: outer)
        return polygon
    }
}

// The library's conversions between vector types are generic, and not inlined.
extension SIMD4<Double> {
    package var single: SIMD4<Float> { SIMD4<Float>(Float(x), Float(y), Float(z), Float(w)) }
}

extension SIMD2<Double> {
    var single: SIMD2<Float> { SIMD2<Float>(Float(x), Float(y)) }
}
