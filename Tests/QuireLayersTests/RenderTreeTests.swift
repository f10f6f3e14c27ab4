import Quire
import QuireRenderTree
import Testing

/// What is reused from frame to frame, and that reusing it changes nothing.
@Suite struct RenderTreeTests {
    @Test func aStillTreeIsTheSameObjectAndAtRest() {
        let rig = Rig(layer(10, 10))
        let first: RenderNode? = rig.stage.renderTree().root?.node
        rig.stage.advance(to: 1)
        #expect(rig.stage.renderTree().root?.node === first && rig.stage.nextChange == nil)
        rig.layer.opacity = 0.5
        #expect(rig.stage.nextChange == 1)
    }

    @Test func movingAndFadingKeepTheNode() {
        let rig = Rig(layer(10, 10), playing: basic("transform.rotation.y", to: 1), basic("opacity", to: 0.5))
        let first: RenderNode? = rig.placement(at: 0)?.node
        #expect(rig.placement(at: 0.5)?.node === first && rig.placement(at: 2)?.node === first)
    }

    @Test func oneMovingSiblingReplacesOneChunk() throws {
        let layers: [CALayer] = (0..<800).map { layer(5, 5, at: Double($0), 0) }
        layers[300].add(basic("position.y", to: 50), forKey: nil)
        let rig = Rig(layer(0, 0) { $0.sublayers = layers })
        func changedChunks(_ change: () -> Void) throws -> [Int] {
            let before: PlacementList = try #require(rig.content(at: rig.stage.time)?.children)
            change()
            let after: PlacementList = try #require(rig.content(at: rig.stage.time)?.children)
            return before.chunks.indices.filter { before.chunks[$0] !== after.chunks[$0] }
        }
        #expect(try changedChunks { rig.stage.advance(to: 0.5) } == [2])
        #expect(try changedChunks { rig.withoutActions { layers[799].isHidden = true } } == [6])
        #expect(try changedChunks { rig.withoutActions { layers[799].removeFromSuperlayer() } } == [6])
    }

    @Test func isMovingComesFromTheAnimationsAlone() {
        let child: CALayer = layer(1, 1)
        let slide: CAAnimation = basic("position.x", to: 9) {
            $0.beginTime = 1
            $0.fillMode = .both
            $0.isRemovedOnCompletion = false
        }
        let turn: CAAnimation = basic("sublayerTransform.rotation.z", to: 1) { $0.beginTime = 3 }
        let rig = Rig(layer(1, 1) { $0.addSublayer(child) }, playing: slide, turn, basic("opacity", to: 0.5))
        func flags(at time: Double) -> [Bool?] {
            [rig.placement(at: time)?.isMoving, rig.content(at: time)?.children[0].isMoving]
        }
        #expect(
            [0.5, 1.5, 2.5, 3.5, 4.5].flatMap(flags) == [
                false, false, true, false, false, false, false, true, false, false,
            ])
        rig.withoutActions { rig.layer.position.y = 5 }
        #expect(flags(at: 5) == [false, false])
    }

    @Test func theNextChangeIsWhenSomethingStarts() {
        let rig = Rig(with(CALayer()) { $0.speed = 2 }, playing: basic("position.x", to: 9) { $0.beginTime = 4 })
        func nextChange(after time: Double) -> Double? {
            _ = rig.placement(at: time)
            return rig.stage.nextChange
        }
        expect(nextChange(after: 0), 2)
        #expect(nextChange(after: 2.25) == 2.25 && nextChange(after: 3) == nil)
    }

    /// Two stages get the same random changes. One is drawn after each, and the other only at the end.
    @Test(arguments: 1...40) func aFrameDoesNotDependOnTheFramesBeforeIt(seed: UInt64) {
        let pictures: [String] = [true, false].map { drawsEveryStep in
            var play = RandomPlay(seed: seed)
            for _ in 0..<120 {
                play.step()
                if drawsEveryStep { _ = play.stage.renderTree() }
            }
            return play.stage.renderTree().root.map(describe) ?? ""
        }
        #expect(pictures[0] == pictures[1])
    }

    private func describe(_ placement: Placement) -> String {
        let content: NodeContent = placement.node.content
        let own: [Any] = [
            placement.transform.numbers, placement.opacity, placement.tint, placement.isMoving, content.bounds,
            content.corners.radii.x, content.children.transform?.numbers ?? [], content.images.map(\.isFlipped),
        ]
        return "\(own) \(content.effects?.value.mask.map(describe) ?? "") [\(content.children.map(describe).joined())]"
    }
}

/// Makes random changes to a tree while its clock runs.
private struct RandomPlay {
    let stage: Stage = Stage(size: CGSize(width: 100, height: 100))
    private var random: Seeded
    private let layers: [CALayer]

    init(seed: UInt64) {
        random = Seeded(state: seed)
        let picture: CGImage = image(1, 1)
        layers = (0..<14).map { index in
            let replicator: CALayer = with(CAReplicatorLayer()) {
                $0.instanceCount = 2
                $0.instanceDelay = 0.2
            }
            return with(index == 1 ? replicator : CALayer()) {
                $0.bounds = rect(0, 0, 9, 9)
                $0.contents = picture
            }
        }
        stage.warningHandler = { _ in }
        for (index, layer) in layers.enumerated() {
            (index < 3 ? stage.layer : layers[index / 3 - 1]).addSublayer(layer)
        }
    }

    mutating func step() {
        let layer: CALayer = layers[random.index(below: 14)]
        let other: CALayer = layers[random.index(below: 14)]
        let choice: Int = random.index(below: 16)
        let number: Double = random.number(0, 1)
        let keyPaths: [String] = [
            "position.x", "opacity", "cornerRadius", "sublayerTransform.rotation", "bounds.size.width",
        ]
        let keyPath: String = keyPaths[random.index(below: keyPaths.count)]
        stage.perform {
            CATransaction.setDisableActions(number < 0.5)
            switch choice {
            case 0: other.addSublayer(layer)
            case 1: stage.layer.insertSublayer(layer, at: 1)
            case 2: other.mask = number < 0.5 ? layer : nil
            case 3: layer.isHidden = number < 0.3
            case 4: layer.isGeometryFlipped.toggle()
            case 5:
                layer.speed = Float(Int(3 * number))
                layer.timeOffset = number
            case 6: layer.removeAllAnimations()
            case 7:
                layer.beginTime = stage.time + number - 0.5
                layer.duration = 1
                layer.repeatCount = 3
            case 8:
                other.sublayers?.first?.removeFromSuperlayer()
                other.cornerRadius = CGFloat(number)
                (other.superlayer ?? other).add(with(CATransition()) { $0.duration = 2 }, forKey: nil)
            case 9, 10, 11: layer.setValue(number, forKeyPath: keyPath)
            default:
                let animation: CAAnimation = basic(keyPath, to: number) {
                    $0.beginTime = stage.time + number
                    $0.isRemovedOnCompletion = choice == 12
                    $0.fillMode = choice == 13 ? .both : .removed
                }
                layer.add(animation, forKey: nil)
            }
        }
        stage.advance(to: stage.time + (number < 0.4 ? 0 : number / 4))
    }
}
