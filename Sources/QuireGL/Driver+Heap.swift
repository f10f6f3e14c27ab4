import Foundation

extension Driver {
    /// A software driver takes megabytes from the heap for each frame, and frees them at its end. glibc would hand them
    /// to the kernel each time, which makes a frame a third slower, but it keeps twice the largest block that it has seen.
    package static func keepHeapBetweenFrames() {
        guard let block = malloc(8 << 20) else { return }
        // A block that is never written to would be optimised away.
        explicit_bzero(block, 1)
        free(block)
    }
}
