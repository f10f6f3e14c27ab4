import QuireGeometry
import QuireRenderTree

/// The planes that are sorted together: a node's children, with what transform layers among them pass up.
///
/// It points into the render tree's chunks, so it is gathered without a visit to each plane.
struct Siblings {
    /// Neighbours in one chunk.
    struct Slice {
        /// Says all that the planes of a slice are. Equal ones are painted alike.
        struct Identity: Equatable {
            let chunk: Serial
            let range: Range<Int>
            let inheritance: Inheritance
        }

        let identity: Identity
        let placements: [Placement]
        /// Their share of the chunk's layers.
        let layerCount: Int
        let holdsMirror: Bool

        /// The plane at a place in the chunk.
        @inline(__always) subscript(offset: Int) -> Placement { identity.inheritance.applied(to: placements[offset]) }
    }

    /// What planes take from their list, and from the transform layers between it and the layer that flattens them.
    struct Inheritance: Equatable {
        var transform: Matrix4?
        var tint: RGBA = RGBA(1, 1, 1, 1)
        var opacity: Float = 1
        var isMoving: Bool = false

        @inline(__always) func applied(to child: Placement) -> Placement {
            var matrix: Matrix4 = child.transform
            if let transform { matrix = matrix * transform }
            return Placement(
                child.node, transform: matrix, opacity: child.opacity * opacity, tint: child.tint * tint,
                isMoving: child.isMoving || isMoving)
        }
    }

    private(set) var slices: [Slice] = []
    private(set) var arrangement: PlacementList.Arrangement = .flat

    /// `shows` tells whether anything in a box of the parent's plane can be seen.
    init(_ children: PlacementList, shows: (Box) -> Bool) {
        for chunk in children.chunks where shows(chunk.summary.extent.ink) {
            arrangement = max(arrangement, chunk.summary.arrangement)
            add(chunk, inheriting: Inheritance(transform: chunk.transform?.value))
        }
    }

    /// The planes that one placement stands for: itself, or what a transform layer passes up.
    init(_ root: Placement) {
        arrangement = .tilted
        guard !root.node.content.preservesDepth else {
            addChildren(of: root)
            return
        }
        let identity = Slice.Identity(chunk: root.node.serial, range: 0..<1, inheritance: Inheritance(root))
        let slice = Slice(
            identity: identity, placements: [Placement(root.node, transform: .identity)],
            layerCount: root.node.layerCount, holdsMirror: Extent(of: root).holdsMirror)
        slices = [slice]
    }

    var layerCount: Int { slices.reduce(0) { $0 + $1.layerCount } }

    private mutating func add(_ chunk: PlacementList.Chunk, inheriting inheritance: Inheritance) {
        var start: Int = 0
        func endSlice(at end: Int) {
            guard start < end else { return }
            let identity = Slice.Identity(chunk: chunk.serial, range: start..<end, inheritance: inheritance)
            let layerCount: Int =
                chunk.summary.holdsTransformLayer
                ? chunk.placements[start..<end].reduce(0) { $0 + $1.node.layerCount } : chunk.summary.layerCount
            slices.append(
                Slice(
                    identity: identity, placements: chunk.placements, layerCount: layerCount,
                    holdsMirror: chunk.summary.extent.holdsMirror))
        }
        if chunk.summary.holdsTransformLayer {
            for (offset, child) in chunk.placements.enumerated() where child.node.content.preservesDepth {
                endSlice(at: offset)
                addChildren(of: inheritance.applied(to: child))
                start = offset + 1
            }
        }
        endSlice(at: chunk.placements.count)
    }

    private mutating func addChildren(of transformLayer: Placement) {
        let children: PlacementList = transformLayer.node.content.children
        var inheritance = Inheritance(transformLayer)
        if let inner = children.transform { inheritance.transform = inner * transformLayer.transform }
        for chunk in children.chunks { add(chunk, inheriting: inheritance) }
    }
}

extension Siblings.Inheritance {
    fileprivate init(_ parent: Placement) {
        self.init(transform: parent.transform, tint: parent.tint, opacity: parent.opacity, isMoving: parent.isMoving)
    }
}
