/// The times for which something that was worked out stays true. Both ends are included.
struct Span {
    var start: Double
    var end: Double

    static var always: Span { Span(start: -.infinity, end: .infinity) }
    static var never: Span { Span(start: .infinity, end: -.infinity) }

    static func only(_ time: Double) -> Span { Span(start: time, end: time) }

    var isNever: Bool { start > end }
    var isAlways: Bool { start == -.infinity && end == .infinity }

    func contains(_ time: Double) -> Bool { start <= time && time <= end }

    mutating func narrow(to other: Span) {
        if other.start > start { start = other.start }
        if other.end < end { end = other.end }
    }

    /// The span on another clock, on which `time` is the moment that it was worked out for.
    ///
    /// It is made a little shorter, since a span that rounding had stretched would let an old frame stand.
    func mapped(around time: Double, by map: (Double) -> Double) -> Span {
        guard !isAlways else { return self }
        guard start < end else { return .only(time) }
        let (a, b): (Double, Double) = (map(start), map(end))
        return Span(
            start: min(min(a, b) + MediaTiming.tolerance, time), end: max(max(a, b) - MediaTiming.tolerance, time))
    }
}
