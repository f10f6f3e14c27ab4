@preconcurrency import CEpoxy
import Quire
import QuireCompositor
import QuireGL
import Testing

@Suite struct RendererTests {
    private func makeStage() -> Stage {
        let card: CALayer = box(0, 0, 20, 10, Colors.red) { $0.castShadow(radius: 1) }
        card.mask = shape(roundedPath(card.bounds, radius: 3))
        return Stage(20, 20, background: nil, layers: [card])
    }

    @Test func aStageIsDrawnOverTheCallersFramebufferAndItsStateIsKept() throws {
        try HeadlessContext().perform {
            var framebuffer: GLuint = 0
            var color: GLuint = 0
            epoxy_glGenFramebuffers(1, &framebuffer)
            epoxy_glGenRenderbuffers(1, &color)
            epoxy_glBindFramebuffer(GLenum(GL_FRAMEBUFFER), framebuffer)
            epoxy_glBindRenderbuffer(GLenum(GL_RENDERBUFFER), color)
            epoxy_glRenderbufferStorage(GLenum(GL_RENDERBUFFER), GLenum(GL_RGBA8), 20, 20)
            epoxy_glFramebufferRenderbuffer(
                GLenum(GL_FRAMEBUFFER), GLenum(GL_COLOR_ATTACHMENT0), GLenum(GL_RENDERBUFFER), color)
            epoxy_glClearColor(0, 0, 1, 1)
            epoxy_glClear(GLbitfield(GL_COLOR_BUFFER_BIT))
            // State that would spoil the picture if Quire relied on it.
            for capability in [GL_SCISSOR_TEST, GL_CULL_FACE, GL_DEPTH_TEST, GL_STENCIL_TEST] {
                epoxy_glEnable(GLenum(capability))
            }
            epoxy_glScissor(1, 2, 3, 4)
            epoxy_glViewport(5, 6, 7, 8)
            epoxy_glColorMask(0, 1, 0, 1)
            epoxy_glBlendEquation(GLenum(GL_MIN))
            epoxy_glStencilFunc(GLenum(GL_NEVER), 3, 7)
            epoxy_glActiveTexture(GLenum(GL_TEXTURE5))
            epoxy_glPixelStorei(GLenum(GL_UNPACK_SKIP_ROWS), 9)

            func state() -> [[GLint]] {
                [
                    GL_SCISSOR_TEST, GL_CULL_FACE, GL_DEPTH_TEST, GL_STENCIL_TEST, GL_BLEND, GL_DITHER, GL_SCISSOR_BOX,
                    GL_VIEWPORT,
                    GL_COLOR_WRITEMASK, GL_COLOR_CLEAR_VALUE, GL_BLEND_EQUATION_RGB, GL_BLEND_DST_RGB, GL_STENCIL_FUNC,
                    GL_STENCIL_VALUE_MASK, GL_STENCIL_PASS_DEPTH_PASS, GL_ACTIVE_TEXTURE, GL_UNPACK_SKIP_ROWS,
                    GL_CURRENT_PROGRAM,
                    GL_VERTEX_ARRAY_BINDING, GL_ARRAY_BUFFER_BINDING, GL_DRAW_FRAMEBUFFER_BINDING,
                    GL_READ_FRAMEBUFFER_BINDING,
                    GL_RENDERBUFFER_BINDING,
                ].map { name in
                    var values: [GLint] = [0, 0, 0, 0]
                    epoxy_glGetIntegerv(GLenum(name), &values)
                    return values
                }
            }
            let before: [[GLint]] = state()
            try Renderer(.current).draw(makeStage(), intoFramebuffer: framebuffer)
            #expect(state() == before && epoxy_glGetError() == GL_NO_ERROR)

            func pixel(_ x: GLint, _ y: GLint) -> [UInt8] {
                var bytes: [UInt8] = [0, 0, 0, 0]
                epoxy_glReadPixels(x, y, 1, 1, GLenum(GL_RGBA), GLenum(GL_UNSIGNED_BYTE), &bytes)
                return bytes
            }
            // OpenGL counts rows from the bottom.
            #expect(pixel(10, 15) == [255, 0, 0, 255] && pixel(10, 5) == [0, 0, 255, 255])
        }
    }

    @Test func aSnapshotLeavesTheCallersContextCurrent() throws {
        try HeadlessContext().perform {
            let context: EGLContext? = epoxy_eglGetCurrentContext()
            let picture: Picture = try makeStage().picture()
            #expect(picture[10, 5] == [255, 0, 0, 255])
            #expect(epoxy_eglGetCurrentContext() == context)
        }
    }

    @Test func mistakesAreNamed() throws {
        #expect(
            #expect(throws: RenderError.self) { try Renderer(.current) }?.description.contains("No OpenGL context")
                == true)
        for side: CGFloat in [0, 20_000] {
            let error: RenderError? = #expect(throws: RenderError.self) { try Stage(side, 10, layers: []).snapshot() }
            #expect(error?.description.contains("16384") == true)
        }
    }

    @Test func renderersOnSeveralThreadsDrawWhatOneDoes() async throws {
        @Sendable func pictures() throws -> [Picture] {
            let renderer = try Renderer()
            return try (0..<8).map { seed in
                var tree = RandomTree(seed: 300 + seed)
                return try Stage(40, 40, layers: [tree.grow(side: 40)]).picture(with: renderer)
            }
        }
        let alone = try pictures()
        try await withThrowingTaskGroup { group in
            for _ in 0..<4 { group.addTask(operation: pictures) }
            for try await together in group { #expect(together == alone) }
        }
    }

    @Test(arguments: [true, false]) func anErrorOnEitherThreadEndsAnExport(isInBuilding: Bool) throws {
        struct Stop: Error {}
        let stage = Stage(4, 4, layers: [])
        var built: Int = 0
        #expect(throws: Stop.self) {
            try Renderer().export(frames: 1000) { index in
                if isInBuilding, index == 7 { throw Stop() }
                built += 1
                return stage.renderTree()
            } deliver: { index, _, _ in
                if index == 7 { throw Stop() }
            }
        }
        #expect((7...13).contains(built))
    }

    @Test func everyPremultipliedLevelIsStraightenedToTheNearest() {
        let pairs: [(level: UInt32, alpha: UInt32)] =
            (0...255).flatMap { alpha in (0...alpha).map { ($0, alpha) } } + repeatElement((0, 0), count: 99)
        var pixels: [UInt32] = pairs.map { $0.alpha << 24 | $0.level << 16 | ($0.alpha - $0.level) }
        StraightRGBA.convert(&pixels, count: pixels.count)
        func straight(_ level: UInt32, _ alpha: UInt32) -> UInt32 { (255 * level + alpha / 2) / max(alpha, 1) }
        let isRight: Bool = pixels == pairs.map { $1 << 24 | straight($1 - $0, $1) << 16 | straight($0, $1) }
        #expect(isRight)
    }

    @Test func exportedFramesAreStraightRGBAAndFollowTheDamage() throws {
        let dot: CALayer = box(0, 0, 1, 1, Colors.rgb(1, 0.2, 0, alpha: 0.6))
        let stage = Stage(40, 1, background: nil, layers: [dot])
        var frames: [[UInt8]] = []
        try Renderer().export(frames: 3) { index in
            stage.change { dot.frame.origin.x = CGFloat(10 * index) }
            return stage.renderTree()
        } deliver: { _, pixels, _ in
            frames.append(Array(pixels))
        }
        for (index, frame) in frames.enumerated() {
            let painted: [Int] = (0..<40).filter { frame[4 * $0 + 3] > 0 }
            #expect(
                painted == [10 * index] && frame[40 * index..<40 * index + 4].map(Int.init).isNear([255, 51, 0, 153]))
        }
        #expect(frames.count == 3)
    }

    /// As on a GPU, where the next frame is drawn while this one is on its way.
    @Test func aFrameThatIsReadThroughABufferIsNotTouchedByTheNext() throws {
        let dot: CALayer = box(0, 5, 1, 1, Colors.red)
        let stage = Stage(60, 20, background: nil, layers: [dot])
        try HeadlessContext().perform {
            let compositor = Compositor(profile: .software)
            let device = Device(for: try Driver())
            var plan: FramePlan = compositor.plan(stage.renderTree())
            try device.run(plan)
            let reader = try FrameReader(device, isBuffered: true)
            for index in 0..<3 {
                try reader.begin(damage: plan.damage)
                stage.change { dot.position.x += 10 }
                plan = compositor.plan(stage.renderTree())
                try device.run(plan)
                let frame: [UInt8] = Array(try reader.finish())
                let start: Int = 4 * (5 * 60 + 10 * index)
                #expect(frame.indices.filter { frame[$0] > 0 } == [start, start + 3])
            }
        }
    }
}
