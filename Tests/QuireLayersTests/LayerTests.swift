import Quire
import QuireRenderTree
import Testing

@Suite struct LayerTests {
    /// A subclass as iOS code writes one, with an animatable key of its own.
    private final class Gauge: CALayer {
        var ink: CGColor = .black
        var onDraw: (CGFloat, CGColor) -> Void = { _, _ in }

        var level: CGFloat {
            get { value(forKey: "level") as? CGFloat ?? 0 }
            set { setValue(newValue, forKey: "level") }
        }

        override init() { super.init() }

        override init(layer: Any) {
            super.init(layer: layer)
            if let original = layer as? Gauge {
                ink = original.ink
                onDraw = original.onDraw
            }
        }

        required init?(coder: NSCoder) { super.init(coder: coder) }

        override class func needsDisplay(forKey key: String) -> Bool { key == "level" }

        override func draw(in ctx: CGContext) {
            onDraw(level, ink)
            ctx.setFillColor(ink)
            ctx.fill(CGRect(x: 0, y: 0, width: bounds.width, height: level))
        }
    }

    private func alphas(_ contents: Any?) -> [UInt32] {
        guard let image = contents as? CGImage else { return [] }
        return image.withPixels { pixels in (0..<image.width * image.height).map { pixels[$0] >> 24 } }
    }

    @Test func sublayersKeepTheirOrderAndOneParent() {
        let parent = CALayer()
        let other = CALayer()
        let layers: [CALayer] = (0..<5).map { _ in CALayer() }
        parent.addSublayer(layers[0])
        parent.insertSublayer(layers[1], at: 0)
        parent.insertSublayer(layers[2], above: layers[1])
        parent.insertSublayer(layers[3], below: layers[0])
        parent.replaceSublayer(layers[2], with: layers[4])
        parent.addSublayer(layers[1])
        #expect(parent.sublayers == [4, 3, 0, 1].map { layers[$0] })
        #expect(layers[2].superlayer == nil)
        other.mask = layers[3]
        #expect(layers[3].superlayer === other && other.sublayers == nil && parent.sublayers?.count == 3)
        parent.sublayers = nil
        #expect(parent.sublayers == nil && layers[0].superlayer == nil)
    }

    @Test func aLayerCannotHoldItsAncestor() {
        let child = CALayer()
        let rig = Rig(with(CALayer()) { $0.addSublayer(child) })
        child.addSublayer(rig.layer)
        #expect(child.sublayers == nil && rig.warnings.count == 1)
    }

    @Test func aVeryDeepTreeIsCutOffAndFreed() {
        weak var leaf: CALayer?
        do {
            var top = CALayer()
            leaf = top
            for _ in 0..<60_000 { top = with(CALayer()) { $0.addSublayer(top) } }
            let rig = Rig(top)
            #expect(rig.content() != nil && rig.warnings.count == 1)
        }
        #expect(leaf == nil)
    }

    @Test func keysReadAndWriteAsOnApplesPlatforms() {
        let layer: CALayer = layer(10, 20, at: 1, 2) { $0.mask = CALayer() }
        layer.setValue(7, forKeyPath: "position.y")
        layer.setValue(NSValue(cgSize: CGSize(width: 3, height: 4)), forKeyPath: "bounds.size")
        layer.setValue(0.5, forKeyPath: "transform.rotation")
        layer.setValue(2, forKeyPath: "transform.scale")
        layer.setValue(true, forKey: "hidden")
        layer.setValue(0.25, forKeyPath: "mask.opacity")
        layer.setValue("mine", forKey: "owner")
        expect(layer.value(forKey: "position") as? CGPoint, 1, 7)
        expect((layer.value(forKey: "bounds") as? NSValue)?.cgRectValue, 0, 0, 3, 4)
        expect(layer.value(forKeyPath: "transform.rotation.z") as? CGFloat, 0.5)
        expect(layer.value(forKeyPath: "transform.scale") as? Double, 2)
        expect(layer.value(forKeyPath: "mask.opacity") as? Float, 0.25)
        #expect(layer.isHidden && layer.value(forKey: "isHidden") as? Bool == true)
        #expect(layer.value(forKey: "owner") as? String == "mine" && layer.value(forKey: "nobody") == nil)
        #expect(CAShapeLayer.defaultValue(forKey: "miterLimit") as? Int == 10)
    }

    @Test func everyKeyInTheTableTakesItsOwnValueBack() {
        for objectClass in ObjectClass.all {
            let object: NSObject = objectClass.make()
            for key in objectClass.keys {
                let property: Property? = objectClass.property(key)
                #expect(property?.set(property?.value(of: object), on: object) == true, "\(objectClass.name).\(key)")
                guard case .constant(let names)? = property?.kind else { continue }
                #expect(names.allSatisfy { property?.set($0, on: object) == true })
            }
        }
    }

    @Test func layoutRunsParentsFirstAtCommit() {
        final class Filler: CALayer {
            var onLayout: () -> Void = {}

            override func layoutSublayers() {
                onLayout()
                sublayers?.forEach { $0.frame = bounds }
            }
        }
        var order: [String] = []
        let outer = Filler()
        let inner = Filler()
        let leaf = CALayer()
        outer.onLayout = { order.append("outer") }
        inner.onLayout = { order.append("inner") }
        inner.addSublayer(leaf)
        outer.addSublayer(inner)
        let rig = Rig(outer)
        order = []
        rig.stage.perform {
            inner.setNeedsLayout()
            outer.bounds = rect(0, 0, 30, 40)
            #expect(order.isEmpty)
        }
        #expect(order == ["outer", "inner"] && !outer.needsLayout())
        expect(leaf.frame, 0, 0, 30, 40)
    }

    @Test func drawingFillsTheContentsFromTheTop() {
        let gauge: Gauge = with(Gauge()) {
            $0.bounds = rect(0, 0, 0.5, 2)
            $0.contentsScale = 2
            $0.level = 0.5
        }
        let rig = Rig(gauge)
        #expect(alphas(gauge.contents) == [255, 0, 0, 0])
        rig.stage.perform {
            gauge.ink = color(0, 0, 0, 0.2)
            gauge.level = 2
        }
        #expect(alphas(gauge.contents) == [51, 51, 51, 51])
        rig.stage.perform {
            gauge.ink = .black
            gauge.setNeedsDisplay(rect(0, 1, 1, 0.5))
        }
        #expect(alphas(gauge.contents) == [51, 51, 255, 51])
    }

    @Test func aLayerThatDrawsNothingKeepsItsContents() {
        let picture: CGImage = image(1, 1)
        let rig = Rig(layer(10, 10) { $0.contents = picture })
        rig.stage.perform { rig.layer.setNeedsDisplay() }
        #expect(rig.layer.contents as? CGImage === picture)
    }

    @Test func aKeyOfYourOwnAnimatesAndRedraws() {
        var drawn: [CGFloat] = []
        let gauge: Gauge = with(Gauge()) {
            $0.bounds = rect(0, 0, 1, 4)
            $0.ink = .white
            $0.level = 1
        }
        let rig = Rig(gauge, playing: basic("level", from: 0, to: 4))
        gauge.onDraw = { level, ink in drawn.append(ink == .white ? level : .nan) }
        #expect(rig.shown(at: 0.25)?.level == 1)
        #expect(alphas(rig.content(at: 0.75)?.images.first?.image) == [255, 255, 255, 0])
        #expect(alphas(rig.content(at: 2)?.images.first?.image) == [255, 0, 0, 0])
        #expect(drawn == [3, 1] && rig.stage.nextChange == nil)
    }

    @Test func thePresentationTreeTakesClicksWhereLayersAreShown() {
        let rig = Rig(layer(10, 10, at: 0, 50), playing: basic("position.x", from: 0, to: 200))
        rig.stage.advance(to: 0.5)
        #expect(rig.stage.layer.presentation()?.hitTest(point(100, 50))?.model() === rig.layer)
        #expect(rig.stage.layer.hitTest(point(100, 50)) === rig.stage.layer)
        expect(rig.layer.presentation()?.convert(CGPoint.zero, to: rig.stage.layer), 95, 45)
    }

    @Test func crossingLayersAreHitWhereEachIsInFront() {
        let flat: CALayer = layer(400, 400)
        let turned: CALayer = layer(200, 200) { $0.transform = CATransform3DMakeRotation(.pi / 6, 0, 1, 0) }
        let holder: CALayer = with(CATransformLayer()) { $0.addSublayer(turned) }
        let root: CALayer = layer(0, 0) {
            $0.sublayerTransform = perspective(500)
            $0.sublayers = [flat, holder]
        }
        #expect([-50, 50].map { root.hitTest(point($0, 0)) } == [turned, flat])
        holder.transform = CATransform3DMakeRotation(.pi, 0, 1, 0)
        #expect([-50, 50].map { root.hitTest(point($0, 0)) } == [turned, flat])
        turned.isDoubleSided = false
        #expect(root.hitTest(point(-50, 0)) === flat)
    }

    @Test func aScrollLayerScrollsNoFurtherThanItMust() {
        let page: CALayer = with(CALayer()) { $0.frame = rect(0, 0, 500, 500) }
        let scroller: CAScrollLayer = with(CAScrollLayer()) {
            $0.bounds = rect(0, 0, 100, 100)
            $0.sublayers = [page]
        }
        page.scrollRectToVisible(rect(150, 20, 30, 30))
        expect(page.visibleRect, 80, 0, 100, 100)
        scroller.scrollMode = .vertically
        page.scroll(point(0, 40))
        expect(scroller.bounds.origin, 80, 40)
        #expect(scroller.masksToBounds)
    }
}
