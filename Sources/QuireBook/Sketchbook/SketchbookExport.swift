internal import CCairo

/// Writes a sketchbook as vector PDF or SVG, or as PNG.
struct SketchbookExport {
    enum Format: String {
        case pdf, svg, png
    }

    private static let largestSide: Int = 16384
    /// Between the pages of one SVG or PNG, in their units.
    private static let gap: CGFloat = 24

    private let store: SketchbookStore
    /// Pixels, or points, a unit.
    private let scale: CGFloat

    init(store: SketchbookStore, scale: CGFloat) {
        self.store = store
        self.scale = scale
    }

    /// In a PDF each page is one. In the other formats they lie one below the other.
    func data(of pages: [SketchbookStore.Page], as format: Format) throws -> Data {
        let heights: CGFloat = pages.reduce(-SketchbookExport.gap) { $0 + $1.size.height + SketchbookExport.gap }
        let sheet = CGSize(width: (pages.map(\.size.width).max() ?? 0) * scale, height: heights * scale)
        switch format {
        case .pdf:
            return try stream(from: { cairo_pdf_surface_create_for_stream($0, $1, 1, 1) }) { canvas in
                for page in pages {
                    let surface: OpaquePointer? = cairo_get_target(canvas.context)
                    cairo_pdf_surface_set_size(surface, page.size.width * scale, page.size.height * scale)
                    try draw([page], on: canvas)
                    cairo_show_page(canvas.context)
                }
            }
        case .svg:
            return try stream(from: { cairo_svg_surface_create_for_stream($0, $1, sheet.width, sheet.height) }) {
                cairo_svg_surface_set_document_unit(cairo_get_target($0.context), CAIRO_SVG_UNIT_PX)
                try draw(pages, on: $0)
            }
        case .png:
            guard max(sheet.width, sheet.height) <= CGFloat(SketchbookExport.largestSide) else {
                let advice: String = pages.count > 1 ? "write a file a page, as in -o page-%d.png" : "lower --scale"
                throw BookError.unwritable(
                    "the picture would be past the limit of \(SketchbookExport.largestSide) pixels a side; \(advice)")
            }
            let area = PixelRect(
                width: max(Int(sheet.width.rounded()), 1), height: max(Int(sheet.height.rounded()), 1))
            return try PageCanvas.picture(of: area) { canvas in
                if pages.count > 1 { canvas.flood(with: Theme.backdrop) }
                try draw(pages, on: canvas)
            }.pngData()
        }
    }

    private func draw(_ pages: [SketchbookStore.Page], on canvas: PageCanvas) throws {
        var top: CGFloat = 0
        for page in pages {
            try canvas.isolating {
                canvas.concatenate(CGAffineTransform(scaleX: scale, y: scale).translatedBy(x: 0, y: top))
                canvas.clip(to: CGRect(origin: .zero, size: page.size))
                canvas.flood(with: .white)
                for stroke in try store.strokes(on: page.id) { canvas.draw(Mark(stroke)) }
            }
            top += page.size.height + SketchbookExport.gap
        }
    }

    private func stream(
        from makeSurface: (cairo_write_func_t, UnsafeMutableRawPointer) -> OpaquePointer?,
        draw: (PageCanvas) throws -> Void
    ) throws -> Data {
        var data = Data()
        try withUnsafeMutablePointer(to: &data) { collected in
            let append: cairo_write_func_t = { target, bytes, count in
                if let bytes { target?.assumingMemoryBound(to: Data.self).pointee.append(bytes, count: Int(count)) }
                return CAIRO_STATUS_SUCCESS
            }
            let canvas = PageCanvas(surface: makeSurface(append, collected))
            defer { cairo_surface_finish(cairo_get_target(canvas.context)) }
            try draw(canvas)
            let status: cairo_status_t = cairo_status(canvas.context)
            guard status == CAIRO_STATUS_SUCCESS else {
                throw BookError.unwritable(String(cString: cairo_status_to_string(status)))
            }
        }
        return data
    }
}
