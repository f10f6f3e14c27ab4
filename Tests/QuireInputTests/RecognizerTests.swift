import Testing

@testable import QuireWindow

@Suite struct RecognizerTests {
    private func pointer(_ x: CGFloat) -> InputEvent.Pointer { InputEvent.Pointer(position: CGPoint(x: x, y: 10)) }

    @Test func aShakyClickIsATap() {
        var recognizer = TapAndPanRecognizer()
        #expect(recognizer.recognize(.pointerDown(pointer(10)), at: 0) == nil)
        #expect(recognizer.recognize(.pointerMove(pointer(12)), at: 0.01) == nil)
        #expect(recognizer.recognize(.pointerUp(pointer(12)), at: 0.02) == .tap(CGPoint(x: 12, y: 10)))
    }

    @Test func aPanHasTheHandsSpeedAndLosesItAtRest() {
        func pan(_ phase: InputEvent.Phase, x: CGFloat, speed: CGFloat) -> TapAndPanRecognizer.Gesture {
            .pan(
                Window.Pan(
                    phase: phase, position: CGPoint(x: x, y: 10), translation: CGPoint(x: x - 10, y: 0),
                    velocity: CGPoint(x: speed, y: 0)))
        }
        var recognizer = TapAndPanRecognizer()
        _ = recognizer.recognize(.pointerDown(pointer(10)), at: 0)
        #expect(recognizer.recognize(.pointerMove(pointer(20)), at: 1.0 / 32) == pan(.began, x: 20, speed: 320))
        #expect(recognizer.recognize(.pointerMove(pointer(30)), at: 2.0 / 32) == pan(.changed, x: 30, speed: 320))
        #expect(recognizer.recognize(.pointerUp(pointer(30)), at: 1) == pan(.ended, x: 30, speed: 0))
    }

    @Test func aSlideHasPhasesAndAWheelHasNone() {
        func phases(_ events: [InputEvent]) -> [InputEvent.Phase?] {
            events.map { if case .scroll(let scroll) = $0 { scroll.phase } else { .cancelled } }
        }
        var tracker = SlideTracker()
        #expect(phases(tracker.scroll(by: [0, 1], at: .zero, modifiers: [], time: 0)) == [nil])
        #expect(phases(tracker.scroll(by: [0.2, 0], at: .zero, modifiers: [], time: 1)) == [.began, .changed])
        #expect(phases(tracker.scroll(by: [1, 0], at: .zero, modifiers: [], time: 1.01)) == [.changed])
        #expect(tracker.expire(at: 1.05).isEmpty)
        #expect(phases(tracker.expire(at: 1.2)) == [.ended])
        #expect(tracker.deadline == nil)
    }

    @Test(arguments: [
        ("Xft.dpi:\t144\nXft.rgba:\trgb\n", 1.5), ("*x: 1\nXft.dpi: 192.0", 2), ("Xft.dpi: 0", 1), ("", 1),
    ])
    func theScaleComesFromTheDesktopsResources(text: String, scale: Double) {
        #expect(Desktop.scale(inResources: text) == scale)
    }
}
