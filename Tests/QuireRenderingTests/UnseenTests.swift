import Quire
import QuireInspector
import Testing

/// Holds what an inspection says against the pixels of random trees.
///
/// `QUIRE_UNSEEN_SEEDS` asks for more trees. A few in a hundred meet the limits that docs/inspector.md states.
@Suite struct UnseenTests {
    private static let seeds: Range<Int> =
        0..<(ProcessInfo.processInfo.environment["QUIRE_UNSEEN_SEEDS"].flatMap(Int.init) ?? 30)
    /// In levels. The compositor may choose another method for what is left, which rounds differently.
    private static let rounding: Int = 2

    @Test func unseenIsTrueToThePixels() throws {
        let renderer = try Renderer()
        var reasons: [Unseen.Reason: Int] = [:]
        for seed in Self.seeds {
            let scene = Sample(seed: seed, renderer: renderer)
            let whole = try scene.picture()
            for inspected in scene.inspection.layers.dropFirst(2) where scene.holds(inspected) {
                // The layers in a hidden one are too many, and too plain a case, to draw each.
                guard let unseen = inspected.unseen, inspected.superlayer?.layer.isHidden == false else { continue }
                reasons[unseen.reason, default: 0] += 1
                let place: Comment = "seed \(seed), \(inspected), \(unseen)"
                let change = try scene.picture { takeOut($0(inspected)) }.difference(from: whole).greatest
                #expect(change <= Self.rounding, place)
                guard [.covered, .clipped, .masked].contains(unseen.reason) else { continue }
                let cleared = try scene.picture { clearTheWay(for: unseen, $0) }
                let clearedWithout = try scene.picture {
                    clearTheWay(for: unseen, $0)
                    takeOut($0(inspected))
                }
                let comesBack = cleared != clearedWithout
                #expect(comesBack, place)
            }
        }
        for reason in [.hidden, .transparent, .clipped, .masked, .backFacing, .outside, .covered] as [Unseen.Reason] {
            #expect(reasons[reason, default: 0] >= 3, "\(reason) is hardly tried")
        }
        print("\(reasons.values.reduce(0, +)) unseen layers in \(Self.seeds.count) trees")
    }

    /// With blurs, blend modes and bent layers a layer may count as seen when it is not.
    @Test func withoutEffectsEveryOtherLayerChangesAPixel() throws {
        let renderer = try Renderer()
        for seed in Self.seeds where seed % 3 == 0 {
            let scene = Sample(seed: seed, renderer: renderer)
            let whole = try scene.picture()
            for inspected in scene.inspection.layers.dropFirst(2)
            where scene.holds(inspected) && inspected.unseen == nil {
                let isSeen = try scene.picture { takeOut($0(inspected)) } != whole
                #expect(isSeen, "seed \(seed), \(inspected)")
            }
        }
    }

    /// In a faded group the eraser reaches only what is in that group.
    @Test(arguments: [1, 0.5] as [Float]) func aLayerThatIsErasedIsCovered(opacity: Float) {
        let spot = box(4, 4, 8, 8, Colors.red)
        let eraser = box(2, 2, 12, 12, Colors.white) { $0.compositingFilter = "destOut" }
        let group = box(0, 0, 16, 16) { ($0.sublayers, $0.opacity) = ([eraser], opacity) }
        let inspection = Stage(16, 16, layers: [spot, group]).inspect()
        let blamed = inspection[spot]?.unseen?.culprits.map(\.layer.layer)
        #expect(blamed == (opacity == 1 ? [eraser] : nil))
    }

    /// The sorter has no reason to order the two, since they meet only where the clip has cut one away.
    @Test(arguments: [-40, 40] as [CGFloat]) func whatWouldLieOverAClippedLayerGoesByDepth(degrees: CGFloat) {
        let spot = box(60, 0, 10, 20, Colors.red)
        let door = box(0, 0, 20, 20, Colors.blue) { ($0.sublayers, $0.masksToBounds) = ([spot], true) }
        door.transform = turn(degrees, y: 1)
        let wall = box(30, 0, 50, 20, Colors.green)
        for layers in [[wall, door], [door, wall]] {
            // A turn about y takes what is on the right away from the viewer.
            #expect(culprits(of: spot, among: layers) == (degrees > 0 ? [door, wall] : [door]))
        }
    }

    @Test func aBentARasterizedAndAnInvertedCoverAreBlamedToo() {
        let effects: [(CALayer) -> Void] = [
            {
                $0.meshDeformation = MeshDeformation(columns: 2, rows: 2, over: $0.bounds) {
                    SIMD3($0.x.native, $0.y.native, 0)
                }
            },
            { $0.shouldRasterize = true }, { $0.filters = [CAFilter(type: .colorInvert)] },
        ]
        for effect in effects {
            let spot = box(30, 5, 4, 4, Colors.red)
            let clip = box(0, 0, 10, 10) { ($0.sublayers, $0.masksToBounds) = ([spot], true) }
            let cover = box(29, 4, 6, 6, Colors.green)
            effect(cover)
            #expect(culprits(of: spot, among: [clip, cover]) == [clip, cover])
        }
    }

    @Test func whatAReflectionHidesIsBlamedOnTheMirror() {
        let spot = box(44, 8, 4, 4, Colors.red)
        spot.zPosition = -50
        let source = box(40, 0, 20, 20, Colors.green)
        source.zPosition = 10
        let mirror = MirrorLayer()
        (mirror.frame, mirror.source) = (CGRect(x: 0, y: 0, width: 80, height: 20), source)
        #expect(Set(culprits(of: spot, among: [spot, mirror, source]) ?? []) == [mirror, source])
        let hidden = Stage(80, 20, layers: [mirror, source]).inspect()[mirror]?.unseen
        #expect(hidden?.explanation == "All that it reflects is hidden behind the source itself.")
    }

    @Test func whatOverflowsABentLayerIsBlamedOnItsMesh() {
        let spot = box(30, 5, 4, 4, Colors.red)
        let sheet = box(0, 0, 20, 20, Colors.blue) { $0.sublayers = [spot] }
        sheet.meshDeformation = MeshDeformation(columns: 1, rows: 1, over: sheet.bounds) {
            SIMD3($0.x.native, $0.y.native, 0)
        }
        #expect(culprits(of: spot, among: [sheet]) == [sheet])
    }

    @Test func theHoleInALetterHasNoInk() {
        let letter = CATextLayer()
        (letter.string, letter.fontSize) = ("O", 100)
        letter.frame = CGRect(origin: .zero, size: letter.preferredFrameSize())
        letter.position = CGPoint(x: 4, y: 4)
        let hole = box(36, 6, 8, 8) { ($0.sublayers, $0.masksToBounds) = ([letter], true) }
        #expect(culprits(of: letter, among: [hole]) == [hole])
    }

    @Test func theCostsAreThoseOfThePlan() {
        var surfaces = 0
        for seed in Self.seeds {
            var tree = RandomTree(seed: 500 + seed, features: .all)
            let stage = Stage(200, 200, layers: [tree.grow(side: 200)])
            let planned = Planner(stage, .gpu).counts()
            let costs = stage.inspect().layers.flatMap(\.costs)
            let (own, shared) = (
                costs.filter { !$0.explanation.contains("shared") }, costs.filter { $0.explanation.contains("shared") }
            )
            let count = own.filter { $0.kind == .surface }.reduce(0) { $0 + $1.count }
            #expect((count...count + shared.reduce(0) { $0 + $1.count }).contains(planned.surfaces), "seed \(seed)")
            // The plan counts draws, of which a clip may take several or share one.
            #expect(planned.stencilPasses == 0 || costs.contains { $0.kind == .stencil }, "seed \(seed)")
            surfaces += count
        }
        #expect(surfaces > Self.seeds.count)
    }

    private func culprits(of layer: CALayer, among layers: [CALayer]) -> [CALayer]? {
        Stage(80, 20, layers: layers).inspect()[layer]?.unseen?.culprits.map(\.layer.layer)
    }

    private func takeOut(_ layer: CALayer) {
        layer.removeFromSuperlayer()
        // A mirror shows its source wherever that is.
        layer.isHidden = true
    }

    private func clearTheWay(for unseen: Unseen, _ twin: (InspectedLayer) -> CALayer) {
        for culprit in unseen.culprits {
            let blamed = twin(culprit.layer)
            switch culprit.property {
            case "masksToBounds": blamed.masksToBounds = false
            case "mask": blamed.mask = nil
            case "borderWidth": blamed.borderWidth = 0
            case "compositingFilter": blamed.compositingFilter = nil
            default: takeOut(blamed)
            }
        }
    }
}

/// One seed's tree, which is grown again for each change that is tried on it.
private struct Sample {
    private static let side: CGFloat = 80

    let inspection: Inspection
    private let seed: Int
    private let renderer: Renderer
    private let stage: Stage
    private let layers: [CALayer]

    init(seed: Int, renderer: Renderer) {
        self.seed = seed
        self.renderer = renderer
        (stage, layers) = Self.grow(seed)
        inspection = stage.inspect()
    }

    /// False for a mask.
    func holds(_ layer: InspectedLayer) -> Bool { layers.contains { $0 === layer.layer } }

    /// `change` is given the way from a layer to its twin in the new tree.
    func picture(after change: ((InspectedLayer) -> CALayer) -> Void = { _ in }) throws -> Picture {
        let (other, twins) = Self.grow(seed)
        other.change { change { wanted in twins[layers.firstIndex { $0 === wanted.layer }!] } }
        return try other.picture(with: renderer)
    }

    /// A random tree, with the mistakes that hide layers made in it on purpose.
    private static func grow(_ seed: Int) -> (stage: Stage, layers: [CALayer]) {
        var tree = RandomTree(seed: 9000 + seed, features: seed % 3 == 0 ? [.clips] : seed % 3 == 1 ? .usual : .all)
        let root = tree.grow(side: side)
        let hasEffects = seed % 3 != 0
        for layer in tree.layers {
            let size = layer.bounds.size
            switch Int(tree.number(0, 26)) {
            case 0: layer.isHidden = true
            case 1: layer.opacity = 0
            case 2: layer.position.x += tree.number(0.3, 1.4) * side
            case 3, 4:
                layer.isDoubleSided = false
                layer.transform = turn(tree.number(60, 200), y: 1)
            case 5, 6:
                let twin = box(0, 0, size.width, size.height, Colors.rgb(tree.number(0, 1), 0.9, 0.1))
                (twin.position, twin.transform, twin.zPosition) = (layer.position, layer.transform, layer.zPosition)
                (twin.cornerRadius, twin.cornerCurve) = (layer.cornerRadius, layer.cornerCurve)
                layer.superlayer?.insertSublayer(twin, above: layer)
            case 7, 8, 9: layer.masksToBounds = true
            case 10, 11: layer.mask = box(0, 0, size.width / 3, size.height / 3, tree.chance(0.8) ? Colors.red : nil)
            case 12 where hasEffects: layer.shouldRasterize = true
            case 13 where hasEffects: layer.compositingFilter = tree.chance(0.5) ? "multiplyBlendMode" : "destOut"
            case 14: layer.zPosition = tree.number(100, 400)
            case 15 where hasEffects && seed % 2 == 0:
                layer.meshDeformation = MeshDeformation(columns: 3, rows: 2, over: layer.bounds) {
                    SIMD3($0.x.native, $0.y.native + 5 * sin($0.x.native / 9), 0)
                }
            default: break
            }
            let spot = box(
                size.width * tree.number(-0.4, 1.3), size.height * tree.number(-0.4, 1.3), 9, 7, tree.color())
            if tree.chance(0.5) { layer.addSublayer(spot) }
        }
        if seed % 4 == 1 {
            let mirror = MirrorLayer()
            mirror.frame = CGRect(x: 0, y: 0, width: side, height: side)
            mirror.transform = turn(tree.number(30, 60), y: 1)
            mirror.source = tree.layers[0]
            root.addSublayer(mirror)
        }
        func flattened(_ layer: CALayer) -> [CALayer] { [layer] + (layer.sublayers ?? []).flatMap(flattened) }
        let layers = flattened(root)
        for (index, layer) in layers.enumerated() { layer.name = "\(index)" }
        return (Stage(side, side, layers: [root]), layers)
    }
}
