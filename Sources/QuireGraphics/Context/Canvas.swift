internal import CCairo

/// Pixels that a context draws on, with a note of which have changed.
final class Canvas {
    /// The same pixels where the user can reach them, in the user's layout.
    struct SharedMemory {
        let memory: UnsafeMutableRawPointer
        let layout: PixelLayout
        let bytesPerRow: Int
        let isOwned: Bool

        func address(x: Int, y: Int) -> UnsafeMutableRawPointer { memory + y * bytesPerRow + x * layout.bytesPerPixel }
    }

    let buffer: PixelBuffer
    let cairo: Cairo
    private(set) var shared: SharedMemory?

    private let isOpaque: Bool
    private var changes: PixelRect = .empty

    init?(width: Int, height: Int, isOpaque: Bool) {
        guard max(width, height) <= Cairo.largestSide, let buffer = PixelBuffer(checkingWidth: width, height: height)
        else { return nil }
        self.buffer = buffer
        self.isOpaque = isOpaque
        cairo = Cairo(buffer)
        guard isOpaque else { return }
        cairo.setSource(.black)
        cairo_paint(cairo.context)
    }

    deinit {
        if let shared, shared.isOwned { free(shared.memory) }
    }

    /// Keeps the pixels in step with `memory` from now on, or with new memory if it is nil.
    func share(_ memory: UnsafeMutableRawPointer?, layout: PixelLayout, bytesPerRow: Int) {
        shared = (memory ?? calloc(buffer.height, bytesPerRow)).map {
            SharedMemory(memory: $0, layout: layout, bytesPerRow: bytesPerRow, isOwned: memory == nil)
        }
        if memory == nil { store(buffer.area) }
    }

    /// Lets `body` draw inside `area`, and undoes what it does to cairo's state.
    ///
    /// - Parameter mayErase: Whether it can lower the alpha of a pixel.
    func draw(within area: PixelRect, mayErase: Bool, _ body: (Cairo) -> Void) {
        let area: PixelRect = area.intersection(cairo.clipArea).intersection(buffer.area)
        guard !area.isEmpty else { return }
        load(area)
        cairo_save(cairo.context)
        cairo_rectangle(cairo.context, Double(area.minX), Double(area.minY), Double(area.width), Double(area.height))
        cairo_clip(cairo.context)
        body(cairo)
        cairo_restore(cairo.context)
        cairo.flush()
        if isOpaque, mayErase {
            buffer.forEachRow(of: area) { row, _ in for x in 0..<area.width { row[x] |= Pixel.opaque } }
        }
        store(area)
        changes = changes.union(area)
    }

    /// Puts a colour behind every pixel, whatever the clip.
    func paintUnder(_ color: CGColor) {
        load(buffer.area)
        let unclipped = Cairo(buffer)
        unclipped.setSource(color)
        cairo_set_operator(unclipped.context, CAIRO_OPERATOR_DEST_OVER)
        cairo_paint(unclipped.context)
        unclipped.flush()
        cairo_surface_mark_dirty(cairo_get_target(cairo.context))
        store(buffer.area)
        changes = buffer.area
    }

    var hasChanges: Bool { shared != nil || !changes.isEmpty }

    /// Holds the pixels that may differ from when this was last asked.
    func takeChanges() -> PixelRect {
        defer { changes = .empty }
        load(buffer.area)
        return shared == nil ? changes : buffer.area
    }

    private func load(_ area: PixelRect) {
        guard let shared else { return }
        buffer.forEachRow(of: area) {
            shared.layout.load(shared.address(x: area.minX, y: $1), count: area.width, into: $0)
        }
        cairo_surface_mark_dirty(cairo_get_target(cairo.context))
    }

    private func store(_ area: PixelRect) {
        guard let shared else { return }
        buffer.forEachRow(of: area) {
            shared.layout.store($0, count: area.width, in: shared.address(x: area.minX, y: $1))
        }
    }
}
