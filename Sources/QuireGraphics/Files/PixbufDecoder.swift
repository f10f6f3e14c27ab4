internal import CPixbuf

/// One run of gdk-pixbuf over the bytes of one file.
final class PixbufDecoder {
    /// How much of the picture is wanted.
    enum Goal {
        case everything
        /// Only `storedSize` and `orientation`.
        case header
        /// At least so many pixels, if leaving out the rest saves time.
        case covering(width: Int, height: Int)
    }

    /// The size before `orientation` is applied. Zero until the header has been read.
    private(set) var storedSize: (width: Int, height: Int) = (0, 0)

    private let format: ImageFormat
    private let goal: Goal
    private let loader: UnsafeMutablePointer<GdkPixbufLoader>
    private var isOpen: Bool = true

    init(_ bytes: UnsafeRawBufferPointer, format: ImageFormat, goal: Goal) throws(ImageError) {
        guard let loader = gdk_pixbuf_loader_new_with_type(format.rawValue, nil) else {
            throw ImageError(description: "to read \(format.title) images, install \(format.loaderPackage)")
        }
        self.format = format
        self.goal = goal
        self.loader = loader
        watchForSize()
        if let error = decode(bytes) { throw error }
    }

    deinit {
        if isOpen { gdk_pixbuf_loader_close(loader, nil) }
        g_object_unref(loader)
    }

    var orientation: Orientation {
        let tag: UnsafePointer<CChar>? = picture.flatMap { gdk_pixbuf_get_option($0, "orientation") }
        return Orientation(exif: tag.flatMap { Int(String(cString: $0)) } ?? 1)
    }

    /// The picture, upright and premultiplied, so that the colour under zero alpha is gone before any filtering.
    func pixels() throws(ImageError) -> (buffer: PixelBuffer, isOpaque: Bool?) {
        guard let picture, let source = gdk_pixbuf_read_pixels(picture) else {
            throw .damaged(format, "it holds no picture")
        }
        let width = Int(gdk_pixbuf_get_width(picture))
        let height = Int(gdk_pixbuf_get_height(picture))
        let orientation: Orientation = orientation
        let upright: (width: Int, height: Int) = orientation.size(width: width, height: height)
        guard let buffer = PixelBuffer(width: upright.width, height: upright.height) else {
            throw .outOfMemory(width: width, height: height)
        }
        let walk: (first: Int, across: Int, down: Int) = orientation.walk(width: width, height: height)
        let channels = Int(gdk_pixbuf_get_n_channels(picture))
        let stride = Int(gdk_pixbuf_get_rowstride(picture))
        var common: UInt32 = .max
        for y in 0..<height {
            var from: UnsafePointer<UInt8> = source + y * stride
            let end: UnsafePointer<UInt8> = from + width * channels
            var to: UnsafeMutablePointer<UInt32> = buffer.pixels + walk.first + y * walk.down
            while from < end {
                let rgb = UInt32(from[0]) &<< 16 | UInt32(from[1]) &<< 8 | UInt32(from[2])
                to.pointee = channels == 3 ? rgb | Pixel.opaque : Pixel.premultiplied(rgb, alpha: UInt32(from[3]))
                common &= to.pointee
                from += channels
                to += walk.across
            }
        }
        return (buffer, common >= Pixel.opaque)
    }

    private var picture: OpaquePointer? { gdk_pixbuf_loader_get_pixbuf(loader) }

    private var isTooLarge: Bool { storedSize.width * storedSize.height > CGImage.mostPixels }

    private func decode(_ bytes: UnsafeRawBufferPointer) -> ImageError? {
        var failure: UnsafeMutablePointer<GError>?
        defer { g_clear_error(&failure) }
        var rest: UnsafeRawBufferPointer = bytes
        while !rest.isEmpty, isOpen, !isTooLarge {
            // Small pieces until the size is known, so that nothing is decoded that is not wanted.
            let count: Int = min(rest.count, picture == nil ? 1 << 12 : 1 << 16)
            let piece: UnsafePointer<UInt8>? = rest.baseAddress?.assumingMemoryBound(to: UInt8.self)
            isOpen = gdk_pixbuf_loader_write(loader, piece, gsize(count), &failure) != 0
            rest = UnsafeRawBufferPointer(rebasing: rest[count...])
            if case .header = goal, isOpen, picture != nil { return nil }
        }
        if isOpen { gdk_pixbuf_loader_close(loader, &failure) }
        isOpen = false
        if isTooLarge { return .tooLarge(width: storedSize.width, height: storedSize.height) }
        if case .header = goal, storedSize.width > 0, format != .jpeg, format != .tiff { return nil }
        if format.isCutShort(bytes) { return .damaged(format, "it is cut short") }
        guard let failure else { return picture == nil ? .damaged(format, "it holds no picture") : nil }
        return .damaged(format, String(String(cString: failure.pointee.message).prefix { !$0.isNewline }))
    }

    private func watchForSize() {
        typealias Handler = @convention(c) (OpaquePointer?, Int32, Int32, UnsafeRawPointer) -> Void
        let handler: Handler = { _, width, height, decoder in
            Unmanaged<PixbufDecoder>.fromOpaque(decoder).takeUnretainedValue()
                .chooseSize(width: Int(width), height: Int(height))
        }
        g_signal_connect_data(
            loader, "size-prepared", unsafeBitCast(handler, to: GCallback.self),
            Unmanaged.passUnretained(self).toOpaque(), nil, GConnectFlags(0))
    }

    private func chooseSize(width: Int, height: Int) {
        storedSize = (width, height)
        // A size of zero stops the loader before it takes any memory.
        if isTooLarge { return gdk_pixbuf_loader_set_size(loader, 0, 0) }
        if case .header = goal, format != .tiff {
            // Closing a loader finishes its picture. A JPEG tells its orientation only with one, so a small one.
            let least: SIMD2<Int32> = SIMD2(Int32(width + 7), Int32(height + 7)) / 8
            let isNeeded: Bool = format == .jpeg
            return gdk_pixbuf_loader_set_size(loader, isNeeded ? least.x : 0, isNeeded ? least.y : 0)
        }
        guard format == .jpeg, case .covering(let wantedWidth, let wantedHeight) = goal else { return }
        // The orientation is not known yet, so long sides are compared with long and short with short.
        let long: Int = max(width, height) / max(wantedWidth, wantedHeight, 1)
        let short: Int = min(width, height) / max(min(wantedWidth, wantedHeight), 1)
        guard let step = [8, 4, 2].first(where: { $0 <= min(long, short) }) else { return }
        gdk_pixbuf_loader_set_size(loader, Int32((width + step - 1) / step), Int32((height + step - 1) / step))
    }
}
