import QuireArchives

/// Reads one kind of document. One thread at a time may use it.
protocol DocumentReader: PagePainter {
    var pageCount: Int { get }
    /// The pages in the order in which they are quickest to read.
    var storageOrder: [Int] { get }
    /// How many threads can usefully paint at once.
    var threadCount: Int { get }

    func measure(page: Int) throws -> CGSize
    /// A reader of the same document, for another thread.
    func copy() -> any DocumentReader
}

/// A PDF, a comic archive, a folder of images or one image. A thread measures its pages while it is being read.
final class Document: Pages, @unchecked Sendable {
    /// For a damaged page. Whatever its neighbours are, it leaves their pairing as that of an upright page would.
    private static let fallbackSize: CGSize = CGSize(width: 2, height: 3)

    let count: Int
    private let reader: any DocumentReader
    private let warn: @Sendable (String) -> Void

    /// Guards what follows.
    private let condition: NSCondition = NSCondition()
    private var sizes: [Result<CGSize, BookError>?]
    private var pagesWarnedOf: Set<Int64> = []
    private var isMeasuring: Bool = true
    private var isClosed: Bool = false

    /// Throws if not one page can be read.
    init(file: URL, warn: @escaping @Sendable (String) -> Void) throws {
        reader = try Document.reader(for: file)
        (count, self.warn) = (reader.pageCount, warn)
        guard count > 0 else { throw BookError.unreadable("there are no pages or images in it") }
        sizes = Array(repeating: nil, count: count)
        let surveyor: any DocumentReader = reader.copy()
        Thread.detachNewThread { [self] in measurePages(with: surveyor) }
        if case .failure(let error) = measurement(of: 0), !(1..<count).contains(where: isReadable) { throw error }
    }

    func size(of page: Int) -> CGSize {
        if let size = try? measurement(of: page).get() { return size }
        guard page > 0, let before = try? measurement(of: page - 1).get(), before.width <= before.height else {
            return Document.fallbackSize
        }
        return before
    }

    func key(of page: Int) -> PageKey { PageKey(id: Int64(page)) }

    func makePainters() -> [any PagePainter] {
        (0..<reader.threadCount).map { ReportingPainter(reader: $0 == 0 ? reader : reader.copy(), document: self) }
    }

    func close() {
        condition.withLock {
            isClosed = true
            while isMeasuring { condition.wait() }
        }
    }

    /// Goes by the first bytes, since a name's extension is often wrong.
    private static func reader(for file: URL) throws -> any DocumentReader {
        if file.isFolder { return ImageReader(files: try LooseImages(folder: file)) }
        let start: Data = try Data(start: 1024, of: file)
        if ArchiveCursor.isArchive(startingWith: start) { return ImageReader(files: try ArchivedImages(file: file)) }
        if PDFReader.isPDF(startingWith: start) { return try PDFReader(file: file) }
        if start.withUnsafeBytes({ try? ImageFormat(of: $0) }) != nil { return try ImageReader(image: file) }
        throw BookError.unreadable(
            start.isEmpty ? "it is empty" : "it is not a PDF, a comic archive, an image, a sketchbook or a scene file")
    }

    private func isReadable(_ page: Int) -> Bool { (try? measurement(of: page).get()) != nil }

    private func measurement(of page: Int) -> Result<CGSize, BookError> {
        condition.withLock {
            while sizes[page] == nil, isMeasuring { condition.wait() }
            return sizes[page] ?? .success(Document.fallbackSize)
        }
    }

    private func measurePages(with surveyor: any DocumentReader) {
        for page in surveyor.storageOrder where !condition.withLock({ isClosed }) {
            let size: Result<CGSize, BookError> = Result { try surveyor.measure(page: page) }.mapError(BookError.init)
            condition.withLock {
                sizes[page] = size
                condition.broadcast()
            }
        }
        condition.withLock {
            isMeasuring = false
            condition.broadcast()
        }
    }

    /// Tells of each damaged page once, for those who render it with no window to look at.
    private final class ReportingPainter: PagePainter {
        let reader: any DocumentReader
        let document: Document

        init(reader: any DocumentReader, document: Document) {
            (self.reader, self.document) = (reader, document)
        }

        func paint(_ request: PictureRequest) throws -> CGImage {
            do {
                return try reader.paint(request)
            } catch {
                let isNew: Bool = document.condition.withLock { document.pagesWarnedOf.insert(request.key.id).inserted }
                if isNew { document.warn("page \(request.key.id + 1): \(error)") }
                throw error
            }
        }
    }
}
