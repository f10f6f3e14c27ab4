import Quire
import QuireCompositor
import QuireViews

/// The modes, and the frame's totals.
final class ToolbarPane: Pane {
    private struct State: Equatable {
        let mode: Session.Mode
        let showsOutlines: Bool
        let totals: String
        let width: CGFloat
    }

    private var state: Shown<State> = Shown()
    private var edition: Shown<Int> = Shown()
    private var totals: String = ""

    init(_ session: Session) { super.init(session, color: Theme.header) }

    override func refresh(at time: Double) {
        if edition.update(to: session.edition) { totals = session.inspection.totals }
        let new = State(mode: session.mode, showsOutlines: session.showsOutlines, totals: totals, width: size.width)
        guard state.update(to: new) else { return }
        layer.sublayers = nil
        hotSpots = []
        let bar: CALayer = layer.addBox(layer.bounds, nil)
        let modes: [(String, Session.Mode)] = [("Pick", .pick), ("Use", .use), ("3D", .exploded)]
        var x: CGFloat = addButtons(
            modes.map { title, mode in (title, mode == new.mode, { [session] in session.mode = mode }) }, to: bar, x: 8)
        x = addButtons(
            [("Outlines", new.showsOutlines, { [session] in session.showsOutlines.toggle() })], to: bar, x: x + 8)
        bar.add(Label(totals, color: Theme.dimLabel), x: x + 14, middle: size.height / 2, limit: size.width - x - 22)
    }
}

extension Inspection {
    /// Such as `12 layers · 2 surfaces of 300 KB · 1 stencil clip`.
    fileprivate var totals: String {
        let counts: [(count: Int, one: String, many: String)] = [
            (listed.count, "layer", "layers"), (ledger.surfaceCount, "surface", "surfaces"),
            (ledger.stencilCount, "stencil clip", "stencil clips"),
        ]
        var parts: [String] = counts.map { "\($0.count) \($0.count == 1 ? $0.one : $0.many)" }
        if ledger.surfaceCount > 0 { parts[1] += " of \((4 * ledger.surfacePixels + 1023) / 1024) KB" }
        return parts.joined(separator: "  ·  ")
    }
}
