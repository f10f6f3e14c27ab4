import Synchronization

/// The pixels of an image file, decoded when they are needed and kept only while they are among the latest.
///
/// A flip-book of some hundred frames takes gigabytes once decoded, and shows one or two of them at a time.
final class DeferredPixels: Sendable {
    /// Two frames that cross-fade, in each of two frames of output that are under way at once.
    private static let mostKept: Int = 4
    private static let latest: Mutex<[(owner: Serial, buffer: PixelBuffer)]> = Mutex([])

    let width: Int
    let height: Int
    private let serial: Serial = Serial()
    private let data: Data
    private let onFailure: @Sendable (any Error) -> Void

    /// Throws if the header is bad. Damage further on goes to `onFailure`, and leaves the image transparent.
    init(_ data: Data, onFailure: @escaping @Sendable (any Error) -> Void) throws {
        (width, height) = try CGImage.pixelSize(of: data)
        self.data = data
        self.onFailure = onFailure
    }

    deinit { Self.latest.withLock { $0.removeAll { $0.owner == serial } } }

    var buffer: PixelBuffer {
        if let kept = Self.latest.withLock({ $0.first { $0.owner == serial }?.buffer }) { return kept }
        let buffer: PixelBuffer = decode()
        Self.latest.withLock { $0 = $0.suffix(Self.mostKept - 1) + [(serial, buffer)] }
        return buffer
    }

    private func decode() -> PixelBuffer {
        do {
            let buffer: PixelBuffer = try CGImage(data: data).buffer
            if (buffer.width, buffer.height) == (width, height) { return buffer }
            throw ImageError(description: "the image is not of the size that its header gives")
        } catch {
            onFailure(error)
            return CGImage(width: width, height: height) { _ in }.buffer
        }
    }
}
