import QuireGeometry

/// One of the painter's steps round a subtree, and what it does to the marks inside it.
final class Enclosure {
    enum Kind {
        /// `masksToBounds`: only what lies on this mark shows.
        case clip(Mark)
        /// The same for a mirror, which holds its reflection.
        case face(Mark)
        /// The same for the piece that the depth sorter has cut from a layer, where that is cut after it is blurred.
        case cut(Mark)
        /// Only what lies on the marks of this `stencil` shows.
        case mask(Enclosure)
        /// Group opacity. The marks hide each other, and nothing else.
        case fade
        /// `destOut`: a solid mark takes away what lies behind it, which hides that as well as covering it would.
        case erase
        /// A filter that changes the colour, and leaves the alpha.
        case recolor
        /// Another blend mode or filter, after which neither colour nor alpha is known.
        case mix
        /// A blur, or the resampling of a bitmap: a mark shows up to so many pixels away.
        case spread(Int)
        /// The marks are drawn as they are, and also cast a shadow. The map leads from their pixels to the shadow's.
        case shadow(Homography, reach: Int)
        /// One side of a bent layer. Its marks lie on pixels of their own.
        case bent(Bend)
        /// Holds the marks of a mask, which are not drawn.
        case stencil
    }

    let kind: Kind
    let layer: Int
    let parent: Enclosure?
    let depth: Int
    /// The place after the last mark that it holds.
    var end: Int
    let start: Int
    /// Whether something inside has a blend mode, and so may erase what looks solid.
    private(set) var holdsBlend: Bool = false

    init(_ kind: Kind, of layer: Int, in parent: Enclosure?, from start: Int) {
        self.kind = kind
        self.layer = layer
        self.parent = parent
        self.start = start
        end = start
        depth = (parent?.depth ?? 0) + 1
    }

    /// The outermost from here up that holds few marks, which can hide none but each other. Those need no index.
    var smallGroup: Enclosure? {
        Enclosure.chain(from: self).reduce(nil) { found, enclosure in
            switch enclosure.kind {
            case .fade, .mix, .bent, .stencil: enclosure.end - enclosure.start <= 64 ? enclosure : found
            case .clip, .face, .cut, .mask, .erase, .recolor, .spread, .shadow: found
            }
        }
    }

    var isBent: Bool { if case .bent = kind { true } else { false } }
    var isFace: Bool { if case .face = kind { true } else { false } }

    func noteBlend() {
        for enclosure in Enclosure.chain(from: self) { enclosure.holdsBlend = true }
    }

    /// From the inside out, up to but without `ceiling`.
    static func chain(from innermost: Enclosure?, below ceiling: Enclosure? = nil) -> some Sequence<Enclosure> {
        sequence(state: innermost) { next in
            guard let current = next, current !== ceiling else { return nil }
            next = current.parent
            return current
        }
    }

    /// The innermost one that holds both.
    static func common(_ first: Enclosure?, _ second: Enclosure?) -> Enclosure? {
        var (first, second): (Enclosure?, Enclosure?) = (first, second)
        while let a = first, let b = second, a !== b {
            if a.depth > b.depth { first = a.parent } else { second = b.parent }
        }
        return first === second ? first : nil
    }
}
