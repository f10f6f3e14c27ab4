/// Memory for premultiplied 0xAARRGGBB pixels in rows of exactly `width`, top first. It starts out transparent.
final class PixelBuffer: @unchecked Sendable {
    let width: Int
    let height: Int
    let pixels: UnsafeMutablePointer<UInt32>

    /// Nil if there is not enough memory.
    init?(width: Int, height: Int) {
        guard let memory = calloc(max(width * height, 1), 4) else { return nil }
        self.width = width
        self.height = height
        pixels = memory.bindMemory(to: UInt32.self, capacity: width * height)
    }

    /// For a size that a user gave. Nil if it is empty or past the limit.
    convenience init?(checkingWidth width: Int, height: Int) {
        guard width > 0, height > 0, width <= CGImage.mostPixels / height else { return nil }
        self.init(width: width, height: height)
    }

    deinit { free(pixels) }

    var area: PixelRect { PixelRect(width: width, height: height) }

    /// Calls `body` with the first pixel that `rect` has in each row, and that row's number.
    func forEachRow(of rect: PixelRect, _ body: (UnsafeMutablePointer<UInt32>, Int) -> Void) {
        guard !rect.isEmpty else { return }
        for y in rect.minY..<rect.maxY { body(pixels + y * width + rect.minX, y) }
    }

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
