import Foundation

/// Input to replay: steps split by `;` or new lines, as the events that a window would make of them.
package struct InputScript: Equatable, Sendable {
    package struct Entry: Equatable, Sendable {
        package var time: Double
        package var event: InputEvent
    }

    /// A step that cannot be read, or cannot follow the ones before it.
    package struct Mistake: Error, CustomStringConvertible {
        package let line: Int
        package let step: String
        package let cause: String

        package var description: String { "line \(line), '\(step.prefix(60))': \(cause)" }
    }

    /// In order of time.
    package private(set) var entries: [Entry] = []
    /// The sum of the waits.
    package private(set) var duration: Double = 0

    package init() {}

    /// - Parameter pointer: Where the pointer rests until a step moves it.
    package init(parsing text: String, pointer: CGPoint) throws(Mistake) {
        var hand = ScriptedHand(position: pointer)
        for (index, line) in text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).enumerated() {
            for step in line.prefix(while: { $0 != "#" }).split(separator: ";") {
                let words: [String] = step.split(whereSeparator: \.isWhitespace).map(String.init)
                guard let verb = words.first else { continue }
                do {
                    let events: [InputEvent] = try hand.perform(verb.lowercased(), Array(words.dropFirst()))
                    entries += events.map { Entry(time: hand.time, event: $0) }
                } catch {
                    throw Mistake(line: index + 1, step: words.joined(separator: " "), cause: error.cause)
                }
            }
        }
        duration = hand.time
    }
}

/// The state of the devices part of the way through a script.
private struct ScriptedHand {
    struct Refusal: Error {
        let cause: String
    }

    private enum Gesture {
        case pinch(scale: Double)
        case swipe
    }

    private static let largestNumber: Double = 1e6

    private(set) var time: Double = 0
    private var pointer: InputEvent.Pointer
    private var isDown: Bool = false
    private var gesture: Gesture?

    init(position: CGPoint) {
        pointer = InputEvent.Pointer(position: position)
    }

    mutating func perform(_ verb: String, _ words: [String]) throws(Refusal) -> [InputEvent] {
        switch verb {
        case "down", "tap":
            guard !isDown else { throw Refusal(cause: "the pointer is down already; put 'up' before this") }
            try point(at: words)
            isDown = verb == "down"
            return isDown ? [.pointerDown(pointer)] : [.pointerDown(pointer), .pointerUp(pointer)]
        case "move":
            try point(at: words)
            return [isDown ? .pointerMove(pointer) : .hover(pointer.position)]
        case "up":
            _ = try numbers(words, count: 0...0, "nothing")
            guard isDown else { throw Refusal(cause: "the pointer is not down; put 'down X Y' before this") }
            isDown = false
            return [.pointerUp(pointer)]
        case "two-finger-tap":
            if !words.isEmpty { try point(at: words) }
            return [.twoFingerTap(pointer.position)]
        case "pinch":
            return try pinch(to: numbers(words, count: 1...1, "SCALE")[0])
        case "scroll", "swipe":
            let offset: [Double] = try numbers(words, count: 2...2, "DX DY")
            let translation = CGPoint(x: offset[0], y: offset[1])
            return verb == "scroll" ? [scroll(translation, phase: nil)] : try swipe(by: translation)
        case "release", "cancel":
            _ = try numbers(words, count: 0...0, "nothing")
            return [try endGesture(verb == "release" ? .ended : .cancelled)]
        case "key":
            guard words.count == 1, let key = InputEvent.Key(spelled: words[0]) else {
                throw Refusal(cause: "expected one key, such as Right, space or ctrl+z")
            }
            return [.key(key)]
        case "wait":
            let seconds: Double = try numbers(words, count: 1...1, "SECONDS")[0]
            guard seconds >= 0 else { throw Refusal(cause: "a wait cannot be negative") }
            time += seconds
            return []
        default:
            let verbs: String = "down, move, up, tap, two-finger-tap, pinch, swipe, release, cancel, scroll, key, wait"
            throw Refusal(cause: "unknown step; the steps are \(verbs)")
        }
    }

    private mutating func point(at words: [String]) throws(Refusal) {
        let values: [Double] = try numbers(words, count: 2...3, "X Y, or X Y PRESSURE")
        pointer.position = CGPoint(x: values[0], y: values[1])
        pointer.pressure = values.count == 3 ? values[2] : nil
        guard (0...1).contains(pointer.pressure ?? 1) else { throw Refusal(cause: "pressure runs from 0 to 1") }
    }

    private mutating func pinch(to scale: Double) throws(Refusal) -> [InputEvent] {
        guard scale > 0 else { throw Refusal(cause: "a pinch's scale must be above 0") }
        if case .swipe = gesture { throw Refusal(cause: "a swipe is in progress; put 'release' before this") }
        defer { gesture = .pinch(scale: scale) }
        return (gesture == nil ? [pinch(.began, 1)] : []) + [pinch(.changed, scale)]
    }

    private mutating func swipe(by translation: CGPoint) throws(Refusal) -> [InputEvent] {
        if case .pinch = gesture { throw Refusal(cause: "a pinch is in progress; put 'release' before this") }
        defer { gesture = .swipe }
        return (gesture == nil ? [scroll(.zero, phase: .began)] : []) + [scroll(translation, phase: .changed)]
    }

    private mutating func endGesture(_ phase: InputEvent.Phase) throws(Refusal) -> InputEvent {
        defer { gesture = nil }
        switch gesture {
        case .pinch(let scale): return pinch(phase, scale)
        case .swipe: return scroll(.zero, phase: phase)
        case nil: throw Refusal(cause: "no pinch or swipe is in progress")
        }
    }

    private func pinch(_ phase: InputEvent.Phase, _ scale: Double) -> InputEvent {
        .pinch(InputEvent.Pinch(phase: phase, scale: scale, position: pointer.position))
    }

    private func scroll(_ translation: CGPoint, phase: InputEvent.Phase?) -> InputEvent {
        .scroll(InputEvent.Scroll(translation: translation, position: pointer.position, phase: phase))
    }

    private func numbers(_ words: [String], count: ClosedRange<Int>, _ form: String) throws(Refusal) -> [Double] {
        guard count.contains(words.count) else { throw Refusal(cause: "expected \(form) after the step's name") }
        return try words.map { word throws(Refusal) in
            guard let value = Double(word), abs(value) <= Self.largestNumber else {
                throw Refusal(cause: "'\(word.prefix(20))' is not a number between -1000000 and 1000000")
            }
            return value
        }
    }
}
