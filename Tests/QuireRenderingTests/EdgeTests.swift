import Quire
import Testing

@Suite struct EdgeTests {
    /// The darkest red in a rectangle.
    private func darkest(in picture: Picture, columns: Range<Int>, rows: Range<Int>) -> Int {
        rows.flatMap { y in columns.map { picture[$0, y][0] } }.min() ?? 0
    }

    @Test(arguments: [false, true])
    func noBackgroundLeaksAtASpine(isMasked: Bool) throws {
        let pages: [CALayer] = [-1, 1].map { (side: CGFloat) -> CALayer in
            let page: CALayer = box(0, 0, 60, 80, Colors.white)
            page.anchorPoint = CGPoint(x: side < 0 ? 1 : 0, y: 0.5)
            page.position = CGPoint(x: 70.3, y: 60)
            page.transform = CATransform3DConcat(turn(-25 * side, y: 1, distance: 400), turn(7, z: 1))
            let corners = Corners(radii: side < 0 ? SIMD4(10, 0, 10, 0) : SIMD4(0, 10, 0, 10))
            if isMasked { page.mask = shape(CGPath(rect: page.bounds, corners: corners)) }
            return page
        }
        #expect(darkest(in: try Stage(140, 120, layers: pages).picture(), columns: 55..<85, rows: 30..<90) == 255)
    }

    @Test func noBackgroundLeaksBetweenStaggeredBricks() throws {
        let wall: CALayer = box(0, 0, 120, 120) { $0.transform = turn(11, z: 1) }
        for row in 0..<12 {
            for column in -1..<5 {
                wall.addSublayer(box(CGFloat(column * 30 + row % 2 * 13), CGFloat(row * 10), 30, 10, Colors.white))
            }
        }
        #expect(darkest(in: try Stage(120, 120, layers: [wall]).picture(), columns: 25..<95, rows: 25..<95) >= 240)
    }

    @Test func translucentNeighborsNeitherLeakNorDoubleUp() throws {
        let glass: CGColor = Colors.rgb(1, 1, 1, alpha: 0.6)
        let pair: CALayer = box(0, 0, 80, 80) { $0.sublayers = [box(0, 0, 40, 80, glass), box(40, 0, 40, 80, glass)] }
        pair.transform = turn(20, z: 1)
        let picture: Picture = try Stage(80, 80, layers: [pair]).picture()
        #expect((20..<60).allSatisfy { y in (20..<60).allSatisfy { abs(picture[$0, y][0] - 153) <= 1 } })
    }

    @Test func noCrackOpensWhereTranslucentPlanesAreCut() throws {
        let panes: [CALayer] = [turn(35, x: 1, y: 0.3), turn(-35, x: 0.2, y: 1), turn(30, x: -1, y: -0.8)].map { pose in
            box(-40, -40, 160, 160, Colors.rgb(1, 1, 1, alpha: 0.2)) { $0.transform = pose }
        }
        let picture: Picture = try Stage(80, 80, layers: panes).picture()
        // Three times, each pixel: 255 (1 - 0.8³).
        #expect((0..<80).allSatisfy { y in (0..<80).allSatisfy { abs(picture[$0, y][0] - 124) <= 1 } })
    }

    @Test(arguments: [0, 14] as [CGFloat], [false, true])
    func noFillBleedsRoundAnOpaqueBorder(radius: CGFloat, clips: Bool) throws {
        let card: CALayer = box(15, 15, 50, 50, Colors.red) {
            $0.borderWidth = 3
            $0.borderColor = Colors.blue
            $0.cornerRadius = radius
            $0.masksToBounds = clips
            $0.transform = turn(25, x: 1, y: 1, z: 1, distance: 200)
        }
        if clips || radius == 0 { card.addSublayer(box(0, 0, 50, 50, Colors.red)) }
        let picture: Picture = try Stage(80, 80, background: Colors.green, layers: [card]).picture()
        #expect((0..<80).allSatisfy { y in (0..<80).allSatisfy { min(picture[$0, y][0], picture[$0, y][1]) == 0 } })
    }

    @Test func noBackgroundBleedsRoundTheEndsOfAFittedImage() throws {
        let card: CALayer = box(15, 15, 50, 50, Colors.red) {
            $0.contents = image(10, 6) { _, _ in 0xFF00_00FF }
            $0.contentsGravity = .resizeAspect
            $0.transform = turn(10, z: 1)
        }
        let picture: Picture = try Stage(80, 80, background: Colors.green, layers: [card]).picture()
        #expect(picture.coverage(rows: 32..<48) == 0 && abs(picture.coverage() - 1000) < 3)
    }

    @Test(arguments: [0.1, 0.25, 0.6] as [CGFloat])
    func aLineThinnerThanAPixelFadesWithItsWidth(width: CGFloat) throws {
        let line: CALayer = box(10, 30, 100, width, Colors.white) { $0.transform = turn(13, z: 1) }
        #expect(abs(try Stage(120, 60, layers: [line]).picture().coverage() / (100 * width) - 1) < 0.03)
    }

    @Test func aPixelThatIsAlmostCoveredStillShowsWhatIsBehindIt() throws {
        let layers: [CALayer] = [box(0, 0, 60, 60, Colors.red), box(8.0018, 8.0018, 30.5, 30.5, Colors.white)]
        // White covers 0.9982² of it, and red the rest.
        #expect(try Stage(80, 80, layers: layers).picture()[8, 8] == [255, 254, 254, 255])
    }

    @Test func withoutAntialiasingAPixelIsCoveredWhenItsCenterIs() throws {
        let square: CALayer = box(15, 15, 30, 30, Colors.white) {
            $0.transform = turn(30, z: 1)
            $0.allowsEdgeAntialiasing = false
        }
        let expected = Picture(width: 60, height: 60) { x, y in
            let local: CGPoint = CGPoint(x: CGFloat(x) - 29.5, y: CGFloat(y) - 29.5).applying(
                CGAffineTransform(rotationAngle: -.pi / 6))
            return max(abs(local.x), abs(local.y)) < 15 ? [255, 255, 255, 255] : [0, 0, 0, 255]
        }
        // A centre within 1/128 of an edge counts as a tie.
        #expect(try Stage(60, 60, layers: [square]).picture().difference(from: expected).outliers <= 4)
    }

    @Test func aContinuousCornerFollowsApplesCurve() throws {
        let corners = Corners(radii: SIMD4(repeating: 30), isContinuous: true)
        let card: CALayer = box(0, 0, 100, 100, Colors.white) {
            $0.cornerRadius = 30
            $0.cornerCurve = .continuous
        }
        let traced: Picture = try Stage(
            100, 100, layers: [shape(CGPath(rect: card.bounds, corners: corners), Colors.white)]
        ).picture()
        #expect(try Stage(100, 100, layers: [card]).picture().difference(from: traced).greatest <= 28)
    }

    @Test func clipsNestDeeperThanTheStencilHasBits() throws {
        var inner: CALayer = box(-50, -50, 200, 200, Colors.white)
        for level in 0..<20 {
            let clip: CALayer = box(0, 0, 100, 100) { $0.addSublayer(inner) }
            // Each level cuts off one more column.
            clip.mask = box(CGFloat(level) + 0.5, 0, 100, 100, Colors.black)
            inner = clip
        }
        #expect(abs(try Stage(100, 100, layers: [inner]).picture().coverage() - 8050) < 1)
    }

    @Test func aClipOnATransparentStageHasTheAlphaOfItsCoverage() throws {
        let disc: CALayer = box(5, 5, 50, 50) {
            $0.sublayers = [box(0, 0, 50, 50, Colors.blue), box(0, 0, 50, 25, Colors.red)]
        }
        disc.mask = shape(CGPath(ellipseIn: disc.bounds, transform: nil))
        let picture: Picture = try Stage(60, 60, background: nil, layers: [disc]).picture()
        #expect(abs(picture.coverage() - Double.pi * 625 / 2) < 2)
        #expect(
            (0..<30).allSatisfy { y in
                (0..<60).allSatisfy { picture[$0, y][0] == picture[$0, y][3] && picture[$0, y][2] == 0 }
            })
    }
}
