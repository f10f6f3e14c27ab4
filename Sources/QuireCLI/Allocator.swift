import Foundation

/// The options of glibc's `malloc`, whose header Swift does not import.
struct Allocator {
    private enum Option: Int32 {
        case trimThreshold = -1
        case topPad = -2
        case mmapThreshold = -3
        case arenaMax = -8
    }

    private let heapStart: Int = Int(bitPattern: sbrk(0))

    /// Each frame frees and asks again for arrays of some megabytes, on several threads. Left to itself, glibc hands
    /// them back to the kernel every time, and keeps a separate heap for each thread.
    init() {
        Allocator.set(.arenaMax, to: 1)
        Allocator.keepFreedArrays(true)
        Allocator.reserveHugePages()
    }

    /// For a book, which streams large pages through. On the heap they would leave gaps that grow as it is read.
    static func returnLargeBlocks() { set(.mmapThreshold, to: 1 << 20) }

    /// In a huge scene, the gaps in the heap matter more than the page faults.
    func noteFrame() {
        let isHuge: Bool = Int(bitPattern: sbrk(0)) - heapStart > 200 << 20
        Allocator.keepFreedArrays(!isHuge)
        if isHuge { _ = Allocator.trim?(0) }
    }

    /// The driver's start is largely page faults, and sampling a large texture misses the TLB on every row.
    private static func reserveHugePages() {
        guard let start = sbrk(0) else { return }
        set(.topPad, to: 64 << 20)
        // Through a pointer, or the compiler would drop the pair.
        let allocate: (@convention(c) (Int) -> UnsafeMutableRawPointer?)? = function("malloc")
        free(allocate?(4 << 20))
        let first: UnsafeMutableRawPointer = start + (-Int(bitPattern: start) & Int(getpagesize() - 1))
        if let end = sbrk(0), end > first { madvise(first, end - first, MADV_HUGEPAGE) }
    }

    private static func keepFreedArrays(_ keeps: Bool) {
        set(.mmapThreshold, to: keeps ? 8 << 20 : 256 << 10)
        if !keeps { set(.topPad, to: 128 << 10) }
        set(.trimThreshold, to: keeps ? 24 << 20 : 1 << 20)
    }

    private static func set(_ option: Option, to value: Int32) { _ = mallopt?(option.rawValue, value) }

    private static let mallopt: (@convention(c) (Int32, Int32) -> Int32)? = function("mallopt")
    private static let trim: (@convention(c) (Int) -> Int32)? = function("malloc_trim")

    private static func function<Function>(_ name: String) -> Function? {
        dlsym(nil, name).map { unsafeBitCast($0, to: Function.self) }
    }
}
