import Quire
import QuireRenderTree
import Testing

@testable import QuireLayers

@Suite struct EmitterTests {
    private func emitter(_ change: (CAEmitterLayer, CAEmitterCell) -> Void) -> CAEmitterLayer {
        let cell: CAEmitterCell = with(CAEmitterCell()) {
            $0.name = "spark"
            $0.contents = image(2, 2)
            $0.birthRate = 2
            $0.lifetime = 1.2
            $0.velocity = 100
        }
        return with(CAEmitterLayer()) {
            $0.emitterCells = [cell]
            change($0, cell)
        }
    }

    private func places(_ rig: Rig<CAEmitterLayer>, at time: Double) -> [CGPoint] {
        rig.content(at: time)?.children.map { point($0.transform.w.x, $0.transform.w.y) } ?? []
    }

    @Test func particlesFlyFallGrowAndFade() throws {
        let rig = Rig(
            emitter { layer, cell in
                layer.emitterPosition = point(5, 5)
                layer.velocity = 2
                cell.yAcceleration = 20
                cell.scaleSpeed = 1
                cell.alphaSpeed = -0.5
            })
        // Born at 1, 1.5 and 2; the one of 0.5 is dead.
        expect(places(rig, at: 2), 205, 15, 105, 7.5, 5, 5)
        let particles: PlacementList = try #require(rig.content(at: 2)?.children)
        expect(particles.map(\.transform.x.x), 2, 1.5, 1)
        expect(particles.map(\.tint.w), 0.5, 0.75, 1)
    }

    @Test func confettiFallsFromALine() {
        let rig = Rig(
            emitter { layer, cell in
                layer.emitterShape = .line
                layer.emitterSize = CGSize(width: 200, height: 1)
                cell.birthRate = 500
                cell.emissionLongitude = .pi
            })
        let box = CGRect(enclosing: places(rig, at: 1).map(\.vector))
        expect(box, -100, 0, 200, 100, within: 3)
    }

    @Test func rangesSpreadEvenly() {
        let rig = Rig(
            emitter { _, cell in
                cell.birthRate = 2000
                cell.scaleRange = 1
                cell.emissionRange = .pi / 2
            })
        let scales: [Double] = rig.content(at: 1)?.children.map(\.transform.x.x) ?? []
        expect(
            [scales.min() ?? 0, scales.reduce(0, +) / Double(scales.count), scales.max() ?? 0], 0.5, 1, 1.5,
            within: 0.02)
        let angles: [Double] = places(rig, at: 1).map { abs(atan2($0.y.native, $0.x.native)) }
        expect(angles.max(), .pi / 4, within: 0.02)
    }

    @Test func aFrameIsTheSameAloneAndDependsOnTheSeed() {
        func rig(seed: UInt32) -> Rig<CAEmitterLayer> {
            let layer: CAEmitterLayer = emitter { layer, cell in
                layer.seed = seed
                cell.birthRate = 40
                cell.emissionRange = 6
                cell.lifetimeRange = 1
            }
            return Rig(
                layer, playing: basic("birthRate", from: 0, to: 3) { $0.repeatCount = 9 },
                basic("emitterPosition.x", to: 50))
        }
        let stepped: Rig = rig(seed: 1)
        for frame in 0..<20 { _ = stepped.content(at: Double(frame) / 13) }
        #expect(places(stepped, at: 1.6).count > 30)
        #expect(places(stepped, at: 1.6) == places(rig(seed: 1), at: 1.6))
        #expect(places(stepped, at: 1.6) != places(rig(seed: 2), at: 1.6))
    }

    @Test(arguments: ["birthRate", "emitterCells.spark.birthRate"])
    func stoppingLetsTheLivingFlyOn(keyPath: String) {
        let rig = Rig(emitter { _, _ in })
        rig.stage.advance(to: 0.75)
        rig.layer.setValue(0, forKeyPath: keyPath)
        expect(places(rig, at: 1.1), 110, 0, 60, 0)
        #expect(places(rig, at: 2).isEmpty && rig.stage.nextChange == nil)
    }

    @Test func aCellsKeyAnimates() {
        let burst: CAAnimation = basic("emitterCells.spark.birthRate", from: 100, to: 100) { $0.duration = 0.5 }
        let rig = Rig(emitter { _, cell in cell.birthRate = 0 }, playing: burst)
        #expect(places(rig, at: 1).count == 50)
    }

    @Test func aCopyOfACellHasEveryNumber() throws {
        let cell = CAEmitterCell()
        let numbers: [Property] = ObjectClass.emitterCell.properties.filter { $0.kind == .number }
        for (index, property) in numbers.enumerated() { property.set(Double(index + 2), on: cell) }
        let copy: NSObject = cell.duplicate()
        #expect(numbers.map { ($0.value(of: copy) as? NSNumber)?.intValue } == Array(2..<numbers.count + 2))
    }

    @Test func aFloodIsCutShort() {
        let rig = Rig(emitter { _, _ in }, playing: basic("birthRate", from: 1e9, to: 1e9))
        var warnings: [String] = []
        rig.stage.warningHandler = { warnings.append($0) }
        #expect(rig.content(at: 0.5)?.children.count == 100_000 && warnings.count == 1)
    }

    @Test func aCellThatHoldsItselfComesToAnEnd() {
        let rig = Rig(emitter { _, cell in cell.emitterCells = [cell, cell, cell, cell] })
        // The first particle and a thousand descendants, all born at once.
        #expect((2...1001).contains(places(rig, at: 0).count))
        rig.layer.emitterCells?.first?.emitterCells = nil
    }

    @Test func nestedReplicasShareOneLimit() throws {
        func replicator(of layer: CALayer) -> CAReplicatorLayer {
            with(CAReplicatorLayer()) {
                $0.instanceCount = 999
                $0.sublayers = [layer]
            }
        }
        let rig = Rig(replicator(of: replicator(of: replicator(of: CALayer()))))
        var warnings: [String] = []
        rig.stage.warningHandler = { warnings.append($0) }
        // One copy holds 1 + 999 * 1000 layers, which leaves no room for a second.
        let copies: PlacementList = try #require(rig.content(at: 0)?.children)
        #expect(copies.count == 1 && copies[0].node.content.children.count == 999)
        #expect(warnings.count == 1 && warnings[0].contains("1,000,000"))
    }

    @Test func itStartsAtItsBeginTime() {
        let rig = Rig(emitter { layer, _ in layer.beginTime = 5 })
        #expect(places(rig, at: 4).isEmpty)
        expect(rig.stage.nextChange, 5)
        expect(places(rig, at: 5.25), 25, 0)
    }

    @Test func subcellsEmitFromEachParticle() {
        let burst: CAEmitterCell = with(CAEmitterCell()) {
            $0.contents = image(1, 1)
            $0.birthRate = 10
            $0.lifetime = 5
            $0.beginTime = 1
            $0.duration = 0.15
            $0.velocity = 10
            $0.emissionLongitude = .pi / 2
        }
        let rig = Rig(
            emitter { _, cell in
                cell.birthRate = 0.1
                cell.emitterCells = [burst]
            })
        expect(places(rig, at: 3), 100, 20, 110, 19)
    }
}
