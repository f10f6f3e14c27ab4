import Testing

@testable import QuireInspector

/// A stage in the inspector, driven by scripts.
final class Bench {
    private final class Plain: Scene {
        let stage: Stage

        init(_ stage: Stage) { self.stage = stage }
    }

    let scene: InspectedScene
    private let host: SceneHost

    init(_ stage: Stage) {
        scene = InspectedScene(Plain(stage))
        host = SceneHost(scene, waitsForBackgroundWork: true)
        host.update(at: 0)
    }

    var selection: String? { scene.inspector.session.selected?.name }
    /// What the panes have written.
    var texts: [String] { scene.stage.inspect().layers.compactMap { ($0.layer as? CATextLayer)?.string as? String } }

    /// The place in the inspector of a point of the stage, as a script writes it.
    func place(_ x: Double, _ y: Double) -> String {
        let pane = scene.inspector.picture
        let point = pane.view.project(SIMD2(x, y))! + pane.layer.frame.origin.vector
        return "\(point.x) \(point.y)"
    }

    func play(_ steps: String) throws {
        try scene.stage.replay(steps)
        host.update(at: scene.stage.time)
    }
}

@Suite struct PaneTests {
    @Test func aClickPicksTheFrontLayerAndAnotherTheOneBehind() throws {
        let stage = Stage(holding: [box("badge", 10, 10, 20, 20), box("header", 0, 0, 100, 40, .blue)])
        var events: [InputEvent] = []
        stage.eventHandler = { events.append($0) }
        let bench = Bench(stage)
        try bench.play("tap \(bench.place(15, 15))")
        #expect(bench.selection == "header")
        try bench.play("wait 1; tap \(bench.place(15, 15))")
        #expect(bench.selection == "badge" && bench.texts.contains("Covered by \"header\"."))
        #expect(events.isEmpty && stage.size == CGSize(width: 200, height: 200))

        try bench.play("key 2; tap \(bench.place(15, 25))")
        #expect(events.contains(.pointerUp(InputEvent.Pointer(position: CGPoint(x: 15, y: 25)))))
    }

    @Test func keysWalkFoldAndSearchTheTree() throws {
        let inner = [box("one", 0, 0, 5, 5, .blue), box("two", 300, 0, 5, 5, .blue)]
        let bench = Bench(Stage(holding: [box("group", 0, 0, 50, 50, holding: inner), box("last", 60, 0, 5, 5)]))
        let walk: KeyValuePairs<String, String> = [
            "key down; key down": "group", "key right": "one", "key left; key left; key down": "last", "key u": "two",
            "key up": "one", "key ctrl+f; type LAS; key enter": "last",
        ]
        for (steps, name) in walk {
            try bench.play(steps)
            #expect(bench.selection == name, "\(steps)")
        }
        #expect(!bench.texts.contains("group"))
        try bench.play("key ctrl+f; type wo; key home; type t; key enter")
        #expect(bench.selection == "two")
    }

    @Test func theCostliestLayerIsListedFirst() throws {
        let groups = [20, 80, 40].map { side in
            box("side \(side)", 0, 0, side, side, holding: [box("spot", 5, 5, 5, 5, .blue)]) { $0.opacity = 0.5 }
        }
        let bench = Bench(Stage(holding: groups))
        let button = bench.scene.inspector.tree.hotSpots[2].rect
        try bench.play("tap \(button.midX) \(button.midY)")
        let order = try groups.map { _ in
            try bench.play("key down")
            return bench.selection
        }
        #expect(order == ["side 80.0", "side 40.0", "side 20.0"])
        // 8,400 pixels of four bytes.
        #expect(bench.texts.contains { $0.contains("3 surfaces of 33 KB") })
    }

    @Test func scrubbingShowsAnotherTimeAndEndsNoAnimation() throws {
        let card = box("card", 0, 0, 20, 20)
        let stage = Stage(holding: [card])
        var hasEnded = false
        stage.perform {
            let slide = CABasicAnimation(keyPath: "position.x")
            (slide.fromValue, slide.toValue, slide.duration) = (10, 130, 2)
            CATransaction.setCompletionBlock { hasEnded = true }
            card.add(slide, forKey: "slide")
        }
        let bench = Bench(stage)
        func shownX() -> CGFloat? { bench.scene.inspector.session.inspection[card]?.box.midX }
        let foot = bench.scene.inspector.panes[3].layer.frame
        try bench.play("down \(foot.midX) \(foot.midY); move \(foot.maxX + 50) \(foot.midY); up; wait 5")
        #expect(abs(try #require(shownX()) - 130) < 0.01 && !hasEnded && stage.time == 0)
        try bench.play("down \(foot.midX) \(foot.midY); move 0 \(foot.midY); up; key .; key .; key .; wait 1")
        #expect(abs(try #require(shownX()) - 13) < 1e-6)
        try bench.play("key space; wait 1")
        #expect(abs(stage.time - 1.05) < 1e-6 && !hasEnded)
        try bench.play("wait 1")
        #expect(hasEnded)
    }

    @Test func inThreeDimensionsACoveredLayerCanBePicked() throws {
        let bench = Bench(Stage(holding: [box("under", 50, 50, 100, 100), box("over", 50, 50, 100, 100, .blue)]))
        try bench.play("key 3")
        let frame = bench.scene.inspector.picture.layer.frame
        let row = stride(from: 0, to: frame.width, by: 4).compactMap { x in
            bench.scene.inspector.picture.layer(at: CGPoint(x: x, y: frame.height / 2))
        }
        // From the left come the stage's layer and then the two, each nearer than the last.
        #expect(row.reduce(into: []) { if !$0.contains($1) { $0.append($1) } } == [0, 1, 2])
    }

    @Test func aLongTreeTakesNoMoreLayersThanAShortOne() throws {
        let counts = try [100, 3000].map { count in
            let bench = Bench(
                Stage(
                    holding: (0..<count).map { box("tile \($0)", CGFloat($0 % 100 * 2), CGFloat($0 / 100 * 2), 1, 1) }))
            try bench.play("move 100 300; scroll 0 -440; wait 1")
            // Eleven notches of 120 points are sixty rows, of which the first is the stage's layer.
            #expect(bench.texts.contains("tile 59") && !bench.texts.contains("tile 58"))
            return bench.scene.stage.inspect().layers.count
        }
        #expect(counts[0] == counts[1])
    }

    @Test func workForTheProgramsNextTurnIsNotTakenByTheInspectorsStage() {
        let program = Stage(size: CGSize(width: 10, height: 10))
        var ranOn: Timeline?
        Timeline.runOnNext(after: 0) { ranOn = Timeline.running }
        Timeline.aside { Stage(size: CGSize(width: 10, height: 10)).advance(to: 1) }
        #expect(ranOn == nil && Timeline.current === program.timeline)
        program.advance(to: 1)
        #expect(ranOn === program.timeline)
    }
}
