import Quire
import QuireCompositor
import QuireRenderTree
import QuireViews

/// A strip along the window's bottom edge that shows what frames cost.
///
/// It has a renderer of its own, so it adds nothing to what it measures and stays legible over the overdraw view.
final class Meter {
    private static let height: CGFloat = 44
    private static let barCount: Int = 60
    /// The frame time that fills the strip's height.
    private static let tallest: Double = 2.0 / 60
    /// Numbers that changed every frame could not be read.
    private static let textPeriod: Double = 0.25

    private let renderer: Renderer
    private let stage: Stage = Stage(size: CGSize(width: 1, height: Meter.height))
    private let strip: CALayer = CALayer()
    private let bars: [CALayer] = (0..<Meter.barCount).map { _ in CALayer() }
    private let text: CALayer = CALayer()
    private var durations: [Double] = []
    private var lastText: Double = -.infinity

    init(rendering: Renderer.Options) throws {
        renderer = try Renderer(forWindowWith: rendering)
        strip.backgroundColor = Theme.field
        strip.sublayers = bars + [text]
        stage.layer.sublayers = [strip]
    }

    /// Takes in a frame of `tree` that took `duration` seconds.
    func record(_ statistics: FrameStatistics, of tree: RenderTree, duration: Double, at time: Double) {
        durations = durations.suffix(Self.barCount - 1) + [duration]
        stage.size = tree.size
        stage.scale = tree.scale
        stage.perform {
            CATransaction.setDisableActions(true)
            strip.frame = CGRect(x: 0, y: stage.size.height - Self.height, width: stage.size.width, height: Self.height)
            layOutBars()
            guard time - lastText >= Self.textPeriod else { return }
            lastText = time
            layOutText(statistics, screenPixels: tree.pixelWidth * tree.pixelHeight)
        }
    }

    /// Returns whether the picture has changed.
    func draw(over cards: Placement?) throws -> Bool {
        var tree: RenderTree = stage.renderTree()
        let own: Placement? = exchange(&tree.root, with: cards)
        return try renderer.draw(tree.under(own, on: .zero)).isDamaged
    }

    func present() throws {
        try renderer.present(toFramebuffer: 0, blending: true)
    }

    private var hasRoomForBars: Bool { stage.size.width >= 600 }

    private func layOutBars() {
        for (index, duration) in durations.enumerated() {
            let length: CGFloat = max((Self.height - 12) * min(duration / Self.tallest, 1), 1).rounded()
            bars[index].frame = CGRect(
                x: 12 + 2 * CGFloat(index), y: Self.height - 6 - length, width: 2, height: length)
            bars[index].isHidden = !hasRoomForBars
            bars[index].backgroundColor = duration > 1.0 / 60 ? Theme.mistake : Theme.accent
        }
    }

    private func layOutText(_ statistics: FrameStatistics, screenPixels: Int) {
        let recent: ArraySlice<Double> = durations.suffix(15)
        let readings: KeyValuePairs<String, String> = [
            "frame time": String(format: "%.1f ms", 1000 * recent.reduce(0, +) / Double(recent.count)),
            "overdraw": String(format: "%.2f×", Double(statistics.pixels) / Double(screenPixels)),
            "offscreen": "\(statistics.surfaces)", "blurs": "\(statistics.blurPasses)",
            "stencils": "\(statistics.stencilPasses)", "draws": "\(statistics.draws)",
            "rasters": "\(statistics.rasterizations)", "uploads": "\(statistics.uploads)",
            "painted": "\(statistics.paintedLayers)", "profile": renderer.profile.rawValue,
        ]
        text.sublayers = nil
        var x: CGFloat = hasRoomForBars ? 28 + 2 * CGFloat(Self.barCount) : 12
        let gap: CGFloat = hasRoomForBars ? 26 : 14
        for (name, value) in readings {
            let caption: CALayer = Theme.caption(name)
            guard x + caption.bounds.width + 8 <= stage.size.width else { break }
            text.add(Label(value, .bold, size: 14), x: x, middle: 15)
            text.add(caption, x: x, middle: 32)
            x += caption.bounds.width + gap
        }
    }
}
