/// Memory for premultiplied 0xAARRGGBB pixels in rows of exactly `width`, top first. It starts out transparent.
final class PixelBuffer: @unchecked Sendable {
    let width: Int
    let height: Int
    let pixels: UnsafeMutablePointer<UInt32>

    /// Nil if there is not enough memory.
    init?(width: Int, height: Int) {
        guard let memory = calloc(max(width * height, 1), 4) else { return nil }
        (self.width, self.height) = (width, height)
        pixels = memory.bindMemory(to: UInt32.self, capacity: width * height)
    }

    deinit { free(pixels) }

    var area: PixelRect { PixelRect(width: width, height: height) }

    /// Whether every pixel of `rect` has full alpha.
    func isOpaque(in rect: PixelRect) -> Bool {
        guard !rect.isEmpty else { return true }
        let count: Int = rect.width
        for y in rect.minY..<rect.maxY {
            let row: UnsafeMutablePointer<UInt32> = pixels + y * width + rect.minX
            var common: UInt32 = 0xFF00_0000
            var x: Int = 0
            while x < count {
                common &= row[x]
                x &+= 1
            }
            if common != 0xFF00_0000 { return false }
        }
        return true
    }
}
