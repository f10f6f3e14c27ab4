extension UIView {
    /// How content fits bounds of another size.
    public enum ContentMode: Int, Sendable {
        case scaleToFill, scaleAspectFit, scaleAspectFill
        /// The view is drawn again.
        case redraw
        case center, top, bottom, left, right, topLeft, topRight, bottomLeft, bottomRight

        /// A layer's `top` is its maximum y, which is the bottom of the screen.
        var gravity: CALayerContentsGravity {
            switch self {
            case .scaleToFill, .redraw: .resize
            case .scaleAspectFit: .resizeAspect
            case .scaleAspectFill: .resizeAspectFill
            case .center: .center
            case .top: .bottom
            case .bottom: .top
            case .left: .left
            case .right: .right
            case .topLeft: .bottomLeft
            case .topRight: .bottomRight
            case .bottomLeft: .topLeft
            case .bottomRight: .topRight
            }
        }
    }

    /// Whether a view's tint shows in colour or in grey.
    public enum TintAdjustmentMode: Int, Sendable {
        case automatic, normal, dimmed
    }

    /// The margins and sides of a frame that share a change in the superview's size.
    public struct AutoresizingMask: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) {
            self.rawValue = rawValue
        }

        public static let flexibleLeftMargin: Self = Self(rawValue: 1)
        public static let flexibleWidth: Self = Self(rawValue: 2)
        public static let flexibleRightMargin: Self = Self(rawValue: 4)
        public static let flexibleTopMargin: Self = Self(rawValue: 8)
        public static let flexibleHeight: Self = Self(rawValue: 16)
        public static let flexibleBottomMargin: Self = Self(rawValue: 32)

        func resize(_ frame: CGRect, from old: CGSize, to new: CGSize) -> CGRect {
            let across: [CGFloat] = share(
                new.width - old.width, among: [frame.minX, frame.width, old.width - frame.maxX], bits: rawValue)
            let down: [CGFloat] = share(
                new.height - old.height, among: [frame.minY, frame.height, old.height - frame.maxY], bits: rawValue >> 3
            )
            return CGRect(x: across[0], y: down[0], width: across[1], height: down[1])
        }

        /// The flexible lengths grow in proportion to themselves, or evenly if they are all zero.
        private func share(_ growth: CGFloat, among lengths: [CGFloat], bits: UInt) -> [CGFloat] {
            let flexible: [Int] = lengths.indices.filter { bits >> UInt($0) & 1 == 1 }
            let total: CGFloat = flexible.reduce(0) { $0 + lengths[$1] }
            var result: [CGFloat] = lengths
            for index in flexible {
                result[index] += growth * (total != 0 ? lengths[index] / total : 1 / CGFloat(flexible.count))
            }
            return result
        }
    }
}

/// What a view's content means for the way that it reads.
public enum UISemanticContentAttribute: Int, Sendable {
    case unspecified, playback, spatial, forceLeftToRight, forceRightToLeft
}
