import Foundation

/// glibc's `malloc`, whose header Swift does not import.
struct Allocator {
    private var lastFrame: ContinuousClock.Instant = .now

    /// Each frame frees and asks again for arrays of some megabytes, on several threads. Left to itself, glibc hands
    /// them back to the kernel every time, and keeps a separate heap for each thread.
    static func tune() {
        typealias SetOption = @convention(c) (Int32, Int32) -> Int32
        guard let set = dlsym(nil, "mallopt").map({ unsafeBitCast($0, to: SetOption.self) }) else { return }
        let (trimThreshold, mmapThreshold, arenaMax): (Int32, Int32, Int32) = (-1, -3, -8)
        for (option, value): (Int32, Int32) in [(arenaMax, 1), (mmapThreshold, 8 << 20), (trimThreshold, 24 << 20)] {
            _ = set(option, value)
        }
    }

    /// After a slow frame, hands back the gaps in the heap. They are large then, and the cost is small beside it.
    mutating func noteFrame() {
        defer { lastFrame = .now }
        guard lastFrame.duration(to: .now) > .milliseconds(100) else { return }
        typealias Trim = @convention(c) (Int) -> Int32
        _ = dlsym(nil, "malloc_trim").map { unsafeBitCast($0, to: Trim.self)(0) }
    }
}
