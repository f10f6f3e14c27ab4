import Quire
import QuireViews

/// A bar for each animation under a playhead that can be dragged, or else the list of warnings.
final class TimelinePane: Pane {
    private struct Track: Equatable {
        let title: String
        let keyPath: String
        let begin: Double
        let period: Double
        let end: Double
        let range: ClosedRange<Double>
        let isSelected: Bool
    }

    private struct Header: Equatable {
        let size: CGSize
        let range: ClosedRange<Double>
        let isPaused: Bool
        let showsWarnings: Bool
        let counts: [Int]
    }

    private static var rulerHeight: CGFloat { 20 }

    private let list: ListView<Track> = ListView(rowHeight: Theme.rowHeight)
    private let warningList: ScrollView = ScrollView()
    private let bar: CALayer = CALayer()
    private let ruler: CALayer = CALayer()
    private let needle: CALayer = CALayer()
    private let clock: Label = Label("00000.000 s", .code, size: 11.5)
    private var spans: [(layer: Int, span: AnimationSpan)] = []
    private var scale: TimeScale = TimeScale(spans: [], period: nil)
    private var range: ClosedRange<Double> = 0...1
    private var showsWarnings: Bool = false
    private var isScrubbing: Bool = false
    private var edition: Shown<Int> = Shown()
    private var choices: Shown<Int> = Shown()
    private var header: Shown<Header> = Shown()
    private var focus: Shown<Session.Focus> = Shown()

    init(_ session: Session) {
        super.init(session)
        bar.backgroundColor = Theme.header
        needle.backgroundColor = Theme.mistake
        needle.addGlyph([[(-4.5, 0), (5.5, 0), (0.5, 7)]], Theme.mistake, x: 0, y: 0)
        clock.alignmentMode = .right
        layer.sublayers = [list.layer, warningList.layer, ruler, needle, bar]
    }

    override var scrollView: ScrollView? { showsWarnings ? warningList : list }

    override func refresh(at time: Double) {
        let playhead: any Playhead = session.playhead
        if edition.update(to: session.edition) {
            let inspection: Inspection = session.inspection
            spans = inspection.listed.flatMap { index in inspection[at: index].animations.map { (index, $0) } }
            scale = TimeScale(spans: spans.map(\.span), period: playhead.period)
            list.count = spans.count
        }
        if !isScrubbing { range = scale.range(at: playhead.time) }
        if choices.update(to: session.choices), let row = spans.firstIndex(where: { $0.layer == session.selection }) {
            list.reveal(row: row, at: time)
        }
        let isNew: Bool = header.update(
            to: Header(
                size: size, range: range, isPaused: playhead.isPaused, showsWarnings: showsWarnings,
                counts: [spans.count, session.outerWarnings.count, session.inspection.warnings.count]))
        if isNew { layOut() }
        list.show(at: time, isStale: focus.update(to: session.focus) || isNew, row: track, draw: draw)
        warningList.show(at: time)
        clock.string = String(format: "%.3f s", playhead.time)
        needle.frame = CGRect(x: x(of: playhead.time).rounded(), y: Theme.barHeight, width: 1, height: size.height)
    }

    override func tap(at point: CGPoint) {
        if isOnTracks(point) { return scrub(to: point) }
        if let index = layer(at: point) { session.select(index) } else { super.tap(at: point) }
    }

    override func layer(at point: CGPoint) -> Int? { showsWarnings ? nil : list.row(at: point).map { spans[$0].layer } }

    override func takesDrag(from point: CGPoint) -> Bool { isOnTracks(point) }

    override func drag(to point: CGPoint, by step: SIMD2<Double>, _ phase: InputEvent.Phase) {
        isScrubbing = phase == .began || phase == .changed
        scrub(to: point)
    }

    /// Where the bars lie.
    private var lane: ClosedRange<CGFloat> { (0.3 * size.width).rounded()...max(size.width - 20, 0.3 * size.width + 2) }
    private var length: Double { range.upperBound - range.lowerBound }

    private func x(of time: Double) -> CGFloat {
        lane.lowerBound + (lane.upperBound - lane.lowerBound) * min(max((time - range.lowerBound) / length, 0), 1)
    }

    private func isOnTracks(_ point: CGPoint) -> Bool {
        !showsWarnings && point.y > Theme.barHeight && point.x > lane.lowerBound - 6 && point.x < lane.upperBound + 6
    }

    private func scrub(to point: CGPoint) {
        // The very end of a range is the beginning of the next.
        let share: Double = min(max((point.x - lane.lowerBound) / (lane.upperBound - lane.lowerBound), 0), 1 - 1e-6)
        session.setClock(to: range.lowerBound + share * length, isPaused: true)
    }

    private func layOut() {
        bar.frame = CGRect(x: 0, y: 0, width: size.width, height: Theme.barHeight)
        bar.sublayers = nil
        hotSpots = []
        let warnings: [String] = session.warnings
        let end: CGFloat = addButtons(
            [
                ("Animations  \(spans.count)", !showsWarnings, { [unowned self] in showsWarnings = false }),
                ("Warnings  \(warnings.count)", showsWarnings, { [unowned self] in showsWarnings = true }),
            ], to: bar, x: 8)
        if !warnings.isEmpty { bar.addBox(CGRect(x: end - 6, y: 3, width: 8, height: 8), Theme.amber, radius: 4) }
        let play: [[(CGFloat, CGFloat)]] =
            session.playhead.isPaused
            ? [[(-4, -6), (6, 0), (-4, 6)]] : [-5, 1].map { [($0, -6), ($0 + 4, -6), ($0 + 4, 6), ($0, 6)] }
        addButton([[(-6, -6), (-4, -6), (-4, 6), (-6, 6)], [(5, -6), (-4, 0), (5, 6)]], x: size.width - 146) {
            [unowned self] in
            session.setClock(to: scale.start ?? range.lowerBound, isPaused: session.playhead.isPaused)
        }
        addButton(play, x: size.width - 116) { [session] in session.togglePause() }
        bar.add(clock, x: size.width - 12 - clock.bounds.width)

        let body: CGRect = layer.bounds.divided(atDistance: Theme.barHeight, from: .minYEdge).remainder
        (ruler.frame, list.frame) = body.divided(atDistance: Self.rulerHeight, from: .minYEdge)
        warningList.frame = body
        warningList.layer.isHidden = !showsWarnings
        for part in [ruler, needle, list.layer] { part.isHidden = showsWarnings }
        if showsWarnings { draw(warnings) } else { drawRuler() }
    }

    private func addButton(_ glyph: [[(CGFloat, CGFloat)]], x: CGFloat, action: @escaping () -> Void) {
        bar.addGlyph(glyph, Theme.label, x: x, y: Theme.barHeight / 2)
        hotSpots.append((CGRect(x: x - 15, y: 0, width: 30, height: Theme.barHeight), action))
    }

    private func drawRuler() {
        ruler.sublayers = nil
        ruler.addBox(CGRect(x: 0, y: Self.rulerHeight - 1, width: size.width, height: 1), Theme.hover)
        if spans.isEmpty { ruler.add(Label("Nothing is animating", color: Theme.dimLabel), x: 12, middle: 38) }
        for tick in TimeScale.ticks(in: range, atMost: Int((lane.upperBound - lane.lowerBound) / 56)) {
            let x: CGFloat = x(of: tick).rounded()
            ruler.addBox(CGRect(x: x, y: 4, width: 1, height: Self.rulerHeight - 5), Theme.hover)
            guard x < size.width - 36 else { continue }
            ruler.add(Label("\(tick.brief) s", size: 10, color: Theme.dimLabel), x: x + 5, middle: 10)
        }
    }

    private func draw(_ warnings: [String]) {
        let column: CALayer = warningList.content
        column.sublayers = nil
        if warnings.isEmpty { column.add(Label("No warnings", color: Theme.dimLabel), x: 12, middle: 18) }
        warningList.contentHeight = warnings.reduce(10) { top, warning in
            column.addGlyph([[(0, 0), (6, 11), (-6, 11)]], Theme.amber, x: 18, y: top)
            return column.add(Label(String(warning.prefix(800)), wrappingAt: size.width - 48), x: 32, top: top).maxY + 8
        }
    }

    private func track(_ row: Int) -> Track {
        let (index, span): (Int, AnimationSpan) = spans[row]
        let layer: InspectedLayer = session.inspection[at: index]
        return Track(
            title: layer.caption, keyPath: span.label.onOneLine,
            begin: span.begin,
            period: span.period, end: span.end, range: range, isSelected: index == session.selection)
    }

    private func draw(_ track: Track, in row: CALayer) {
        let middle: CGFloat = row.bounds.midY
        if track.isSelected { row.addBox(row.bounds, Theme.chosen.faded(to: 0.45)) }
        let room: CGFloat = lane.lowerBound - 8
        let end: CGFloat = row.add(Label(track.title), x: 12, middle: middle, limit: room / 2).maxX
        row.add(
            Label(track.keyPath, size: 11, color: Theme.dimLabel), x: end + 5, middle: middle, limit: room - end - 5)
        guard track.end >= range.lowerBound, track.begin <= range.upperBound else { return }
        let (left, right): (CGFloat, CGFloat) = (x(of: track.begin).rounded(), x(of: track.end).rounded())
        row.addBox(
            CGRect(x: left, y: middle - 5, width: max(right - left, 3), height: 10), Theme.green.faded(to: 0.8),
            radius: 3)
        // A notch parts each repeat from the next, unless they are too many to tell apart.
        guard track.period.isFinite, track.period > length / 64 else { return }
        let done: Double = max(((range.lowerBound - track.begin) / track.period).rounded(.down), 0)
        let last: Double = min(track.end, range.upperBound) - 1e-6
        for time in stride(from: track.begin + (done + 1) * track.period, to: last, by: track.period).prefix(64) {
            row.addBox(CGRect(x: x(of: time).rounded() - 1, y: middle - 5, width: 2, height: 10), Theme.bar)
        }
    }
}
