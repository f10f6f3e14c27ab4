extension LayerTally {
    private struct Element {
        /// Nil unless it is a layer.
        var copies: Double?
        var isCalledMask: Bool
    }

    /// Adds the layers of one plane.
    mutating func add(caml text: XMLText) throws(ReadError) {
        let refusal: ReadError? = text.bytes.withUnsafeBytes { bytes in
            var skimmer = XMLSkimmer(bytes.assumingMemoryBound(to: UInt8.self))
            do throws(ValueError) {
                try add(from: &skimmer)
                return nil
            } catch {
                let line: Int? = error.isOverLimit ? nil : 1 + bytes.prefix(skimmer.offset).count { $0 == 0x0A }
                return ReadError(file: text.file, line: line, cause: error.description)
            }
        }
        if let refusal { throw refusal }
    }

    private mutating func add(from skimmer: inout XMLSkimmer) throws(ValueError) {
        var open: [Element] = []
        while let event = try skimmer.next() {
            if case .begin(let tag) = event {
                let copies: Double? = Self.copies(of: tag)
                if copies != nil { try beginLayer() }
                open.append(Element(copies: copies, isCalledMask: tag.name.spells("mask")))
            } else if let element = open.popLast(), let copies = element.copies {
                // A mask is written as <mask type="CALayer"/> or as <mask><CALayer/></mask>.
                let isWrapped: Bool = open.last.map { $0.isCalledMask && $0.copies == nil } ?? false
                try endLayer(copies: copies, isMask: element.isCalledMask || isWrapped)
            }
        }
    }

    /// How many times the element shows its sublayers. Nil unless it is a layer.
    private static func copies(of tag: XMLSkimmer.Tag) -> Double? {
        func isLayer(_ name: XMLSkimmer.Bytes) -> Bool { XMLSkimmer.Bytes(rebasing: name.suffix(5)).spells("Layer") }
        guard let name = isLayer(tag.name) ? tag.name : tag["type"], isLayer(name) else { return nil }
        return name.spells("CAReplicatorLayer") ? tag["instanceCount"]?.number?.rounded() ?? 1 : 1
    }
}
