// The fixed colours, and the system's as they are in the light appearance.
extension UIColor {
    public static var black: UIColor { UIColor(white: 0, alpha: 1) }
    public static var darkGray: UIColor { UIColor(white: 1 / 3, alpha: 1) }
    public static var gray: UIColor { UIColor(white: 0.5, alpha: 1) }
    public static var lightGray: UIColor { UIColor(white: 2 / 3, alpha: 1) }
    public static var white: UIColor { UIColor(white: 1, alpha: 1) }
    public static var darkText: UIColor { UIColor(white: 0, alpha: 1) }
    public static var clear: UIColor { UIColor(white: 0, alpha: 0) }
    public static var lightText: UIColor { UIColor(white: 1, alpha: 0.6) }

    public static var red: UIColor { UIColor(red: 1, green: 0, blue: 0, alpha: 1) }
    public static var green: UIColor { UIColor(red: 0, green: 1, blue: 0, alpha: 1) }
    public static var blue: UIColor { UIColor(red: 0, green: 0, blue: 1, alpha: 1) }
    public static var cyan: UIColor { UIColor(red: 0, green: 1, blue: 1, alpha: 1) }
    public static var yellow: UIColor { UIColor(red: 1, green: 1, blue: 0, alpha: 1) }
    public static var magenta: UIColor { UIColor(red: 1, green: 0, blue: 1, alpha: 1) }
    public static var orange: UIColor { UIColor(red: 1, green: 0.5, blue: 0, alpha: 1) }
    public static var purple: UIColor { UIColor(red: 0.5, green: 0, blue: 0.5, alpha: 1) }
    public static var brown: UIColor { UIColor(red: 0.6, green: 0.4, blue: 0.2, alpha: 1) }

    public static var systemRed: UIColor { system(0xFF3B30) }
    public static var systemOrange: UIColor { system(0xFF9500) }
    public static var systemYellow: UIColor { system(0xFFCC00) }
    public static var systemGreen: UIColor { system(0x34C759) }
    public static var systemMint: UIColor { system(0x00C7BE) }
    public static var systemTeal: UIColor { system(0x30B0C7) }
    public static var systemCyan: UIColor { system(0x32ADE6) }
    public static var systemBlue: UIColor { system(0x007AFF) }
    public static var systemIndigo: UIColor { system(0x5856D6) }
    public static var systemPurple: UIColor { system(0xAF52DE) }
    public static var systemPink: UIColor { system(0xFF2D55) }
    public static var systemBrown: UIColor { system(0xA2845E) }
    public static var systemGray: UIColor { system(0x8E8E93) }
    public static var systemGray2: UIColor { system(0xAEAEB2) }
    public static var systemGray3: UIColor { system(0xC7C7CC) }
    public static var systemGray4: UIColor { system(0xD1D1D6) }
    public static var systemGray5: UIColor { system(0xE5E5EA) }
    public static var systemGray6: UIColor { system(0xF2F2F7) }

    public static var label: UIColor { system(0x000000) }
    public static var secondaryLabel: UIColor { system(0x3C3C43, alpha: 0.6) }
    public static var tertiaryLabel: UIColor { system(0x3C3C43, alpha: 0.3) }
    public static var quaternaryLabel: UIColor { system(0x3C3C43, alpha: 0.18) }
    public static var placeholderText: UIColor { system(0x3C3C43, alpha: 0.3) }
    public static var link: UIColor { system(0x007AFF) }
    public static var tintColor: UIColor { system(0x007AFF) }
    public static var separator: UIColor { system(0x3C3C43, alpha: 0.29) }
    public static var opaqueSeparator: UIColor { system(0xC6C6C8) }
    public static var systemFill: UIColor { system(0x787880, alpha: 0.2) }
    public static var secondarySystemFill: UIColor { system(0x787880, alpha: 0.16) }
    public static var tertiarySystemFill: UIColor { system(0x767680, alpha: 0.12) }
    public static var quaternarySystemFill: UIColor { system(0x747480, alpha: 0.08) }
    public static var systemBackground: UIColor { system(0xFFFFFF) }
    public static var secondarySystemBackground: UIColor { system(0xF2F2F7) }
    public static var tertiarySystemBackground: UIColor { system(0xFFFFFF) }
    public static var groupTableViewBackground: UIColor { systemGroupedBackground }
    public static var systemGroupedBackground: UIColor { system(0xF2F2F7) }
    public static var secondarySystemGroupedBackground: UIColor { system(0xFFFFFF) }
    public static var tertiarySystemGroupedBackground: UIColor { system(0xF2F2F7) }

    private static func system(_ hex: Int, alpha: CGFloat = 1) -> UIColor {
        func channel(_ shift: Int) -> CGFloat { CGFloat(hex >> shift & 0xFF) / 255 }
        return UIColor(red: channel(16), green: channel(8), blue: channel(0), alpha: alpha)
    }
}
