import Quire
import QuireCompositor
import QuireRenderTree

/// Plans the frames of one stage, with no OpenGL.
struct Planner {
    let stage: Stage
    let compositor: Compositor

    init(_ stage: Stage, _ profile: Profile, optimizations: Optimizations = .all) {
        self.stage = stage
        compositor = Compositor(profile: profile, optimizations: optimizations)
    }

    @discardableResult func plan(at time: Double = 0) -> FramePlan {
        stage.advance(to: time)
        return compositor.plan(stage.renderTree())
    }

    @discardableResult func counts(at time: Double = 0) -> FrameStatistics { plan(at: time).statistics }
}

extension FramePlan {
    var draws: [Draw] {
        passes.flatMap { pass -> [Draw] in
            guard case .layers(let layers) = pass else { return [] }
            return layers.steps.compactMap { if case .draw(let draw) = $0 { draw } else { nil } }
        }
    }
}

/// Squares of 8 points, 10 apart, row by row.
func grid(count: Int, columns: Int = 30, configure: (CALayer, Int) -> Void) -> [CALayer] {
    (0..<count).map { index in
        box(CGFloat(index % columns * 10), CGFloat(index / columns * 10), 8, 8) { configure($0, index) }
    }
}

func solid(_ side: Int, _ color: UInt32 = 0xFFFF_0000) -> CGImage { image(side, side) { _, _ in color } }
