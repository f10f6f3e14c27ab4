import Quire
import QuireCompositor
import QuireRenderTree

/// A stage's layers at one instant: where each is, what it shows, why it is not seen, and what it costs.
///
/// ```swift
/// let inspection = stage.inspect()
/// print(inspection)                                   // the tree, as text
/// print(inspection[badge]?.unseen?.explanation ?? "") // Covered by "header".
/// ```
/// It changes nothing on the stage and needs no OpenGL. Use it on the stage's thread.
public final class Inspection: CustomStringConvertible {
    /// Whether layers that are made from now on take note of the line of Swift that makes them.
    ///
    /// It slows that down, so it is off unless the environment has `QUIRE_ORIGINS=1`.
    public static var recordsOrigins: Bool {
        get { Origin.isRecording }
        set { Origin.isRecording = newValue }
    }

    /// The stage's time.
    public let time: Double
    /// Those that the stage has given so far, up to 200.
    public package(set) var warnings: [String]

    package let tree: RenderTree
    let readings: [LayerReading]
    let rootIndex: Int
    /// The layer on whose clock animations are timed. Nil for the stage.
    let clock: CALayer?
    let settings: SettingsReader = SettingsReader()
    let places: [Serial: Int]
    /// See `LayerDescriber`.
    var sharedWork: [ObjectIdentifier: AnyObject] = [:]
    private(set) lazy var diagnosis: Diagnosis = Diagnosis(of: self)
    private(set) lazy var ledger: Ledger = Ledger(of: tree)
    /// How many layers have each name.
    private(set) lazy var nameCounts: [String: Int] = Dictionary(
        readings.indices.compactMap { self[at: $0].name.map { ($0, 1) } }, uniquingKeysWith: +)
    private(set) lazy var origins: OriginFinder = OriginFinder(for: readings)

    /// - Parameter subject: The root of what is listed. The layers round it still cover and clip.
    package init(of stage: Stage, subject: CALayer? = nil, clock: CALayer? = nil) {
        time = stage.time
        self.clock = clock
        (tree, readings) = stage.perform { (stage.renderTree(), LayerReading.readings(on: stage.timeline)) }
        warnings = stage.timeline.warnings
        var places = [Serial: Int](minimumCapacity: readings.count)
        for (index, reading) in readings.enumerated() { places[reading.serial] = index }
        self.places = places
        rootIndex = readings.firstIndex { $0.layer === subject } ?? 0
    }

    /// The stage's own layer, which leads to all the others.
    public var root: InspectedLayer { self[at: rootIndex] }

    /// Every layer, each before its mask and its sublayers.
    public var layers: [InspectedLayer] { listed.map { self[at: $0] } }

    /// Nil for a layer that was not on the stage.
    public subscript(layer: CALayer) -> InspectedLayer? {
        places[layer.model().renderSerial].map { self[at: $0] }
    }

    /// The layers that are drawn at a point of the stage, front first, with those that lie under opaque ones.
    ///
    /// It goes by what is painted there, in depth, through mirrors and on bent layers. Shadows do not count.
    public func layers(at point: CGPoint) -> [InspectedLayer] {
        hits(at: point).map { self[at: $0.layer] }
    }

    /// The tree as indented text.
    public var description: String { text() }

    /// With those of whoever shows the scene, which may have passed the stage's own on.
    package func warnings(after outer: [String]) -> [String] {
        // A file's stage also remembers those of the readings that are no longer on it.
        clock != nil ? outer : outer + warnings.filter { own in !outer.contains { $0.hasSuffix(own) } }
    }

    /// The places of the subject and of all that hangs from it.
    var listed: Range<Int> { rootIndex..<readings[rootIndex].end }
    /// In points.
    var picture: Box { Box(CGRect(origin: .zero, size: tree.size)) }

    subscript(at index: Int) -> InspectedLayer { InspectedLayer(inspection: self, index: index) }

    func hits(at point: CGPoint) -> [Survey.Hit] {
        diagnosis.survey.hits(at: point.vector * tree.scale).filter { listed.contains($0.layer) }
    }

    /// The places of a layer's mask, back and sublayers.
    func dependents(of index: Int) -> some Sequence<Int> {
        let (readings, end): ([LayerReading], Int) = (readings, readings[index].end)
        return sequence(state: index + 1) { next in next < end ? exchange(&next, with: readings[next].end) : nil }
    }

    /// The places of a layer and of those above it, nearest first.
    func ancestry(of index: Int) -> some Sequence<Int> {
        sequence(first: index) { [readings] in readings[$0].parent }
    }
}

extension Stage {
    /// Looks at every layer as it is now. See `Inspection`.
    public func inspect() -> Inspection { Inspection(of: self) }
}

extension SceneHost {
    /// The scene's own layers, at the time that its frames show.
    package func inspect() -> Inspection {
        atShownTime { Inspection(of: stage, subject: playhead.subject, clock: playhead.clock) }
    }
}
