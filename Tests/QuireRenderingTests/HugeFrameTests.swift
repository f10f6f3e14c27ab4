import Quire
import QuireCompositor
import QuireRenderTree
import Testing

/// Past `RenderTree.hugeLayerCount`, frames are made in ways that take less memory.
@Suite struct HugeFrameTests {
    private static let side = 182

    /// A layer for each pixel, whose colour tells its place. The animation slides them two pixels a second.
    private func mosaic(isMoving: Bool) -> Stage {
        let side = Self.side
        let holder = box(0, 0, CGFloat(side), CGFloat(side))
        holder.sublayers = (0..<side * side).map {
            let (y, x) = $0.quotientAndRemainder(dividingBy: side)
            return box(CGFloat(x), CGFloat(y), 1, 1, Colors.rgb(CGFloat(x) / 255, CGFloat(y) / 255, 1))
        }
        let stage = Stage(CGFloat(side), CGFloat(side), background: nil, layers: [holder])
        if isMoving { stage.change { holder.animate("transform.translation.x", from: 0, to: 2) } }
        return stage
    }

    @Test(arguments: Profile.allCases) func eachFrameIsDeliveredBeforeTheNextIsBuilt(profile: Profile) throws {
        let side = Self.side
        let stage = mosaic(isMoving: true)
        var events: [String] = []
        try Renderer(.headless, options: .init(profile: profile)).export(frames: 2) { index in
            events.append("build \(index)")
            stage.advance(to: Double(index) / 2)
            return stage.renderTree()
        } deliver: { shift, pixels, _ in
            events.append("deliver \(shift)")
            let expected: [UInt8] = (0..<side * side).flatMap {
                $0 % side < shift ? [0, 0, 0, 0] : [UInt8($0 % side - shift), UInt8($0 / side), 255, 255]
            }
            let isRight = pixels.elementsEqual(expected)
            #expect(isRight)
        }
        #expect(events == ["build 0", "deliver 0", "build 1", "deliver 1"])
    }

    @Test func aStillFrameIsKeptHoweverLargeItIs() {
        let planner = Planner(mosaic(isMoving: false), .gpu)
        #expect(planner.counts().paintedLayers > RenderTree.hugeLayerCount)
        let next = planner.counts()
        #expect(next.paintedLayers <= 2 && !next.isDamaged)
    }
}
