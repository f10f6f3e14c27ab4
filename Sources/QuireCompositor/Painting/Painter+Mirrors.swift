/// A mirror is a reflected render of its source, clipped by its face's stencil.
extension Painter {
    /// How many reflections deep facing mirrors are followed.
    private static var deepestReflection: Int { 3 }

    mutating func paintReflection(in projected: ProjectedNode, context: PaintContext) {
        guard context.mirrorDepth < Painter.deepestReflection,
            var source = workshop.reflections[projected.node.content.layer],
            let face = innerOutline(of: projected, context: context), let toMirror = projected.transform.inverse,
            let toFace = projected.transform.flattened.inverse,
            let plane = Projection(toFace * projected.projection.map)
        else { return }

        // In the mirror's own coordinates its plane is z = 0, and perspective is still to come.
        let reflection: CATransform3D = mirrorMatrix(
            planePoint: SIMD3(0, 0, 0), planeTransform: CATransform3DIdentity, planeNormal: SIMD3(0, 0, 1))
        source.transform = source.transform * Matrix4(reflection) * projected.transform
        var reflected: [Placement] = []
        source.flatten(into: &reflected)

        // What stands before the glass is seen beyond it. The rest stood behind.
        let height: SIMD4<Double> = toMirror.transposed.z
        let beyond: SIMD4<Double> = projected.transform.facesAway ? height : -height
        var inner: PaintContext = context
        inner.mirrorDepth += 1
        clip(by: Quad(face, color: PremultipliedColor(1, 1, 1, 1), in: context.crop), isMask: true, context: inner) {
            $0.paintSorted(reflected, on: plane, fade: 1, context: $1, limit: beyond)
        }
    }
}
