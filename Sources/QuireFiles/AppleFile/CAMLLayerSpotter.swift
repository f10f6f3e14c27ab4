/// Tells a tally which elements of CAML are layers. One spotter serves all the planes of a file.
final class CAMLLayerSpotter: XMLListener {
    private struct Element {
        /// Nil unless it is a layer.
        var copies: Double?
        var isCalledMask: Bool
    }

    private var tally: LayerTally = LayerTally()
    private var open: [Element] = []

    func begin(_ tag: XMLTag) throws(ValueError) {
        let name: UnsafeBufferPointer<UInt8> = tag.name.bytes
        let className: UnsafeBufferPointer<UInt8> = Self.namesLayer(name) ? name : tag["type"]?.bytes ?? name
        var element = Element(isCalledMask: name.spells("mask"))
        if Self.namesLayer(className) {
            element.copies = className.spells("CAReplicatorLayer") ? tag["instanceCount"]?.bytes.number ?? 1 : 1
            try tally.beginLayer()
        }
        open.append(element)
    }

    func end() throws(ValueError) {
        let element: Element = open.removeLast()
        guard let copies = element.copies else { return }
        // A mask is written as <mask type="CALayer"/> or as <mask><CALayer/></mask>.
        let isWrapped: Bool = open.last.map { $0.isCalledMask && $0.copies == nil } ?? false
        try tally.endLayer(copies: copies.rounded(), isMask: element.isCalledMask || isWrapped)
    }

    private static func namesLayer(_ name: UnsafeBufferPointer<UInt8>) -> Bool {
        UnsafeBufferPointer(rebasing: name.suffix(5)).spells("Layer")
    }
}
