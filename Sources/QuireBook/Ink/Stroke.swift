/// One mark on a page, as it is stored: what the hand did, before any smoothing.
struct Stroke: Hashable, Sendable {
    /// x and y in the page's units, from its top left corner, then the pressure in 0...1.
    typealias Sample = SIMD3<Float>

    var brush: Brush
    var samples: [Sample]

    /// The ends tell strokes apart, and are quick to hash however long they are.
    func hash(into hasher: inout Hasher) {
        hasher.combine(samples.first)
        hasher.combine(samples.last)
    }
}

/// What a stroke is made with.
struct Brush: Hashable, Sendable, Codable {
    enum Tool: String, CaseIterable, Sendable, Codable {
        /// Opaque, and as wide as the brush times the pressure.
        case pen
        /// Translucent and even. It multiplies, so it darkens what is under it, but not itself.
        case marker
        /// Paints the paper.
        case eraser
    }

    static let markerOpacity: Double = 0.4

    var tool: Tool
    /// 0xRRGGBB in sRGB.
    var color: UInt32
    /// In the page's units, at full pressure.
    var width: Double

    /// As in "#1b1c22".
    static func spelling(of color: UInt32) -> String { "#" + String(1 << 24 | color, radix: 16).dropFirst() }

    /// The paint that reaches the page, as straight sRGB and alpha.
    var paint: SIMD4<Double> {
        switch tool {
        case .pen: SIMD4(rgb: color, alpha: 1)
        case .marker: SIMD4(rgb: color, alpha: Brush.markerOpacity)
        case .eraser: SIMD4(repeating: 1)
        }
    }
}

extension Stroke {
    /// No position or width is further from zero than this, which keeps them within what cairo can draw.
    static let coordinateLimit: Float = 100_000
    private static let bytesPerSample: Int = 12

    /// The samples as they are stored: three little-endian 32-bit floats each.
    var encodedSamples: [UInt8] {
        let words: [UInt32] = samples.flatMap { [$0.x, $0.y, $0.z] }.map(\.bitPattern.littleEndian)
        return words.withUnsafeBytes { Array($0) }
    }

    /// Nil unless the bytes are one or more whole samples, and every number is in range.
    init?(brush: Brush, encodedSamples bytes: [UInt8]) {
        guard !bytes.isEmpty, bytes.count.isMultiple(of: Stroke.bytesPerSample) else { return nil }
        let samples: [Sample] = bytes.withUnsafeBytes { raw in
            func number(at offset: Int) -> Float {
                Float(bitPattern: UInt32(littleEndian: raw.loadUnaligned(fromByteOffset: offset, as: UInt32.self)))
            }
            return stride(from: 0, to: raw.count, by: Stroke.bytesPerSample).map {
                Sample(number(at: $0), number(at: $0 + 4), number(at: $0 + 8))
            }
        }
        self.init(brush: brush, samples: samples)
        guard isInRange else { return nil }
    }

    var isInRange: Bool {
        brush.width > 0 && brush.width <= Double(Stroke.coordinateLimit) && samples.allSatisfy(Stroke.isInRange)
    }

    static func isInRange(_ sample: Sample) -> Bool {
        abs(sample.x) <= coordinateLimit && abs(sample.y) <= coordinateLimit && sample.z >= 0 && sample.z <= 1
    }
}

extension Stroke: Codable {
    private struct Fields: Codable {
        var brush: Brush
        var samples: Data
    }

    init(from decoder: any Decoder) throws {
        let fields = try Fields(from: decoder)
        guard let stroke = Stroke(brush: fields.brush, encodedSamples: Array(fields.samples)) else {
            throw BookError.unreadable("a stroke is damaged")
        }
        self = stroke
    }

    func encode(to encoder: any Encoder) throws {
        try Fields(brush: brush, samples: Data(encodedSamples)).encode(to: encoder)
    }
}
