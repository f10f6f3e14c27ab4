import Quire
import QuireCompositor
import Testing

/// Each optimisation is guarded by what it leaves in the frame plan. No test here needs OpenGL.
@Suite struct PlanTests {
    @Test(arguments: Profile.allCases) func anUnchangedTreeIsNotDrawnAgain(profile: Profile) {
        let stage = Stage(100, 100, layers: [box(10, 10, 20, 20, Colors.red)])
        let planner = Planner(stage, profile)
        #expect(planner.counts().isDamaged)
        let next = planner.plan()
        #expect(!next.statistics.isDamaged && next.passes.isEmpty)
    }

    @Test(arguments: Profile.allCases) func oneMovingLayerRepaintsOnlyItsSurroundings(profile: Profile) {
        let mover: CALayer = box(100, 100, 20, 20, Colors.red)
        let stage = Stage(
            300, 300, layers: grid(count: 900) { layer, _ in layer.backgroundColor = Colors.blue } + [mover])
        let planner = Planner(stage, profile)
        planner.counts()
        stage.change { mover.position.x += 5 }
        let next: FramePlan = planner.plan()
        #expect(next.damage == [PixelRect(minX: 100, minY: 100, maxX: 125, maxY: 120)])
        #expect(next.statistics.pixels <= 2 * 25 * 20 && next.statistics.draws == 1)
    }

    @Test(arguments: Profile.allCases) func smallTiltedImagesAreDrawnTogetherAndAreUploadedOnce(profile: Profile) {
        let tiles: [CGImage] = (0..<16).map { solid(10, 0xFF00_0000 | $0) }
        let cards: [CALayer] = grid(count: 600) { layer, index in layer.contents = tiles[index % 16] }
        let stage = Stage(300, 200, layers: cards)
        let planner = Planner(stage, profile)
        stage.change {
            stage.layer.sublayerTransform = perspective(1000)
            for card in cards { card.animate("transform.rotation.y", from: 0.2, to: 1) }
        }
        let first: FrameStatistics = planner.counts()
        let second: FrameStatistics = planner.counts(at: 0.5)
        // llvmpipe is given 170 quads a call.
        let draws = profile == .gpu ? 1 : 4
        #expect(first.uploads == 16 && first.draws == draws)
        #expect(second.draws == draws)
        #expect(second.uploads == 0 && second.cacheHits == 16)
    }

    @Test(arguments: Profile.allCases) func layersOfOneSizeShareABlurWhateverTheirPoseAndColor(profile: Profile) {
        let cards: [CALayer] = (0..<12).map { index in
            box(CGFloat(20 * index), 40, 60, 80, Colors.white) {
                $0.cornerRadius = 12
                $0.transform = turn(CGFloat(7 * index), z: 1)
                $0.shadowColor = Colors.rgb(CGFloat(index) / 12, 0, 0)
                $0.castShadow(radius: 8, offset: CGSize(width: 0, height: index), opacity: 0.5)
            }
        }
        let statistics: FrameStatistics = Planner(Stage(320, 160, layers: cards), profile).counts()
        #expect(statistics.blurPasses == 2 && statistics.surfaces == 1 && statistics.rasterizations == 0)
    }

    @Test(arguments: Profile.allCases) func roundedCardsOfAnySizeShareOneSmallBlur(profile: Profile) {
        let cards: [CALayer] = (0..<12).map { index in
            box(20, 20, 100.3 + CGFloat(30 * index), 400 - CGFloat(20 * index), Colors.white) {
                $0.cornerRadius = 12
                $0.castShadow(radius: 8)
            }
        }
        let statistics: FrameStatistics = Planner(Stage(480, 440, layers: cards), profile).counts()
        #expect(statistics.blurPasses == 2 && statistics.cachedBytes < 4 * 4 * 80 * 80)
    }

    @Test(arguments: Profile.allCases) func aFadingGroupIsDrawnOnceAndThenIsOneQuad(profile: Profile) {
        let group: CALayer = box(0, 0, 60, 60, Colors.red) { $0.addSublayer(box(10, 10, 20, 20, Colors.blue)) }
        let stage = Stage(100, 100, layers: [group])
        let planner = Planner(stage, profile)
        stage.change { group.animate("opacity", from: 0.9, to: 0.1) }
        #expect(planner.counts().surfaces == 1)
        let next: FrameStatistics = planner.counts(at: 0.5)
        #expect(next.surfaces == 0 && next.draws == 1)
    }

    @Test(arguments: Profile.allCases) func opacityIsHandedDownToPiecesThatDoNotOverlap(profile: Profile) {
        let group: CALayer = box(0, 0, 60, 60) {
            $0.sublayers = [box(0, 0, 20, 20, Colors.red), box(30, 0, 20, 20, Colors.blue)]
        }
        group.opacity = 0.5
        #expect(Planner(Stage(100, 100, layers: [group]), profile).counts().surfaces == 0)
    }

    @Test(arguments: Profile.allCases) func anIntricateShapeThatMovesIsRasterizedOnce(profile: Profile) throws {
        let star: CAShapeLayer = shape(try CGPath(svg: "M0 0" + (1...80).map { "L\($0 * 7 % 40) \($0 / 2)" }.joined()))
        let stage = Stage(100, 100, layers: [star])
        let planner = Planner(stage, profile)
        stage.change { star.animate("transform.rotation.z", from: 0, to: 1) }
        #expect([0, 0.2, 0.4].map { planner.counts(at: $0).rasterizations } == [1, 0, 0])
    }

    @Test(arguments: Profile.allCases) func aClipTakesTheCheapestRungThatIsExact(profile: Profile) {
        func stencilPasses(radius: CGFloat, _ content: [CALayer], asMask: Bool = false) -> Int {
            let clip: CALayer = box(10, 10, 80, 80) { $0.sublayers = content }
            clip.cornerRadius = radius
            clip.masksToBounds = !asMask
            if asMask { clip.mask = shape(roundedPath(clip.bounds, radius: radius)) }
            let statistics: FrameStatistics = Planner(Stage(100, 100, layers: [clip]), profile).counts()
            #expect(statistics.surfaces == 0 && statistics.rasterizations == 0)
            return statistics.stencilPasses
        }
        #expect(stencilPasses(radius: 10, [box(20, 20, 40, 40, Colors.red)]) == 0)
        #expect(stencilPasses(radius: 0, [box(-20, 20, 40, 40, Colors.red), box(60, 20, 40, 40, Colors.red)]) == 0)
        #expect(
            stencilPasses(radius: 10, [box(0, 0, 80, 80, Colors.red), box(0, 0, 80, 80) { $0.contents = solid(4) }])
                == 0)
        #expect(stencilPasses(radius: 10, [box(0, 0, 80, 80, Colors.red), box(0, 0, 80, 20, Colors.blue)]) == 0)
        let slanted: CALayer = box(0, 0, 80, 20, Colors.blue) { $0.transform = turn(20, z: 1) }
        #expect(stencilPasses(radius: 10, [box(0, 0, 80, 80, Colors.red), slanted]) == 1)
        #expect(stencilPasses(radius: 10, [box(0, 0, 80, 80, Colors.red)], asMask: true) == 1)
    }

    @Test(arguments: Profile.allCases) func drawingOnABitmapUploadsAndRepaintsOnlyWhatChanged(profile: Profile) throws {
        let context: CGContext = try #require(
            CGContext(size: CGSize(width: 400, height: 400), scale: 1, isOpaque: true))
        let canvas: CALayer = box(0, 0, 400, 400) { $0.contents = context.makeImage() }
        let stage = Stage(400, 400, layers: [canvas])
        let planner = Planner(stage, profile)
        planner.counts()
        context.fill(CGRect(x: 100, y: 100, width: 10, height: 10))
        stage.change { canvas.contents = context.makeImage() }
        let next: FramePlan = planner.plan()
        #expect(next.allocations.isEmpty && next.uploads.count == 1 && next.uploads[0].part.area <= 16 * 16)
        #expect(next.statistics.pixels <= 24 * 24)
    }

    @Test(arguments: Profile.allCases) func theCachesKeepToTheirBudget(profile: Profile) {
        let pictures: [CGImage] = (0..<8).map { _ in CGImage(width: 300, height: 300) { _ in } }
        let layer: CALayer = box(0, 0, 100, 100)
        let stage = Stage(100, 100, layers: [layer])
        let planner = Planner(stage, profile)
        planner.compositor.cacheBudget = 1 << 20
        for picture in pictures {
            stage.change { layer.contents = picture }
            #expect((360_000...1 << 20).contains(planner.counts().cachedBytes))
        }
    }

    /// As a book's pages do, the pictures come and go some frames apart.
    @Test(arguments: Profile.allCases) func aFreedTextureServesALaterPictureOfItsSize(profile: Profile) {
        let layers = (0..<2).map { box(CGFloat(50 * $0), 0, 50, 50) { $0.contents = solid(600) } }
        let stage = Stage(100, 100, layers: layers)
        let planner = Planner(stage, profile)
        var allocations: [Int] = []
        for frame in 0..<30 {
            stage.change {
                layers[0].opacity = 1 - Float(frame) / 100
                if frame.isMultiple(of: 10) { layers[1].contents = solid(600) }
            }
            allocations.append(planner.plan().allocations.count)
        }
        #expect(allocations[0] == 2 && allocations[11...].allSatisfy { $0 == 0 })
    }

    @Test(arguments: Profile.allCases) func whatAnAnimationLeavesBehindIsDropped(profile: Profile) {
        let card: CALayer = box(20, 20, 200, 200, Colors.white) { $0.castShadow(radius: 4) }
        let stage = Stage(240, 240, layers: [card])
        let planner = Planner(stage, profile)
        stage.change { card.animate("shadowRadius", from: 4, to: 6) }
        let bytes: [Int] = (0..<100).map { planner.counts(at: Double($0) / 101).cachedBytes }
        #expect(bytes[99] < 2 * bytes[2])
    }

    /// No one layer owns what two have asked for, so neither's next path can be said to replace it.
    @Test func whatTwinPathsLeaveBehindIsDropped() {
        let twins: [CAShapeLayer] = (0..<2).map { _ in shape(CGPath(rect: .zero, transform: nil)) }
        let stage = Stage(204, 204, layers: twins)
        let planner = Planner(stage, .gpu)
        let bytes: [Int] = (0..<300).map { frame in
            let oval = CGRect(x: 2, y: 2, width: 200, height: 190 + Double(frame) / 100)
            stage.change { for twin in twins { twin.path = CGPath(ellipseIn: oval, transform: nil) } }
            return planner.counts().cachedBytes
        }
        // The paths of about fifty frames fill a page of the atlas, which is two megabytes.
        #expect(bytes[299] < bytes[..<100].reduce(0, max) + 1_000_000)
    }

    @Test(arguments: Profile.allCases) func withoutOptimizationsNothingIsKeptOrMerged(profile: Profile) {
        let plain = Compositor(profile: profile, optimizations: [])
        let tile: CGImage = solid(4)
        let stage = Stage(300, 10, background: nil, layers: grid(count: 5) { layer, _ in layer.contents = tile })
        for _ in 0..<2 {
            let statistics: FrameStatistics = plain.plan(stage.renderTree()).statistics
            #expect(
                statistics.draws == 5 && statistics.uploads == 1 && statistics.cacheHits == 0
                    && statistics.cachedBytes == 0)
        }
    }

    @Test(arguments: [(5, 1), (30, 0), (300, 0)] as [(CGFloat, Int)])
    func aFadedLayerTakesNoSurfaceForAChildThatCannotShow(x: CGFloat, surfaces: Int) {
        let card: CALayer = box(0, 0, 20, 20, Colors.red) { ($0.opacity, $0.masksToBounds) = (0.5, x < 100) }
        card.addSublayer(box(x, 5, 5, 5, Colors.blue))
        #expect(Planner(Stage(100, 100, layers: [card]), .gpu).counts().surfaces == surfaces)
    }
}
