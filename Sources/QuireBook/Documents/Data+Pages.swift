extension Data {
    /// Whether a file that starts so is an image of a kind that pages come in. Some other kinds have signatures that
    /// a text file can begin with.
    var startsLikePage: Bool {
        guard let format = withUnsafeBytes({ try? ImageFormat(of: $0) }) else { return false }
        return ![.bmp, .pnm, .ico, .svg].contains(format)
    }
}
