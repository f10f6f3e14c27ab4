/// Decoded image files, kept as on iOS, so that a hundred layers with one name share one texture.
///
/// An image stays while anything else holds it. Of the others, only the latest stay, up to a budget.
struct ImageCache {
    private struct Entry {
        var image: CGImage
        var lastUse: Int

        var bytes: Int { 4 * image.width * image.height }
    }

    /// In bytes.
    private let budget: Int
    private var entries: [URL: Entry] = [:]
    private var uses: Int = 0

    init(budget: Int) {
        self.budget = budget
    }

    /// Calls `decode` unless the file's image is kept.
    mutating func image(of file: URL, decode: (URL) throws -> CGImage) rethrows -> CGImage {
        let kept: CGImage? = entries[file]?.image
        if kept == nil { evictSurplus() }
        let image: CGImage = try kept ?? decode(file)
        uses += 1
        entries[file] = Entry(image: image, lastUse: uses)
        return image
    }

    private mutating func evictSurplus() {
        var room: Int = budget
        for file in entries.sorted(by: { $0.value.lastUse > $1.value.lastUse }).map(\.key) {
            guard var entry = entries.removeValue(forKey: file) else { continue }
            let isIdle: Bool = isKnownUniquelyReferenced(&entry.image)
            if isIdle { room -= entry.bytes }
            if !isIdle || room >= 0 { entries[file] = entry }
        }
    }
}
