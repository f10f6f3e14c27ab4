import QuireGeometry
import Testing

func expectClose(
    _ actual: [CGFloat], _ expected: [CGFloat], within tolerance: CGFloat = 1e-9,
    sourceLocation: SourceLocation = #_sourceLocation
) {
    let isClose: Bool = actual.count == expected.count && zip(actual, expected).allSatisfy { abs($0 - $1) <= tolerance }
    #expect(isClose, "\(actual) is not \(expected)", sourceLocation: sourceLocation)
}

extension CATransform3D {
    var entries: [CGFloat] { withUnsafeBytes(of: self) { Array($0.bindMemory(to: CGFloat.self)) } }
}

/// The numbers are those of the values measured on Apple's Core Animation.
struct AppleTransformCases {
    private let shift: CATransform3D = CATransform3DMakeTranslation(10, 0, 0)
    private let double: CATransform3D = CATransform3DMakeScale(2, 2, 2)

    @Test func case31RotationAboutZ() {
        expectClose(
            CATransform3DMakeRotation(.pi / 2, 0, 0, 1).entries, [0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1])
    }

    @Test func case32RotationAboutX() {
        expectClose(
            CATransform3DMakeRotation(.pi / 2, 1, 0, 0).entries, [1, 0, 0, 0, 0, 0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1])
    }

    @Test func case33RotationAboutNoAxis() {
        #expect(CATransform3DIsIdentity(CATransform3DMakeRotation(1, 0, 0, 0)))
    }

    @Test func case34ConcatAppliesItsFirstArgumentFirst() {
        #expect(CATransform3DConcat(shift, double).m41 == 20)
        #expect(CATransform3DConcat(double, shift).m41 == 10)
    }

    @Test func case35ANewStepComesFirst() {
        #expect(CATransform3DTranslate(double, 10, 0, 0).m41 == 20)
        #expect(CATransform3DScale(shift, 2, 2, 2).m41 == 10)
    }

    @Test func case36RotatingAScale() {
        let turned: CATransform3D = CATransform3DRotate(CATransform3DMakeScale(2, 3, 1), .pi / 2, 0, 0, 1)
        expectClose([turned.m11, turned.m12, turned.m21, turned.m22], [0, 3, -2, 0])
    }

    @Test func case37Inverses() {
        expectClose(CATransform3DInvert(double).entries, CATransform3DMakeScale(0.5, 0.5, 0.5).entries)
        #expect(CATransform3DInvert(CATransform3DMakeScale(0, 1, 1)) == CATransform3DMakeScale(0, 1, 1))
    }

    @Test func case38FromAnAffineTransform() {
        let transform: CATransform3D = CATransform3DMakeAffineTransform(CGAffineTransform(2, 3, 4, 5, 6, 7))
        expectClose(transform.entries, [2, 3, 0, 0, 4, 5, 0, 0, 0, 0, 1, 0, 6, 7, 0, 1])
    }

    @Test func case39WhatIsAffine() {
        var perspective: CATransform3D = CATransform3DIdentity
        perspective.m34 = -1 / 500
        let transforms: [CATransform3D] = [
            CATransform3DMakeRotation(1, 0, 0, 1), CATransform3DMakeRotation(1, 1, 0, 0),
            CATransform3DMakeScale(1, 1, 2), CATransform3DMakeTranslation(0, 0, 5), perspective,
        ]
        #expect(transforms.map(CATransform3DIsAffine) == [true, false, false, false, false])
    }
}

struct TransformTests {
    @Test func aTransformIsSixteenNumbersInRowOrder() {
        #expect(MemoryLayout<CATransform3D>.size == 16 * MemoryLayout<CGFloat>.size)
        #expect(CATransform3DMakeTranslation(7, 8, 9).entries.suffix(4) == [7, 8, 9, 1])
    }

    @Test func scaleThenRotateThenTranslateMovesAlongTheTiltedAxis() {
        let chain: CGAffineTransform = CGAffineTransform(scaleX: 0.5, y: 0.5).rotated(by: .pi / 6).translatedBy(
            x: 200, y: 0)
        expectClose([chain.tx, chain.ty], [50 * CGFloat(3).squareRoot(), 50])
        expectClose(
            CATransform3DMakeAffineTransform(chain.concatenating(chain.inverted())).entries,
            CATransform3DIdentity.entries)
    }

    @Test func perspectiveIsNeverRenormalized() {
        var transform: CATransform3D = CATransform3DIdentity
        transform.m34 = -1 / 500
        transform = CATransform3DRotate(CATransform3DTranslate(transform, 0, -230, 0), -36 * .pi / 180, 1, 0, 0)
        transform = CATransform3DTranslate(transform, 0, 230, 0)
        expectClose([transform.m42, transform.m43, transform.m44], [-43.926, -135.191, 1.27038], within: 1e-3)
        expectClose(
            CATransform3DConcat(transform, CATransform3DInvert(transform)).entries, CATransform3DIdentity.entries)
    }

    @Test func aMirrorInAnUprightPlane() {
        let mirror: CATransform3D = mirrorMatrix(
            planePoint: SIMD3(0, 0, 0), planeTransform: CATransform3DMakeTranslation(0, 0, 50),
            planeNormal: SIMD3(0, 0, 3))
        expectClose(mirror.entries, [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, 0, 0, 0, 100, 1])
    }

    /// Stretching x by 2 takes the plane x + y = 1 to x / 2 + y = 1, whose nearest point is (0.4, 0.8).
    @Test func aMirrorsNormalGoesThroughTheInverseTranspose() {
        let mirror: CATransform3D = mirrorMatrix(
            planePoint: SIMD3(1, 0, 0), planeTransform: CATransform3DMakeScale(2, 1, 1), planeNormal: SIMD3(1, 1, 0))
        expectClose([mirror.m41, mirror.m42, mirror.m43], [0.8, 1.6, 0])
        expectClose(CATransform3DConcat(mirror, mirror).entries, CATransform3DIdentity.entries)
    }

    @Test func theSmootherMovesEachJointToAMidpoint() {
        var smoother: StrokeSmoother<SIMD2<Double>> = StrokeSmoother()
        let samples: [SIMD2<Double>] = [[0, 0], [10, 0], [20, 10], [99, 99], [40, 30]]
        let curves: [StrokeSmoother<SIMD2<Double>>.Curve] = samples.compactMap { smoother.add($0) }
        #expect(curves == [StrokeSmoother.Curve([0, 0], [10, 0], [20, 10], [30, 20])])
        #expect(smoother.tail?.start == [30, 20])
        #expect(smoother.tail?.end == [40, 30])
    }
}
