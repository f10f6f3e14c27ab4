/// Resizes pixels by the area that each covers. Unlike cairo's filters, it has no limit on a side or on the ratio.
enum Resampling {
    /// The run of old pixels under one new one.
    struct Span {
        let first: Int
        /// Their shares, which sum to `whole`.
        let weights: [UInt64]
    }

    /// Two channels share each 64-bit sum: a byte times two weights fills 32 bits.
    private static let whole: Double = 4096

    static func spans(from old: Int, to new: Int) -> [Span] {
        let ratio = Double(old) / Double(new)
        // A box never narrower than one old pixel makes an enlargement linear.
        let reach: Double = max(ratio, 1) / 2
        return (0..<new).map { (index: Int) -> Span in
            let middle: Double = (Double(index) + 0.5) * ratio
            let low: Double = max(middle - reach, 0)
            let high: Double = min(middle + reach, Double(old))
            func share(upTo edge: Int) -> UInt64 {
                UInt64((whole * (min(max(Double(edge), low), high) - low) / (high - low)).rounded())
            }
            let pixels: Range<Int> = Int(low)..<Int(high.rounded(.up))
            return Span(first: pixels.lowerBound, weights: pixels.map { share(upTo: $0 + 1) - share(upTo: $0) })
        }
    }

    static func resample(
        _ source: PixelBuffer, _ across: [Span], _ down: [Span], into output: UnsafeMutablePointer<UInt32>
    ) {
        let width: Int = source.width
        // One new row at the old width: blue and red in the first half, green and alpha in the second.
        let even: UnsafeMutablePointer<UInt64> = .allocate(capacity: 2 * width)
        let odd: UnsafeMutablePointer<UInt64> = even + width
        defer { even.deallocate() }
        var pixel: UnsafeMutablePointer<UInt32> = output
        for rows in down {
            even.initialize(repeating: 0, count: 2 * width)
            for (offset, weight) in rows.weights.enumerated() {
                let row: UnsafeMutablePointer<UInt32> = source.pixels + (rows.first + offset) * width
                var x: Int = 0
                while x < width {
                    let doubled = UInt64(row[x]) | UInt64(row[x] & 0xFFFF_0000) &<< 16
                    even[x] &+= (doubled & 0xFF_0000_00FF) &* weight
                    odd[x] &+= (doubled &>> 8 & 0xFF_0000_00FF) &* weight
                    x &+= 1
                }
            }
            for columns in across {
                let half: UInt64 = 0x0080_0000_0080_0000
                var blueAndRed: UInt64 = half
                var greenAndAlpha: UInt64 = half
                var x: Int = columns.first
                for weight in columns.weights {
                    blueAndRed &+= even[x] &* weight
                    greenAndAlpha &+= odd[x] &* weight
                    x &+= 1
                }
                let bytes: UInt64 = blueAndRed &>> 24 & 0xFF_0000_00FF | greenAndAlpha &>> 16 & 0xFF00_0000_FF00
                pixel.pointee = UInt32(truncatingIfNeeded: bytes | bytes &>> 16 & 0xFFFF_0000)
                pixel += 1
            }
        }
    }
}
