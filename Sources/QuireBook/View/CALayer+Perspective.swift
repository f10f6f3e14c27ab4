extension CALayer {
    /// Gives the sublayers one vanishing point, with the eye that far in front of it.
    func setPerspective(distance: CGFloat, about center: CGPoint) {
        var perspective: CATransform3D = CATransform3DIdentity
        perspective.m34 = -1 / distance
        let centered: CATransform3D = CATransform3DTranslate(perspective, -center.x, -center.y, 0)
        sublayerTransform = CATransform3DConcat(centered, CATransform3DMakeTranslation(center.x, center.y, 0))
    }
}
