/// Makes a transform from the numbers that an animation of `transform` interpolates.
open class CAValueFunction: NSObject {
    /// The transform that it makes.
    public let name: CAValueFunctionName

    /// Nil for an unknown name.
    public init?(name: CAValueFunctionName) {
        guard CAValueFunctionName.all.contains(name) else { return nil }
        self.name = name
    }

    /// The numbers that give the identity.
    var neutral: Operand { .vector([.scale, .scaleX, .scaleY, .scaleZ].contains(name) ? .one : .zero) }

    func operand(from value: Any) -> Operand? {
        (Double(loosely: value).map(SIMD4.init(repeating:)) ?? SIMD4<Double>(loosely: value)).map(Operand.vector)
    }

    func transform(from operand: Operand) -> Operand {
        let vector: SIMD4<Double> = operand.coordinates ?? .zero
        let x = CGFloat(vector.x)
        let y = CGFloat(vector.y)
        let z = CGFloat(vector.z)
        let transform: CATransform3D =
            switch name {
            case .rotateX: CATransform3DMakeRotation(x, 1, 0, 0)
            case .rotateY: CATransform3DMakeRotation(x, 0, 1, 0)
            case .rotateZ: CATransform3DMakeRotation(x, 0, 0, 1)
            case .scale: CATransform3DMakeScale(x, y, z)
            case .scaleX: CATransform3DMakeScale(x, 1, 1)
            case .scaleY: CATransform3DMakeScale(1, x, 1)
            case .scaleZ: CATransform3DMakeScale(1, 1, x)
            case .translateX: CATransform3DMakeTranslation(x, 0, 0)
            case .translateY: CATransform3DMakeTranslation(0, x, 0)
            case .translateZ: CATransform3DMakeTranslation(0, 0, x)
            default: CATransform3DMakeTranslation(x, y, z)
            }
        return .transform(BlendableMatrix(Matrix4(transform)))
    }
}

extension CAPropertyAnimation {
    /// `valueFunction` as files give it.
    var valueFunctionName: CAValueFunctionName? {
        get { valueFunction?.name }
        set { valueFunction = newValue.flatMap { CAValueFunction(name: $0) } }
    }
}
