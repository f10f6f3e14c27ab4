/// What the names in a folder or an archive say: which files may be pages, and in what order people mean them.
enum PageNames {
    enum Verdict {
        /// Named like an image. It is a page even if it is damaged, so that the reader learns of the damage.
        case page
        /// A page if its first bytes are an image's.
        case unknown
        case litter
    }

    private static let imageExtensions: Set<String> = [
        "jpg", "jpeg", "jpe", "jfif", "png", "webp", "gif", "tif", "tiff", "bmp", "avif", "jxl", "heic",
    ]
    private static let metadataExtensions: Set<String> = [
        "xml", "txt", "nfo", "json", "db", "ini", "sfv", "md5", "url", "html", "htm", "opf", "xmp", "thm",
    ]
    private static let systemFolders: Set<String> = [
        "__macosx", "@eadir", "$recycle.bin", "system volume information", "lost+found",
    ]

    static func verdict(on path: String) -> Verdict {
        let parts: [String] = components(of: path).map { $0.lowercased() }
        guard let name = parts.last, !parts.contains(where: isHidden) else { return .litter }
        let ending: String = name.contains(".") ? String(name.split(separator: ".").last ?? "") : ""
        if imageExtensions.contains(ending) { return .page }
        return metadataExtensions.contains(ending) ? .litter : .unknown
    }

    static func isHidden(_ name: String) -> Bool {
        name.hasPrefix(".") || systemFolders.contains(name.lowercased())
    }

    /// Natural order: folder by folder, with numbers by their value, and with no regard to case or accents. A
    /// folder's own files come before its subfolders, as a cover comes before the chapters.
    static func sorted<Element>(_ elements: [Element], by path: (Element) -> String) -> [Element] {
        let keyed: [(key: [Token], path: String, element: Element)] = elements.map { (key(path($0)), path($0), $0) }
        return keyed.sorted { $0.key == $1.key ? $0.path < $1.path : $0.key.lexicographicallyPrecedes($1.key) }
            .map(\.element)
    }

    /// The cases are in sorting order.
    private enum Token: Comparable {
        case file
        case folder
        case number(length: Int, digits: String)
        case text(String)
    }

    /// Archives made on Windows may have backslashes.
    private static func components(of path: String) -> [Substring] {
        path.split { $0 == "/" || $0 == "\\" }.filter { $0 != "." && $0 != ".." }
    }

    private static func key(_ path: String) -> [Token] {
        var parts: [Substring] = components(of: path)
        guard let name = parts.popLast() else { return [] }
        let stem: Substring = name[..<(name.lastIndex(of: ".") ?? name.endIndex)]
        return parts.flatMap { [.folder] + tokens(in: $0) } + [.file] + tokens(in: stem)
    }

    private static func tokens(in name: Substring) -> [Token] {
        func isDigit(_ character: Character) -> Bool { character.isASCII && character.isNumber }
        let isPlain: Bool = name.utf8.allSatisfy { $0 < 128 }
        let options: String.CompareOptions = [.diacriticInsensitive, .widthInsensitive]
        var rest = Substring(
            (isPlain ? String(name) : name.folding(options: options, locale: nil)).lowercased())
        var tokens: [Token] = []
        while let first = rest.first {
            let run: Substring = rest.prefix { isDigit($0) == isDigit(first) }
            rest = rest[run.endIndex...]
            if isDigit(first) {
                let digits: Substring = run.drop { $0 == "0" }
                tokens.append(.number(length: digits.count, digits: String(digits)))
            } else {
                // "page 2", "page_3" and "page4" belong to one series.
                let word: String = run.filter { !" _-.".contains($0) }
                if !word.isEmpty { tokens.append(.text(word)) }
            }
        }
        return tokens
    }
}
