import Testing
import UIKit

/// Apple's easeInEaseOut is 0.129162 at a quarter, and its easeOut is 0.378140 there and 0.684643 at a half.
struct IndicatorTests {
    @Test func dotsBounceInTurn() {
        let screen = Screen(BouncingDots.init(frame:))
        expectClose(screen.sublayers(at: 0.125).map(\.frame.midY), [60 - 20 * 0.129162, 60, 60])
        expectClose(screen.sublayers(at: 0.5).map(\.frame.midY), [40, 50, 60])
        expectClose(screen.sublayers(at: 100.75).map(\.frame.midY), [50, 40, 50])
    }

    @Test func aDotGoesTwiceRoundItsPath() {
        let screen = Screen(OrbitingDot.init(frame:))
        for (time, place) in [(0, [90, 50]), (0.5, [50, 90]), (1.25, [21.716, 21.716]), (3.5, [50, 10])]
            as [(Double, [CGFloat])]
        {
            expectClose(screen.sublayers(at: time)[0].frame.middle, place, within: 0.1)
        }
    }

    @Test func aStrokesTailChasesItsHead() throws {
        let screen = Screen(ChasingStroke.init(frame:))
        for (time, quadrants) in [
            (0.25, [1, 0, 0, 0]), (0.75, [0, 1, 1, 0]), (1.25, [0, 0, 0, 1]), (2, [1, 1, 0, 0]),
        ] as [(Double, [CGFloat])] {
            expectClose(try screen.picture(at: time).alphas((78, 21), (78, 78), (21, 78), (21, 21)), quadrants)
        }
    }

    @Test func replicasFadeOneAfterAnother() throws {
        let screen = Screen(FadingWheel.init(frame:))
        expectClose(try screen.picture(at: 0.8).alphas((50, 10), (90, 50), (50, 90), (10, 50)), [0.2, 0.45, 0.7, 0.95])
        expectClose(try screen.picture(at: 1.3).alphas((50, 10), (90, 50), (50, 90), (10, 50)), [0.7, 0.95, 0.2, 0.45])
    }

    @Test func barsShrinkTowardTheirFeetAndGrowBack() {
        let screen = Screen(Equalizer.init(frame:))
        expectClose(screen.sublayers(at: 0.5).flatMap(\.frame.numbers), [30, 70, 15, 20, 55, 40, 15, 50])
        expectClose(screen.sublayers(at: 1).map(\.frame.minY), [10, 70])
        expectClose(screen.sublayers(at: 1.75).map(\.frame.minY), [40, 25])
    }

    /// Turned by 60°, the near edge is 20 sin 60° closer to an eye 100 away.
    @Test func aSquareFlipsInPerspective() {
        let screen = Screen(FlippingSquare.init(frame:))
        let near: CGFloat = 100 / (100 - 17.3205)
        let far: CGFloat = 100 / (100 + 17.3205)
        for (time, size) in [
            (1, [40 * near, 10 * (near + far)]), (3, [40, 40]), (4, [10 * (near + far), 40 * near]),
        ] as [(Double, [CGFloat])] {
            expectClose(screen.sublayers(at: time)[0].frame.numbers.suffix(2), size)
        }
    }

    @Test func aGroupsCurveBendsTheTimeOfARipple() {
        let screen = Screen(Ripple.init(frame:))
        for (time, width, opacity) in [(0.5, 37.814, 1 - 0.4 * 0.37814), (3, 68.4643, 1.6 * 0.315357)]
            as [(Double, CGFloat, CGFloat)]
        {
            let ripple: CALayer = screen.sublayers(at: time)[0]
            expectClose([ripple.frame.width, CGFloat(ripple.opacity)], [width, opacity], within: 0.005)
        }
    }

    @Test func aDotWalksATriangle() {
        let screen = Screen(Triangle.init(frame:))
        expectClose([0.5, 1.5, 2.75].flatMap { screen.sublayers(at: $0)[0].frame.middle }, [65, 50, 50, 80, 42.5, 35])
    }

    @Test func aShimmerSweepsAcross() throws {
        let screen = Screen(Shimmer.init(frame:))
        expectClose(try screen.picture(at: 0.5).alphas((15, 50), (24, 50), (30, 50), (50, 50)), [0, 0.45, 0.95, 0])
        expectClose(try screen.picture(at: 3).alphas((30, 50), (50, 50), (55, 50)), [0, 0.95, 0.45])
    }

    @Test func aLayerRedrawsItsOwnProperty() throws {
        let screen = Screen(Pie.init(frame:))
        expectClose(try screen.picture(at: 0.5).box.numbers, [50, 50, 40, 40])
        expectClose(try screen.picture(at: 1).box.numbers, [10, 50, 80, 40])
        expectClose(try screen.picture(at: 1.5).alphas((30, 30), (70, 30)), [1, 0])
        expectClose(try screen.picture(at: 1.5)[60, 60], [0, 122, 255, 255])
    }

    @Test func eachCompletionSendsAViewBack() {
        let screen = Screen(Shuttle.init(frame:))
        expectClose([0.4, 1, 1.75, 2.25, 4.25].map { screen.sublayers(at: $0)[0].position.x }, [10, 50, 90, 70, 70])
    }

    @Test func aDelegateRestartsAMorph() throws {
        let screen = Screen(Morph.init(frame:))
        expectClose(try screen.picture(at: 0.5).box.numbers, [25, 25, 50, 50])
        expectClose(try screen.picture(at: 3.1).box.numbers, [37, 13, 26, 74])
        #expect(screen.view.rounds == 3)
    }
}
