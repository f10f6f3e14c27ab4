/// The values of `CAMediaTiming`, and the arithmetic that turns a parent's time into an object's own.
struct MediaTiming {
    /// A point in an object's own time.
    struct Moment {
        /// Within the duration.
        var time: Double
        /// How many repeats are over.
        var repeats: Double
        /// False while the object is held by its fill mode, or paused.
        var isRunning: Bool
    }

    /// Times this close are one, so that 0.1 + 0.2 seconds are over at 0.3.
    static var tolerance: Double { 1e-9 }
    /// Later than this is never. Code repeats for ever with `HUGE`, which is finite.
    static var horizon: Double { 1e12 }
    static var ofLayer: MediaTiming { MediaTiming(duration: .infinity) }

    var duration: Double = 0
    var beginTime: Double = 0
    var timeOffset: Double = 0
    var repeatDuration: Double = 0
    var speed: Float = 1
    var repeatCount: Float = 0
    var autoreverses: Bool = false
    var fillsForwards: Bool = false
    var fillsBackwards: Bool = false

    var fillMode: CAMediaTimingFillMode {
        get { fillsForwards ? (fillsBackwards ? .both : .forwards) : (fillsBackwards ? .backwards : .removed) }
        set {
            fillsForwards = newValue == .forwards || newValue == .both
            fillsBackwards = newValue == .backwards || newValue == .both
        }
    }

    /// When the object stops being active, in its parent's time.
    var endTime: Double { speed == 0 ? .infinity : beginTime + activeLength / abs(Double(speed)) }

    private var period: Double { autoreverses ? 2 * duration : duration }

    private var activeLength: Double {
        guard duration > 0 else { return 0 }
        return repeatDuration > 0 ? repeatDuration : repeatCount > 0 ? period * Double(repeatCount) : period
    }

    /// The object's time, or nil if it has no effect. `validity` is narrowed to the times that give the same answer.
    ///
    /// - Parameter includesEnd: Counts the very end as active, for the members of a group that is held at its end.
    @inline(__always) func moment(at parentTime: Double, includesEnd: Bool = false, validity: inout ValidityInterval)
        -> Moment?
    {
        let length: Double = activeLength
        let end: Double = endTime
        let isReversed: Bool = speed < 0 && length < .infinity
        if parentTime < beginTime - Self.tolerance {
            validity.narrow(to: ValidityInterval(start: -.infinity, end: (beginTime - Self.tolerance).nextDown))
            return fillsBackwards ? folded(isReversed ? length : 0, isEnd: isReversed, isRunning: false) : nil
        }
        if parentTime >= end - Self.tolerance {
            validity.narrow(to: ValidityInterval(start: end - Self.tolerance, end: .infinity))
            guard fillsForwards || (includesEnd && parentTime <= end + Self.tolerance) else { return nil }
            return folded(isReversed ? 0 : length, isEnd: !isReversed, isRunning: false)
        }
        guard speed != 0 else {
            validity.narrow(to: ValidityInterval(start: beginTime - Self.tolerance, end: .infinity))
            return folded(0, isEnd: true, isRunning: false)
        }
        validity.narrow(to: .only(parentTime))
        let elapsed: Double = max(parentTime - beginTime, 0) * Double(speed)
        return folded(isReversed ? length + elapsed : elapsed, isEnd: isReversed, isRunning: true)
    }

    /// - Parameter isEnd: Whether a time between two repeats is the end of one, rather than the start of the next.
    @inline(__always) private func folded(_ elapsed: Double, isEnd: Bool, isRunning: Bool) -> Moment {
        let position: Double = elapsed + timeOffset
        guard duration > 0, duration < .infinity else {
            return Moment(time: duration > 0 ? position : 0, repeats: 0, isRunning: isRunning)
        }
        let nudge: Double = isEnd && position > Self.tolerance ? -Self.tolerance : Self.tolerance
        let repeats: Double = position >= 0 && position + nudge < period ? 0 : floor((position + nudge) / period)
        let phase: Double = min(max(position - repeats * period, 0), period)
        return Moment(time: phase > duration ? period - phase : phase, repeats: repeats, isRunning: isRunning)
    }
}

extension MediaTiming {
    /// A layer's time, or nil while the layer does not show.
    func layerTime(at parentTime: Double) -> Double? {
        var ignored: ValidityInterval = .always
        guard isOpenEnded, hasBegun(at: parentTime) else { return moment(at: parentTime, validity: &ignored)?.time }
        return (parentTime - beginTime) * Double(speed) + timeOffset
    }

    /// The parent's time at which a layer first reaches a time of its own. Nil if it is paused.
    func parentTime(at layerTime: Double) -> Double? {
        speed == 0 ? nil : (layerTime - timeOffset) / Double(speed) + beginTime
    }

    /// The parent's times for which a layer stays as it is at `time`, given the layer's own times for which it does.
    func parentValidity(of own: ValidityInterval, at time: Double) -> ValidityInterval {
        var validity: ValidityInterval = .always
        guard isOpenEnded, hasBegun(at: time) else {
            guard moment(at: time, validity: &validity)?.isRunning == true, own.isAlways else { return validity }
            return ValidityInterval(start: beginTime, end: endTime - Self.tolerance).mapped(around: time) { $0 }
        }
        if beginTime > 0 { validity.start = min(beginTime, time) }
        if speed != 0 { validity.narrow(to: own.mapped(around: time) { parentTime(at: $0) ?? time }) }
        return validity
    }

    private var isOpenEnded: Bool { !(duration > 0 && duration < .infinity) && repeatDuration <= 0 }

    /// The stage's clock starts at zero, and a replica lags behind it, but neither hides a layer.
    private func hasBegun(at parentTime: Double) -> Bool { beginTime <= 0 || parentTime >= beginTime - Self.tolerance }
}

extension MediaTiming {
    /// The table's rows for a class that has these values.
    static func properties<Owner: NSObject & CAMediaTiming>(of owner: Owner.Type) -> [Property] {
        [
            Property("beginTime", \Owner.beginTime), Property("duration", \Owner.duration),
            Property("speed", \Owner.speed), Property("timeOffset", \Owner.timeOffset),
            Property("repeatCount", \Owner.repeatCount), Property("repeatDuration", \Owner.repeatDuration),
            Property("autoreverses", \Owner.autoreverses), Property("fillMode", \Owner.fillMode),
        ]
    }
}
