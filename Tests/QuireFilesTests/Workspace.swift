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

    func open(_ path: String, _ options: SceneOptions = SceneOptions(), state: String? = nil) throws -> SceneHost {
        var options: SceneOptions = options
        options.warn = { [self] text in log.withLock { $0.append(text) } }
        let kind: FileKind = try #require(FileKind(of: path))
        return SceneHost(try FileScene(path, as: kind, state: state, options: options), waitsForBackgroundWork: true)
    }

    /// The root layer of a scene file.
    func root(of json: String) throws -> CALayer {
        var options = SceneOptions()
        options.warn = { [self] text in log.withLock { $0.append(text) } }
        return try SceneFileReader.read(write(json, to: "scene.json"), options: options).root
    }
}

extension SceneHost {
    func layer(named name: String) throws -> CALayer {
        func search(_ layer: CALayer) -> CALayer? {
            layer.name == name ? layer : layer.sublayers?.lazy.compactMap(search).first
        }
        return try #require(search(stage.layer))
    }

    /// The named layer as it shows at `time`.
    func shown(_ name: String, at time: Double) throws -> CALayer {
        _ = frame(at: time)
        return try stage.perform { try #require(layer(named: name).presentation()) }
    }

    func press(_ key: String, at time: Double) throws {
        send(.key(try #require(InputEvent.Key(spelled: key))), at: time)
    }

    /// Straight 0xRRGGBBAA.
    func pixel(_ x: Int, _ y: Int) throws -> UInt32 {
        let image: CGImage = try stage.snapshot()
        return image.straightRGBA()[(4 * (y * image.width + x))...].prefix(4).reduce(0) { $0 << 8 | UInt32($1) }
    }
}
