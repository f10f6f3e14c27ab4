/// How pixels of 8-bit components lie in a user's memory, and the way between that and Quire's own pixels.
struct PixelLayout {
    static let native: PixelLayout = PixelLayout(alpha: .premultipliedFirst, isReversed: true)
    static let opaqueNative: PixelLayout = PixelLayout(alpha: .noneSkipFirst, isReversed: true)
    static let straightRGBA: PixelLayout = PixelLayout(alpha: .last)

    let alpha: CGImageAlphaInfo
    var isReversed: Bool = false
    var isGray: Bool = false

    var isOpaque: Bool { alpha == .none || alpha == .noneSkipFirst || alpha == .noneSkipLast }
    var isStraight: Bool { alpha == .first || alpha == .last }
    var bytesPerPixel: Int { alpha == .alphaOnly || isGray ? 1 : alpha == .none ? 3 : 4 }
    var space: CGColorSpace? { alpha == .alphaOnly ? nil : isGray ? .gray : .standard }
    var info: CGBitmapInfo { CGBitmapInfo(rawValue: alpha.rawValue).union(isReversed ? .byteOrder32Little : []) }

    private var isAlphaLast: Bool { alpha == .premultipliedLast || alpha == .last || alpha == .noneSkipLast }

    func load(_ memory: UnsafeRawPointer, count: Int, into pixels: UnsafeMutablePointer<UInt32>) {
        let bytes: UnsafePointer<UInt8> = memory.assumingMemoryBound(to: UInt8.self)
        switch bytesPerPixel {
        case 1:
            for x in 0..<count {
                pixels[x] = isGray ? Pixel.opaque | UInt32(bytes[x]) * 0x010101 : UInt32(bytes[x]) << 24
            }
        case 3:
            for x in 0..<count {
                let red = UInt32(bytes[3 * x]) << 16
                pixels[x] = Pixel.opaque | red | UInt32(bytes[3 * x + 1]) << 8 | UInt32(bytes[3 * x + 2])
            }
        default:
            let isAlphaLast: Bool = isAlphaLast
            let isStraight: Bool = isStraight
            let forced: UInt32 = isOpaque ? Pixel.opaque : 0
            memcpy(pixels, memory, 4 * count)
            var x: Int = isReversed && alpha == .premultipliedFirst ? count : 0
            while x < count {
                var pixel: UInt32 = isReversed ? pixels[x] : pixels[x].byteSwapped
                if isAlphaLast { pixel = pixel &>> 8 | pixel &<< 24 }
                pixels[x] = isStraight ? Pixel.premultiplied(pixel, alpha: pixel &>> 24) : pixel | forced
                x &+= 1
            }
        }
    }

    /// For layouts of one or four bytes a pixel.
    func store(_ pixels: UnsafePointer<UInt32>, count: Int, in memory: UnsafeMutableRawPointer) {
        guard bytesPerPixel == 4 else {
            let bytes: UnsafeMutablePointer<UInt8> = memory.assumingMemoryBound(to: UInt8.self)
            for x in 0..<count { bytes[x] = UInt8(isGray ? Pixel.gray(pixels[x]) : pixels[x] >> 24) }
            return
        }
        let isAlphaLast: Bool = isAlphaLast
        let isStraight: Bool = isStraight
        if isReversed, !isAlphaLast, !isStraight { return memory.copyMemory(from: pixels, byteCount: 4 * count) }
        var x: Int = 0
        while x < count {
            var pixel: UInt32 = isStraight ? Pixel.straightened(pixels[x]) : pixels[x]
            if isAlphaLast { pixel = pixel &<< 8 | pixel &>> 24 }
            memory.storeBytes(of: isReversed ? pixel : pixel.byteSwapped, toByteOffset: 4 &* x, as: UInt32.self)
            x &+= 1
        }
    }
}

extension PixelLayout {
    /// Nil for floats, 16-bit orders, and grey with alpha.
    init?(bitsPerComponent: Int, space: CGColorSpace?, info: UInt32) {
        let alphaBits: UInt32 = info & CGBitmapInfo.alphaInfoMask.rawValue
        guard bitsPerComponent == 8, let alpha = CGImageAlphaInfo(rawValue: alphaBits),
            let order = CGImageByteOrderInfo(rawValue: info - alphaBits),
            [.orderDefault, .order32Little, .order32Big].contains(order)
        else { return nil }
        let isGray: Bool = space?.model == .monochrome && alpha != .alphaOnly
        if isGray, alpha != .none { return nil }
        self.init(alpha: alpha, isReversed: order == .order32Little, isGray: isGray)
    }
}
