import Quire
import QuireCompositor

/// Decides which layers are unseen, from the compositor's survey of the frame. Each is looked at when it is asked for.
final class Diagnosis {
    /// How many of an empty layer's descendants are asked why they are unseen.
    private static var mostWitnesses: Int { 256 }

    let survey: Survey
    unowned let inspection: Inspection
    /// Whether each layer's own drawing is seen, once that is known.
    private var seen: [Bool?]
    /// For each layer, the nearest from it upwards that is left out of the frame or turned away.
    private var blockers: [Int?] = []
    /// Whether each layer is, or lies in, a mask or the back of a bent layer.
    private var isAccessory: [Bool] = []

    init(of inspection: Inspection) {
        self.inspection = inspection
        survey = Survey(inspection.tree, layers: inspection.places)
        seen = Array(repeating: nil, count: inspection.readings.count)
        for (index, reading) in inspection.readings.enumerated() {
            let isBlocker: Bool = reading.absence != nil || survey.mishap(of: index) != nil
            blockers.append(isBlocker ? index : reading.parent.flatMap { blockers[$0] })
            isAccessory.append(
                reading.link == .mask || reading.link == .back || reading.parent.map { isAccessory[$0] } == true)
        }
    }

    func unseen(_ index: Int) -> Unseen? {
        let subtree: Range<Int> = subtree(of: index)
        guard !isAccessory[index], !subtree.contains(where: isSeen) else { return nil }
        if let own = cause(in: index, for: index) { return own }
        var best: Unseen?
        for inner in subtree.dropFirst().prefix(Self.mostWitnesses) where !isAccessory[inner] && blockers[inner] == nil
        {
            guard let found = cause(in: inner, for: index) else { continue }
            if found.culprits.count < best?.culprits.count ?? .max { best = found }
            if found.culprits.count == 1 { break }
        }
        return best ?? emptiness(of: inspection[at: index])
    }

    /// Why a mask lets nothing through anywhere. Nil if it has something to draw.
    func fault(ofMask mask: InspectedLayer) -> Unseen? {
        if let absence = mask.reading.absence { return unseen(mask, through: absence, of: mask) }
        let isBlank: Bool = (mask.index..<mask.reading.end).allSatisfy { !survey.hasInk($0) }
        return isBlank ? emptiness(of: mask) : nil
    }

    private func subtree(of index: Int) -> Range<Int> { index..<inspection.readings[index].end }

    private func isSeen(_ index: Int) -> Bool {
        let answer: Bool = seen[index] ?? survey.isSeen(index)
        seen[index] = answer
        return answer
    }

    /// What keeps one layer's own drawing from the picture, told of that layer or of one that holds it.
    private func cause(in witness: Int, for index: Int) -> Unseen? {
        let layer: InspectedLayer = inspection[at: index]
        if let blocker = blockers[witness].map({ inspection[at: $0] }) {
            if let absence = blocker.reading.absence { return unseen(layer, through: absence, of: blocker) }
            if let mishap = survey.mishap(of: blocker.index) { return unseen(layer, through: mishap, of: blocker) }
        }
        switch survey.finding(for: witness, subtree: subtree) {
        case .blank, .clear: return nil
        case .outside: return outside(layer, because: inspection[at: witness])
        case .camouflaged(let ground): return camouflaged(inspection[at: witness], on: inspection[at: ground])
        case .behindSource: return behindSource(inspection[at: witness])
        case .blocked(let obstacles):
            // A file's picture is cut to its root's bounds, by a layer that is none of the file's.
            if obstacles.contains(where: { $0.kind == .clip && !inspection.listed.contains($0.layer) }) {
                return outside(layer, because: inspection[at: witness])
            }
            let others: [Survey.Obstacle] = obstacles.filter {
                $0.kind < .cover || !subtree(of: index).contains($0.layer)
            }
            return others.allSatisfy { $0.kind == .eraser } ? nil : blocked(layer, by: others)
        }
    }
}
