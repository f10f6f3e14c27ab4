extension Decoder {
    /// Reads a structure that is coded as Apple's are: as a list of its numbers.
    package func numbers(count: Int) throws -> [CGFloat] {
        var list: any UnkeyedDecodingContainer = try unkeyedContainer()
        return try (0..<count).map { _ in try list.decode(CGFloat.self) }
    }
}
