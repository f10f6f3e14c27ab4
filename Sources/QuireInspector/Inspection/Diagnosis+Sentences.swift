import Quire
import QuireCompositor

/// Puts each cause in words.
extension Diagnosis {
    func unseen(_ layer: InspectedLayer, through absence: LayerReading.Absence, of culprit: InspectedLayer) -> Unseen {
        func isAnimated(_ key: String) -> String { culprit.modelValues[key] == nil ? "" : " in an animation" }
        let (reason, property, clause): (Unseen.Reason, String?, String) =
            switch absence {
            case .hidden: (.hidden, "isHidden", "isHidden is true" + isAnimated("isHidden"))
            case .transparent: (.transparent, "opacity", "opacity is 0" + isAnimated("opacity"))
            case .invalid(let key): (.invalid, key, "\(key) is NaN or infinite" + isAnimated(key))
            case .early: (.inactive, "beginTime", "beginTime, \(culprit.layer.beginTime.brief) s, is yet to come")
            case .late: (.inactive, "duration", "duration, \(culprit.layer.duration.brief) s, is over")
            case .tooDeep: (.invalid, nil, "depth in the tree is over the limit of 250 levels")
            }
        return unseen(layer, reason, blaming: culprit, for: property, clause: clause)
    }

    func unseen(_ layer: InspectedLayer, through mishap: Survey.Mishap, of culprit: InspectedLayer) -> Unseen {
        let depthKey: String = culprit.values["zPosition"] == nil ? "transform" : "zPosition"
        let (reason, property, clause): (Unseen.Reason, String, String) =
            switch mishap {
            case .backFacing: (.backFacing, "isDoubleSided", "back is to the viewer, and isDoubleSided is false")
            case .behindEye: (.behindEye, depthKey, "\(depthKey) puts it behind the eye of the perspective")
            case .collapsed: (.collapsed, "transform", "transform scales it to nothing, or turns it edge-on")
            }
        return unseen(layer, reason, blaming: culprit, for: property, clause: clause)
    }

    /// The blame goes to the outermost layer that has left the picture.
    func outside(_ layer: InspectedLayer, because witness: InspectedLayer) -> Unseen {
        let picture: Box = inspection.picture.intersection(
            inspection.rootIndex == 0 ? .unbounded : Box(inspection.root.box))
        let gone: [Int] = inspection.ancestry(of: witness.index).filter { index in
            let box: Box = inspection.readings[index].box
            return !box.isEmpty && !box.intersects(picture)
        }
        let bent: Int? = inspection.ancestry(of: witness.index).dropFirst().first {
            inspection.readings[$0].node?.content.effects?.value.deformation != nil
        }
        if gone.isEmpty, let sheet = bent.map({ inspection[at: $0] }) {
            return Unseen(
                reason: .outside,
                explanation:
                    "It is on no part of \(sheet.label) that shows. That is bent, and keeps only what is in its bounds.",
                culprits: [Unseen.Culprit(layer: sheet, property: "meshDeformation")])
        }
        let culprit: InspectedLayer = gone.last.map { inspection[at: $0] } ?? witness
        let box = Box(culprit.box)
        let sides: KeyValuePairs<String, Double> = [
            "left of": picture.min.x - box.max.x, "right of": box.min.x - picture.max.x,
            "above": picture.min.y - box.max.y, "below": box.min.y - picture.max.y,
        ]
        let (side, gap): (String, Double) = sides.max { $0.value < $1.value } ?? ("", -1)
        let place: String =
            gap > 0
            ? "\(gap.brief) points \(side) the picture" : gap == 0 ? "just \(side) the picture" : "outside the picture"
        let who: String =
            culprit.index == layer.index
            ? (gap < 0 ? "What it draws" : "It")
            : culprit.index < layer.index ? "It is in \(culprit.label), which" : "It holds \(culprit.label), which"
        return Unseen(
            reason: .outside, explanation: "\(who) lies \(place).",
            culprits: [Unseen.Culprit(layer: culprit, property: "position")])
    }

    func camouflaged(_ layer: InspectedLayer, on ground: InspectedLayer) -> Unseen {
        let key: String =
            switch layer.layer {
            case is CATextLayer: "foregroundColor"
            case is CAShapeLayer: layer.values["strokeColor"] == nil ? "fillColor" : "strokeColor"
            default: ["contents", "backgroundColor"].first { layer.values[$0] != nil } ?? "borderColor"
            }
        let subject: String = key == "contents" ? "All that it draws has the colour" : "Its \(key) is the colour"
        return Unseen(
            reason: .camouflaged, explanation: "\(subject) of \(ground.label), which it lies on.",
            culprits: [Unseen.Culprit(layer: layer, property: key), Unseen.Culprit(layer: ground, property: nil)])
    }

    func behindSource(_ mirror: InspectedLayer) -> Unseen {
        Unseen(
            reason: .empty, explanation: "All that it reflects is hidden behind the source itself.",
            culprits: [Unseen.Culprit(layer: mirror, property: "source")])
    }

    func blocked(_ layer: InspectedLayer, by obstacles: [Survey.Obstacle]) -> Unseen {
        let sorted: [Survey.Obstacle] = obstacles.sorted { $0.kind < $1.kind }
        var clauses: [String] = sorted.filter { $0.kind < .cover }.map { obstacle in
            let culprit: InspectedLayer = inspection[at: obstacle.layer]
            return obstacle.kind == .clip
                ? clause(for: layer, clippedBy: culprit) : clause(for: layer, maskedBy: culprit)
        }
        let covers: [String] = sorted.filter { $0.kind == .cover || $0.kind == .border }.map {
            ($0.kind == .border ? "the border of " : "") + inspection[at: $0.layer].label
        }
        if let first = covers.first {
            let more: String = covers.count >= Survey.mostObstacles ? "many more" : "\(covers.count - 1) more"
            clauses.append(
                "covered by \(first)" + (covers.count == 1 ? "" : " and \(covers.count == 2 ? covers[1] : more)"))
        }
        clauses += sorted.filter { $0.kind == .eraser }.map {
            "it is in \(inspection[at: $0.layer].label), whose compositingFilter only erases"
        }
        let sentence: String = clauses.joined(separator: "; and ")
        let keys: [Survey.Obstacle.Kind: String] = [
            .clip: "masksToBounds", .mask: "mask", .border: "borderWidth", .eraser: "compositingFilter",
        ]
        return Unseen(
            reason: sorted[0].kind == .clip ? .clipped : sorted[0].kind == .mask ? .masked : .covered,
            explanation: sentence.prefix(1).uppercased() + sentence.dropFirst() + ".",
            culprits: sorted.map { Unseen.Culprit(layer: inspection[at: $0.layer], property: keys[$0.kind]) })
    }

    /// For a layer of which nothing else can be said.
    func emptiness(of layer: InspectedLayer) -> Unseen {
        let values: [String: String] = layer.values
        let isSet: (String) -> Bool = { values[$0] != nil && values[$0] != "null" }
        let needsArea: Bool =
            ["backgroundColor", "contents", "borderWidth", "string", "colors", "source"].contains(where: isSet)
            || layer.viewType != nil
        let holdsLayers: Bool = layer.reading.end > layer.index + 1 && !layer.sublayers.isEmpty
        let (property, explanation): (String?, String) =
            switch layer.layer {
            case _ where holdsLayers: (nil, "It draws nothing itself, and none of its sublayers is seen.")
            case is CAEmitterLayer:
                (
                    "emitterCells",
                    isSet("emitterCells") ? "No particle with contents is alive." : "It has no emitterCells."
                )
            case _ where layer.reading.keepsDepth: (nil, "It draws only its sublayers, and has none.")
            case _ where needsArea && layer.reading.bounds.isEmpty:
                ("bounds", "Its bounds have no area: they are \(layer.reading.bounds.size.brief).")
            case is CAShapeLayer where !isSet("path"): ("path", "It has no path.")
            case is CAShapeLayer: ("fillColor", "Its path is neither filled nor stroked, or encloses nothing.")
            case is CATextLayer where values["string"] == nil || values["string"] == "\"\"":
                ("string", "It has no string.")
            case is CATextLayer where isSet("foregroundColor") || values["foregroundColor"] == "null":
                ("foregroundColor", "Its foregroundColor is clear, or none of its text fits its bounds.")
            case is CATextLayer: ("bounds", "None of its text fits its bounds.")
            case is CAGradientLayer: ("colors", "It has fewer than two colors, or only clear ones.")
            case is MirrorLayer where !isSet("source"): ("source", "It has no source.")
            case is MirrorLayer:
                ("source", "Nothing of its source stands before the glass where it would be reflected.")
            case _ where isSet("contents"): ("contents", "Every pixel of its contents is clear.")
            case _ where isSet("backgroundColor"): ("backgroundColor", "Its backgroundColor is clear.")
            default: ("backgroundColor", "It has no backgroundColor, contents or border.")
            }
        return Unseen(
            reason: .empty, explanation: explanation, culprits: [Unseen.Culprit(layer: layer, property: property)])
    }

    private func unseen(
        _ layer: InspectedLayer, _ reason: Unseen.Reason, blaming culprit: InspectedLayer, for property: String?,
        clause: String
    ) -> Unseen {
        Unseen(
            reason: reason,
            explanation: culprit.index == layer.index
                ? "Its \(clause)." : "It is in \(culprit.label), whose \(clause).",
            culprits: [Unseen.Culprit(layer: culprit, property: property)])
    }

    private func clause(for layer: InspectedLayer, clippedBy culprit: InspectedLayer) -> String {
        let isFlat: Bool = culprit.reading.bounds.isEmpty
        guard culprit.index == layer.index else {
            return "cut away by the masksToBounds of \(culprit.label)"
                + (isFlat ? ", whose bounds have no area" : ", which it lies outside")
        }
        return "its own masksToBounds cuts away all that it holds" + (isFlat ? ", since its bounds have no area" : "")
    }

    private func clause(for layer: InspectedLayer, maskedBy culprit: InspectedLayer) -> String {
        let mask: String = culprit.index == layer.index ? "its mask" : "the mask of \(culprit.label)"
        guard let fault = culprit.mask.flatMap(fault(ofMask:)) else { return "\(mask) is clear wherever it lies" }
        return
            "\(mask) draws nothing (\(fault.explanation.prefix(1).lowercased())\(fault.explanation.dropFirst().dropLast()))"
    }
}

extension CGSize {
    fileprivate var brief: String { "\(width.native.brief)×\(height.native.brief)" }
}
