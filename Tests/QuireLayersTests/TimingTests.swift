import Quire
import Testing

@Suite struct TimingTests {
    /// Runs x from 0 to 100 in a second, on a layer that rests at -1.
    private func rig(_ change: (CABasicAnimation) -> Void) -> Rig<CALayer> {
        Rig(layer(10, 10, at: -1, 0), playing: basic("position.x", from: 0, to: 100, change))
    }

    @Test func speedOffsetAndBeginTimeMoveTheClock() {
        expect(rig { $0.speed = 2 }.xs(at: 0.25, 0.5), 50, -1)
        expect(rig { $0.speed = -1 }.xs(at: 0, 0.25, 1), 100, 75, -1)
        expect(rig { $0.timeOffset = 0.25 }.xs(at: 0, 0.5, 0.9, 1), 25, 75, 15, -1)
        expect(
            rig {
                $0.speed = 0
                $0.timeOffset = 0.3
            }.xs(at: 0, 50), 30, 30)
        expect(rig { $0.beginTime = 2 }.xs(at: 1, 2, 2.5, 3), -1, 0, 50, -1)
        expect(rig { $0.beginTime = -0.25 }.xs(at: 0, 0.5), 25, 75)
    }

    @Test func repeatsFoldTime() {
        expect(rig { $0.repeatCount = 2.5 }.xs(at: 1, 1.25, 2.4, 2.5), 0, 25, 40, -1)
        expect(rig { $0.repeatDuration = 1.5 }.xs(at: 1.25, 1.5), 25, -1)
        expect(rig { $0.autoreverses = true }.xs(at: 0.25, 1, 1.25, 2), 25, 100, 75, -1)
        expect(rig { $0.repeatCount = HUGE }.xs(at: 1000.25), 25)
        expect(rig { $0.repeatCount = .infinity }.xs(at: 1000.25), 25)
        expect(
            rig {
                $0.repeatCount = 3
                $0.isCumulative = true
            }.xs(at: 0.5, 1.5, 2.5), 50, 150, 250)
    }

    @Test func fillModesHoldTheEnds() {
        func held(_ change: (CABasicAnimation) -> Void) -> [Double] {
            rig {
                $0.beginTime = 1
                $0.fillMode = .both
                $0.isRemovedOnCompletion = false
                change($0)
            }.xs(at: 0, 9)
        }
        expect(held { _ in }, 0, 100)
        expect(held { $0.fillMode = .backwards }, 0, -1)
        expect(held { $0.autoreverses = true }, 0, 0)
        expect(held { $0.repeatCount = 2.5 }, 0, 50)
        expect(held { $0.speed = -1 }, 100, 0)
    }

    @Test func anAnimationBeginsWhenItIsCommitted() {
        let rig = Rig()
        rig.stage.advance(to: 5)
        rig.layer.add(with(basic("position.x", from: 0, to: 100)) { $0.duration = 0 }, forKey: "slide")
        #expect(CACurrentMediaTime() == 5)
        expect(rig.xs(at: 5.125), 50)
        #expect(rig.layer.animation(forKey: "slide")?.beginTime == 5)
    }

    @Test func aLayerPausesAndResumesItsSubtree() {
        let rig: Rig = self.rig { _ in }
        let root: CALayer = rig.stage.layer
        rig.stage.advance(to: 0.25)
        rig.stage.perform {
            root.timeOffset = root.convertTime(CACurrentMediaTime(), from: nil)
            root.speed = 0
        }
        expect(rig.xs(at: 3), 25)
        rig.stage.perform {
            let paused: Double = root.timeOffset
            root.speed = 1
            root.timeOffset = 0
            root.beginTime = 0
            root.beginTime = root.convertTime(CACurrentMediaTime(), from: nil) - paused
        }
        expect(rig.xs(at: 3.5, 3.74, 3.75), 75, 99, -1)
    }

    @Test func aPausedLayerScrubsBothWays() {
        let rig = Rig(with(CALayer()) { $0.speed = 0 }, playing: basic("position.x", from: 0, to: 100))
        for offset in [0.8, 2, 0.3] {
            rig.layer.timeOffset = offset
            expect(rig.placement(at: 7)?.transform.w.x, offset < 1 ? 100 * offset : 0)
        }
    }

    @Test func aLayerShowsOnlyWhileItIsActive() {
        let rig = Rig(
            layer(10, 10) {
                $0.beginTime = 1
                $0.duration = 2
            })
        #expect([0.5, 1, 2.9, 3].map { rig.placement(at: $0)?.opacity } == [0, 1, 1, 0])
    }

    @Test func groupsRunTheirMembersInTheirOwnTime() {
        func group(_ members: [CAAnimation], _ change: (CAAnimationGroup) -> Void = { _ in }) -> Rig<CALayer> {
            let group: CAAnimationGroup = with(CAAnimationGroup()) {
                $0.animations = members
                $0.duration = 2
            }
            return Rig(layer(10, 10, at: -1, 0), playing: with(group, change))
        }
        func slide(_ change: (CABasicAnimation) -> Void) -> CAAnimation {
            basic("position.x", from: 0, to: 100, change)
        }
        expect(group([slide { $0.duration = 0 }]).xs(at: 0.5), 25)
        expect(group([slide { $0.duration = 4 }]).xs(at: 1, 2), 25, -1)
        expect(group([slide { $0.beginTime = 0.5 }]) { $0.repeatCount = 2 }.xs(at: 0.25, 1, 1.75, 3), -1, 50, -1, 50)
        expect(group([slide { $0.autoreverses = true }]).xs(at: 1.25), 75)
        let eased: Rig = group([slide { $0.duration = 2 }]) { $0.timingFunction = CAMediaTimingFunction(name: .easeIn) }
        expect(eased.xs(at: 1), 31.5357, within: 1e-3)
        let held: Rig = group([slide { $0.duration = 2 }]) {
            $0.fillMode = .forwards
            $0.isRemovedOnCompletion = false
        }
        expect(held.xs(at: 5), 100)
    }

    @Test func springsFollowTheirEquation() {
        // Integrated here in small steps, apart from the closed forms that the library uses.
        for (damping, velocity) in [(10.0, 0.0), (4, 7), (20, -3), (45, 2)] {
            let spring: CASpringAnimation = with(CASpringAnimation(keyPath: "position.x")) {
                $0.fromValue = 0
                $0.toValue = 1
                $0.duration = 2
                $0.allowsOverdamping = true
                $0.damping = CGFloat(damping)
                $0.initialVelocity = CGFloat(velocity)
            }
            var x: Double = 0
            var speed: Double = velocity
            for _ in 0..<30_000 {
                speed += 1e-5 * (100 * (1 - x) - damping * speed)
                x += 1e-5 * speed
            }
            expect(Rig(playing: spring).xs(at: 0.3), x, within: 1e-3)
        }
    }

    @Test func displayLinksTickOnTheStagesClock() {
        let stage: Stage = Rig().stage
        var ticks: [Double] = []
        let link = CADisplayLink { ticks += [$0.timestamp, CACurrentMediaTime()] }
        link.preferredFramesPerSecond = 10
        stage.perform { link.add(to: .main, forMode: .common) }
        stage.advance(to: 0.3)
        expect(ticks, 0.1, 0.1, 0.2, 0.2, 0.3, 0.3)
        link.isPaused = true
        stage.advance(to: 1)
        ticks = []
        link.isPaused = false
        stage.advance(to: 1.15)
        link.invalidate()
        stage.advance(to: 2)
        expect(ticks, 1.1, 1.1)
    }

    @Test func anExplicitAnimationLeavesTheModelAlone() {
        func opacities(_ change: (CABasicAnimation) -> Void) -> [Float] {
            let rig = Rig(playing: basic("opacity", from: 1, to: 0, change))
            return [0.5, 1.1].flatMap { [rig.shown(at: $0)?.opacity ?? .nan, rig.layer.opacity] }
        }
        expect(opacities { _ in }, 0.5, 1, 1, 1)
        expect(opacities { $0.fillMode = .forwards }, 0.5, 1, 1, 1)
        expect(opacities { $0.isRemovedOnCompletion = false }, 0.5, 1, 1, 1)
        expect(
            opacities {
                $0.fillMode = .forwards
                $0.isRemovedOnCompletion = false
            }, 0.5, 1, 0, 1)
    }
}
