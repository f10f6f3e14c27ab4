/// How stored pixels are turned and mirrored to stand upright: the eight values of EXIF's orientation tag.
struct Orientation {
    /// Whether stored rows are upright columns.
    private let isTransposed: Bool
    /// Whether the first stored pixel belongs at the right, and at the bottom.
    private let startsRight: Bool
    private let startsLow: Bool

    init(exif tag: Int) {
        isTransposed = (5...8).contains(tag)
        startsRight = [2, 3, 6, 7].contains(tag)
        startsLow = [3, 4, 7, 8].contains(tag)
    }

    var isUpright: Bool { !isTransposed && !startsRight && !startsLow }

    /// The upright size of a picture stored at this size.
    func size(width: Int, height: Int) -> (width: Int, height: Int) { isTransposed ? (height, width) : (width, height) }

    /// The index in the upright picture of the first stored pixel, and how it changes across and down stored rows.
    func walk(width: Int, height: Int) -> (first: Int, across: Int, down: Int) {
        let upright: (width: Int, height: Int) = size(width: width, height: height)
        let first: Int = (startsRight ? upright.width - 1 : 0) + (startsLow ? upright.width * (upright.height - 1) : 0)
        let sideways: Int = startsRight ? -1 : 1
        let vertical: Int = startsLow ? -upright.width : upright.width
        return isTransposed ? (first, vertical, sideways) : (first, sideways, vertical)
    }

    /// An upright copy of stored pixels.
    func upright(_ stored: UnsafePointer<UInt32>, width: Int, height: Int) throws(ImageError) -> PixelBuffer {
        let size: (width: Int, height: Int) = size(width: width, height: height)
        guard let buffer = PixelBuffer(width: size.width, height: size.height) else {
            throw .outOfMemory(width: width, height: height)
        }
        let walk: (first: Int, across: Int, down: Int) = walk(width: width, height: height)
        for y in 0..<height {
            let row: UnsafeMutablePointer<UInt32> = buffer.pixels + walk.first + y * walk.down
            if walk.across == 1 {
                row.update(from: stored + y * width, count: width)
            } else {
                for x in 0..<width { row[x * walk.across] = stored[y * width + x] }
            }
        }
        return buffer
    }
}
