internal import CExpat
import Foundation

/// Hears of elements as they open and close. An error ends the scan.
protocol XMLListener: AnyObject {
    func begin(_ tag: XMLTag) throws(ValueError)
    func end() throws(ValueError)
}

/// One pass of expat over XML. Text between tags is left out, since Apple's layer files have none.
///
/// Entities are refused, so a file can neither swell in memory nor reach another file.
final class XMLScanner {
    /// Room for a million layers with a few elements each.
    private static let mostElements: Int = 5 * Limits.layers

    private let parser: XML_Parser?
    private let listener: any XMLListener
    /// Where in the text the open elements start.
    private var open: [Int] = []
    private var elements: Int = 0
    private var refusal: ValueError?

    init(listener: any XMLListener) {
        // The text is UTF-8 by now, whatever its declaration says.
        parser = XML_ParserCreate("UTF-8")
        self.listener = listener
        XML_SetUserData(parser, Unmanaged.passUnretained(self).toOpaque())
        XML_SetStartElementHandler(parser) { scanner, name, attributes in
            if let name, let attributes { XMLScanner.from(scanner)?.begin(name, attributes) }
        }
        XML_SetEndElementHandler(parser) { scanner, _ in XMLScanner.from(scanner)?.end() }
        XML_SetEntityDeclHandler(parser) { scanner, _, _, _, _, _, _, _, _ in
            XMLScanner.from(scanner)?.refuse(ValueError("the file declares XML entities, which Quire does not read"))
        }
    }

    deinit { XML_ParserFree(parser) }

    func scan(_ text: XMLText) throws(ReadError) {
        text.bytes.withUnsafeBytes { bytes in
            _ = XML_Parse(parser, bytes.baseAddress?.assumingMemoryBound(to: CChar.self), Int32(bytes.count), 1)
        }
        // Whatever follows the closed root is junk, which real files have.
        if refusal == nil, elements > 0, open.isEmpty { return }
        // A count is of the whole file, and finding a line would take another pass over it.
        if let refusal, refusal.isOverLimit { throw ReadError(file: text.file, cause: refusal.description) }
        let code: XML_Error = XML_GetErrorCode(parser)
        let isCutShort: Bool = [XML_ERROR_NO_ELEMENTS, XML_ERROR_UNCLOSED_TOKEN, XML_ERROR_PARTIAL_CHAR].contains(code)
        let cause: String = XML_ErrorString(code).map { "bad XML: \(String(cString: $0))" } ?? "bad XML"
        let name: Data? = open.last.map { start in
            text.bytes.dropFirst(start + 1).prefix(40).prefix { $0 > 0x20 && !"/>".utf8.contains($0) }
        }
        throw ReadError(
            file: text.file, line: Int(XML_GetCurrentLineNumber(parser)),
            place: name.map { "in <\(String(decoding: $0, as: UTF8.self))>" } ?? "",
            cause: refusal?.description ?? (isCutShort ? "the file ends too soon" : cause))
    }

    private static func from(_ pointer: UnsafeMutableRawPointer?) -> XMLScanner? {
        pointer.map { Unmanaged.fromOpaque($0).takeUnretainedValue() }
    }

    private func begin(_ name: UnsafePointer<CChar>, _ pairs: UnsafeMutablePointer<UnsafePointer<CChar>?>) {
        elements += 1
        if open.count == Limits.nesting { return refuse(ValueError(Limits.tooDeep)) }
        if elements > Self.mostElements {
            return refuse(ValueError("over the limit of 5,000,000 XML elements", isOverLimit: true))
        }
        do {
            try listener.begin(XMLTag(name: name, pairs: pairs, parser: parser))
            open.append(XML_GetCurrentByteIndex(parser))
        } catch {
            refuse(error)
        }
    }

    private func end() {
        // Expat still reports the end of an empty element whose start was refused.
        guard refusal == nil else { return }
        open.removeLast()
        do {
            try listener.end()
        } catch {
            refuse(error)
        }
    }

    private func refuse(_ cause: ValueError) {
        refusal = refusal ?? cause
        XML_StopParser(parser, 0)
    }
}
