import Quire
import Synchronization
import Testing

@testable import QuireFiles

/// A temporary folder to write files into and open them from.
final class Workspace: Sendable {
    let folder: URL = FileManager.default.temporaryDirectory.appendingPathComponent("quire é \(UUID())")
    private let log: Mutex<[String]> = Mutex([])

    deinit { try? FileManager.default.removeItem(at: folder) }

    var warnings: [String] { log.withLock { $0 } }

    func path(_ name: String) -> String { folder.appendingPathComponent(name).path }

    @discardableResult
    func write(_ data: Data, to name: String) throws -> String {
        try FileManager.default.createDirectory(atPath: path(name).folder, withIntermediateDirectories: true)
        try data.write(to: URL(fileURLWithPath: path(name)))
        return path(name)
    }

    @discardableResult
    func write(_ text: String, to name: String) throws -> String {
        try write(Data(text.utf8), to: name)
    }

    /// A picture whose top row is red and whose bottom row is blue.
    @discardableResult
    func writeImage(to name: String) throws -> Data {
        let png: Data = try CGImage(width: 1, height: 2) {
            $0[0] = 0xFFFF_0000
            $0[1] = 0xFF00_00FF
        }.pngData()
        try write(png, to: name)
        return png
    }

    func open(_ path: String, state: String? = nil, size: CGSize? = nil, scale: CGFloat = 1) throws -> StagedFile {
        let file = try LayerFile(contentsOf: URL(fileURLWithPath: path), state: state)
        log.withLock { [lines = file.warnings] in $0 += lines }
        let stage = Stage(size: size ?? file.size ?? CGSize(width: 1024, height: 768), scale: scale)
        stage.warningHandler = { [self] line in log.withLock { $0.append(line) } }
        stage.perform {
            file.fit(in: stage.layer.bounds)
            stage.layer.addSublayer(file.layer)
        }
        return StagedFile(file: file, stage: stage)
    }

    /// The root layer of a scene file.
    func root(of json: String) throws -> CALayer {
        let file = try LayerFile(contentsOf: URL(fileURLWithPath: write(json, to: "scene.json")))
        log.withLock { [lines = file.warnings] in $0 += lines }
        return try #require(file.layer.sublayers?.first)
    }
}

/// A file's layers on a stage.
struct StagedFile {
    let file: LayerFile
    let stage: Stage

    func layer(named name: String) throws -> CALayer {
        func search(_ layer: CALayer) -> CALayer? {
            layer.name == name ? layer : layer.sublayers?.lazy.compactMap(search).first
        }
        return try #require(search(stage.layer))
    }

    /// The named layer as it shows at `time`.
    func shown(_ name: String, at time: Double) throws -> CALayer {
        stage.advance(to: time)
        return try stage.perform { try #require(layer(named: name).presentation()) }
    }

    /// Straight 0xRRGGBBAA.
    func pixel(_ x: Int, _ y: Int) throws -> UInt32 {
        let image: CGImage = try stage.snapshot()
        return image.straightRGBA()[(4 * (y * image.width + x))...].prefix(4).reduce(0) { $0 << 8 | UInt32($1) }
    }
}
