/// The images that one context has made. A new one takes the memory of an old one that nothing holds any more,
/// and copies only the pixels that have changed since.
struct ImageSeries {
    private struct Copy {
        var buffer: PixelBuffer
        /// Where it differs from the context's bitmap.
        var stale: PixelRect
    }

    /// One for the layer, one for the frame on show, one to fill, and one to spare.
    private static let mostCopies: Int = 4

    private var copies: [Copy] = []
    private var latest: CGImage?

    mutating func next(from bitmap: PixelBuffer, changed: PixelRect, isOpaque: Bool) -> CGImage? {
        if changed.isEmpty, let latest { return latest }
        let predecessor: (serial: Serial, changed: PixelRect)? = latest.map { ($0.serial, changed) }
        latest = nil
        for index in copies.indices { copies[index].stale = copies[index].stale.union(changed) }
        guard let copy = takeUnusedCopy() ?? newCopy(of: bitmap) else { return nil }
        bitmap.forEachRow(of: copy.stale) { row, y in
            memcpy(copy.buffer.pixels + y * bitmap.width + copy.stale.minX, row, 4 * copy.stale.width)
        }
        copies = copies.suffix(ImageSeries.mostCopies - 1) + [Copy(buffer: copy.buffer, stale: .empty)]
        latest = CGImage(copy.buffer, isOpaque: isOpaque ? true : nil, predecessor: predecessor)
        return latest
    }

    private mutating func takeUnusedCopy() -> Copy? {
        for index in copies.indices.reversed() where isKnownUniquelyReferenced(&copies[index].buffer) {
            return copies.remove(at: index)
        }
        return nil
    }

    private func newCopy(of bitmap: PixelBuffer) -> Copy? {
        PixelBuffer(width: bitmap.width, height: bitmap.height).map { Copy(buffer: $0, stale: bitmap.area) }
    }
}
