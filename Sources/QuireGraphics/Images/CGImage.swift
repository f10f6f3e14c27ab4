import Synchronization

/// A picture made of 8-bit sRGB pixels. It never changes, so it can be shared between layers and threads.
public final class CGImage: Hashable, Sendable {
    /// The size in pixels.
    public let width: Int
    /// The size in pixels.
    public let height: Int

    package let serial: Serial = Serial()
    /// The image that the same context made before this one, and the only pixels in which the two can differ.
    package let predecessor: (serial: Serial, changed: PixelRect)?

    /// Lives as long as the image. A weak reference to the image itself would slow down its every retain.
    package let lifetime: any AnyObject & Sendable = Lifetime()

    private final class Lifetime: Sendable {}

    private enum Storage {
        case kept(PixelBuffer)
        case deferred(DeferredPixels)
    }

    private let storage: Storage
    private let knownOpacity: Mutex<Bool?>

    init(_ buffer: PixelBuffer, isOpaque: Bool? = nil, predecessor: (serial: Serial, changed: PixelRect)? = nil) {
        storage = .kept(buffer)
        self.predecessor = predecessor
        width = buffer.width
        height = buffer.height
        knownOpacity = Mutex(isOpaque)
    }

    /// An image file that is decoded whenever its pixels are needed. See `DeferredPixels`.
    package init(deferring data: Data, onFailure: @escaping @Sendable (any Error) -> Void) throws {
        let pixels = try DeferredPixels(data, onFailure: onFailure)
        storage = .deferred(pixels)
        predecessor = nil
        width = pixels.width
        height = pixels.height
        knownOpacity = Mutex(nil)
    }

    /// `filling` gets transparent pixels, laid out as in `withPixels`. The caller keeps the size within reason.
    package convenience init(width: Int, height: Int, filling: (UnsafeMutablePointer<UInt32>) throws -> Void) rethrows {
        guard let buffer = PixelBuffer(width: width, height: height) else {
            fatalError("There is no memory left for an image of \(width)x\(height) pixels.")
        }
        try filling(buffer.pixels)
        self.init(buffer)
    }

    /// The image may not hold on to it, so its pixels last only as long as the caller does.
    var buffer: PixelBuffer {
        switch storage {
        case .kept(let buffer): buffer
        case .deferred(let pixels): pixels.buffer
        }
    }

    /// Whether every pixel has full alpha.
    package var isOpaque: Bool {
        knownOpacity.withLock { known in
            let answer: Bool = known ?? buffer.isOpaque(in: PixelRect(width: width, height: height))
            known = answer
            return answer
        }
    }

    /// Shows the pixels: premultiplied 0xAARRGGBB, in rows of exactly `width`, top first.
    package func withPixels<R>(_ body: (UnsafePointer<UInt32>) throws -> R) rethrows -> R {
        try withExtendedLifetime(buffer) { try body($0.pixels) }
    }

    /// The part of the image inside `rect`, in pixels from the top left. Nil if there is none.
    public func cropping(to rect: CGRect) -> CGImage? {
        let area = PixelRect(covering: rect, within: PixelRect(width: width, height: height))
        guard !area.isEmpty, let part = PixelBuffer(width: area.width, height: area.height) else { return nil }
        withPixels { pixels in
            for row in 0..<area.height {
                let source: UnsafePointer<UInt32> = pixels + (area.minY + row) * width + area.minX
                (part.pixels + row * area.width).update(from: source, count: area.width)
            }
        }
        return CGImage(part)
    }

    /// The image itself, since images never change.
    public func copy() -> CGImage? { self }

    public static func == (a: CGImage, b: CGImage) -> Bool { a === b }

    public func hash(into hasher: inout Hasher) { hasher.combine(serial) }
}

extension PixelRect {
    /// The pixels of `limit` that `rect` touches. It takes any numbers, where `CGRect.intersection` traps on NaN.
    init(covering rect: CGRect, within limit: PixelRect) {
        let left: CGFloat = max(rect.minX, CGFloat(limit.minX))
        let right: CGFloat = min(rect.maxX, CGFloat(limit.maxX))
        let top: CGFloat = max(rect.minY, CGFloat(limit.minY))
        let bottom: CGFloat = min(rect.maxY, CGFloat(limit.maxY))
        guard left < right, top < bottom else {
            self = .empty
            return
        }
        self.init(
            minX: Int(left.rounded(.down)), minY: Int(top.rounded(.down)), maxX: Int(right.rounded(.up)),
            maxY: Int(bottom.rounded(.up)))
    }
}
