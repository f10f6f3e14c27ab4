import Foundation
import Testing

@testable import QuireDisk

final class ReadingTests {
    private static let megabyte: ByteLimit = ByteLimit(megabytes: 1)

    private let path: String = FileManager.default.temporaryDirectory.appendingPathComponent("quire-\(UUID())").path

    deinit { unlink(path) }

    private func write(count: Int) throws -> Data {
        let data = Data((0..<count).map { UInt8($0 % 251) })
        try data.write(to: URL(fileURLWithPath: path))
        return data
    }

    private func cause(of read: () throws -> Data) -> FileError.Cause? {
        #expect(throws: FileError.self, performing: read)?.cause
    }

    @Test(arguments: [0, 1, 4096, 100_000])
    func aFileIsReadWholeOrFromItsStart(count: Int) throws {
        let data: Data = try write(count: count)
        #expect(try Data(file: path) == data)
        #expect(try Data(file: path, first: 5000) == data.prefix(5000))
    }

    @Test func theBytesOutliveAFileThatShrinks() throws {
        let written: Data = try write(count: 1 << 20)
        let read = try Data(file: path)
        try #require(truncate(path, 0) == 0)
        #expect(read == written)
    }

    @Test func theLimitIsOnWhatIsRead() throws {
        _ = try write(count: 1 << 20)
        #expect(try Data(file: path, limit: Self.megabyte).count == 1 << 20)
        var rest: ByteLimit = Self.megabyte
        rest.spend(1)
        #expect(cause { try Data(file: path, limit: rest) }?.description == "it is over the limit of 1 MB")
        #expect(try Data(file: path, first: 10, limit: rest).count == 10)
    }

    @Test func aSourceWithoutEndStopsAtTheLimit() {
        #expect(
            cause { try Data(file: "/dev/zero", limit: Self.megabyte, takesPipes: true) } == .overLimit(Self.megabyte))
    }

    @Test func aPipeIsReadToItsEnd() throws {
        let pipe = Pipe()
        let data = Data((0..<30_000).map { UInt8($0 % 251) })
        try pipe.fileHandleForWriting.write(contentsOf: data)
        try pipe.fileHandleForWriting.close()
        #expect(try Data(file: "/dev/fd/\(pipe.fileHandleForReading.fileDescriptor)", takesPipes: true) == data)
    }

    @Test func aPipeWithoutAWriterIsNeverWaitedFor() throws {
        #expect(cause { try Data(file: path) } == .system(ENOENT))
        try #require(mkfifo(path, 0o600) == 0)
        #expect(cause { try Data(file: path) } == .notRegular)
        #expect(try Data(file: path, takesPipes: true).isEmpty)
    }
}
