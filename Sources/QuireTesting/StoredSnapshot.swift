/// Why a snapshot did not pass.
struct SnapshotFailure: Error, CustomStringConvertible {
    let description: String

    init(_ description: String) {
        self.description = description
    }
}

/// The picture that one assertion compares with. Its place depends on nothing that other tests do.
struct StoredSnapshot {
    let file: URL

    /// Where the pictures of a failure go, less their endings.
    private let evidence: URL
    private let environment: [String: String]

    init(
        source: String, test: String, name: String?, time: Double,
        environment: [String: String] = ProcessInfo.processInfo.environment
    ) {
        let source = URL(fileURLWithPath: source)
        let words: String = [test, name ?? "", time == 0 ? "" : "at \(time)"].joined(separator: " ")
        let stem: String = words.split { !$0.isLetter && !$0.isNumber && !"._".contains($0) }.joined(separator: "-")
        let path: String = source.deletingPathExtension().lastPathComponent + "/" + stem
        let failures: String = environment["QUIRE_FAILURES"] ?? NSTemporaryDirectory() + "/quire-failures-\(getuid())"
        file = source.deletingLastPathComponent().appendingPathComponent("__Snapshots__/\(path).png")
        evidence = URL(fileURLWithPath: failures).appendingPathComponent(path).standardized
        self.environment = environment
    }

    func check(_ actual: CGImage, tolerance: SnapshotTolerance, record: Bool) throws {
        if record {
            try save(actual, to: file)
            throw SnapshotFailure("Recorded \(file.path). Turn record off to compare with it.")
        }
        let expected: CGImage? =
            FileManager.default.fileExists(atPath: file.path) && !isOn("QUIRE_RECORD")
            ? try CGImage(contentsOf: file) : try? CGImage(contentsOf: file)
        let comparison: Comparison? = expected.map { Comparison(expected: $0, actual: actual, tolerance: tolerance) }
        if comparison?.matches == true { return }
        if isOn("QUIRE_RECORD") { return try save(actual, to: file) }
        guard let expected, let comparison else {
            // A picture recorded in CI would be thrown away unseen, and a rerun would pass.
            if isOn("CI") { throw SnapshotFailure("There is no picture at \(file.path). Record it and commit it.") }
            try save(actual, to: file)
            throw SnapshotFailure("There was no picture, so \(file.path) was recorded. Look at it, and run again.")
        }
        var lines: [String] = ["The picture differs from \(file.path): \(comparison.summary)."]
        for (kind, picture) in [("expected", expected), ("actual", actual), ("difference", comparison.picture)] {
            let place = URL(fileURLWithPath: "\(evidence.path).\(kind).png")
            try save(picture, to: place)
            lines.append("  \(kind): \(place.path)")
        }
        throw SnapshotFailure(
            (lines + ["If the change is right, run again with QUIRE_RECORD=1."]).joined(separator: "\n"))
    }

    private func isOn(_ variable: String) -> Bool { !["", "0", "false"].contains(environment[variable] ?? "") }

    private func save(_ picture: CGImage, to place: URL) throws {
        try FileManager.default.createDirectory(
            at: place.deletingLastPathComponent(), withIntermediateDirectories: true)
        try picture.write(to: place)
    }
}
