import QuireLayers

/// The named states of one layer tree, and the transitions between them.
final class LayerStates {
    struct Setting {
        let layer: CALayer
        let keyPath: String
        let value: Any?

        func apply() {
            _ = layer.property(atKeyPath: keyPath)?.set(value, on: layer)
        }
    }

    struct State {
        let name: String
        let basedOn: String?
        var settings: [Setting] = []
        /// They run for as long as the state lasts.
        var animations: [(layer: CALayer, animation: CAAnimation)] = []
    }

    /// One animation of a transition. `*` stands for any state.
    struct Step {
        let from: String
        let to: String
        let layer: CALayer
        let animation: CAAnimation
    }

    /// A phone moves a wallpaper that has no transitions along with the finger, so a jump would look wrong.
    private static let defaultDuration: Double = 0.5

    private let states: [State]
    private let steps: [Step]
    private var current: String?
    /// What takes the tree back to how the file has it.
    private var undoing: [Setting] = []
    private var runningKeys: [(layer: CALayer, key: String)] = []
    private var transitionKeys: [(layer: CALayer, key: String)] = []

    init(_ states: [State], steps: [Step]) {
        self.states = states
        self.steps = steps
    }

    var names: [String] { states.map(\.name) }

    /// Tells of everything that a state or a transition may do.
    func announce(to estimator: inout LayerCountEstimator) {
        for setting in states.flatMap(\.settings) {
            estimator.expect(setting.value, at: setting.keyPath, of: setting.layer)
        }
        for (layer, animation) in states.flatMap(\.animations) { estimator.expect(animation, on: layer) }
        for step in steps { estimator.expect(step.animation, on: step.layer) }
    }

    /// A name that this tree lacks, or nil, means the tree as the file has it.
    func enter(_ name: String?, isAnimated: Bool) {
        let lineage: [State] = lineage(of: name)
        let settings: [Setting] = lineage.flatMap(\.settings)
        // The values to start from are those on show, so they are taken before anything changes.
        let animations: [(CALayer, CAAnimation)] =
            isAnimated ? transition(to: name, changing: undoing + settings).map { ($0.layer, started($0)) } : []

        CATransaction.begin()
        CATransaction.setDisableActions(true)
        for setting in undoing.reversed() { setting.apply() }
        undoing = settings.map { setting in
            defer { setting.apply() }
            return Setting(
                layer: setting.layer, keyPath: setting.keyPath, value: setting.layer.value(forKeyPath: setting.keyPath))
        }
        for (layer, key) in runningKeys { layer.removeAnimation(forKey: key) }
        runningKeys = lineage.flatMap(\.animations).enumerated().map { index, item in
            item.layer.add(item.animation, forKey: "state \(index)")
            return (item.layer, "state \(index)")
        }
        // On a paused clock, a transition that was under way would hold the old state on show.
        for (layer, key) in transitionKeys where !isAnimated { layer.removeAnimation(forKey: key) }
        transitionKeys.removeAll { $0.layer.animation(forKey: $0.key) == nil }
        for (layer, animation) in animations {
            let key: String = "transition \(animation.changedKeyPath)"
            if layer.animation(forKey: key) == nil { transitionKeys.append((layer, key)) }
            layer.add(animation, forKey: key)
        }
        CATransaction.commit()
        current = name
    }

    /// The state and those that it is based on, the oldest first.
    private func lineage(of name: String?) -> [State] {
        var unused: [String?: State] = Dictionary(states.map { ($0.name, $0) }) { first, _ in first }
        var lineage: [State] = []
        var next: String? = name
        while let state = unused.removeValue(forKey: next) {
            lineage.append(state)
            next = state.basedOn
        }
        return lineage.reversed()
    }

    /// The steps that apply. A closer match comes later, and so replaces a looser one for the same key path.
    private func transition(to name: String?, changing settings: [Setting]) -> [Step] {
        let from: String = current ?? ""
        let to: String = name ?? ""
        let written: [Step] = [("*", "*"), (from, "*"), ("*", to), (from, to)].flatMap { pattern in
            steps.filter { ($0.from, $0.to) == pattern }
        }
        guard written.isEmpty else { return written }
        return settings.map { setting in
            let animation = CABasicAnimation(keyPath: setting.keyPath)
            animation.duration = Self.defaultDuration
            animation.timingFunction = CAMediaTimingFunction(name: .default)
            return Step(from: from, to: to, layer: setting.layer, animation: animation)
        }
    }

    /// A copy of a step's animation that starts now, from the value on show unless it names its own.
    private func started(_ step: Step) -> CAAnimation {
        guard let animation = step.animation.copy() as? CAAnimation else { return step.animation }
        animation.beginTime += step.layer.convertTime(CACurrentMediaTime(), from: nil)
        if let basic = animation as? CABasicAnimation, basic.fromValue == nil, basic.byValue == nil {
            basic.fromValue = (step.layer.presentation() ?? step.layer).value(forKeyPath: basic.changedKeyPath)
        }
        return animation
    }
}

extension CAAnimation {
    fileprivate var changedKeyPath: String { (self as? CAPropertyAnimation)?.keyPath ?? "" }
}
