// The properties of animations.
extension ObjectClass {
    static let animation: ObjectClass = ObjectClass(
        "CAAnimation", .animation,
        properties: MediaTiming.properties(of: CAAnimation.self) + [
            Property("timingFunction", \CAAnimation.timingFunction),
            Property("isRemovedOnCompletion", \CAAnimation.isRemovedOnCompletion),
        ]
    ) { CAAnimation() }

    static let propertyAnimation: ObjectClass = ObjectClass(
        "CAPropertyAnimation", .animation, inheriting: .animation,
        properties: [
            Property("keyPath", \CAPropertyAnimation.keyPath),
            Property("isAdditive", \CAPropertyAnimation.isAdditive),
            Property("isCumulative", \CAPropertyAnimation.isCumulative),
            Property("valueFunction", \CAPropertyAnimation.valueFunctionName),
        ]
    ) { CAPropertyAnimation() }

    static let basicAnimation: ObjectClass = ObjectClass(
        "CABasicAnimation", .animation, inheriting: .propertyAnimation,
        properties: [
            Property("fromValue", kind: .animated, \CABasicAnimation.fromValue),
            Property("toValue", kind: .animated, \CABasicAnimation.toValue),
            Property("byValue", kind: .animated, \CABasicAnimation.byValue),
        ]
    ) { CABasicAnimation() }

    static let springAnimation: ObjectClass = ObjectClass(
        "CASpringAnimation", .animation, inheriting: .basicAnimation,
        properties: [
            Property("mass", \CASpringAnimation.mass),
            Property("stiffness", \CASpringAnimation.stiffness),
            Property("damping", \CASpringAnimation.damping),
            Property("initialVelocity", key: "velocity", \CASpringAnimation.initialVelocity),
            Property("allowsOverdamping", \CASpringAnimation.allowsOverdamping),
        ]
    ) { CASpringAnimation() }

    static let keyframeAnimation: ObjectClass = ObjectClass(
        "CAKeyframeAnimation", .animation, inheriting: .propertyAnimation,
        properties: [
            Property("values", kind: .list(.animated), \CAKeyframeAnimation.values),
            Property("path", \CAKeyframeAnimation.path),
            Property("keyTimes", \CAKeyframeAnimation.keyTimes),
            Property("timingFunctions", \CAKeyframeAnimation.timingFunctions),
            Property("calculationMode", \CAKeyframeAnimation.calculationMode),
            Property("tensionValues", \CAKeyframeAnimation.tensionValues),
            Property("continuityValues", \CAKeyframeAnimation.continuityValues),
            Property("biasValues", \CAKeyframeAnimation.biasValues),
            Property("rotationMode", \CAKeyframeAnimation.rotationMode),
        ]
    ) { CAKeyframeAnimation() }

    static let animationGroup: ObjectClass = ObjectClass(
        "CAAnimationGroup", .animation, inheriting: .animation,
        properties: [Property("animations", \CAAnimationGroup.animations)]
    ) { CAAnimationGroup() }

    static let transition: ObjectClass = ObjectClass(
        "CATransition", .animation, inheriting: .animation,
        properties: [
            Property("transitionType", key: "type", \CATransition.type),
            Property("subtype", \CATransition.subtype),
            Property("startProgress", \CATransition.startProgress),
            Property("endProgress", \CATransition.endProgress),
        ]
    ) { CATransition() }
}
