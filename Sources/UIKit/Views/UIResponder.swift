/// The superclass of views and view controllers.
open class UIResponder: NSObject {
    /// Kept for your own code to read. Quire has no screen reader.
    open var isAccessibilityElement: Bool = false
    /// Kept for your own code to read.
    open var accessibilityLabel: String?
    /// Kept for your own code to read.
    open var accessibilityValue: String?
    /// Kept for your own code to read.
    open var accessibilityHint: String?
    /// Kept for your own code to read.
    open var accessibilityIdentifier: String?
    /// Kept for your own code to read.
    open var accessibilityTraits: UIAccessibilityTraits = []
    /// Kept for your own code to read.
    open var accessibilityElementsHidden: Bool = false

    /// A view's controller or superview, or the superview of a controller's view.
    open var next: UIResponder? { nil }
    /// See `UITraitCollection`.
    open var traitCollection: UITraitCollection { .current }

    /// Never called, as there are no nibs. It is here to be overridden.
    open func awakeFromNib() {}
    /// Never called, as there is no Interface Builder. It is here to be overridden.
    open func prepareForInterfaceBuilder() {}
    /// Never called, as there is no screen reader. It is here to be overridden.
    open func accessibilityIncrement() {}
    /// Never called, as there is no screen reader. It is here to be overridden.
    open func accessibilityDecrement() {}
    /// Never called, as the traits never change. It is here to be overridden.
    open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}
}

/// An event. Quire sends none to views, so `hitTest(_:with:)` is given nil.
public final class UIEvent: NSObject {}
