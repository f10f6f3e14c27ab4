import Quire
import QuireRenderTree
import Testing

/// Values that Apple's Core Animation gives, from its documentation and from the test suites of GNUstep's
/// libs-quartzcore and of OpenCoreAnimation.
@Suite struct LayerGeometryTests {
    @Test func newLayersHaveApplesDefaults() {
        let plain = CALayer()
        expect(plain.anchorPoint, 0.5, 0.5)
        expect(plain.shadowOffset, 0, -3)
        expect([plain.shadowRadius, CGFloat(plain.shadowOpacity), plain.contentsScale], 3, 0, 1)
        expect(plain.contentsRect, 0, 0, 1, 1)
        expect([plain.duration, Double(plain.speed), Double(plain.repeatCount)], .infinity, 1, 0)
        let animation = CAAnimation()
        expect([animation.duration, Double(animation.speed), Double(animation.repeatCount)], 0, 1, 0)
        let shape = CAShapeLayer()
        expect([shape.lineWidth, shape.miterLimit, shape.strokeStart, shape.strokeEnd], 1, 10, 0, 1)
        expect(shape.fillColor, 0, 0, 0, 1)
        expect([CAGradientLayer().startPoint, CAGradientLayer().endPoint], 0.5, 0, 0.5, 1)
        #expect(CAReplicatorLayer().instanceCount == 1)
        #expect(CATextLayer().fontSize == 36)
        expect(
            [CALayer.cornerCurveExpansionFactor(.circular), CALayer.cornerCurveExpansionFactor(.continuous)], 1,
            1.528665)
    }

    @Test func frameFollowsAnchorAndTransform() {
        func frame(_ change: (CALayer) -> Void) -> CGRect { layer(100, 50, at: 200, 300, change).frame }
        expect(frame { _ in }, 150, 275, 100, 50)
        expect(frame { $0.anchorPoint = point(0, 0) }, 200, 300, 100, 50)
        expect(frame { $0.anchorPoint = point(1, 1) }, 100, 250, 100, 50)
        expect(layer(100, 50) { $0.anchorPoint = point(2, -1) }.frame, -200, 50, 100, 50)
        expect(frame { $0.bounds.origin = point(11, 22) }, 150, 275, 100, 50)
        expect(
            frame {
                $0.zPosition = 17
                $0.anchorPointZ = 25
                $0.isGeometryFlipped = true
            }, 150, 275, 100, 50)
        expect(frame { $0.transform = CATransform3DMakeScale(2, 4, 1) }, 100, 200, 200, 200)
        expect(frame { $0.transform = CATransform3DMakeTranslation(10, 20, 0) }, 160, 295, 100, 50)
        let turned: CALayer = layer(100, 100) { $0.transform = CATransform3DMakeRotation(.pi / 4, 0, 0, 1) }
        expect(turned.frame, -70.7107, -70.7107, 141.4214, 141.4214)
    }

    @Test func settingFrameSetsPositionAndSize() {
        func framed(_ change: (CALayer) -> Void) -> CALayer {
            with(with(CALayer(), change)) { $0.frame = rect(10, 20, 100, 50) }
        }
        expect(with(CALayer()) { $0.bounds = rect(0, 0, -100, -50) }.bounds, -100, -50, 100, 50)
        expect(framed { _ in }.position, 60, 45)
        expect(framed { $0.anchorPoint = point(0, 0) }.position, 10, 20)
        expect(framed { $0.anchorPoint = point(1, 1) }.position, 110, 70)
        expect(framed { $0.bounds = rect(11, 22, 5, 5) }.bounds, 11, 22, 100, 50)
        let negative: CALayer = with(CALayer()) { $0.frame = rect(0, 0, -100, -50) }
        expect(negative.bounds, 0, 0, 100, 50)
        expect(negative.position, -50, -25)
        let scaled: CALayer = framed { $0.transform = CATransform3DMakeScale(2, 4, 1) }
        expect(scaled.bounds, 0, 0, 50, 12.5)
        expect(scaled.position, 60, 45)
        expect(framed { $0.transform = CATransform3DMakeTranslation(10, 20, 0) }.position, 50, 25)
    }

    @Test func pointsConvertBetweenParentAndChild() {
        func family(_ change: (CALayer, CALayer) -> Void) -> (parent: CALayer, child: CALayer) {
            let parent: CALayer = layer(200, 200, at: 100, 100)
            let child: CALayer = layer(50, 50, at: 100, 50)
            parent.addSublayer(child)
            change(parent, child)
            return (parent, child)
        }
        func origin(_ change: (CALayer, CALayer) -> Void) -> CGPoint {
            let (parent, child): (CALayer, CALayer) = family(change)
            return child.convert(CGPoint.zero, to: parent)
        }
        expect(origin { _, _ in }, 75, 25)
        expect(origin { parent, _ in parent.bounds.origin = point(10, 20) }, 75, 25)
        expect(origin { parent, _ in parent.sublayerTransform = CATransform3DMakeTranslation(10, 20, 0) }, 85, 45)
        let both: CGPoint = origin { parent, child in
            parent.sublayerTransform = CATransform3DMakeScale(2, 2, 1)
            child.transform = CATransform3DMakeTranslation(5, 6, 0)
        }
        expect(both, 60, -38)
        var (parent, child): (CALayer, CALayer) = family { _, _ in }
        expect(child.convert(CGPoint.zero, from: parent), -75, -25)
        (parent, child) = family { $1.transform = CATransform3DMakeScale(2, 2, 1) }
        expect(child.convert(rect(0, 0, 10, 20), to: parent), 50, 0, 20, 40)
        expect(layer(50, 50, at: 25, 25).convert(CGPoint.zero, to: layer(50, 50, at: 500, 500)), -475, -475)
    }

    @Test func flippedGeometryMirrorsAboutTheMiddle() {
        let parent = CALayer()
        let child: CALayer = layer(10, 10, at: 15, 17) { $0.anchorPoint = .zero }
        let flipped: CALayer = layer(100, 80, at: 20, 30) {
            $0.bounds.origin = point(5, 7)
            $0.anchorPoint = .zero
            $0.isGeometryFlipped = true
        }
        parent.addSublayer(flipped)
        flipped.addSublayer(child)
        expect([point(0, 0), point(0, 10)].map { child.convert($0, to: parent) }, 30, 100, 30, 90)
        flipped.anchorPoint = point(0.25, 0.75)
        flipped.position = point(80, 90)
        flipped.transform = CATransform3DMakeRotation(0.3, 0, 0, 1)
        let corners: [CGPoint] = [point(5, 7), point(105, 7)].map { flipped.convert($0, to: parent) }
        expect(corners, 50.20618, 101.71872, 145.73983, 131.27075)
    }

    @Test func containsIsHalfOpen() {
        let points: [CGPoint] = [point(0, 0), point(99.9, 99.9), point(100, 100), point(-0.1, 50)]
        #expect(points.map(layer(100, 100).contains) == [true, true, false, false])
    }

    @Test func hitTestFindsTheFrontmostLayer() {
        let root: CALayer = layer(100, 100, at: 50, 50)
        let child: CALayer = layer(20, 20, at: 50, 50)
        root.addSublayer(child)
        #expect([point(50, 50), point(5, 5), point(100, 100)].map(root.hitTest) == [child, root, nil])

        let a: CALayer = layer(40, 40, at: 50, 50)
        let b: CALayer = layer(40, 40, at: 50, 50)
        root.sublayers = [a, b]
        #expect(root.hitTest(point(50, 50)) === b)
        b.isHidden = true
        #expect(root.hitTest(point(50, 50)) === a)
        b.isHidden = false
        a.zPosition = 10
        #expect(root.hitTest(point(50, 50)) === a)

        let outside: CALayer = layer(20, 20, at: 150, 150)
        root.sublayers = [outside]
        #expect(root.hitTest(point(150, 150)) === outside)
        root.masksToBounds = true
        #expect(root.hitTest(point(150, 150)) == nil)
    }

    @Test func affineTransformIsTheIdentityForDepth() {
        let flat: CALayer = with(CALayer()) { $0.transform = CATransform3DMakeScale(2, 3, 1) }
        #expect(flat.affineTransform() == CGAffineTransform(2, 0, 0, 3, 0, 0))
        #expect(with(CALayer()) { $0.transform = CATransform3DMakeScale(2, 3, 4) }.affineTransform() == .identity)
    }

    @Test func gravityPlacesContents() {
        func place(_ gravity: CALayerContentsGravity) -> CGRect? {
            Rig(
                layer(80, 60) {
                    $0.contents = image(20, 10)
                    $0.contentsGravity = gravity
                }
            ).content()?.images.first?
            .destination
        }
        expect(place(.resize), 0, 0, 80, 60)
        expect(place(.resizeAspect), 0, 10, 80, 40)
        expect(place(.resizeAspectFill), -20, 0, 120, 60)
        expect(place(.center), 30, 25, 20, 10)
        expect(place(.top), 30, 50, 20, 10)
        expect(place(.bottomLeft), 0, 0, 20, 10)
        expect(place(CALayerContentsGravity(rawValue: "sideways")), 30, 25, 20, 10)
    }
}
