import QuireGeometry
import QuireRenderTree

/// What a mirror shows, ready to be painted.
struct Reflection {
    /// Reflected, and placed on `plane`.
    let source: Placement
    /// The one that flattens the mirror.
    let plane: Projection
    /// The mirror's plane in space. Its positive side is beyond the glass.
    let beyond: SIMD4<Double>
    let face: ProjectedRoundedRect
}

/// A mirror is a reflected render of its source, clipped by its face's stencil.
extension Painter {
    mutating func paintReflection(in projected: ProjectedNode, context: PaintContext) {
        guard let reflection = reflection(in: projected, context: context) else { return }
        var inner: PaintContext = context
        inner.mirrorDepth += 1
        let coverage = FilledQuad(reflection.face, color: .white, in: context.crop)
        clip(by: coverage, of: projected.node, reason: .mirror, context: inner) { painter, clipped in
            let scope: SiblingScope = painter.scope(
                on: reflection.plane, fade: 1, context: clipped, limit: reflection.beyond)
            painter.paint(Siblings(reflection.source), of: projected.node.content.layer, in: scope)
        }
    }

    /// Nil if the mirror shows nothing.
    func reflection(in projected: ProjectedNode, context: PaintContext) -> Reflection? {
        guard let transform = projected.mirrorTransform?.value, context.mirrorDepth < RenderTree.deepestReflection,
            var source = frame.reflections.sources[projected.node.content.layer],
            let face = innerOutline(of: projected, context: context), let toMirror = transform.inverse,
            let toFace = transform.flattened.inverse,
            let plane = Projection(toFace * projected.projection.map)
        else { return nil }

        // In the mirror's own coordinates its plane is z = 0, and perspective is still to come.
        let reflection: CATransform3D = mirrorMatrix(
            planePoint: SIMD3(0, 0, 0), planeTransform: CATransform3DIdentity, planeNormal: SIMD3(0, 0, 1))
        source.transform = source.transform * Matrix4(reflection) * transform

        // What stands before the glass is seen beyond it. The rest stood behind.
        let height: SIMD4<Double> = toMirror.transposed.z
        return Reflection(source: source, plane: plane, beyond: transform.facesAway ? height : -height, face: face)
    }
}
