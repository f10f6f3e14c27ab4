internal import CPoppler

/// The functions of poppler-glib that reading a PDF takes.
typealias Poppler = QuirePoppler

extension Poppler {
    /// The library is loaded with the first PDF. Linked in, it would add 12 ms to the start of every run.
    static func load() throws(BookError) -> Poppler {
        var poppler = Poppler()
        guard quire_poppler_load(&poppler) else {
            throw .unreadable("to read PDF files, install Poppler (the package libpoppler-glib8)")
        }
        return poppler
    }
}
