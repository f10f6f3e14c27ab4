import Quire
import Testing

/// Layers in perspective, behind the eye and at extreme numbers, where compositors and snapshot tools often go wrong.
@Suite struct ProjectionTests {
    @Test func aTiltedLayerCutsThroughAFlatSibling() throws {
        let white: CALayer = box(100, 100, 200, 200, Colors.white) { $0.transform = turn(30, y: 1, distance: 500) }
        let stage = Stage(400, 400, layers: [box(0, 0, 400, 400, Colors.red), white])
        var picture: Picture = try stage.picture()
        #expect(picture[150, 200] == [255, 255, 255, 255] && picture[199, 200] == [255, 255, 255, 255])
        #expect(picture[200, 200] == [255, 0, 0, 255] && picture[250, 200] == [255, 0, 0, 255])

        // Its far edge is at z = -50.
        stage.change { white.zPosition = 51 }
        picture = try stage.picture()
        #expect(picture[150, 200] == [255, 255, 255, 255] && picture[275, 200] == [255, 255, 255, 255])
    }

    @Test(arguments: [turn(5, z: 1), turn(40, y: 1, distance: 500)])
    func tiltedEdgesHaveARampOfAPixelOrTwo(transform: CATransform3D) throws {
        let picture: Picture = try Stage(
            300, 300, layers: [box(50, 50, 200, 200, Colors.white) { $0.transform = transform }]
        ).picture()
        let ramps: [Int] = (100..<200).map { x in (0..<150).count { (1...254).contains(picture[x, $0][0]) } }
        #expect(ramps.allSatisfy { $0 <= 2 } && ramps.count { $0 > 0 } >= 97)
        if transform.m14 == 0 { #expect(abs(picture.coverage() - 40_000) < 20) }
    }

    @Test func anUprightLayerOnWholePixelsStaysSharp() throws {
        let picture: Picture = try Stage(60, 60, layers: [box(10, 10, 40, 40, Colors.white)]).picture()
        #expect(Set(picture.bytes) == [0, 255] && picture.coverage() == 1600)
    }

    @Test func aMaskCutsOffItsLayersShadowButNotItsParents() throws {
        func picture(_ configure: (_ card: CALayer, _ parent: CALayer) -> Void) throws -> Picture {
            let card: CALayer = box(0, 0, 100, 100, Colors.blue)
            card.mask = shape(roundedPath(card.bounds, radius: 20))
            let parent: CALayer = box(20, 20, 100, 100) { $0.addSublayer(card) }
            configure(card, parent)
            return try Stage(140, 140, background: Colors.white, layers: [parent]).picture()
        }
        let below = CGSize(width: 0, height: 10)
        #expect(
            try picture { card, _ in card.castShadow(radius: 0, offset: below, opacity: 0.5) }[70, 125] == [
                255, 255, 255, 255,
            ])
        let clipped: Picture = try picture { card, _ in
            card.mask = nil
            card.masksToBounds = true
            card.cornerRadius = 20
            card.castShadow(radius: 0, offset: below, opacity: 0.5)
        }
        #expect(clipped[70, 125] == [255, 255, 255, 255])
        let held: Picture = try picture { _, parent in parent.castShadow(radius: 0, offset: below, opacity: 0.5) }
        #expect(held[70, 125].isNear([128, 128, 128, 255]) && held[22, 127] == [255, 255, 255, 255])
    }

    @Test func aSnapshotKeepsPerspective() throws {
        let card: CALayer = box(50, 50, 200, 200, Colors.white) { $0.transform = turn(60, y: 1, distance: 500) }
        let picture: Picture = try Stage(300, 300, layers: [card]).picture()
        #expect(abs(picture.coverage(columns: 0..<150, rows: 150..<151) - 60.5) < 0.1)
        #expect(abs(picture.coverage(columns: 150..<300, rows: 150..<151) - 42.6) < 0.1)
        // The height falls evenly from 241.9 at x = -60.5 to 170.5 at x = 42.6.
        for column in [91, 150, 190] {
            let height: Double = 241.9 - 71.4 * (Double(column) + 0.5 - 89.5) / 103.1
            #expect(abs(picture.coverage(columns: column..<column + 1) - height) < 0.3)
        }
    }

    @Test func aSnapshotKeepsMaskedCorners() throws {
        let bar: CALayer = box(0, 0, 100, 40, Colors.white) {
            $0.cornerRadius = 12
            $0.maskedCorners = [.layerMinXMaxYCorner, .layerMaxXMaxYCorner]
        }
        let picture: Picture = try Stage(100, 40, layers: [bar]).picture()
        #expect(picture.coverage(rows: 0..<20) == 2000)
        #expect(abs(picture.coverage(rows: 20..<40) - (2000 - 2 * 144 * (1 - Double.pi / 4))) < 1)
    }

    @Test func aPlaneAtTheEyeHasNoPixelsAndTakesNoHits() throws {
        let plane: CALayer = box(0, 0, 100, 100, Colors.white) { $0.zPosition = 500 }
        let stage = Stage(100, 100, layers: [plane])
        stage.change { stage.layer.sublayerTransform = perspective(500) }
        #expect(try stage.picture().coverage() == 0)
        #expect(stage.layer.hitTest(CGPoint(x: 50, y: 50)) === stage.layer)
    }

    @Test func aFloorThatPassesTheEyeHasNoFlippedCopy() throws {
        let floor: CALayer = box(-850, -750, 2000, 2000, Colors.white) { $0.transform = turn(90, x: 1) }
        let stage = Stage(300, 300, layers: [floor])
        stage.change { stage.layer.sublayerTransform = perspective(500) }
        let picture: Picture = try stage.picture()
        #expect(picture.coverage(rows: 0..<183) == 0)
        #expect(abs(picture.coverage(columns: 150..<151) - (150 - 100.0 / 3)) < 0.02)
    }

    @Test func aPointBehindTwoEyesDoesNotComeBack() throws {
        let child: CALayer = box(-950, -1950, 2000, 4000, Colors.white) { $0.transform = turn(80, x: 1, distance: 300) }
        let floor: CALayer = box(100, 200, 100, 100) { $0.transform = turn(90, x: 1) }
        floor.addSublayer(child)
        let stage = Stage(300, 300, layers: [floor])
        stage.change { stage.layer.sublayerTransform = perspective(200) }
        let picture: Picture = try stage.picture()
        #expect(picture.coverage(rows: 0..<150) == 0 && picture.coverage(rows: 150..<300) > 1000)
    }

    @Test func clicksLandOnATiltedLayerWhereItIsSeen() throws {
        let card: CALayer = box(50, 50, 200, 200, Colors.white) { $0.transform = turn(60, y: 1, distance: 500) }
        let stage = Stage(300, 300, layers: [card])
        let local: CGPoint = card.convert(CGPoint(x: 185.13, y: 150), from: stage.layer)
        #expect(abs(local.x - 180) < 0.02 && abs(local.y - 100) < 1e-9)
        let picture: Picture = try stage.picture()
        #expect(stage.layer.hitTest(CGPoint(x: 195, y: 150)) === stage.layer && picture[195, 150][0] == 0)
        #expect(stage.layer.hitTest(CGPoint(x: 92, y: 150)) === card && picture[92, 150][0] == 255)
    }

    @Test func badNumbersAreNamedAndTheRestDraws() throws {
        let lost: CALayer = box(0, 0, 100, 100, Colors.white) { $0.position = CGPoint(x: CGFloat.nan, y: 368) }
        let endless: CALayer = box(0, 0, 100, 100, Colors.white) { $0.bounds.size.width = .infinity }
        let collapsed: CALayer = box(0, 0, 100, 100, Colors.white) { $0.transform = CATransform3DMakeScale(0, 0, 1) }
        let empty: CALayer = box(10, 10, 0, 0) { $0.addSublayer(box(0, 0, 50, 50, Colors.white)) }
        let stage = Stage(100, 100, layers: [])
        var warnings: [String] = []
        stage.warningHandler = { warnings.append($0) }
        stage.change { stage.layer.sublayers = [lost, endless, collapsed, empty] }
        #expect(try stage.picture().coverage() == 2500 && stage.picture().coverage() == 2500)
        #expect(warnings.count == 2 && warnings[0].contains("position") && warnings[1].contains("bounds"))
    }

    @Test(arguments: [1e-300, 1e-30, 1e-9, 1e9, 1e30, 1e300] as [CGFloat])
    func extremeNumbersLeaveTheRestOfTheSceneAlone(value: CGFloat) throws {
        let changes: [(CALayer) -> Void] = [
            { $0.transform = CATransform3DMakeScale(value, value, 1) },
            { $0.transform = CATransform3DMakeScale(value, 1, 1) },
            { $0.transform = turn(40, x: 1, y: 1, distance: value) }, { $0.position.x = value },
            { $0.zPosition = value },
            { $0.bounds.size.width = value }, { $0.bounds.origin.y = value }, { $0.cornerRadius = value },
            { $0.borderWidth = value }, { $0.shadowRadius = value }, { $0.shadowOffset.width = value },
            {
                $0.shouldRasterize = true
                $0.rasterizationScale = value
            }, { $0.contentsRect.size.width = value },
        ]
        for (index, change) in changes.enumerated() {
            var tree = RandomTree(seed: 5000 + index)
            let holder: CALayer = box(0, 0, 40, 40) { $0.addSublayer(tree.grow(side: 40)) }
            for layer in tree.layers.prefix(3) { change(layer) }
            let stage = Stage(40, 40, layers: [holder, box(0, 0, 10, 10, Colors.green)])
            stage.warningHandler = { _ in }
            #expect(try stage.picture()[5, 5] == [0, 255, 0, 255], "change \(index)")
        }
    }
}
