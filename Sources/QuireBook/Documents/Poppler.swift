internal import CCairo

/// The few functions of poppler-glib that reading a PDF takes.
///
/// The library is loaded with the first PDF. Linked in, it would add 12 ms to the start of every run.
struct Poppler: Sendable {
    typealias Handle = UnsafeMutableRawPointer
    typealias ErrorPlace = UnsafeMutablePointer<UnsafeMutablePointer<GError>?>

    /// `POPPLER_ERROR_ENCRYPTED`, in the domain of `errorDomain`.
    static let encryptedError: Int32 = 1
    static let library: Result<Poppler, BookError> = Result { () throws(BookError) in try Poppler() }

    let errorDomain: @convention(c) () -> GQuark
    /// They take a URI or a `GBytes`, and a password.
    let openFile: @convention(c) (UnsafePointer<CChar>, UnsafePointer<CChar>?, ErrorPlace) -> Handle?
    let openBytes: @convention(c) (OpaquePointer?, UnsafePointer<CChar>?, ErrorPlace) -> Handle?
    let pageCount: @convention(c) (Handle) -> Int32
    let page: @convention(c) (Handle, Int32) -> Handle?
    let measure: @convention(c) (Handle, UnsafeMutablePointer<Double>, UnsafeMutablePointer<Double>) -> Void
    /// Takes a page and a cairo context.
    let render: @convention(c) (Handle, OpaquePointer?) -> Void

    private init() throws(BookError) {
        let library: Handle? = dlopen("libpoppler-glib.so.8", RTLD_LAZY)
        func function<Function>(_ name: String) throws(BookError) -> Function {
            guard let library, let address = dlsym(library, name) else {
                throw .unreadable("to read PDF files, install Poppler (the package libpoppler-glib8)")
            }
            return unsafeBitCast(address, to: Function.self)
        }
        errorDomain = try function("poppler_error_quark")
        openFile = try function("poppler_document_new_from_file")
        openBytes = try function("poppler_document_new_from_bytes")
        pageCount = try function("poppler_document_get_n_pages")
        page = try function("poppler_document_get_page")
        measure = try function("poppler_page_get_size")
        render = try function("poppler_page_render")
    }
}
