import Quire
import QuireCompositor
import Testing

/// Only what has moved is planned again, and that leaves no trace in the picture.
@Suite struct RetentionTests {
    enum Still: CaseIterable {
        case flat, tilted, nested, clipped, masked, faded, rasterized
    }

    /// 3,000 layers that touch, off the pixel grid.
    private func subtree(_ kind: Still) -> CALayer {
        let root = box(0.3, 0.3, 590, 490)
        let tiles = grid(count: 3000, columns: 60) { tile, index in
            tile.bounds.size = CGSize(width: 10, height: 10)
            tile.backgroundColor = Colors.rgb(CGFloat(index % 7) / 7, 0.5, 0.5)
            if kind == .tilted { tile.transform = turn(30, y: 1, distance: 300) }
        }
        root.sublayers =
            kind == .nested
            ? (0..<30).map { row in box(0, 0, 0, 0) { $0.sublayers = Array(tiles[(100 * row)...].prefix(100)) } }
            : tiles
        root.masksToBounds = kind == .clipped
        root.cornerRadius = 30
        if kind == .masked { root.mask = shape(CGPath(ellipseIn: root.bounds, transform: nil)) }
        if kind == .faded { root.opacity = 0.5 }
        root.shouldRasterize = kind == .rasterized
        return root
    }

    @Test(arguments: Still.allCases)
    func aStillSubtreeUnderAMovingVeilIsNeitherPaintedNorEncoded(kind: Still) {
        let veil = box(-20, -20, 700, 600, Colors.rgb(0, 0, 0, alpha: 0.5))
        let stage = Stage(600, 500, layers: [subtree(kind), veil])
        stage.change { veil.animate("position.x", from: 320, to: 330) }
        let planner = Planner(stage, .gpu)
        let first = planner.plan()
        let next = planner.plan(at: 0.33)
        #expect(first.statistics.paintedLayers > 3000 && next.statistics.paintedLayers <= 4)
        #expect(next.damage == [PixelRect(width: 600, height: 500)] && next.statistics.surfaces == 0)
        let known = Set(first.instanceBlocks.map(\.serial))
        #expect(next.instanceBlocks.filter { !known.contains($0.serial) }.map(\.count).reduce(0, +) <= 4)
    }

    @Test(arguments: Still.allCases, Profile.allCases)
    func oneLayerAmongThousandsCostsItsNeighborsOnly(kind: Still, profile: Profile) throws {
        let root = subtree(kind)
        let siblings = try #require(kind == .nested ? root.sublayers?[15].sublayers : root.sublayers)
        let stage = Stage(600, 500, layers: [root])
        let planner = Planner(stage, profile)
        planner.plan()
        stage.change { siblings[siblings.count / 2 + 25].backgroundColor = Colors.white }
        let next = planner.plan()
        #expect((1...300).contains(next.statistics.paintedLayers))
        // A surface is drawn again whole.
        if ![.faded, .rasterized].contains(kind) { #expect(next.damage.map(\.area).reduce(0, +) <= 12 * 12) }
    }

    @Test(arguments: Profile.allCases)
    func aPlanIsTheSameOnOneCoreAndOnSeveral(profile: Profile) {
        let stage = Stage(600, 500, layers: [subtree(.tilted), subtree(.nested)])
        let shared = Planner(stage, profile).plan()
        let alone = Planner(stage, profile, optimizations: .all.subtracting(.parallelism)).plan()
        let isSame = shared == alone
        #expect(isSame)
        stage.change { stage.layer.sublayers?[0].sublayers?[7].position.x += 1 }
        let differs = Planner(stage, profile).plan() != alone
        #expect(differs)
    }

    /// Tiles that abut across segments, changed in every way that makes or breaks a seam, or shifts the chunks.
    @Test(arguments: Profile.allCases)
    func aLargeTreeHasTheSameBytesAloneOrInASequence(profile: Profile) throws {
        let following = try Renderer(.headless, options: .init(profile: profile))
        let forgetful = try Renderer(
            .headless, options: .init(profile: profile, optimizations: .all.subtracting([.damageTracking, .caching])))
        for seed in 0..<4 {
            var random = RandomTree(seed: 7000 + seed)
            let groups = (0..<3).map { group in
                box(0, CGFloat(60 * group), 200, 60) { parent in
                    parent.sublayers = (0..<300).map {
                        box(CGFloat($0 % 30) * 6.5, CGFloat($0 / 30) * 6, 6.5, 6, random.color())
                    }
                }
            }
            let root = box(10.3, 10.6, 195, 180) { $0.sublayers = groups }
            root.transform = turn(CGFloat(seed % 2 * 9), z: 1)
            root.masksToBounds = seed >= 2
            let stage = Stage(220, 210, layers: [root])
            for frame in 0..<14 {
                let isSame = try stage.picture(with: following) == stage.picture(with: forgetful)
                #expect(isSame, "seed \(seed), frame \(frame)")
                let group = groups[Int(random.number(0, 3))]
                let tile = try #require(group.sublayers?[Int(random.number(0, 280))])
                stage.change {
                    switch frame % 7 {
                    case 0: tile.position.x += 6.5
                    case 1: tile.backgroundColor = random.color()
                    case 2: tile.removeFromSuperlayer()
                    case 3: root.addSublayer(group)
                    case 4: tile.transform = turn(40, y: 1, distance: 100)
                    case 5: group.isHidden.toggle()
                    default: root.cornerRadius += 7
                    }
                }
            }
        }
    }

    @Test func layersThatAreBuiltOnSeveralCoresWarnOnTheStagesThread() {
        let layers = grid(count: 2000) { layer, index in
            if index.isMultiple(of: 500) { layer.position.x = .nan }
            guard index == 700 else { return }
            let copies = CAReplicatorLayer()
            copies.instanceCount = 5
            copies.addSublayer(box(0, 0, 2, 2, Colors.red))
            layer.addSublayer(copies)
        }
        let stage = Stage(300, 700, layers: layers)
        let thread = pthread_self()
        var warnings: [Bool] = []
        stage.warningHandler = { _ in warnings.append(pthread_self() == thread) }
        #expect(stage.renderTree().root?.node.layerCount == 1 + 2000 + 1 + 5)
        #expect(warnings == [true, true, true, true])
    }
}
