import Quire
import Testing

/// Each optimisation is guarded by what it leaves in the frame plan. No test here needs OpenGL.
@Suite struct PlanTests {
    private let compositor: Compositor = Compositor()

    @discardableResult private func plan(_ stage: Stage, at time: Double = 0) -> FrameStatistics {
        stage.advance(to: time)
        return compositor.plan(stage.renderTree()).statistics
    }

    private func grid(count: Int, configure: (CALayer, Int) -> Void) -> [CALayer] {
        (0..<count).map { index in
            box(CGFloat(index % 30 * 10), CGFloat(index / 30 * 10), 8, 8) { configure($0, index) }
        }
    }

    private func solid(_ side: Int, _ color: UInt32 = 0xFFFF_0000) -> CGImage { image(side, side) { _, _ in color } }

    @Test func anUnchangedTreeIsNotDrawnAgain() {
        let stage = Stage(100, 100, layers: [box(10, 10, 20, 20, Colors.red)])
        #expect(plan(stage).isDamaged)
        #expect(plan(stage) == FrameStatistics())
    }

    @Test func oneMovingLayerRepaintsOnlyItsSurroundings() {
        let mover: CALayer = box(100, 100, 20, 20, Colors.red)
        let stage = Stage(
            300, 300, layers: grid(count: 900) { layer, _ in layer.backgroundColor = Colors.blue } + [mover])
        plan(stage)
        stage.change { mover.position.x += 5 }
        let next: FramePlan = compositor.plan(stage.renderTree())
        #expect(next.damage == [PixelRect(minX: 98, minY: 98, maxX: 127, maxY: 122)])
        #expect((1...13).contains(next.vertices.count / 4) && next.statistics.draws == 1)
    }

    @Test func smallTiltedImagesShareOneDrawAndAreUploadedOnce() {
        let tiles: [CGImage] = (0..<16).map { solid(10, 0xFF00_0000 | $0) }
        let cards: [CALayer] = grid(count: 600) { layer, index in layer.contents = tiles[index % 16] }
        let stage = Stage(300, 200, layers: cards)
        stage.change {
            stage.layer.sublayerTransform = perspective(1000)
            for card in cards { card.animate("transform.rotation.y", from: 0.2, to: 1) }
        }
        let first: FrameStatistics = plan(stage)
        let second: FrameStatistics = plan(stage, at: 0.5)
        #expect(first.uploads == 16 && first.draws == 1)
        #expect(second.uploads == 0 && second.draws == 1 && second.cacheHits == 16)
    }

    @Test func piecesOfDifferentKindsAreBatchedAcrossLayersThatDoNotOverlap() {
        let icon: CGImage = solid(4)
        let cells: [CALayer] = (0..<25).map { index in
            box(CGFloat(index % 5 * 32), CGFloat(index / 5 * 32), 30, 30, Colors.white) { cell in
                cell.cornerRadius = 4
                cell.addSublayer(box(8, 8, 8, 8) { $0.contents = icon })
            }
        }
        #expect(plan(Stage(160, 160, layers: cells)).draws == 2)
    }

    @Test func aStackOfPagesCostsOnePageAndSomeSlivers() {
        let pages: [CALayer] = (0..<20).map { index in
            box(50, 50, 400, 400, Colors.white) { $0.transform = turn(CGFloat(index) / 10, z: 1) }
        }
        #expect(plan(Stage(500, 500, layers: pages)).pixels < 400 * 400 + 20 * 1600 * 8)
    }

    @Test func aBorderShadesOnlyItsRim() {
        let frame: CALayer = box(10, 10, 480, 480) {
            $0.borderWidth = 2
            $0.borderColor = Colors.red
        }
        #expect(plan(Stage(500, 500, layers: [frame])).pixels < 480 * 480 / 10)
    }

    @Test func layersOfOneSizeShareABlurWhateverTheirPoseAndColor() {
        let cards: [CALayer] = (0..<12).map { index in
            box(CGFloat(20 * index), 40, 60, 80, Colors.white) {
                $0.cornerRadius = 12
                $0.transform = turn(CGFloat(7 * index), z: 1)
                $0.shadowColor = Colors.rgb(CGFloat(index) / 12, 0, 0)
                $0.castShadow(radius: 8, offset: CGSize(width: 0, height: index), opacity: 0.5)
            }
        }
        let statistics: FrameStatistics = plan(Stage(320, 160, layers: cards))
        #expect(statistics.blurPasses == 2 && statistics.surfaces == 1 && statistics.rasterizations == 0)
    }

    @Test func roundedCardsOfAnySizeShareOneSmallBlur() {
        let cards: [CALayer] = (0..<12).map { index in
            box(20, 20, 100.3 + CGFloat(30 * index), 400 - CGFloat(20 * index), Colors.white) {
                $0.cornerRadius = 12
                $0.castShadow(radius: 8)
            }
        }
        let statistics: FrameStatistics = plan(Stage(480, 440, layers: cards))
        #expect(statistics.blurPasses == 2 && statistics.cachedBytes < 4 * 4 * 80 * 80)
    }

    @Test func aChangeDeepInsideARoundedClipLeavesItsRimAlone() {
        let mover: CALayer = box(100, 100, 20, 20, Colors.red)
        let window: CALayer = box(0, 0, 300, 300, Colors.white) {
            $0.cornerRadius = 20
            $0.masksToBounds = true
        }
        window.sublayers = grid(count: 900) { layer, _ in layer.backgroundColor = Colors.blue } + [mover]
        let stage = Stage(300, 300, layers: [window])
        #expect(plan(stage).stencilPasses == 1)
        stage.change { mover.position.x += 5 }
        let next: FrameStatistics = plan(stage)
        #expect(next.stencilPasses == 0 && next.pixels < 2 * 30 * 30)
        stage.change { mover.position.x = 5 }
        #expect(plan(stage).stencilPasses == 1)
    }

    @Test func theBlankPartsOfAPictureAreNotSampled() {
        func sampledPixels(on ground: UInt32) -> Int {
            let page: CALayer = box(50, 50, 500, 500) { $0.transform = turn(20, y: 1, distance: 2000) }
            page.contents = image(250, 250) { x, y in max(x, y) < 50 ? 0xFF00_0000 | UInt32(x) : ground }
            let next: FramePlan = Compositor().plan(Stage(600, 600, layers: [page]).renderTree())
            return next.patchedPixels { $0.program.source == .image }
        }
        // The ink is 100 points square, and the rim of the page has to be sampled too.
        #expect(sampledPixels(on: 0) < 130 * 130)
        #expect(sampledPixels(on: 0xFFFF_FFFF) < 130 * 130 + 2000 * 16)
        #expect(sampledPixels(on: 0x8080_8080) > 450 * 500)
    }

    @Test func theOpaquePartOfACutOutHidesWhatIsBehindIt() {
        let cutOut: CALayer = box(0, 0, 400, 400) {
            $0.contents = image(200, 200) { x, y in x < 100 ? 0xFF00_0000 | UInt32(y) : 0 }
        }
        let next: FramePlan = compositor.plan(
            Stage(400, 400, layers: [box(0, 0, 160, 400, Colors.red), cutOut]).renderTree())
        #expect(next.patchedPixels { $0.program.source == .color } == 0)
    }

    @Test func aLargeUprightImageIsStretchedWithoutAnOutline() {
        let photo: CALayer = box(10.5, 10.5, 579, 579) {
            $0.contents = image(300, 300) { 0xFF00_0000 | UInt32($0 ^ $1) }
        }
        let next: FramePlan = compositor.plan(Stage(600, 600, layers: [photo]).renderTree())
        #expect(next.patchedPixels { $0.program.source == .uprightImage } > 560 * 560)
    }

    @Test func aFadingGroupIsDrawnOnceAndThenIsOneQuad() {
        let group: CALayer = box(0, 0, 60, 60, Colors.red) { $0.addSublayer(box(10, 10, 20, 20, Colors.blue)) }
        let stage = Stage(100, 100, layers: [group])
        stage.change { group.animate("opacity", from: 0.9, to: 0.1) }
        #expect(plan(stage).surfaces == 1)
        let next: FrameStatistics = plan(stage, at: 0.5)
        #expect(next.surfaces == 0 && next.draws == 1)
    }

    @Test func opacityIsHandedDownToPiecesThatDoNotOverlap() {
        let group: CALayer = box(0, 0, 60, 60) {
            $0.sublayers = [box(0, 0, 20, 20, Colors.red), box(30, 0, 20, 20, Colors.blue)]
        }
        group.opacity = 0.5
        #expect(plan(Stage(100, 100, layers: [group])).surfaces == 0)
    }

    @Test func aMovingShapeIsRasterizedOnce() throws {
        let star: CAShapeLayer = shape(try CGPath(svg: "M0 0 L40 10 L10 40 Z"))
        let stage = Stage(100, 100, layers: [star])
        stage.change { star.animate("transform.rotation.z", from: 0, to: 1) }
        #expect([0, 0.2, 0.4].map { plan(stage, at: $0).rasterizations } == [1, 0, 0])
    }

    @Test func aClipTakesTheCheapestRungThatIsExact() {
        func stencilPasses(radius: CGFloat, _ content: [CALayer], asMask: Bool = false) -> Int {
            let clip: CALayer = box(10, 10, 80, 80) { $0.sublayers = content }
            clip.cornerRadius = radius
            clip.masksToBounds = !asMask
            if asMask { clip.mask = shape(roundedPath(clip.bounds, radius: radius)) }
            let statistics: FrameStatistics = plan(Stage(100, 100, layers: [clip]))
            #expect(statistics.surfaces == 0 && statistics.rasterizations == 0)
            return statistics.stencilPasses
        }
        #expect(stencilPasses(radius: 10, [box(20, 20, 40, 40, Colors.red)]) == 0)
        #expect(stencilPasses(radius: 0, [box(-20, 20, 40, 40, Colors.red), box(60, 20, 40, 40, Colors.red)]) == 0)
        #expect(
            stencilPasses(radius: 10, [box(0, 0, 80, 80, Colors.red), box(0, 0, 80, 80) { $0.contents = solid(4) }])
                == 0)
        #expect(stencilPasses(radius: 10, [box(0, 0, 80, 80, Colors.red), box(0, 0, 80, 20, Colors.blue)]) == 1)
        #expect(stencilPasses(radius: 10, [box(0, 0, 80, 80, Colors.red)], asMask: true) == 1)
    }

    @Test func drawingOnABitmapUploadsAndRepaintsOnlyWhatChanged() throws {
        let context: CGContext = try #require(
            CGContext(size: CGSize(width: 400, height: 400), scale: 1, isOpaque: true))
        let canvas: CALayer = box(0, 0, 400, 400) { $0.contents = context.makeImage() }
        let stage = Stage(400, 400, layers: [canvas])
        plan(stage)
        context.fill(CGRect(x: 100, y: 100, width: 10, height: 10))
        stage.change { canvas.contents = context.makeImage() }
        let next: FramePlan = compositor.plan(stage.renderTree())
        #expect(next.allocations.isEmpty && next.uploads.count == 1 && next.uploads[0].part.area <= 16 * 16)
        #expect(next.statistics.pixels <= 24 * 24)
    }

    @Test func theCachesKeepToTheirBudget() {
        compositor.cacheBudget = 1 << 20
        let pictures: [CGImage] = (0..<8).map { _ in CGImage(width: 300, height: 300) { _ in } }
        let layer: CALayer = box(0, 0, 100, 100)
        let stage = Stage(100, 100, layers: [layer])
        for picture in pictures {
            stage.change { layer.contents = picture }
            #expect((360_000...1 << 20).contains(plan(stage).cachedBytes))
        }
    }

    @Test func whatAnAnimationLeavesBehindIsDropped() {
        let card: CALayer = box(20, 20, 200, 200, Colors.white) { $0.castShadow(radius: 4) }
        let stage = Stage(240, 240, layers: [card])
        stage.change { card.animate("shadowRadius", from: 4, to: 6) }
        let bytes: [Int] = (0..<100).map { plan(stage, at: Double($0) / 101).cachedBytes }
        #expect(bytes[99] < 2 * bytes[2])
    }

    @Test func withoutOptimizationsNothingIsKeptOrMerged() {
        let plain = Compositor(optimizations: [])
        let tile: CGImage = solid(4)
        let stage = Stage(300, 10, background: nil, layers: grid(count: 5) { layer, _ in layer.contents = tile })
        for _ in 0..<2 {
            let statistics: FrameStatistics = plain.plan(stage.renderTree()).statistics
            #expect(
                statistics.draws == 5 && statistics.uploads == 1 && statistics.cacheHits == 0
                    && statistics.cachedBytes == 0)
        }
    }
}

extension FramePlan {
    /// The pixels in the patches of some draws.
    fileprivate func patchedPixels(where isCounted: (DrawState) -> Bool) -> Int {
        var area: Float = 0
        for case .layers(let pass) in passes {
            for case .draw(let draw) in pass.steps where isCounted(draw.state) {
                guard case .patches(let patches, _) = draw.geometry else { continue }
                for patch in patches {
                    let size: SIMD2<Float> = patchCorners[4 * patch + 2] - patchCorners[4 * patch]
                    area += size.x * size.y
                }
            }
        }
        return Int(area)
    }
}
