import Quire
import QuireCompositor
import Testing

@Suite struct EffectTests {
    /// The middle pixel has no angle, and OpenGL leaves `atan(0, 0)` undefined.
    @Test func theCenterOfAConicGradientHasOneOfItsColors() throws {
        let wheel = CAGradientLayer()
        wheel.frame = CGRect(x: 0, y: 0, width: 1, height: 1)
        wheel.type = .conic
        wheel.startPoint = CGPoint(x: 0.5, y: 0.5)
        wheel.endPoint = CGPoint(x: 1, y: 0.5)
        wheel.colors = [Colors.red, Colors.white]
        let center = try Stage(1, 1, background: nil, layers: [wheel]).picture()[0, 0]
        #expect(center[0] == 255 && center[1] == center[2] && center[3] == 255)
    }

    @Test(arguments: [0, 0.3, 1, 2, 3.1, 3.3, 6.3, 6.5, 12, 25.4, 25.6, 60, 100, 200] as [Double])
    func aShadowIsAGaussian(radius: Double) throws {
        let card: CALayer = box(-1000, -1000, 1200, 2000)
        card.shadowPath = CGPath(rect: card.bounds, transform: nil)
        card.shadowColor = Colors.white
        card.castShadow(radius: CGFloat(radius))
        let picture: Picture = try Stage(400, 4, layers: [card]).picture()
        let errors: [Double] = (0..<400).map { x in
            // The error function, averaged over the pixel.
            let levels: [Double] = (0..<8).map {
                erfc((Double(x - 200) + (Double($0) + 0.5) / 8) / (0.94 * radius * 2.0.squareRoot()))
            }
            return abs(Double(picture[x, 1][0]) - 255 * levels.reduce(0, +) / 16)
        }
        #expect(errors.max() ?? 0 <= (radius < 1 ? 10 : 3))
    }

    @Test func aGroupThatMovesLooksAsItDoesAtRest() throws {
        func group(at x: CGFloat) -> CALayer {
            box(x, 10, 60, 60) { $0.sublayers = [box(0, 0, 40, 40, Colors.white), box(20, 20, 40, 40, Colors.red)] }
        }
        let (still, moving): (CALayer, CALayer) = (group(at: 13.3), group(at: 10))
        (still.opacity, moving.opacity) = (0.6, 0.6)
        let stage = Stage(90, 80, layers: [moving])
        stage.change { moving.animate("transform.translation.x", from: 0, to: 10) }
        stage.advance(to: 0.33)
        let (picture, expected): (Picture, Picture) = try (stage.picture(), Stage(90, 80, layers: [still]).picture())
        // It is drawn to the nearest quarter of a pixel, so an edge is off by an eighth at most.
        #expect(picture.difference(from: expected).greatest <= 20 && abs(picture.coverage() - 0.6 * 2800) < 3)
        #expect(picture[45, 40].isNear([153, 0, 0, 255]))
    }

    /// The middle of a long rectangle's shadow is drawn out from a short one's.
    @Test(arguments: [0, 3, 9] as [Double])
    func aLongShadowIsAGaussianAtBothEnds(radius: Double) throws {
        let card: CALayer = box(40.3, 35.6, 317.45, 128.8)
        card.shadowPath = CGPath(rect: card.bounds, transform: nil)
        card.shadowColor = Colors.white
        card.castShadow(radius: CGFloat(radius))
        func share(of pixel: Int, from start: CGFloat, to end: CGFloat) -> Double {
            let low: Double = start - Double(pixel)
            let high: Double = end - Double(pixel)
            guard radius > 0 else { return max(min(high, 1) - max(low, 0), 0) }
            let width: Double = (2 * (pow(0.94 * radius, 2) + 1.0 / 12)).squareRoot()
            return (erf((high - 0.5) / width) - erf((low - 0.5) / width)) / 2
        }
        let across: [Double] = (0..<400).map { share(of: $0, from: card.frame.minX, to: card.frame.maxX) }
        let down: [Double] = (0..<200).map { share(of: $0, from: card.frame.minY, to: card.frame.maxY) }
        let expected = Picture(width: 400, height: 200) { x, y in
            Array(repeating: Int(255 * across[x] * down[y] + 0.5), count: 3) + [255]
        }
        #expect(try Stage(400, 200, layers: [card]).picture().difference(from: expected).greatest <= 4)
    }

    @Test func aLayerThatPassesOverAWideShadowLeavesNoTrace() throws {
        let card: CALayer = box(150, 150, 200, 200)
        card.shadowPath = CGPath(rect: card.bounds, transform: nil)
        card.castShadow(radius: 70)
        let mover: CALayer = box(100, 100, 40, 40, Colors.red) { $0.transform = turn(20, z: 1) }
        let stage = Stage(500, 500, background: Colors.white, layers: [card, mover])
        let following = try Renderer()
        for _ in 0..<4 {
            stage.change { mover.position.x += 57 }
            let isSame: Bool = try stage.picture(with: following) == stage.picture(with: Renderer())
            #expect(isSame)
        }
    }

    @Test func aWideShadowIsTheSameFromACoarseGrid() throws {
        let card: CALayer = box(150, 150, 200, 200) { $0.transform = turn(40, x: 0.3, y: 1, distance: 900) }
        card.shadowPath = CGPath(rect: card.bounds, transform: nil)
        card.shadowColor = Colors.rgb(1, 0.5, 0)
        card.castShadow(radius: 70)
        let stage = Stage(500, 500, layers: [card])
        #expect(Planner(stage, .software).counts().surfaces == 2)
        let direct: Picture = try stage.picture(with: Renderer(.headless, options: .init(optimizations: [])))
        #expect(try stage.picture().difference(from: direct).greatest <= 3)
    }

    @Test(arguments: [false, true])
    func aFadedLayersShadowShowsThroughIt(isMasked: Bool) throws {
        let card: CALayer = box(10, 10, 40, 40, Colors.white) { $0.opacity = 0.5 }
        card.castShadow(radius: 1, opacity: 0.5)
        if isMasked { card.mask = box(-10, -10, 60, 60, Colors.black) }
        #expect(abs(try Stage(60, 60, background: nil, layers: [card]).picture()[30, 30][3] - 159) <= 1)
    }

    @Test func groupOpacityFadesASubtreeAsOnePicture() throws {
        let group: CALayer = box(0, 0, 30, 10) {
            $0.sublayers = [box(0, 0, 20, 10, Colors.red), box(10, 0, 20, 10, Colors.blue)]
        }
        group.opacity = 0.5
        let stage = Stage(30, 10, layers: [group])
        #expect(try stage.picture()[15, 5].isNear([0, 0, 128, 255]))
        stage.change { group.allowsGroupOpacity = false }
        #expect(try stage.picture()[15, 5].isNear([64, 0, 128, 255]))
    }

    /// (204, 102, 51) over (51, 153, 204), by the formulas of the W3C's Compositing and Blending.
    @Test(arguments: [
        ("multiplyBlendMode", [41, 61, 41]), ("screenBlendMode", [214, 194, 214]),
        ("overlayBlendMode", [82, 133, 173]),
        ("darkenBlendMode", [51, 102, 51]), ("lightenBlendMode", [204, 153, 204]),
        ("colorDodgeBlendMode", [255, 255, 255]),
        ("colorBurnBlendMode", [0, 0, 0]), ("hardLightBlendMode", [173, 122, 82]),
        ("softLightBlendMode", [89, 141, 180]),
        ("differenceBlendMode", [153, 51, 153]), ("exclusionBlendMode", [173, 133, 173]),
        ("hueBlendMode", [205, 103, 52]),
        ("saturationBlendMode", [51, 153, 204]), ("colorBlendMode", [205, 103, 52]),
        ("luminosityBlendMode", [50, 152, 203]),
        ("plusL", [255, 255, 255]), ("plusD", [0, 0, 0]),
    ])
    func blendModesFollowTheirFormulas(name: String, expected: [Int]) throws {
        let top: CALayer = box(0, 0, 4, 4, Colors.rgb(0.8, 0.4, 0.2)) { $0.compositingFilter = name }
        let stage = Stage(4, 4, background: Colors.rgb(0.2, 0.6, 0.8), layers: [top])
        #expect(try stage.picture()[2, 2].isNear(expected + [255]))
    }

    @Test(arguments: [
        ("colorSaturate", "inputAmount", 0, [120, 120, 120]), ("colorBrightness", "inputAmount", 0.2, [255, 153, 102]),
        ("colorContrast", "inputAmount", 0.5, [166, 115, 89]),
        ("colorHueRotate", "inputAngle", Double.pi, [36, 138, 189]),
    ])
    func colorFiltersFollowTheirMatrices(type: String, key: String, amount: Double, expected: [Int]) throws {
        let filter = CAFilter(type: CAFilterType(rawValue: type))
        filter.setValue(amount, forKey: key)
        let layer: CALayer = box(0, 0, 4, 4, Colors.rgb(0.8, 0.4, 0.2)) { $0.filters = [filter] }
        #expect(try Stage(4, 4, layers: [layer]).picture()[2, 2].isNear(expected + [255]))
    }

    @Test func aBlurFilterSpreadsALayerAndKeepsItsSum() throws {
        let filter = CAFilter(type: .gaussianBlur)
        filter.setValue(4.0, forKey: "inputRadius")
        let picture: Picture = try Stage(
            100, 100, layers: [box(30, 30, 40, 40, Colors.white) { $0.filters = [filter] }]
        ).picture()
        #expect(abs(picture.coverage() - 1600) < 8 && abs(picture[29, 50][0] + picture[30, 50][0] - 255) <= 2)
        #expect((20...110).contains(picture[27, 50][0]))
    }

    @Test func trilinearFilteringAveragesWhatLinearSkips() throws {
        let stripes: CGImage = image(256, 256) { x, _ in x % 8 == 0 ? 0xFFFF_FFFF : 0xFF00_0000 }
        let layer: CALayer = box(0, 0, 16, 16) {
            $0.contents = stripes
            $0.minificationFilter = .trilinear
        }
        let stage = Stage(16, 16, layers: [layer])
        #expect(abs(try stage.picture()[8, 8][0] - 32) <= 1)
        stage.change { layer.minificationFilter = .linear }
        #expect(abs(try stage.picture()[8, 8][0] - 128) <= 1)
    }

    @Test func aShapeStaysSharpWhenPerspectiveMagnifiesIt() throws {
        let path = CGMutablePath()
        path.addLines(between: [CGPoint(x: 46, y: 46), CGPoint(x: 54, y: 47), CGPoint(x: 48, y: 54)])
        let triangle: CAShapeLayer = shape(path, Colors.white)
        triangle.frame = CGRect(x: 0, y: 0, width: 100, height: 100)
        triangle.zPosition = 450
        let stage = Stage(100, 100, layers: [triangle])
        stage.change { stage.layer.sublayerTransform = perspective(500) }
        let picture: Picture = try stage.picture()
        #expect(abs(picture.coverage() - 3100) < 5 && (0..<100).count { (1...254).contains(picture[$0, 50][0]) } <= 4)
    }

    @Test func anImageLongerThanTheLargestTextureIsDrawnWhole() throws {
        let strip: CGImage = image(2, 20_000) { _, y in 0xFF00_0000 | UInt32(y % 251) << 16 }
        let picture: Picture = try Stage(2, 40, layers: [box(0, -16_364, 2, 20_000) { $0.contents = strip }]).picture()
        #expect((0..<40).allSatisfy { picture[1, $0] == [(16_364 + $0) % 251, 0, 0, 255] })
    }

    @Test func theTilesOfAShrunkenLongImageLeaveNoSeam() throws {
        let strip: CGImage = image(1, 40_000) { _, _ in 0xFFFF_FFFF }
        #expect(try Stage(8, 8, layers: [box(0, 0, 8, 8) { $0.contents = strip }]).picture().coverage() == 64)
    }

    @Test func aMeshThatBendsNothingDrawsTheFlatLayer() throws {
        let card: CALayer = box(10, 10, 40, 30) {
            $0.contents = image(40, 30) { x, y in 0xFF00_0000 | UInt32(6 * x) << 16 | UInt32(8 * y) }
        }
        let stage = Stage(60, 50, layers: [card])
        let flat: Picture = try stage.picture()
        stage.change {
            card.meshDeformation = MeshDeformation(columns: 4, rows: 3, over: card.bounds) {
                SIMD3($0.x.native, $0.y.native, 0)
            }
        }
        #expect(try stage.picture().difference(from: flat).greatest <= 1)
    }

    @Test func aFoldedMeshShowsItsBackTheRightWayRound() throws {
        let leaf: CALayer = box(0, 0, 40, 10, Colors.red)
        leaf.meshBackLayer = box(0, 0, 40, 10, Colors.blue) { $0.addSublayer(box(0, 0, 5, 10, Colors.green)) }
        // The right quarter is folded over onto the third.
        leaf.meshDeformation = MeshDeformation(columns: 4, rows: 1, over: leaf.bounds) {
            SIMD3($0.x > 30 ? 20 : $0.x.native, $0.y.native, $0.x > 30 ? 1 : 0)
        }
        let picture: Picture = try Stage(40, 10, layers: [leaf]).picture()
        #expect(
            [10, 22, 27, 35].map { picture[$0, 5] } == [
                [255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255], [0, 0, 0, 255],
            ])
    }

    @Test(arguments: [.gpu, .software] as [Profile])
    func aMeshIsCutWhereASiblingCrossesItAndNotAlongItsCells(profile: Profile) throws {
        let sheet: CALayer = box(0, 0, 40, 40) {
            $0.contents = image(40, 40) { x, y in 0xFF00_0000 | UInt32(6 * x) << 16 | UInt32(6 * y) }
        }
        let blade: CALayer = box(-20, -20, 74, 86, Colors.green) { $0.transform = turn(40, x: 0.4, y: 1) }
        let stage = Stage(40, 40, layers: [sheet, blade])
        let renderer = try Renderer(.headless, options: .init(profile: profile))
        let flat: Picture = try stage.picture(with: renderer)
        stage.change {
            sheet.meshDeformation = MeshDeformation(
                columns: 1, rows: 2, over: sheet.bounds, moving: { SIMD3($0.x.native, $0.y.native, 0) })
        }
        #expect(flat[2, 20] == [0, 255, 0, 255] && flat[38, 20][1] == 0)
        #expect(try stage.picture(with: renderer).difference(from: flat, threshold: 1).outliers <= 1)
    }

    @Test func aMeshThatSpreadsInItsPlaneIsSortedWhereItLies() throws {
        let sheet: CALayer = box(0, 0, 10, 10, Colors.red) { $0.zPosition = 20 }
        sheet.meshDeformation = MeshDeformation(columns: 1, rows: 1, over: sheet.bounds) {
            SIMD3(4 * $0.x.native, $0.y.native, 0)
        }
        let tilted: CALayer = box(25, 0, 10, 10, Colors.blue) { $0.transform = turn(20, x: 1) }
        #expect(try Stage(40, 10, layers: [sheet, tilted]).picture()[30, 5] == [255, 0, 0, 255])
    }

    @Test func aBentLayerOfAnOddSizeIsOpaqueToItsEdge() throws {
        let sheet: CALayer = box(0, 0, 10.3, 10.3, Colors.red)
        sheet.meshDeformation = MeshDeformation(columns: 1, rows: 1, over: sheet.bounds) {
            SIMD3($0.x.native * 30 / 10.3, $0.y.native * 30 / 10.3, 0)
        }
        #expect(try Stage(40, 40, layers: [sheet]).picture()[29, 29] == [255, 0, 0, 255])
    }
}
