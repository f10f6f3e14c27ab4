/// The timing that layers, animations and emitter cells share.
///
/// An object's own time is `(parent's time - beginTime) × speed + timeOffset`, folded into its duration.
public protocol CAMediaTiming: AnyObject {
    /// When the object starts, in its parent's time. On an animation that is added to a layer, 0 means now.
    var beginTime: CFTimeInterval { get set }
    /// The length of one pass, in seconds of the object's own time.
    var duration: CFTimeInterval { get set }
    /// How fast the object's time runs against its parent's. 0 pauses it.
    var speed: Float { get set }
    /// Added to the object's time.
    var timeOffset: CFTimeInterval { get set }
    /// How many times it plays. It may be a fraction, or infinite; 0 plays once.
    var repeatCount: Float { get set }
    /// How long it repeats for, in place of `repeatCount`.
    var repeatDuration: CFTimeInterval { get set }
    /// Whether each repeat plays forwards and then backwards.
    var autoreverses: Bool { get set }
    /// What shows before the beginning and after the end.
    var fillMode: CAMediaTimingFillMode { get set }
}

/// The time of the current stage, in seconds since it began.
///
/// Inside `Stage.perform` that is the stage itself. Elsewhere it is the stage that this thread used last, and 0 if
/// there is none.
public func CACurrentMediaTime() -> CFTimeInterval { ThreadContext.current.timeline?.time ?? 0 }
