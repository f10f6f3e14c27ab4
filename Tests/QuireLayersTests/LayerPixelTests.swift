import Quire
import Testing

/// Pixels that Apple's Core Animation paints, from the test suite of GNUstep's libs-quartzcore and from pictures
/// in public test suites.
@Suite struct LayerPixelTests {
    private struct Picture {
        let width: Int
        let pixels: [UInt32]

        init(_ image: CGImage?) throws {
            let image: CGImage = try #require(image)
            width = image.width
            pixels = image.withPixels { Array(UnsafeBufferPointer(start: $0, count: image.width * image.height)) }
        }

        init(_ layers: [CALayer], size: Double, scale: CGFloat = 1, background: CGColor? = nil) throws {
            let stage = Stage(size: CGSize(width: size, height: size), scale: scale)
            stage.layer.sublayers = layers
            stage.layer.backgroundColor = background
            try self.init(stage.snapshot())
        }

        /// The indices of the pixels that have any paint.
        var painted: [Int] { pixels.indices.filter { pixels[$0] >> 24 > 0 } }

        func alpha(_ x: Int, _ y: Int) -> Double { Double(pixels[y * width + x] >> 24) }
        func green(_ x: Int, _ y: Int) -> Double { Double(pixels[y * width + x] >> 8 & 255) }
    }

    private static let grey: CGColor = color(2.0 / 3, 2.0 / 3, 2.0 / 3)

    private func painted(_ path: CGRect, _ change: (CAShapeLayer) -> Void) throws -> Int {
        let shape: CAShapeLayer = with(CAShapeLayer()) {
            $0.frame = rect(0, 0, 80, 60)
            $0.path = CGPath(rect: path, transform: nil)
            $0.lineWidth = 4
        }
        return try Picture([with(shape, change)], size: 100).painted.count
    }

    @Test func aBorderLiesInsideTheBounds() throws {
        #expect(try Picture([layer(80, 60, at: 50, 50) { $0.borderWidth = 5 }], size: 100).painted.count == 1300)
    }

    @Test func aShapeIsFilledAndStroked() throws {
        let box: CGRect = rect(10, 10, 40, 30)
        #expect(try painted(box) { _ in } == 1200)
        #expect(
            try painted(box) {
                $0.fillColor = nil
                $0.strokeColor = .black
            } == 560)
        #expect(try painted(box) { $0.strokeColor = .black } == 1496)
        #expect(
            try painted(box) {
                $0.fillColor = nil
                $0.strokeColor = .black
                $0.strokeEnd = 0.5
            } == 280)
    }

    @Test func aShapeOverflowsItsBoundsUnlessMasked() throws {
        #expect(try painted(rect(60, 40, 30, 30)) { _ in } == 900)
        #expect(try painted(rect(60, 40, 30, 30)) { $0.masksToBounds = true } == 400)
    }

    @Test func translucentLayersBlendInEncodedValues() throws {
        let levels: [Double] = try [1, 3, 4].map { count in
            let veils: [CALayer] = (0..<count).map { _ in
                layer(8, 8) {
                    $0.backgroundColor = Self.grey
                    $0.opacity = 0.5
                }
            }
            return try Picture(veils, size: 4, background: .white).green(1, 1)
        }
        expect(levels, 212, 180, 175, within: 1)
    }

    @Test func theCoverageOfCrossingHairlinesAddsUp() throws {
        let cross = CGMutablePath()
        cross.addLines(between: [point(5, 0), point(5, 10)])
        cross.addLines(between: [point(0, 5), point(10, 5)])
        let lines: CALayer = with(CAShapeLayer()) {
            $0.path = cross
            $0.strokeColor = Self.grey
            $0.lineWidth = 0.5
        }
        let picture = try Picture([lines], size: 10, scale: 3, background: .white)
        expect((13...16).map { picture.green($0, 2) } + [picture.green(15, 15)], 255, 191, 191, 255, 170, within: 1)
    }

    @Test func hardEdgesCoverThePixelsWhoseCentresTheyHold() throws {
        let card: CALayer = layer(20, 20, at: 75, 75) {
            $0.transform = CATransform3DRotate(CATransform3DScale(perspective(20), 2, 2, 1), .pi / 3, 0, 1, 0)
            $0.backgroundColor = .black
            $0.allowsEdgeAntialiasing = false
        }
        let painted: [Int] = try Picture([card], size: 150, scale: 3).painted
        let columns: [Int] = painted.map { $0 % 450 }
        let rows: [Int] = painted.map { $0 / 450 }
        #expect([columns.min(), columns.max(), rows.min(), rows.max()] == [172, 245, 120, 329])
    }

    @Test func nestedShadowsCastShadows() throws {
        var top: CALayer = layer(100, 100) {
            $0.backgroundColor = .black
            $0.cornerRadius = 50
        }
        for level in 0..<4 {
            if level > 0 { top = layer(100, 100) { [top] in $0.addSublayer(top) } }
            top.position = point(50, 50)
            top.shadowOpacity = 1
            top.shadowRadius = 10
            top.shadowOffset = .zero
        }
        top.position = point(100, 100)
        let picture = try Picture([top], size: 200)
        expect([155, 160, 170, 180].map { picture.alpha($0, 100) }, 237, 204, 101, 32, within: 5)
    }

    @Test func renderDrawsInTheLayersOwnCoordinates() throws {
        let dot: CALayer = layer(2, 1, at: 1, 0.5) { $0.backgroundColor = .black }
        let card: CALayer = layer(4, 4, at: 90, 90) { $0.addSublayer(dot) }
        let rig = Rig(card)
        dot.add(basic("position.y", from: 0.5, to: 4.5), forKey: nil)
        rig.stage.advance(to: 0.5)
        func painted(by layer: CALayer?, yPointsUp: Bool = false) throws -> [Int] {
            let context: CGContext = try #require(CGContext(size: CGSize(width: 4, height: 4), scale: 1))
            context.concatenate(yPointsUp ? CGAffineTransform(1, 0, 0, -1, 1, 4) : .identity)
            layer?.render(in: context)
            return try Picture(context.makeImage()).painted
        }
        #expect(try painted(by: card) == [0, 1])
        #expect(try painted(by: card.presentation()) == [8, 9])
        #expect(try painted(by: card, yPointsUp: true) == [13, 14])
    }
}
