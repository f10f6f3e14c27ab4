internal import CExpat
import Foundation

/// An opening tag in expat's own memory, which lasts only for the call that is given it.
struct XMLTag {
    let name: UnsafePointer<CChar>
    /// Names and values in turn, up to a nil.
    let pairs: UnsafeMutablePointer<UnsafePointer<CChar>?>
    let parser: XML_Parser?

    /// Expat counts lines only when it is asked.
    var line: Int { Int(XML_GetCurrentLineNumber(parser)) }

    var attributes: [(name: String, value: String)] {
        var attributes: [(name: String, value: String)] = []
        while let key = pairs[2 * attributes.count], let value = pairs[2 * attributes.count + 1] {
            attributes.append((String(cString: key), String(cString: value)))
        }
        return attributes
    }

    /// An attribute's value, found without making strings.
    subscript(attribute: StaticString) -> UnsafePointer<CChar>? {
        var pair: UnsafeMutablePointer<UnsafePointer<CChar>?> = pairs
        while let key = pair[0] {
            if key.bytes.spells(attribute) { return pair[1] }
            pair += 2
        }
        return nil
    }
}

extension UnsafePointer<CChar> {
    /// A C string without its closing zero.
    var bytes: UnsafeBufferPointer<UInt8> {
        UnsafeRawBufferPointer(start: self, count: strlen(self)).assumingMemoryBound(to: UInt8.self)
    }
}
