import Foundation

/// Frames on standard output, straight from the renderer's memory.
struct RawOutput: FrameOutput {
    init() {
        widenPipe(STDOUT_FILENO)
    }

    func write(_ pixels: UnsafeRawBufferPointer, frame: Int) throws {
        try Console.write(pixels, to: STDOUT_FILENO, named: "standard output")
    }

    func finish() {}
    func abandon() {}
}

/// A pipe holds 64 KB by default, which would wake its reader dozens of times a frame. Harmless on anything else.
func widenPipe(_ descriptor: Int32) {
    let setPipeSize: Int32 = 1031  // F_SETPIPE_SZ, which Glibc does not import.
    _ = fcntl(descriptor, setPipeSize, 1 << 20)
}
