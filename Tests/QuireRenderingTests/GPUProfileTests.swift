import Quire
import QuireCompositor
import Testing

/// What a GPU is asked to do, by the counts in the plans.
@Suite struct GPUProfileTests {
    @Test func aLayerIsOneInstanceUnderItsMatrix() throws {
        let page = box(100, 50, 200, 100, Colors.red) { $0.transform = turn(60, y: 1, distance: 500) }
        let plan = Planner(Stage(400, 200, background: nil, layers: [page]), .gpu).plan()
        #expect(plan.draws.map(\.geometry) == [.instances(0..<1)] && plan.draws[0].state.program == .quad(.color))

        var rows: [SIMD4<Float>] = []
        try #require(plan.instanceBlocks.first).withBytes {
            rows = Array($0.bindMemory(to: SIMD4<Float>.self).prefix(5))
        }
        // The right edge goes 100 sin 60° into the distance, and 100 cos 60° to the right.
        let w = 1 + 86.6025 / 500 as Float
        let corner = rows[4].z * rows[0] + rows[4].w * rows[1] + rows[3]
        #expect(abs(corner.w - w) < 1e-5)
        #expect(abs(corner.x / w - (200 + 50 / w)) < 1e-3 && abs(corner.y / w - (100 + 50 / w)) < 1e-3)
    }

    @Test func layersOfEveryKindShareOneDraw() throws {
        let photo = solid(300)
        let cards = (0..<300).map { index in
            box(CGFloat(index), CGFloat(index % 17 * 10), 300, 200, Colors.white) { card in
                card.cornerRadius = 16
                card.cornerCurve = index.isMultiple(of: 2) ? .circular : .continuous
                card.transform = turn(CGFloat(index), z: 1)
                card.borderWidth = CGFloat(index % 3)
                card.castShadow(radius: 8)
                let picture = box(20, 20, 100, 100) { $0.contents = index.isMultiple(of: 3) ? photo : solid(4) }
                picture.cornerRadius = 50
                picture.masksToBounds = true
                card.addSublayer(picture)
            }
        }
        let plan = Planner(Stage(800, 600, layers: cards), .gpu).plan()
        guard case .layers(let frame)? = plan.passes.last else { throw CancellationError() }
        #expect(frame.steps.count == 2 && plan.statistics.waits == 0 && plan.statistics.stencilPasses == 0)
    }

    @Test func planesThatCrossShareOneDraw() {
        let planes = (0..<12).map { index in
            box(50, 50, 200, 200, Colors.white) {
                $0.transform = turn(CGFloat(15 * index), x: 0.3, y: 1, distance: 600)
            }
        }
        let plan = Planner(Stage(300, 300, layers: planes), .gpu).plan()
        #expect(plan.statistics.draws == 1 && !plan.cutLines.isEmpty)
    }

    @Test func aDrawEndsWhenItsEightTextureUnitsAreTaken() throws {
        let colors: [UInt32] = (0..<20).map { 0xFF00_0000 | 12 * $0 << 16 }
        let photos = colors.enumerated().map { index, color in
            box(CGFloat(10 * index), 0, 10, 10) { $0.contents = image(300, 1) { _, _ in color } }
        }
        let stage = Stage(200, 10, layers: photos)
        #expect(Planner(stage, .gpu).plan().draws.map(\.state.textures.count) == [8, 8, 4])
        let picture = try stage.picture(with: Renderer(.headless, options: .init(profile: .gpu)))
        #expect((0..<20).allSatisfy { picture[10 * $0 + 5, 5] == [12 * $0, 0, 0, 255] })
    }

    @Test func aMaskIsAStencilPassAndAShadowABlurredSurface() {
        let page = box(20, 20, 60, 60, Colors.white) { $0.mask = shape(roundedPath($0.bounds, radius: 10)) }
        let holder = box(0, 0, 100, 100) {
            $0.addSublayer(page)
            $0.shadowPath = roundedPath(page.frame, radius: 10)
            $0.castShadow(radius: 5)
        }
        let plan = Planner(Stage(100, 100, layers: [holder]), .gpu).plan()
        #expect(
            plan.draws.map(\.state.stencil) == [.ignored, .ignored, .marking(level: 0), .obeyed, .clearing(level: 0)])
        #expect(plan.statistics.surfaces == 1 && plan.statistics.blurPasses == 2)
    }

    @Test func aFloorOfAMillionPointsHasItsNearEdgeInTheRightPlace() throws {
        let floor = box(150, -1e6, 1e6, 2e6, Colors.white) {
            $0.position.y = 250
            $0.transform = turn(90, x: 1)
        }
        let stage = Stage(300, 300, layers: [floor])
        stage.change { stage.layer.sublayerTransform = perspective(500) }
        let picture = try stage.picture(with: Renderer(.headless, options: .init(profile: .gpu)))
        // Its left side runs straight at the vanishing point.
        #expect(picture.coverage(columns: 0..<150) < 0.1 && abs(picture.coverage(rows: 160..<300) - 140 * 150) < 0.1)
    }
}
