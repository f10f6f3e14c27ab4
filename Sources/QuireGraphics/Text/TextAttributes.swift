extension NSAttributedString.Key {
    /// A `UIFont` or `CTFont`. Helvetica at 12 points if absent.
    public static let font: Self = Self("NSFont")
    /// A `UIColor` or `CGColor`. Black if absent.
    public static let foregroundColor: Self = Self("NSColor")
    /// A `UIColor` or `CGColor` behind the characters.
    public static let backgroundColor: Self = Self("NSBackgroundColor")
    /// A number of points added between the characters.
    public static let kern: Self = Self("NSKern")
    /// A number of points by which the characters are raised.
    public static let baselineOffset: Self = Self("NSBaselineOffset")
    /// The raw value of an `NSUnderlineStyle`.
    public static let underlineStyle: Self = Self("NSUnderline")
    /// The raw value of an `NSUnderlineStyle`.
    public static let strikethroughStyle: Self = Self("NSStrikethrough")
    /// The width of an outline, in percent of the font's size. Above zero the characters are left hollow.
    public static let strokeWidth: Self = Self("NSStrokeWidth")
    /// A `UIColor` or `CGColor` for the outline. The foreground colour if absent.
    public static let strokeColor: Self = Self("NSStrokeColor")
    /// An `NSParagraphStyle`. That of the first character holds for the whole text.
    public static let paragraphStyle: Self = Self("NSParagraphStyle")
}

/// Core Text's name for `NSAttributedString.Key.font`.
public let kCTFontAttributeName: NSAttributedString.Key = .font
/// Core Text's name for `NSAttributedString.Key.foregroundColor`.
public let kCTForegroundColorAttributeName: NSAttributedString.Key = .foregroundColor

/// The line under or through text.
public struct NSUnderlineStyle: OptionSet, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) {
        self.rawValue = rawValue
    }

    /// A thin line.
    public static let single: NSUnderlineStyle = NSUnderlineStyle(rawValue: 1)
    /// A line twice as thick.
    public static let thick: NSUnderlineStyle = NSUnderlineStyle(rawValue: 2)
}

/// Where lines of text lie between the margins.
public enum NSTextAlignment: Int, Sendable {
    case left, center, right, justified
    /// Left for scripts that are written from the left, and right for the others.
    case natural
}

/// What becomes of a line that is too long.
public enum NSLineBreakMode: Int, Sendable {
    case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingTail, byTruncatingMiddle
}

/// How the lines of a text are arranged.
open class NSParagraphStyle: NSObject {
    fileprivate var values:
        (alignment: NSTextAlignment, breaking: NSLineBreakMode, spacing: CGFloat, multiple: CGFloat) = (
            .natural, .byWordWrapping, 0, 0
        )

    /// Natural alignment, wrapping at words.
    open class var `default`: NSParagraphStyle { NSParagraphStyle() }

    /// Where lines lie between the margins.
    open var alignment: NSTextAlignment { values.alignment }
    /// What becomes of a line that is too long.
    open var lineBreakMode: NSLineBreakMode { values.breaking }
    /// Points added between lines.
    open var lineSpacing: CGFloat { values.spacing }
    /// The distance between baselines, in natural line heights. Zero means one.
    open var lineHeightMultiple: CGFloat { values.multiple }

    open override func mutableCopy() -> Any {
        let copy: NSMutableParagraphStyle = NSMutableParagraphStyle()
        copy.values = values
        return copy
    }
}

/// A paragraph style that can be changed.
open class NSMutableParagraphStyle: NSParagraphStyle {
    open override var alignment: NSTextAlignment {
        get { values.alignment }
        set { values.alignment = newValue }
    }

    open override var lineBreakMode: NSLineBreakMode {
        get { values.breaking }
        set { values.breaking = newValue }
    }

    open override var lineSpacing: CGFloat {
        get { values.spacing }
        set { values.spacing = newValue }
    }

    open override var lineHeightMultiple: CGFloat {
        get { values.multiple }
        set { values.multiple = newValue }
    }
}

/// A colour of a module above this one, such as `UIColor`.
package protocol ColorConvertible {
    var cgColor: CGColor { get }
}
