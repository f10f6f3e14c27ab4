import QuireArchives
import QuireDisk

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

    /// Guards what follows.
    private let condition: NSCondition = NSCondition()
    private var sizes: [Result<CGSize, BookError>?]
    private var isMeasuring: Bool = true
    private var isClosed: Bool = false

    /// Throws if not one page can be read.
    init(file: URL) throws {
        reader = try Document.reader(for: file)
        count = reader.pageCount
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
        [reader] + (1..<reader.threadCount).map { _ in reader.copy() }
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
        let start = try Data(file: file.path, first: 1024)
        if start.starts(with: [0x1f, 0x8b]) { return try reader(forGzipped: file) }
        if ArchiveCursor.isArchive(startingWith: start) { return ImageReader(files: try ArchivedImages(file: file)) }
        if PDFReader.isPDF(startingWith: start) { return try PDFReader(.file(file)) }
        if start.withUnsafeBytes({ try? ImageFormat(of: $0) }) != nil { return try ImageReader(image: file) }
        throw BookError.unreadable(
            start.isEmpty ? "it is empty" : "it is not a PDF, a comic archive, an image, a sketchbook or a scene file")
    }

    /// Debian ships its manuals as gzipped PDFs.
    private static func reader(forGzipped file: URL) throws -> any DocumentReader {
        let cursor = try ArchiveCursor(file: file, isOneFile: true)
        guard let member = try cursor.next() else { throw BookError.unreadable("it is empty") }
        var data: Data = try cursor.read(start: 1024, of: member)
        if ArchiveCursor.isArchive(startingWith: data) { return ImageReader(files: try ArchivedImages(file: file)) }
        guard PDFReader.isPDF(startingWith: data) else { throw BookError.unreadable("it is gzipped, but not a PDF") }
        try cursor.extend(&data, to: .max, from: member)
        return try PDFReader(.bytes(data))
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
}
