import Quire
import QuireRenderTree
import Testing

/// Whatever number a key is given, nothing traps, and the render tree holds finite numbers only.
@Suite struct WildNumberTests {
    private static let numbers: [Double] = [.nan, .infinity, -.infinity, 1e300, -1e300, 1e-300, 0, -1]

    /// A layer of a class, with something to show in every way that it can.
    private func furnished(_ objectClass: ObjectClass) -> CALayer {
        let layer: CALayer = objectClass.make() as? CALayer ?? CALayer()
        let settings: [String: Any] = [
            "bounds": rect(0, 0, 20, 20), "contents": image(4, 4), "contentsCenter": rect(0.25, 0.25, 0.5, 0.5),
            "contentsGravity": "resizeAspect", "shadowOpacity": 1, "sublayers": [CALayer()], "string": "text",
            "path": polyline(.zero, point(9, 9)), "strokeColor": CGColor.black, "strokeEnd": 0.5, "instanceCount": 3,
            "colors": [CGColor.black, CGColor.white], "emitterCells": [cell()],
        ]
        for (key, value) in settings { objectClass.property(key)?.set(value, on: layer) }
        return layer
    }

    private func cell() -> CAEmitterCell {
        with(CAEmitterCell()) {
            $0.contents = image(1, 1)
            $0.birthRate = 4
            $0.lifetime = 1
            $0.duration = 1e-7
        }
    }

    private func values(_ number: Double, as kind: ValueKind) -> [Any] {
        switch kind {
        case .number: [number]
        case .point: [point(number, 1)]
        case .size: [CGSize(width: number, height: 1)]
        case .rect: [rect(number, 0, 1, 1), rect(0, 0, number, number)]
        case .transform: [CATransform3DMakeScale(CGFloat(number), CGFloat(number), 1)]
        case .path: [polyline(.zero, point(number, 1))]
        case .list(.number): [[0, number]]
        default: []
        }
    }

    private func isFinite(_ placement: Placement) -> Bool {
        let content: NodeContent = placement.node.content
        let own: [any Measurable] = [
            placement.transform, placement.opacity, placement.tint, content.bounds,
            content.children.transform ?? .identity,
            content.corners.radii.x, content.borderWidth, content.images.flatMap { [$0.source, $0.destination] },
        ]
        return own.flatMap(\.numbers).allSatisfy(\.isFinite) && content.children.allSatisfy(isFinite)
    }

    /// `make` returns a layer, and the object of it that the key is set on.
    private func tryEveryKey(
        of objectClass: ObjectClass, skipping skipped: [String] = [], _ make: () -> (CALayer, NSObject)
    ) {
        for key in objectClass.keys where !skipped.contains(key) {
            guard let property = objectClass.property(key) else { continue }
            for value in Self.numbers.flatMap({ values($0, as: property.kind) }) {
                let (layer, object): (CALayer, NSObject) = make()
                property.set(value, on: object)
                if let animation = object as? CAAnimation { layer.add(animation, forKey: nil) }
                layer.setNeedsDisplay(layer.frame)
                let rig = Rig(layer)
                #expect(rig.placement(at: 0.5).map(isFinite) == true, "\(objectClass.name).\(key) = \(value)")
                _ = (rig.stage.layer.hitTest(.zero), layer.visibleRect, layer.convert(layer.bounds, to: nil))
            }
        }
    }

    @Test(arguments: ObjectClass.all.filter { $0.family == .layer }.map(\.name)) func layers(name: String) throws {
        let objectClass: ObjectClass = try #require(ObjectClass.named(name))
        let inherited: [String] = name == "CALayer" ? [] : ObjectClass.of(CALayer()).keys.filter { $0 != "bounds" }
        tryEveryKey(of: objectClass, skipping: inherited) {
            let layer: CALayer = furnished(objectClass)
            return (layer, layer)
        }
    }

    @Test(arguments: ObjectClass.all.filter { $0.family == .animation }.map(\.name)) func animations(name: String)
        throws
    {
        let objectClass: ObjectClass = try #require(ObjectClass.named(name))
        tryEveryKey(of: objectClass) {
            let animation: NSObject = objectClass.make()
            let settings: [String: Any] = [
                "keyPath": "position", "toValue": point(9, 9), "values": [point(0, 0), point(9, 9)], "duration": 1,
                "calculationMode": "cubic", "isCumulative": true, "animations": [basic("cornerRadius", to: 3)],
            ]
            for (key, value) in settings { objectClass.property(key)?.set(value, on: animation) }
            return (layer(10, 10), animation)
        }
    }

    @Test func emitterCells() throws {
        tryEveryKey(of: try #require(ObjectClass.named("CAEmitterCell"))) {
            let cell: CAEmitterCell = cell()
            return (with(CAEmitterLayer()) { $0.emitterCells = [cell] }, cell)
        }
    }

    @Test func aBadNumberIsReportedOnceAndTheRestDraws() throws {
        let lost: CALayer = layer(10, 10, at: .nan, 368) { $0.name = "photo" }
        let child: CALayer = layer(50, 50) { $0.backgroundColor = .black }
        let rig = Rig(layer(0, 0) { $0.sublayers = [lost, layer(.infinity, 10), child] })
        for time in [0.0, 1] { #expect(rig.content(at: time)?.children.map(\.opacity) == [0, 0, 1]) }
        #expect(
            rig.warnings == [
                "CALayer \"photo\" has a NaN or infinite position, so it is not drawn.",
                "CALayer at sublayers[0].sublayers[1] has a NaN or infinite bounds, so it is not drawn.",
            ])
        #expect(rig.stage.layer.hitTest(point(1, 1)) === child)

        rig.stage.perform { lost.position = point(5, 5) }
        #expect(rig.content(at: 1)?.children.map(\.opacity) == [1, 0, 1])
        child.transform = CATransform3DMakeScale(0, 0, 1)
        #expect(rig.stage.layer.hitTest(point(20, 20)) === rig.stage.layer)
    }

    @Test(arguments: ["cornerRadius", "shadowRadius", "lineWidth", "opacity", "transform.scale", "bounds.size.width"])
    func anAnimationToABadNumberIsReported(keyPath: String) {
        let rig = Rig(CAShapeLayer(), playing: basic(keyPath, from: 1, to: Double.nan))
        #expect(rig.placement(at: 0.5)?.opacity == 0)
        #expect(rig.warnings.count == 1 && rig.warnings[0].contains(keyPath.split(separator: ".")[0]))
        #expect(rig.placement(at: 1)?.opacity == 1)
    }
}
