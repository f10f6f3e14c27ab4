/// A kind of particle of a `CAEmitterLayer`.
///
/// A value that has a range is spread evenly over that range, half of it on each side. The cell gives birth only
/// while its timing makes it active.
open class CAEmitterCell: NSObject, CAMediaTiming, KeyedObject, NamedPart {
    /// Lets key paths find the cell: `emitterCells.NAME.birthRate`.
    open var name: String?
    /// Whether the cell gives birth.
    open var isEnabled: Bool = true
    /// Particles a second.
    open var birthRate: Float = 0
    /// How long a particle lives, in seconds.
    open var lifetime: Float = 0
    /// The spread of `lifetime`.
    open var lifetimeRange: Float = 0
    /// How far the direction of flight is raised out of the layer's plane, in radians.
    open var emissionLatitude: CGFloat = 0
    /// The direction of flight in the plane, in radians from the shape's own: +x for most, and -y for a line.
    open var emissionLongitude: CGFloat = 0
    /// The full angle of the cone of directions.
    open var emissionRange: CGFloat = 0
    /// The speed at birth, in points a second.
    open var velocity: CGFloat = 0
    /// The spread of `velocity`.
    open var velocityRange: CGFloat = 0
    /// The pull along x, in points a second squared.
    open var xAcceleration: CGFloat = 0
    /// The pull along y, in points a second squared.
    open var yAcceleration: CGFloat = 0
    /// The pull along z, in points a second squared.
    open var zAcceleration: CGFloat = 0
    /// The scale of the picture at birth.
    open var scale: CGFloat = 1
    /// The spread of `scale`.
    open var scaleRange: CGFloat = 0
    /// How fast the scale changes, a second.
    open var scaleSpeed: CGFloat = 0
    /// How fast a particle turns, in radians a second.
    open var spin: CGFloat = 0
    /// The spread of `spin`.
    open var spinRange: CGFloat = 0
    /// Multiplies the colours of the picture.
    open var color: CGColor? = .white
    /// The spread of the colour's red.
    open var redRange: Float = 0
    /// The spread of the colour's green.
    open var greenRange: Float = 0
    /// The spread of the colour's blue.
    open var blueRange: Float = 0
    /// The spread of the colour's alpha.
    open var alphaRange: Float = 0
    /// How fast the colour's red changes, a second.
    open var redSpeed: Float = 0
    /// How fast the colour's green changes, a second.
    open var greenSpeed: Float = 0
    /// How fast the colour's blue changes, a second.
    open var blueSpeed: Float = 0
    /// How fast the colour's alpha changes, a second.
    open var alphaSpeed: Float = 0
    /// The `CGImage` that a particle shows.
    open var contents: Any?
    /// The part of the image that is shown, as fractions of its size.
    open var contentsRect: CGRect = .unit
    /// Pixels a point of the image.
    open var contentsScale: CGFloat = 1
    /// How the image is sampled when it is reduced: the raw value of a `CALayerContentsFilter`.
    open var minificationFilter: String = "linear"
    /// How the image is sampled when it is enlarged.
    open var magnificationFilter: String = "linear"
    /// Cells that give birth from each of this cell's particles, on a clock that starts at its birth.
    open var emitterCells: [CAEmitterCell]?

    open var beginTime: CFTimeInterval {
        get { timing.beginTime }
        set { timing.beginTime = newValue }
    }

    open var duration: CFTimeInterval {
        get { timing.duration }
        set { timing.duration = newValue }
    }

    open var speed: Float {
        get { timing.speed }
        set { timing.speed = newValue }
    }

    open var timeOffset: CFTimeInterval {
        get { timing.timeOffset }
        set { timing.timeOffset = newValue }
    }

    open var repeatCount: Float {
        get { timing.repeatCount }
        set { timing.repeatCount = newValue }
    }

    open var repeatDuration: CFTimeInterval {
        get { timing.repeatDuration }
        set { timing.repeatDuration = newValue }
    }

    open var autoreverses: Bool {
        get { timing.autoreverses }
        set { timing.autoreverses = newValue }
    }

    open var fillMode: CAMediaTimingFillMode {
        get { timing.fillMode }
        set { timing.fillMode = newValue }
    }

    final var timing: MediaTiming = .ofLayer
    final var customValues: [String: Any] = [:]

    static var objectClass: ObjectClass { .emitterCell }

    /// Makes a cell that is white, at scale 1, and gives no birth.
    public override init() {}

    /// Fails, since Quire reads no archives. It is here for subclasses that declare it.
    public required init?(coder: NSCoder) { nil }

    /// The value that a key has in a new cell.
    open class func defaultValue(forKey key: String) -> Any? { CAEmitterCell().value(forKey: key) }

    /// The value of a property, or what was stored under any other key.
    open func value(forKey key: String) -> Any? { lookUp(key) }

    /// Sets a property, or stores a value under any other key.
    open func setValue(_ value: Any?, forKey key: String) { store(value, at: key) }

    /// The value at a key path, which may lead through `emitterCells` by name.
    open func value(forKeyPath keyPath: String) -> Any? { value(forKey: keyPath) }

    /// Sets the value at a key path.
    open func setValue(_ value: Any?, forKeyPath keyPath: String) { setValue(value, forKey: keyPath) }

    func duplicate() -> any NamedPart {
        var room: Int = 1000
        return duplicate(levels: 16, room: &room)
    }

    /// The limits end a family of cells that leads back to itself.
    private func duplicate(levels: Int, room: inout Int) -> CAEmitterCell {
        let copy = CAEmitterCell()
        // An animated cell is copied hundreds of times a frame, and going through the table is far slower.
        copy.name = name
        copy.isEnabled = isEnabled
        copy.birthRate = birthRate
        copy.lifetime = lifetime
        copy.lifetimeRange = lifetimeRange
        copy.emissionLatitude = emissionLatitude
        copy.emissionLongitude = emissionLongitude
        copy.emissionRange = emissionRange
        copy.velocity = velocity
        copy.velocityRange = velocityRange
        copy.xAcceleration = xAcceleration
        copy.yAcceleration = yAcceleration
        copy.zAcceleration = zAcceleration
        copy.scale = scale
        copy.scaleRange = scaleRange
        copy.scaleSpeed = scaleSpeed
        copy.spin = spin
        copy.spinRange = spinRange
        copy.color = color
        copy.redRange = redRange
        copy.greenRange = greenRange
        copy.blueRange = blueRange
        copy.alphaRange = alphaRange
        copy.redSpeed = redSpeed
        copy.greenSpeed = greenSpeed
        copy.blueSpeed = blueSpeed
        copy.alphaSpeed = alphaSpeed
        copy.contents = contents
        copy.contentsRect = contentsRect
        copy.contentsScale = contentsScale
        copy.minificationFilter = minificationFilter
        copy.magnificationFilter = magnificationFilter
        copy.timing = timing
        copy.customValues = customValues
        let offspring: ArraySlice<CAEmitterCell>? = levels > 0 ? emitterCells?.prefix(room) : nil
        room -= offspring?.count ?? 0
        copy.emitterCells = offspring?.map { $0.duplicate(levels: levels - 1, room: &room) }
        return copy
    }
}

extension CAEmitterCell: PropertyValue {
    static var kind: ValueKind { .object(.emitterCell) }
}

extension ObjectClass {
    static let emitterCell: ObjectClass = ObjectClass(
        "CAEmitterCell", .emitterCell,
        properties: MediaTiming.properties(of: CAEmitterCell.self) + [
            Property("name", \CAEmitterCell.name),
            Property("isEnabled", \CAEmitterCell.isEnabled),
            Property("birthRate", \CAEmitterCell.birthRate),
            Property("lifetime", \CAEmitterCell.lifetime),
            Property("lifetimeRange", \CAEmitterCell.lifetimeRange),
            Property("emissionLatitude", \CAEmitterCell.emissionLatitude),
            Property("emissionLongitude", \CAEmitterCell.emissionLongitude),
            Property("emissionRange", \CAEmitterCell.emissionRange),
            Property("velocity", \CAEmitterCell.velocity),
            Property("velocityRange", \CAEmitterCell.velocityRange),
            Property("xAcceleration", \CAEmitterCell.xAcceleration),
            Property("yAcceleration", \CAEmitterCell.yAcceleration),
            Property("zAcceleration", \CAEmitterCell.zAcceleration),
            Property("scale", \CAEmitterCell.scale),
            Property("scaleRange", \CAEmitterCell.scaleRange),
            Property("scaleSpeed", \CAEmitterCell.scaleSpeed),
            Property("spin", \CAEmitterCell.spin),
            Property("spinRange", \CAEmitterCell.spinRange),
            Property("color", \CAEmitterCell.color),
            Property("redRange", \CAEmitterCell.redRange),
            Property("greenRange", \CAEmitterCell.greenRange),
            Property("blueRange", \CAEmitterCell.blueRange),
            Property("alphaRange", \CAEmitterCell.alphaRange),
            Property("redSpeed", \CAEmitterCell.redSpeed),
            Property("greenSpeed", \CAEmitterCell.greenSpeed),
            Property("blueSpeed", \CAEmitterCell.blueSpeed),
            Property("alphaSpeed", \CAEmitterCell.alphaSpeed),
            Property("contents", kind: .image, \CAEmitterCell.contents),
            Property("contentsRect", \CAEmitterCell.contentsRect),
            Property("contentsScale", \CAEmitterCell.contentsScale),
            Property("minificationFilter", \CAEmitterCell.minificationFilter),
            Property("magnificationFilter", \CAEmitterCell.magnificationFilter),
            Property("emitterCells", \CAEmitterCell.emitterCells),
        ]
    ) { CAEmitterCell() }
}
