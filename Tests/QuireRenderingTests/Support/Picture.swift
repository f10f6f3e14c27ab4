import Quire

/// A rendered frame as premultiplied levels, to measure.
struct Picture: Equatable {
    let width: Int
    let height: Int
    /// Blue, green, red and alpha for each pixel.
    let bytes: [UInt8]

    init(_ image: CGImage) {
        width = image.width
        height = image.height
        bytes = image.withPixels { Array(UnsafeRawBufferPointer(start: $0, count: 4 * image.width * image.height)) }
    }

    init(width: Int, height: Int, pixel: (Int, Int) -> [Int]) {
        self.width = width
        self.height = height
        bytes = (0..<width * height).flatMap { index in
            let color: [Int] = pixel(index % width, index / width)
            return [UInt8(color[2]), UInt8(color[1]), UInt8(color[0]), UInt8(color[3])]
        }
    }

    /// Red, green, blue and alpha.
    subscript(x: Int, y: Int) -> [Int] {
        let start: Int = 4 * (y * width + x)
        return [Int(bytes[start + 2]), Int(bytes[start + 1]), Int(bytes[start]), Int(bytes[start + 3])]
    }

    /// The sum of red over a part of the picture, in whole pixels. For white on black it is the area covered.
    func coverage(columns: Range<Int>? = nil, rows: Range<Int>? = nil) -> Double {
        var sum: Int = 0
        for y in rows ?? 0..<height {
            var x: Int = columns?.lowerBound ?? 0
            while x < columns?.upperBound ?? width {
                sum += Int(bytes[4 * (y * width + x) + 2])
                x += 1
            }
        }
        return Double(sum) / 255
    }

    struct Difference {
        /// In levels, over all channels.
        var greatest: Int = 0
        var mean: Double = 0
        /// The pixels with a channel that differs by more than the threshold.
        var outliers: Int = 0
    }

    func difference(from other: Picture, threshold: Int = 0) -> Difference {
        precondition(width == other.width && height == other.height)
        var result = Difference()
        var total: Int = 0
        var index: Int = 0
        var lastOutlier: Int = -1
        while index < bytes.count {
            let error: Int = abs(Int(bytes[index]) - Int(other.bytes[index]))
            total += error
            if error > result.greatest { result.greatest = error }
            if error > threshold, index / 4 != lastOutlier {
                result.outliers = result.outliers + 1
                lastOutlier = index / 4
            }
            index += 1
        }
        result.mean = Double(total) / Double(bytes.count)
        return result
    }
}

extension [Int] {
    func isNear(_ other: [Int], within levels: Int = 1) -> Bool {
        zip(self, other).allSatisfy { abs($0 - $1) <= levels }
    }
}

extension Stage {
    func picture() throws -> Picture { Picture(try snapshot()) }

    func picture(with renderer: Renderer) throws -> Picture { Picture(try renderer.image(of: self)) }
}
