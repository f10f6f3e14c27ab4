internal import CQPDF
import QuireDisk

/// The objects of a PDF, read with qpdf, for what Poppler's interface does not tell. One thread at a time may use it.
final class PDFObjects {
    /// Asking an object for what it does not have gives nil. It is valid during `withCatalog`.
    struct Object {
        let file: PDFObjects
        let handle: qpdf_oh

        private var qpdf: QuireQPDF { file.qpdf }

        /// 0 for an object that is written out within another.
        var id: Int32 { qpdf.f_oh_get_object_id(file.data, handle) }

        /// With its slash.
        var name: String? {
            guard qpdf.f_oh_is_name(file.data, handle) != 0 else { return nil }
            return qpdf.f_oh_get_name(file.data, handle).map { String(cString: $0) }
        }

        var number: Double? {
            qpdf.f_oh_is_number(file.data, handle) == 0 ? nil : qpdf.f_oh_get_numeric_value(file.data, handle)
        }

        /// Of an array. Anything else stands for an array of itself alone.
        var items: LazyMapCollection<Range<Int32>, Object> {
            let isArray: Bool = qpdf.f_oh_is_array(file.data, handle) != 0
            return (0..<(isArray ? qpdf.f_oh_get_array_n_items(file.data, handle) : 1)).lazy.map {
                isArray ? Object(file: file, handle: qpdf.f_oh_get_array_item(file.data, handle, $0)) : self
            }
        }

        /// Of a stream, decrypted and still compressed.
        var bytes: Data? {
            var start: UnsafeMutablePointer<UInt8>?
            var count: Int = 0
            guard qpdf.f_oh_is_stream(file.data, handle) != 0 else { return nil }
            _ = qpdf.f_oh_get_stream_data(file.data, handle, qpdf_dl_none, nil, &start, &count)
            return start.map { Data(bytesNoCopy: $0, count: count, deallocator: .free) }
        }

        /// A value of a dictionary or a stream, by a key with its slash.
        subscript(key: String) -> Object? {
            let isStream: Bool = qpdf.f_oh_is_stream(file.data, handle) != 0
            let dictionary: qpdf_oh = isStream ? qpdf.f_oh_get_dict(file.data, handle) : handle
            guard qpdf.f_oh_is_dictionary(file.data, dictionary) != 0,
                qpdf.f_oh_has_key(file.data, dictionary, key) != 0
            else { return nil }
            return Object(file: file, handle: qpdf.f_oh_get_key(file.data, dictionary, key))
        }
    }

    let qpdf: QuireQPDF
    private(set) var data: qpdf_data?
    /// qpdf reads from these bytes for as long as it is open.
    private var bytes: NSData?
    private var isReadable: Bool = false

    /// The library is loaded with the first PDF, as Poppler is.
    init(_ source: PDFReader.Source, password: Password? = nil) throws(BookError) {
        var qpdf = QuireQPDF()
        guard quire_qpdf_load(&qpdf) else { throw .unreadable("to read PDF files, install the package qpdf") }
        self.qpdf = qpdf
        isReadable = (password?.spellings ?? [[0]]).contains { read(source, password: $0) }
    }

    deinit { close() }

    /// Nil for a file that is too damaged for qpdf. Poppler judges what can be shown of it.
    func withCatalog<Value>(_ body: (Object) throws -> Value) rethrows -> Value? {
        guard isReadable else { return nil }
        defer { qpdf.f_oh_release_all(data) }
        return try body(Object(file: self, handle: qpdf.f_get_root(data)))
    }

    private func read(_ source: PDFReader.Source, password: [CChar]) -> Bool {
        close()
        data = qpdf.f_init()
        qpdf.f_silence_errors(data)
        qpdf.f_set_suppress_warnings(data, 1)
        let status: QPDF_ERROR_CODE
        switch source {
        case .file(let file):
            status = qpdf.f_read(data, file.path.systemPath, password)
        case .bytes(let contents):
            let kept = NSData(data: contents)
            bytes = kept
            status = qpdf.f_read_memory(
                data, "", kept.bytes.assumingMemoryBound(to: CChar.self), UInt64(kept.length), password)
        }
        // The bit is QPDF_ERRORS.
        return status & 2 == 0
    }

    private func close() {
        guard data != nil else { return }
        // An error that was not collected would be printed.
        if qpdf.f_has_error(data) != 0 { _ = qpdf.f_get_error(data) }
        qpdf.f_cleanup(&data)
    }
}
