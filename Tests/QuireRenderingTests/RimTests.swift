import Quire
import QuireCompositor
import Testing

/// Edges that lie on one line for only part of their length, and borders thinner than a pixel.
@Suite struct RimTests {
    private let profiles: [Profile] = [.gpu, .software]

    private func picture(_ layer: CALayer, _ profile: Profile) throws -> Picture {
        try Stage(100, 100, layers: [layer]).picture(with: Renderer(.headless, options: .init(profile: profile)))
    }

    /// In whole pixels.
    private func total(of channel: Int, in picture: Picture) -> Double {
        Double((0..<100 * 100).reduce(0) { $0 + picture[$1 % 100, $1 / 100][channel] }) / 255
    }

    /// The pixels whose centres lie in a part of a layer that is turned about its middle.
    private func pixels(in part: CGRect, of layer: CALayer, degrees: CGFloat) -> [(x: Int, y: Int)] {
        (0..<100 * 100).map { (x: $0 % 100, y: $0 / 100) }.filter { x, y in
            let offset = CGPoint(x: CGFloat(x) + 0.5 - layer.position.x, y: CGFloat(y) + 0.5 - layer.position.y)
            let local: CGPoint = offset.applying(CGAffineTransform(rotationAngle: -degrees * .pi / 180))
            return part.contains(CGPoint(x: local.x + layer.bounds.midX, y: local.y + layer.bounds.midY))
        }
    }

    @Test(arguments: [0, 12, 45, 100] as [CGFloat], [0, 9] as [CGFloat])
    func aCardDoesNotBleedRoundItsHeader(degrees: CGFloat, radius: CGFloat) throws {
        for profile in profiles {
            let card: CALayer = box(20.4, 20.3, 60, 60, Colors.red) { $0.cornerRadius = radius }
            card.transform = turn(degrees, z: 1)
            card.addSublayer(
                box(0, 0, 60, 24, Colors.blue) {
                    $0.cornerRadius = radius
                    $0.maskedCorners = [.layerMinXMinYCorner, .layerMaxXMinYCorner]
                })
            let picture: Picture = try picture(card, profile)
            let header = pixels(in: CGRect(x: -3, y: -3, width: 66, height: 25.5), of: card, degrees: degrees)
            #expect(header.allSatisfy { picture[$0.x, $0.y][0] <= 1 })
            // The rest of the card keeps its smooth edge, and so its area.
            #expect(abs(total(of: 0, in: picture) - (60 * 36 - radius * radius * (2 - .pi / 2)).native) < 2)
        }
    }

    @Test(arguments: [0, 20] as [CGFloat])
    func translucentLayersThatShareAPartOfAnEdgeAddUpRight(degrees: CGFloat) throws {
        for profile in profiles {
            let card: CALayer = box(20.5, 20.5, 60, 60, Colors.rgb(1, 0, 0, alpha: 0.8))
            card.transform = turn(degrees, z: 1)
            card.sublayers = [10, 35].map { box(0, $0, 60, 15, Colors.rgb(0, 0, 1, alpha: 0.75)) }
            let red: Double = 0.8 * 60 * (30 + 30 * 0.25)
            #expect(abs(try total(of: 0, in: picture(card, profile)) - red) < 2.5)
        }
    }

    @Test func contentThatEndsWithAMaskOfSeveralPiecesIsNotThinnedTwice() throws {
        for profile in profiles {
            let card: CALayer = box(20.5, 20.5, 60, 60, Colors.red)
            card.mask = box(0, 0, 60, 60) {
                $0.sublayers = [box(0, 0, 20, 60, Colors.black), box(40, 0, 20, 60, Colors.black)]
            }
            #expect(abs(try total(of: 0, in: picture(card, profile)) - 2 * 20 * 60) < 2)
        }
    }

    /// The sides of a turned card leave the header on different rows, so it takes three pieces.
    @Test func aCardWithAHeaderTakesFewPiecesAndNoCuts() {
        let cards: [CALayer] = grid(count: 30) { card, _ in
            card.backgroundColor = Colors.red
            card.transform = turn(10, z: 1)
            card.addSublayer(box(0, 0, 8, 3, Colors.blue))
        }
        let plan: FramePlan = Planner(Stage(300, 20, layers: cards), .gpu).plan()
        let instances: [Int] = plan.draws.map { if case .instances(let range) = $0.geometry { range.count } else { 0 } }
        #expect(instances.count == 1 && instances[0] <= 30 * (3 + 1) && plan.cutLines.isEmpty)
    }

    @Test(arguments: [87, 88, 89] as [CGFloat], [0.5, 1, 3] as [CGFloat])
    func aBorderSeenAlmostEdgeOnHasItsShareOfThePixels(degrees: CGFloat, width: CGFloat) throws {
        let distance: Double = 100
        let angle: Double = degrees.native * .pi / 180
        /// Of the trapezium that a square about the layer's middle becomes.
        func area(halfSide half: Double) -> Double {
            let near: Double = distance / (distance - half * sin(angle))
            let far: Double = distance / (distance + half * sin(angle))
            return half * cos(angle) * (near + far) * half * (near + far)
        }
        for profile in profiles {
            let card: CALayer = box(20, 20, 60, 60, Colors.red) {
                $0.borderColor = Colors.blue
                $0.borderWidth = width
                $0.transform = CATransform3DConcat(turn(degrees, y: 1, distance: CGFloat(distance)), turn(12, z: 1))
            }
            let ring: Double = area(halfSide: 30) - area(halfSide: 30 - width.native)
            let blue: Double = try total(of: 2, in: picture(card, profile))
            #expect(abs(blue - ring) < 0.3 + 0.08 * ring, "\(blue) is not \(ring)")
        }
    }

    @Test(arguments: [(0.6, 0), (40, 4)] as [(CGFloat, CGFloat)])
    func anOpaqueCopyHidesAThinLayerAndTheCornersOfOneThatIsCut(width: CGFloat, radius: CGFloat) throws {
        for profile in profiles {
            let pair: [CALayer] = [Colors.red, Colors.blue].map { color in
                box(30.2, 30.3, width, 40, color) { ($0.cornerRadius, $0.transform) = (radius, turn(25, z: 1)) }
            }
            let blade: CALayer = box(10, 45, 80, 10, Colors.green) { $0.transform = turn(30, y: 1) }
            let picture: Picture = try picture(box(0, 0, 100, 100) { $0.sublayers = pair + [blade] }, profile)
            #expect(total(of: 0, in: picture) < 0.05 && total(of: 2, in: picture) > 20 * width)
        }
    }
}
