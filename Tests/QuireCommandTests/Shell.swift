import Foundation
import Testing

/// Runs commands as a user would, in a temporary folder, with the `quire` of this build on the path.
final class Shell {
    struct Outcome {
        let status: Int32
        let bytes: Data
        let errors: String

        var text: String { String(decoding: bytes, as: UTF8.self) }
        var isOneLine: Bool { errors.hasSuffix("\n") && errors.count(where: \.isNewline) == 1 }
    }

    static let project: URL = URL(fileURLWithPath: #filePath + "/../../..").standardized

    let folder: URL = FileManager.default.temporaryDirectory.appendingPathComponent("quire-\(UUID())")
    var environment: [String: String] = ProcessInfo.processInfo.environment

    init() throws {
        try FileManager.default.createDirectory(
            at: folder.appendingPathComponent(".log"), withIntermediateDirectories: true)
        let products: String = URL(fileURLWithPath: "/proc/self/exe").resolvingSymlinksInPath()
            .deletingLastPathComponent().path
        environment["PATH"] = "\(products):\(environment["PATH"] ?? "")"
        for name in ["DISPLAY", "WAYLAND_DISPLAY"] { environment[name] = nil }
        for name in ["XDG_DATA_HOME", "XDG_STATE_HOME"] { environment[name] = folder.path + "/.home" }
    }

    deinit { try? FileManager.default.removeItem(at: folder) }

    /// Starts a command. Its output goes to files, so nothing has to drain it.
    func start(_ command: String, log: String, input: Any = FileHandle.nullDevice) throws -> Process {
        let process = Process()
        process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
        let redirection: String = "exec >'\(folder.path)/.log/\(log).out' 2>'\(folder.path)/.log/\(log).err'"
        // The cap on processor time ends any endless render that a failing test leaves behind.
        let script: String = "cd '\(folder.path)'; ulimit -t 120; \(redirection); \(command)"
        // Tests run on threads that block signals, which a child would inherit.
        process.arguments = ["--default-signal", "bash", "-c", script]
        process.environment = environment
        process.standardInput = input
        try process.run()
        return process
    }

    func run(_ command: String) throws -> Outcome {
        let process: Process = try start(command, log: "last")
        while process.isRunning { usleep(2000) }
        return Outcome(
            status: process.terminationStatus, bytes: try data(".log/last.out"), errors: try text(".log/last.err"))
    }

    /// Runs a command that must succeed.
    @discardableResult
    func succeed(_ command: String, sourceLocation: SourceLocation = #_sourceLocation) throws -> Outcome {
        let outcome: Outcome = try run("set -eo pipefail; \(command)")
        try #require(outcome.status == 0, "\(command): \(outcome.errors)", sourceLocation: sourceLocation)
        return outcome
    }

    func write(_ text: String, to name: String) throws {
        try Data(text.utf8).write(to: folder.appendingPathComponent(name))
    }

    func data(_ name: String) throws -> Data { try Data(contentsOf: folder.appendingPathComponent(name)) }
    func text(_ name: String) throws -> String { String(decoding: try data(name), as: UTF8.self) }

    func fileNames() throws -> [String] {
        try FileManager.default.contentsOfDirectory(atPath: folder.path).filter { $0 != ".log" }.sorted()
    }
}

/// 21x11 points: a blue ground, and a red square of 5 that moves right by 10 points a second.
let movingSquare: String = """
    {"bounds": [0, 0, 21, 11], "backgroundColor": "#00f", "sublayers": [{"frame": [0, 0, 5, 5], "backgroundColor": "#f00",
     "animations": [{"keyPath": "position.x", "fromValue": 2.5, "toValue": 22.5, "duration": 2}]}]}
    """
