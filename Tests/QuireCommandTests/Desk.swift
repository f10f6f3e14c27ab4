import Foundation
import Testing

/// A private X server with a touchpad and a pen, and a shell whose commands reach it.
final class Desk {
    /// Opaque pixels, as RGBA from the top left.
    struct Picture {
        let width: Int
        let height: Int
        let bytes: Data

        subscript(x: Int, y: Int) -> [UInt8] { Array(bytes[(4 * (y * width + x))...].prefix(3)) }

        /// Up to rounding, which differs where a frame is repainted in part.
        func matches(_ other: Data) -> Bool {
            bytes == other
                || (bytes.count == other.count && zip(bytes, other).allSatisfy { abs(Int($0) - Int($1)) <= 2 })
        }
    }

    let shell: Shell
    private let server: Process
    /// The server lasts until this is closed, which also happens if the tests crash.
    private let lifeline: Pipe = Pipe()
    private(set) var viewer: Process?

    init() throws {
        shell = try Shell()
        let rig: String = Shell.project.appendingPathComponent("Tests/Trackpad/with-trackpad").path
        let session: String =
            "printenv DISPLAY XAUTHORITY TRACKPAD_SOCKET PATH >.log/new; mv .log/new .log/session; exec cat"
        server = try shell.start("exec '\(rig)' sh -c '\(session)'", log: "server", input: lifeline)
        try wait(for: "the X server") { (try? shell.text(".log/session")) != nil }
        let values: [Substring] = try shell.text(".log/session").split(separator: "\n")
        for (name, value) in zip(["DISPLAY", "XAUTHORITY", "TRACKPAD_SOCKET", "PATH"], values) {
            shell.environment[name] = String(value)
        }
    }

    deinit {
        if let viewer, viewer.isRunning { kill(viewer.processIdentifier, SIGKILL) }
        try? lifeline.fileHandleForWriting.close()
    }

    /// Opens a window and puts the pointer in it, since without a window manager keys go where the pointer is.
    func open(_ arguments: String, under prefix: String = "") throws {
        viewer = try shell.start("exec env \(prefix) quire view \(arguments)", log: "viewer")
        try wait(for: "the window") {
            let outcome: Shell.Outcome = try shell.run("xdotool search --onlyvisible --name '– Quire'")
            shell.environment["WINDOW"] = outcome.text.filter(\.isNumber)
            return outcome.status == 0
        }
        try shell.succeed("xdotool mousemove 10 10")
    }

    func quit() throws {
        try shell.succeed("xdotool key ctrl+q")
        try wait(for: "the window to close") { viewer?.isRunning == false }
        #expect(viewer?.terminationStatus == 0)
    }

    /// Announces a scale as desktops do.
    func setScale(_ scale: Double) throws {
        try shell.succeed("xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER 'Xft.dpi: \(Int(96 * scale))'")
    }

    func screenshot() throws -> Picture {
        let dump: [UInt8] = Array(try shell.succeed("xwd -silent -nobdrs -id $WINDOW").bytes)
        func field(_ index: Int) -> Int { dump[4 * index..<4 * index + 4].reduce(0) { $0 << 8 | Int($1) } }
        // After the header and the colour map come rows of blue, green, red and padding.
        let start: Int = field(0) + 12 * field(19)
        let width: Int = field(4)
        let height: Int = field(5)
        var bytes: [UInt8] = Array(dump[start..<start + 4 * width * height])
        bytes.withUnsafeMutableBytes { bytes in
            let pixels: UnsafeMutablePointer<UInt32>? = bytes.baseAddress?.assumingMemoryBound(to: UInt32.self)
            var index: Int = 0
            while let pixels, index < width * height {
                pixels[index] = (pixels[index] << 8 | 0xFF).byteSwapped
                index += 1
            }
        }
        return Picture(width: width, height: height, bytes: Data(bytes))
    }

    /// Waits until the window shows what `quire render` draws with these arguments.
    func expectPicture(of arguments: String, sourceLocation: SourceLocation = #_sourceLocation) throws {
        let expected: Data = try shell.succeed("quire render \(arguments) -o -").bytes
        try wait(for: "the picture of \(arguments)", sourceLocation: sourceLocation) {
            try screenshot().matches(expected)
        }
    }

    /// Asks until the answer is yes, so that a busy machine slows a test down and does not fail it.
    func wait(for what: String, sourceLocation: SourceLocation = #_sourceLocation, until isDone: () throws -> Bool)
        throws
    {
        let deadline: ContinuousClock.Instant = .now + .seconds(60)
        while try !isDone() {
            let log: String = ["server", "viewer"].compactMap { try? shell.text(".log/\($0).err") }.joined()
            try #require(.now < deadline, "gave up waiting for \(what). \(log)", sourceLocation: sourceLocation)
            usleep(100_000)
        }
    }
}
