import Quire
import Testing

@testable import QuireScenes

struct GalleryTests {
    private let player: Player
    private let floors: [CALayer]

    init() throws {
        player = try Player(.transforms, width: 200, height: 150)
        floors = try #require(player.host.scene as? GalleryScene).floors
    }

    @Test func theExhibitsStartAsTheirCaptionsSay() throws {
        try player.play()
        let moved: CATransform3D = try #require(floors[2].sublayers?.last?.presentation()).transform
        expectClose(CGPoint(x: moved.m41, y: moved.m42), CGPoint(x: 86.6, y: 50), within: 0.01)
        let framed: CALayer = try #require(floors[8].sublayers?.first?.sublayers?.dropLast().last)
        #expect(framed.frame == CGRect(x: 20, y: 40, width: 50, height: 45))
    }

    @Test func allTenKeepMovingUntilSpacePausesThem() throws {
        func poses(_ layer: CALayer) -> [CATransform3D] {
            let shown: CALayer = layer.presentation() ?? layer
            return [shown.transform, shown.sublayerTransform] + (layer.sublayers ?? []).flatMap(poses)
        }
        func moving(during steps: String) throws -> Int {
            let before: [[CATransform3D]] = floors.map(poses)
            try player.play(steps)
            return zip(before, floors.map(poses)).count { $0 != $1 }
        }
        try player.play("wait 240")
        #expect(try moving(during: "wait 1.5") == 10)
        #expect(try moving(during: "key space; wait 7; key space") == 0)
        #expect(try moving(during: "wait 0.25") == 10)
    }

    @Test(arguments: [(1024, 768), (400, 900), (1900, 500)] as [(CGFloat, CGFloat)])
    func everyExhibitIsInView(width: CGFloat, height: CGFloat) {
        player.host.resize(to: CGSize(width: width, height: height), scale: 1)
        #expect(floors.allSatisfy { player.stage.layer.bounds.contains($0.convert($0.bounds, to: player.stage.layer)) })
    }
}
