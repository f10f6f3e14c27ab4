import Quire

/// Text that sizes itself.
package typealias Label = CATextLayer

extension Label {
    package enum Face: String {
        case plain = "Helvetica"
        case bold = "Helvetica-Bold"
        case code = "Monospace"
    }

    /// Just large enough for its text, and of even size, so that it can be centred on whole points.
    ///
    /// - Parameter width: Where its lines are broken. With none it has one line, which ends in … if it is made narrower.
    package convenience init(
        _ text: String, _ face: Face = .plain, size: CGFloat = 12, color: CGColor = Theme.label,
        wrappingAt width: CGFloat? = nil
    ) {
        self.init()
        string = text
        font = face.rawValue
        fontSize = size
        foregroundColor = color
        isWrapped = width != nil
        truncationMode = .end
        bounds.size.width = max(width ?? 0, 1)
        let extent: CGSize = preferredFrameSize()
        bounds.size = CGSize(width: (extent.width / 2).rounded(.up) * 2, height: (extent.height / 2).rounded(.up) * 2)
    }
}
