import Foundation
import Testing

/// Replays Corpus/: the fuzzer's seeds, which are sound, and the inputs that once broke a parser.
@Test(arguments: FuzzTarget.allCases)
func theCorpusIsSurvived(target: FuzzTarget) throws {
    let folder: URL = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appending(path: "Corpus/\(target)")
    let names: [String] = try FileManager.default.contentsOfDirectory(atPath: folder.path)
    #expect(names.contains { $0.hasPrefix("seed") })
    for name in names {
        let bytes: [UInt8] = Array(try Data(contentsOf: folder.appending(path: name)))
        #expect(target.run(bytes) || !name.hasPrefix("seed"), "\(name) was refused")
        for length in stride(from: 0, to: bytes.count, by: bytes.count / 20 + 1) {
            _ = target.run(Array(bytes[..<length]))
        }
    }
}
