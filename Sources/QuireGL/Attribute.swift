@preconcurrency internal import CEpoxy

/// The locations of the inputs of layer.vert. For patches the last three are matrices, and take three each.
enum Attribute: GLuint {
    case position, color, region, radii, odds, cornerOdds, borderWidth
    case coverage = 7
    case inset = 10
    case point = 13

    /// Where an attribute lies in a vertex.
    struct Field {
        let attribute: Attribute
        let offset: Int
        let count: GLint
        let type: GLenum

        /// Inlined, so that the offset is a constant. Key paths are slow to build when the program starts.
        @inline(__always) init<Element, Value>(
            _ attribute: Attribute, _ path: KeyPath<Element, Value>, count: GLint, type: Int32 = GL_FLOAT
        ) {
            (self.attribute, self.count, self.type) = (attribute, count, GLenum(type))
            offset = MemoryLayout<Element>.offset(of: path) ?? 0
        }
    }

    /// Those that `set` changes.
    static var constantLocations: Range<GLuint> { 1..<16 }

    /// Sets the values that every vertex gets where its array has none.
    static func set(_ constants: PatchConstants) {
        let outline: OutlineDetail = constants.outline
        color.set(constants.color)
        region.set(constants.region)
        radii.set(outline.radii)
        odds.set(outline.odds)
        cornerOdds.set(SIMD4(repeating: outline.cornerOdds))
        borderWidth.set(SIMD4(repeating: outline.borderWidth))
        coverage.set(constants.coverage.a, constants.coverage.b, constants.coverage.c)
        inset.set(constants.inset.a, constants.inset.b, constants.inset.c)
        point.set(SIMD4(constants.toSource.x, 0), SIMD4(constants.toSource.y, 0), SIMD4(constants.toSource.w, 0))
    }

    private func set(_ value: SIMD4<Float>, column: GLuint = 0) {
        epoxy_glVertexAttrib4f(rawValue + column, value.x, value.y, value.z, value.w)
    }

    private func set(_ first: SIMD4<Double>, _ second: SIMD4<Double>, _ third: SIMD4<Double>) {
        set(first.single)
        set(second.single, column: 1)
        set(third.single, column: 2)
    }
}
