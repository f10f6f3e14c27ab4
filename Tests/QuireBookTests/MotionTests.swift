import Testing

@testable import QuireBook

struct MotionTests {
    private let size: SIMD2<Double> = SIMD2(400, 600)

    private func length(_ vector: SIMD3<Double>) -> Double { (vector * vector).sum().squareRoot() }

    @Test(arguments: [0.001, 0.1, 0.25, 0.5, 0.75, 0.999], [-1.5, -0.3, 0, 0.8])
    func paperNeitherStretchesNorLeavesTheSpine(progress: Double, slant: Double) {
        for grip in [0, 250, size.y] {
            let curl = Curl(size: size, cornerRadius: 0, grip: grip, progress: progress, slant: slant)
            for end in [SIMD2(0, 0), SIMD2(0, size.y)] {
                #expect(length(curl.position(of: end) - SIMD3(end, 0)) < 1e-6)
            }
            #expect(abs(curl.position(of: SIMD2(size.x, grip)).x - size.x * (1 - 2 * progress)) < 1e-6)

            let diagonal: [SIMD3<Double>] = (0...400).map { curl.position(of: size * (Double($0) / 400)) }
            let bent: Double = zip(diagonal, diagonal.dropFirst()).reduce(0) { $0 + length($1.1 - $1.0) }
            #expect(abs(bent / length(SIMD3(size, 0)) - 1) < 1.0 / 400, "a step may cut across a tight fold")
        }
    }

    @Test func theCornerFollowsTheHandUpThePage() {
        let curl = Curl(size: size, cornerRadius: 0, grip: 600, progress: 0.25, slant: -0.4)
        #expect(length(curl.position(of: size) - SIMD3(200, 520, 2 * curl.radius)) < 1e-6)
    }

    @Test(arguments: [0, 30.0], [-0.7, 0, 0.4])
    func theRibsCoverTheLeafOnce(cornerRadius: Double, slant: Double) {
        let curl = Curl(size: size, cornerRadius: cornerRadius, grip: 500, progress: 0.3, slant: slant)
        var area: Double = 0
        for ribs in [curl.lowerRibs, curl.upperRibs] {
            for (near, far) in zip(ribs, ribs.dropFirst()) {
                let first: SIMD2<Double> = far.sources[1] - near.sources[0]
                let second: SIMD2<Double> = near.sources[1] - far.sources[0]
                area += (first.x * second.y - first.y * second.x) / 2
            }
        }
        let corners: Double = 2 * (1 - .pi / 4) * cornerRadius * cornerRadius
        #expect(abs(area - (size.x * size.y - corners)) < 20)
    }

    @Test(arguments: [-3, 0, 6.0])
    func aSpringStartsWithTheHandsSpeedAndLandsWithoutPassingThrough(velocity: Double) {
        let spring = Spring(from: 0.4, velocity: velocity, to: 1, at: 2, duration: 0.5)
        #expect(abs(spring.value(at: 2) - 0.4) < 1e-12 && abs(spring.velocity(at: 2) - velocity) < 1e-9)
        #expect(abs(spring.value(at: spring.endTime - 1e-9) - 1) < 1e-6)
        #expect((0...100).allSatisfy { spring.value(at: 2 + Double($0) / 100) <= 1 })
        if velocity == 0 { #expect(abs(spring.endTime - 2.5) < 1e-12) }
    }

    @Test func zoomingKeepsThePointUnderTheFingersAndPanningStopsAtTheEdge() {
        let area = CGRect(x: 0, y: 0, width: 400, height: 300)
        let anchor = CGPoint(x: 100, y: 60)
        let camera: Camera = Camera().zoomed(to: 3, about: anchor).holding(area, over: area)
        #expect(anchor.applying(camera.transform) == anchor)
        #expect(
            camera.panned(by: CGPoint(x: -5000, y: 5000)).holding(area, over: area).offset == CGPoint(x: -800, y: 0))
    }
}
