import Quire
import QuireCompositor
import Testing

@Suite struct DepthTests {
    /// Small quads are compared by a method of their own, so each scene is also drawn magnified.
    @Test func smallAndLargeSiblingsAreOrderedAlike() throws {
        for seed in 0..<12 {
            var random = RandomTree(seed: 6000 + seed, features: [])
            let cards: [CALayer] = (0..<12).map { _ in
                box(random.number(0, 30), random.number(0, 30), 20, 20, random.color()) { card in
                    card.transform = turn(
                        random.number(-60, 60), x: random.number(-1, 1), y: random.number(-1, 1), z: 0.3)
                    card.zPosition = random.number(-8, 8)
                }
            }
            let stage = Stage(50, 50, layers: cards)
            stage.change { for card in cards { card.allowsEdgeAntialiasing = false } }
            let small: Picture = try stage.picture()
            stage.scale = 9
            let large: Picture = try stage.picture()
            // The same pixel centres, but for ties, which are broken by a distance in pixels.
            let sampled = Picture(width: 50, height: 50) { x, y in large[9 * x + 4, 9 * y + 4] }
            #expect(small.difference(from: sampled, threshold: 1).outliers <= 12, "seed \(seed)")
        }
    }

    @Test func smallSiblingsWithOneOutlineAreOrderedByDepth() throws {
        let near: CALayer = box(10, 10, 20, 20, Colors.red) {
            $0.transform = turn(30, y: 1)
            $0.zPosition = 5
        }
        let far: CALayer = box(10, 10, 20, 20, Colors.blue) { $0.transform = turn(30, y: 1) }
        #expect(try Stage(40, 40, layers: [near, far]).picture()[20, 20] == [255, 0, 0, 255])
    }

    @Test func coplanarSiblingsKeepTheirOrderAmongTiltedOnes() throws {
        let cards: [CALayer] = [Colors.red, Colors.green, Colors.blue].map { color in
            box(10, 10, 40, 40, color) { $0.transform = turn(40, x: 1, y: 2, distance: 300) }
        }
        let blade: CALayer = box(10, 10, 40, 40, Colors.rgb(0, 0, 0, alpha: 0.01)) { $0.transform = turn(-50, y: 1) }
        let picture: Picture = try Stage(60, 60, layers: [cards[0], blade, cards[1], cards[2]]).picture()
        #expect((22..<38).allSatisfy { picture[$0, 30].isNear([0, 0, 255, 255], within: 4) })
    }

    @Test func aPileOfTiltedLayersIsOrderedWithoutCuts() throws {
        let pile: [CALayer] = (0..<400).map { (index: Int) -> CALayer in
            let card: CALayer = box(10, 10, 20, 20, Colors.blue) { $0.transform = turn(30, x: 1) }
            card.zPosition = CGFloat(index * 37 % 400)
            return card
        }
        pile[123].backgroundColor = Colors.red
        pile[123].zPosition = 500
        let stage = Stage(40, 40, layers: pile)
        #expect(try stage.picture()[20, 20] == [255, 0, 0, 255])
        #expect(Planner(stage, .gpu).plan().cutLines.isEmpty)
    }

    @Test func aSiblingThatFacesAwayDoesNotMoveTheShadowsOfOthers() throws {
        let high: CALayer = box(0, 0, 20, 20, Colors.red) { $0.zPosition = 5 }
        high.castShadow(radius: 0, offset: CGSize(width: 25, height: 0))
        let away: CALayer = box(0, 0, 5, 5, Colors.blue) { ($0.isDoubleSided, $0.transform) = (false, turn(170, y: 1)) }
        #expect(
            try Stage(50, 20, layers: [high, box(22, 0, 28, 20, Colors.white), away]).picture()[30, 10] == [
                0, 0, 0, 255,
            ])
    }
}
