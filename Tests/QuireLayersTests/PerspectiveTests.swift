import Quire
import QuireRenderTree
import Testing

/// What perspective does to frames, depth and hits, with the results that geometry gives.
@Suite struct PerspectiveTests {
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
}
