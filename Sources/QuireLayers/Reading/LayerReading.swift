import QuireRenderTree

/// A layer as it stands at one instant, whether it is drawn or not.
package struct LayerReading {
    /// How a layer hangs from its superlayer.
    package enum Link: Equatable {
        case sublayer(Int)
        case mask, back
    }

    /// Why a layer and its subtree are left out of the render tree.
    package enum Absence: Equatable {
        case hidden, transparent
        /// This property is NaN or infinite.
        case invalid(String)
        /// The layer's own timing has not begun, or is over.
        case early, late
        case tooDeep
    }

    /// What a layer hands down to those that hang from it.
    fileprivate struct Frame {
        /// What follows a sublayer's own matrix, up to the layer that flattens it.
        var context: Matrix4 = .identity
        /// From that layer's coordinates to the stage's.
        var plane: Homography = .identity
        var time: Double
    }

    package let layer: CALayer
    package let link: Link
    /// A place in the list of readings.
    package let parent: Int?
    package let depth: Int
    /// The place after the last layer of its subtree.
    package fileprivate(set) var end: Int = 0
    package private(set) var absence: Absence?
    /// From the layer's coordinates to the stage's.
    package let map: Homography
    /// Round its bounds on the stage. Empty behind the eye, and unbounded across it.
    package let box: Box
    /// The last that was made for it.
    package let node: RenderNode?

    let shown: LayerValues
    /// Nil without animations.
    let model: Indirect<LayerValues>?

    package var serial: Serial { layer.serial }
    package var bounds: CGRect { shown.pose.bounds }
    package var keepsDepth: Bool { layer.keepsDepth }
    package var makesCopies: Bool { layer.makesCopies }
    package var isAnimated: Bool { model != nil }

    /// All the layers on a timeline, each before its mask, its back and its sublayers.
    package static func readings(on timeline: Timeline) -> [LayerReading] {
        var readings: [LayerReading] = []
        // The layers that are being read, from the root down, and how many of their dependents have been.
        var path: [(index: Int, frame: Frame, done: Int)] = []
        func open(_ layer: CALayer, as link: Link, in outer: Frame) {
            var frame: Frame = outer
            readings.append(LayerReading(layer, as: link, under: path.last?.index, depth: path.count, in: &frame))
            path.append((readings.count - 1, frame, 0))
        }
        open(timeline.root, as: .sublayer(0), in: Frame(time: timeline.time))
        while let (index, frame, done) = path.last {
            let layer: CALayer = readings[index].layer
            path[path.count - 1].done += 1
            if done >= layer.children.count + 2 {
                readings[index].end = readings.count
                path.removeLast()
            } else if done >= 2 {
                open(layer.children[done - 2], as: .sublayer(done - 2), in: frame)
            } else if let accessory = done == 0 ? layer.maskLayer : layer.backLayer {
                open(accessory, as: done == 0 ? .mask : .back, in: Frame(plane: readings[index].map, time: frame.time))
            }
        }
        return readings
    }

    /// One layer by itself, which takes no longer than the way to it. Nil if it is on no stage.
    package init?(of layer: CALayer) {
        guard let timeline = layer.timeline else { return nil }
        var frame = Frame(time: timeline.time)
        var last: LayerReading?
        for step in layer.ancestry.reversed() {
            if let last, step === last.layer.maskLayer || step === last.layer.backLayer {
                frame = Frame(plane: last.map, time: frame.time)
            }
            last = LayerReading(step, as: .sublayer(0), under: nil, depth: 0, in: &frame)
        }
        guard let last else { return nil }
        self = last
    }

    /// `frame` comes from the superlayer, and goes on to the sublayers.
    private init(_ layer: CALayer, as link: Link, under parent: Int?, depth: Int, in frame: inout Frame) {
        self.layer = layer
        self.link = link
        self.parent = parent
        self.depth = depth
        node = layer.cache.node
        if let timing = layer.customTiming?.value {
            let own: Double? = timing.layerTime(at: frame.time)
            if own == nil { absence = frame.time < timing.beginTime ? .early : .late }
            frame.time = own ?? 0
        }
        var presentation = Presentation(layer.values)
        layer.animate(&presentation, at: frame.time)
        shown = presentation.values
        model = layer.motions.isEmpty ? nil : Indirect(layer.values)

        let own: Matrix4 = shown.pose.matrix
        let matrix: Matrix4 = own * frame.context
        map = matrix.flattened * frame.plane
        if shown.style.hasEffects, let mesh = shown.style.effects.mesh, mesh.isWellFormed {
            box = Box(holding: mesh.points.map { SIMD4($0, 1) * matrix }).mapped(by: frame.plane)
        } else {
            box = Box(shown.pose.bounds).mapped(by: map)
        }
        frame.context = shown.childTransform ?? .identity
        if layer.keepsDepth { frame.context = frame.context * matrix } else { frame.plane = map }

        let isSound: Bool = own.isFinite && shown.pose.strength.isFinite
        if !isSound || presentation.isSuspect || layer.flags.contains(.isSuspect),
            let culprit = layer.firstNonFiniteProperty(in: shown)?.name ?? (isSound ? nil : "geometry")
        {
            absence = .invalid(culprit)
        } else if shown.pose.strength == 0 {
            absence = shown.pose.hiddenness >= 1 ? .hidden : .transparent
        } else if depth == TreeBuilder.deepest {
            absence = .tooDeep
        }
    }
}

extension CALayer {
    /// That of its nodes. Unlike an address, it is never used again.
    package final var renderSerial: Serial { serial }
}

/// A delegate that has more to say of a layer than the layer knows, as a view has.
package protocol LayerDescriber: CALayerDelegate {
    /// Nil if the layer is not the one that it stands for.
    func inspectedDescription(of layer: CALayer) -> LayerDescription?
    /// A sentence for each mistake that no warning tells of. `shared` keeps work that others can use too.
    func inspectedFaults(sharing shared: inout [ObjectIdentifier: AnyObject]) -> [String]
}

package struct LayerDescription {
    package var type: String
    package var name: String?
    /// Its own values that count, spelt in JSON.
    package var values: [Setting]
    /// Whether it is a piece of a control, and so no mistake of the user's if it is not seen.
    package var isPart: Bool

    package init(type: String, name: String?, values: [Setting], isPart: Bool = false) {
        self.type = type
        self.name = name
        self.values = values
        self.isPart = isPart
    }
}

extension Timeline {
    /// Runs `body`, which may use stages of its own, and leaves the thread with the stage that it had. What was waiting
    /// for that one's next turn goes on waiting.
    package static func aside<Result>(_ body: () throws -> Result) rethrows -> Result {
        let context: ThreadContext = .current
        let latest: Timeline? = context.latest
        let waiting: [(Timeline) -> Void] = exchange(&context.waiting, with: [])
        defer {
            context.latest = latest
            context.waiting = waiting + context.waiting
        }
        return try body()
    }
}
