import Quire
import Testing

@testable import QuireScenes

struct AnimationGalleryTests {
    @Test func everyExhibitKeepsMovingUntilSpacePausesIt() throws {
        let player = try Player(.animations, width: 512, height: 384)
        let floors: [CALayer] = try #require(player.host.scene as? GalleryScene).floors
        player.stage.warningHandler = { Issue.record("\($0)") }
        func moving(during steps: String) throws -> Int {
            let before: CGImage = try player.picture()
            let after: CGImage = try player.picture(after: steps)
            return floors.count { floor in
                let area: CGRect = floor.convert(floor.bounds, to: nil)
                return after.cropping(to: area).map { before.cropping(to: area)?.isSame(as: $0) } == false
            }
        }
        try player.play("wait 60")
        #expect(try moving(during: "wait 1.9") == 18)
        #expect(try moving(during: "key space; wait 7; key space") == 0)
        #expect(try moving(during: "wait 1.9") == 18)
    }
}
