import Quire
import QuireRenderTree
import Testing

/// Mistakes and surprises that people have reported, with the results that geometry gives.
@Suite struct ReportTests {
    @Test func perspectiveMustBeSetBeforeTheRotation() {
        let first: CATransform3D = CATransform3DRotate(perspective(1000), .pi / 4, 1, 0, 0)
        expect([first.m24, first.m34], -0.00071, -0.00071, within: 1e-5)
        var last: CATransform3D = CATransform3DMakeRotation(.pi / 4, 1, 0, 0)
        last.m34 = -0.001
        let frame: CGRect = layer(200, 200) { $0.transform = last }.frame
        expect(frame, -100, -70.7107, 200, 141.4214)
    }

    @Test func aMatrixIsNeverRenormalised() throws {
        var hinge: CATransform3D = CATransform3DTranslate(perspective(500), 0, -230, 0)
        hinge = CATransform3DTranslate(CATransform3DRotate(hinge, -36 * .pi / 180, 1, 0, 0), 0, 230, 0)
        let placed: Matrix4 = try #require(Rig(layer(0, 0) { $0.transform = hinge }).placement(at: 0)?.transform)
        expect([placed.w.y, placed.w.z, placed.w.w], -43.926, -135.191, 1.27038, within: 1e-3)
    }

    @Test func largerDepthCoversUnderPositivePerspective() {
        let near: CALayer = layer(100, 100) { $0.zPosition = 300 }
        let far: CALayer = layer(100, 100)
        let root: CALayer = layer(0, 0) {
            $0.sublayerTransform = perspective(-900)
            $0.sublayers = [near, far]
        }
        #expect(root.hitTest(.zero) === near)
        expect(near.convert(near.bounds, to: root).size, 75, 75)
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

    @Test func aDragTrailsUnlessActionsAreOff() {
        let trailing = Rig()
        trailing.stage.perform { trailing.layer.position.x = 100 }
        // The default curve is at 0.8024 half-way.
        expect(trailing.xs(at: 0, 0.125, 0.25), 0, 80.24, 100, within: 0.01)

        for speed in [Float(1), 0] {
            let disabled = Rig(with(CALayer()) { $0.speed = speed })
            disabled.withoutActions { disabled.layer.position.x = 100 }
            let nulled = Rig(
                with(CALayer()) {
                    $0.speed = speed
                    $0.actions = ["position": NSNull()]
                })
            nulled.stage.perform { nulled.layer.position.x = 100 }
            expect(disabled.xs(at: 0) + nulled.xs(at: 0), 100, 100)
        }
    }

    @Test func nothingAtOrBehindTheEyeIsHit() {
        let atEye: CALayer = layer(100, 100) { $0.zPosition = 500 }
        let floor: CALayer = layer(2000, 2000, at: 0, 100) {
            $0.transform = CATransform3DMakeRotation(.pi / 2, 1, 0, 0)
        }
        let root: CALayer = layer(0, 0) {
            $0.sublayerTransform = perspective(500)
            $0.sublayers = [floor, atEye]
        }
        #expect([-300, -100, 0, 33, 34, 300].map { root.hitTest(point(0, $0)) } == [nil, nil, nil, nil, floor, floor])
        expect(floor.convert(floor.bounds, to: root).minY, 100.0 / 3)
        #expect(floor.convert(point(1000, 1900), to: root).y == .infinity)
    }

    @Test func clicksGoThroughPerspective() {
        let card: CALayer = layer(200, 200) { $0.transform = CATransform3DRotate(perspective(500), .pi / 3, 0, 1, 0) }
        let root: CALayer = layer(0, 0) { $0.addSublayer(card) }
        expect(card.convert(point(35.13, 0), from: root), 180, 100, within: 0.02)
        #expect([35.13, 45, -58].map { root.hitTest(point($0, 0)) } == [card, nil, card])
        card.transform = CATransform3DRotate(perspective(500), .pi / 2, 0, 1, 0)
        #expect(root.hitTest(.zero) == nil)
    }

    @Test func aBadNumberIsReportedOnceAndTheRestDraws() throws {
        let lost: CALayer = layer(10, 10, at: .nan, 368) { $0.name = "photo" }
        let child: CALayer = layer(50, 50) { $0.backgroundColor = .black }
        let rig = Rig(layer(0, 0) { $0.sublayers = [lost, layer(.infinity, 10), child] })
        for time in [0.0, 1] { #expect(rig.content(at: time)?.children.map(\.opacity) == [0, 0, 1]) }
        #expect(
            rig.warnings == [
                "CALayer \"photo\" has a NaN or infinite position, so it is not drawn.",
                "CALayer at sublayers[0].sublayers[1] has a NaN or infinite bounds, so it is not drawn.",
            ])
        #expect(rig.stage.layer.hitTest(point(1, 1)) === child)

        rig.stage.perform { lost.position = point(5, 5) }
        #expect(rig.content(at: 1)?.children.map(\.opacity) == [1, 0, 1])
        child.transform = CATransform3DMakeScale(0, 0, 1)
        #expect(rig.stage.layer.hitTest(point(20, 20)) === rig.stage.layer)
    }

    @Test(arguments: ["cornerRadius", "shadowRadius", "lineWidth", "opacity", "transform.scale", "bounds.size.width"])
    func anAnimationToABadNumberIsReported(keyPath: String) {
        let rig = Rig(CAShapeLayer(), playing: basic(keyPath, from: 1, to: Double.nan))
        #expect(rig.placement(at: 0.5)?.opacity == 0)
        #expect(rig.warnings.count == 1 && rig.warnings[0].contains(keyPath.split(separator: ".")[0]))
        #expect(rig.placement(at: 1)?.opacity == 1)
    }
}
