/// Why a layer adds nothing to the picture. Taking it out, with its sublayers, would change no pixel.
public struct Unseen: CustomStringConvertible {
    /// The kind of cause. Later versions may add kinds, so give a `switch` a `default`.
    #if hasAttribute(nonexhaustive)
        @nonexhaustive
    #endif
    public enum Reason: String, Sendable {
        /// It, or a layer above it, has `isHidden` set.
        case hidden
        /// It, or a layer above it, has an opacity of 0.
        case transparent
        /// It has nothing to draw.
        case empty
        /// `masksToBounds` cuts it away.
        case clipped
        /// A mask is clear wherever it lies.
        case masked
        /// It faces away, and is not double-sided.
        case backFacing = "back-facing"
        /// Perspective puts it behind the viewer.
        case behindEye = "behind-eye"
        /// It lies beyond the picture's edges, or those of a bent layer that holds it.
        case outside
        /// Opaque layers lie over it.
        case covered
        /// Its transform scales it to nothing, or turns it edge-on.
        case collapsed
        /// It has just the colour of the layer that it lies on.
        case camouflaged
        /// Its own `beginTime` is yet to come, or its `duration` is over.
        case inactive
        /// A number of its is NaN or infinite, or it is nested too deeply.
        case invalid
    }

    /// A layer that is to blame.
    public struct Culprit {
        /// It may be the unseen layer itself.
        public let layer: InspectedLayer
        /// The property that does it. Nil where the layer is in the way as a whole.
        public let property: String?
    }

    /// The first of the causes, if there are several.
    public let reason: Reason
    /// One sentence, which names the culprits.
    public let explanation: String
    /// A layer that is clipped, masked or covered shows again once all of these are out of the way. No more than 16
    /// covering layers are listed.
    public let culprits: [Culprit]

    /// The reason and the explanation.
    public var description: String { "\(reason.rawValue): \(explanation)" }
}
