internal import CQPDF
import QuireDisk

/// A PDF in qpdf's hands, to be written again with drawings on its pages. All else in it stays as it is.
///
/// A page's drawing is the appearance of one annotation. Among the page's own contents, it would be thrown out of
/// place by any that leave the transform changed.
final class PDFEditor {
    /// The annotation flags Print and ReadOnly. Viewers let clicks through such a one, to the text and the links.
    private static let flags: Int = 4 | 64
    /// What readers assume of a page that gives no size.
    private static let letter: CGRect = CGRect(x: 0, y: 0, width: 612, height: 792)

    private let objects: PDFObjects
    /// qpdf reads what was copied from these only as it writes.
    private var sources: [PDFEditor] = []

    init(_ source: PDFReader.Source, password: Password? = nil) throws(BookError) {
        objects = try PDFObjects(source, password: password)
        if let failure = takeFailure() { throw .unreadable("the PDF is too damaged to be written again (\(failure))") }
    }

    private var qpdf: QuireQPDF { objects.qpdf }
    private var data: qpdf_data? { objects.data }

    var pageCount: Int { Int(qpdf.f_get_num_pages(data)) }

    /// Stretches each page of `drawings` over one of these, as that is shown: cropped and turned.
    ///
    /// - Parameter places: For each drawing, its page here, its size, and the part that has ink, from its top left.
    func overlay(_ drawings: PDFEditor, on places: [(page: Int, size: CGSize, part: CGRect)]) throws(BookError) {
        sources.append(drawings)
        _ = qpdf.f_push_inherited_attributes_to_page(data)
        for (index, place) in places.enumerated() {
            let page: qpdf_oh = qpdf.f_get_page_n(data, place.page)
            let drawing: qpdf_oh = qpdf.f_get_page_n(drawings.data, index)
            func copy(_ key: String) -> qpdf_oh {
                qpdf.f_oh_copy_foreign_object(data, drawings.data, qpdf.f_oh_get_key(drawings.data, drawing, key))
            }
            let part: CGRect = place.part.applying(
                CGAffineTransform(a: 1, b: 0, c: 0, d: -1, tx: 0, ty: place.size.height))
            let t: CGAffineTransform = CGAffineTransform(scaleX: 1 / place.size.width, y: 1 / place.size.height)
                .concatenating(fromUnitSquare(to: page))
            let form: qpdf_oh = copy("/Contents")
            let entries: [(key: String, value: qpdf_oh)] = [
                ("/Type", parse("/XObject")), ("/Subtype", parse("/Form")), ("/Resources", copy("/Resources")),
                ("/BBox", array(part)), ("/Matrix", array([t.a, t.b, t.c, t.d, t.tx, t.ty])),
            ]
            for (key, value) in entries { qpdf.f_oh_replace_key(data, qpdf.f_oh_get_dict(data, form), key, value) }
            annotate(page, in: part.applying(t), with: form)
        }
        if let failure = takeFailure() ?? drawings.takeFailure() {
            throw .unreadable("the marks cannot be put on the PDF (\(failure))")
        }
    }

    /// A protected PDF keeps its passwords.
    func write(to draft: Draft) throws {
        _ = draft.path.map { qpdf.f_init_write(data, $0.systemPath) } ?? qpdf.f_init_write_memory(data)
        if let failure = takeFailure() { throw BookError.unwritable(failure) }
        // Blend modes came with this version.
        qpdf.f_set_minimum_pdf_version(data, "1.4")
        qpdf.f_set_decode_level(data, qpdf_dl_none)
        _ = qpdf.f_write(data)
        if let failure = takeFailure() { throw BookError.unwritable(failure) }
        guard let path = draft.path else {
            return try draft.write(
                UnsafeRawBufferPointer(start: qpdf.f_get_buffer(data), count: qpdf.f_get_buffer_length(data)))
        }
        // qpdf does not notice when its last bytes find no room.
        guard Data(endOfFile: path, count: 6) == Data("%%EOF\n".utf8) else { throw BookError.diskFull }
    }

    /// From the page as it is shown, with y upward, to its own coordinates.
    private func fromUnitSquare(to page: qpdf_oh) -> CGAffineTransform {
        let media: CGRect = rectangle("/MediaBox", of: page) ?? PDFEditor.letter
        let cropped: CGRect? = rectangle("/CropBox", of: page)?.intersection(media)
        let box: CGRect = cropped?.isEmpty == false ? cropped ?? media : media
        let degrees: Double = value("/Rotate", of: page)?.number ?? 0
        let turn: CGAffineTransform =
            switch degrees - 360 * (degrees / 360).rounded(.down) {
            case 90: CGAffineTransform(a: 0, b: 1, c: -1, d: 0, tx: 1, ty: 0)
            case 180: CGAffineTransform(a: -1, b: 0, c: 0, d: -1, tx: 1, ty: 1)
            case 270: CGAffineTransform(a: 0, b: -1, c: 1, d: 0, tx: 0, ty: 1)
            default: .identity
            }
        return turn.concatenating(box.fromFractions)
    }

    private func annotate(_ page: qpdf_oh, in rect: CGRect, with form: qpdf_oh) {
        let annotation: qpdf_oh = parse(
            "<< /Type /Annot /Subtype /Stamp /Name /Quire /F \(PDFEditor.flags) /AP << >> >>")
        qpdf.f_oh_replace_key(data, annotation, "/Rect", array(rect))
        qpdf.f_oh_replace_key(data, qpdf.f_oh_get_key(data, annotation, "/AP"), "/N", form)
        // Other pages may share the array that this one has.
        let all: qpdf_oh = parse("[]")
        let others: [qpdf_oh] = value("/Annots", of: page)?.items.map(\.handle) ?? []
        for item in others + [qpdf.f_make_indirect_object(data, annotation)] {
            qpdf.f_oh_append_item(data, all, item)
        }
        qpdf.f_oh_replace_key(data, page, "/Annots", all)
    }

    private func rectangle(_ key: String, of page: qpdf_oh) -> CGRect? {
        let sides: [Double] = value(key, of: page)?.items.compactMap(\.number) ?? []
        guard sides.count == 4, sides != [0, 0, 0, 0] else { return nil }
        return CGRect(x: sides[0], y: sides[1], width: sides[2] - sides[0], height: sides[3] - sides[1]).standardized
    }

    private func value(_ key: String, of page: qpdf_oh) -> PDFObjects.Object? {
        PDFObjects.Object(file: objects, handle: page)[key]
    }

    private func array(_ rect: CGRect) -> qpdf_oh { array([rect.minX, rect.minY, rect.maxX, rect.maxY]) }

    private func array(_ numbers: [CGFloat]) -> qpdf_oh {
        parse("[" + numbers.map { String(format: "%.6f", $0.native) }.joined(separator: " ") + "]")
    }

    private func parse(_ text: String) -> qpdf_oh { qpdf.f_oh_parse(data, text) }

    private func takeFailure() -> String? {
        guard qpdf.f_has_error(data) != 0 else { return nil }
        return qpdf.f_get_error_message_detail(data, qpdf.f_get_error(data)).map { String(cString: $0) }
    }
}
